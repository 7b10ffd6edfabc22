"""Judging a record: reading it line by line into a match, as far as it is legal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from referee.engine.audit import Finding, audit
from referee.engine.entries import Entry
from referee.engine.match import Step, start, step
from referee.engine.refusals import Code, Refused
from referee.engine.room import Room
from referee.engine.setup import Setup
from referee.engine.state import Match
from referee.record.decoding import decode
from referee.record.entries import EntryReader
from referee.record.header import read_header
from referee.record.lines import Line, lines_of
from referee.record.problems import Problem, Unreadable, at_line

_PAST_A_LIMIT = (
    Code.TOO_MANY_ROUNDS,
    Code.TOO_MANY_ENTRIES,
    Code.TOO_MANY_PENALTIES,
    Code.TOO_MANY_IN_ROUND,
)


class Found(NamedTuple):
    """A finding, the line that raised it, and the steps of its round, which it indexes."""

    line: int
    finding: Finding
    steps: list[Step]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The match up to the first problem. There is no match if the header is at fault."""

    match: Match | None = None
    entries: tuple[Entry, ...] = ()  # those accepted, each play naming the tile that it joined
    lines: tuple[int, ...] = ()  # for each entry
    problem: Problem | None = None
    code_page: str | None = None  # set where the encoding had to be guessed

    @property
    def setup(self) -> Setup | None:
        return self.match.setup if self.match else None

    @property
    def unreadable(self) -> bool:
        """Whether the record is at fault, and not the play that it tells of."""
        if self.problem is None:
            return False
        cause = self.problem.cause
        return self.match is None or isinstance(cause, Unreadable) or cause.code in _PAST_A_LIMIT

    def steps(self) -> Iterator[Step]:
        """One for each entry. They are replayed, as keeping every state could fill the memory."""
        if self.match is None:
            return
        match = start(self.match.setup)
        for entry in self.entries:
            yield (taken := step(match, entry))
            match = taken.after

    def findings(self) -> Iterator[Found]:
        """What the audit finds in the accepted entries, in order."""
        numbered = zip(self.lines, self.steps(), strict=True)
        for _round, group in groupby(numbered, lambda pair: pair[1].after.round_number):
            lines, steps = map(list, zip(*group, strict=True))
            yield from (Found(lines[found.at], found, steps) for found in audit(steps))


def judge(data: bytes | str) -> Verdict:
    """Never raises: whatever is wrong with the record is the verdict's `problem`."""
    try:
        with at_line(1):
            text, code_page = decode(data)
        setup, body = read_header(lines_of(text))
    except Problem as problem:
        return Verdict(problem=problem)
    return _play_through(setup, body, code_page)


def _play_through(setup: Setup, body: Iterator[Line], code_page: str | None) -> Verdict:
    reader, room = EntryReader(setup), Room()
    match, problem = start(setup), None
    entries: list[Entry] = []
    lines: list[int] = []
    for line in body:
        try:
            entry = reader.read(line.text)
            room.take(entry)
            entry, _before, match = step(match, entry)
        except (Refused, Unreadable) as cause:
            problem = Problem(line.number, cause)
            break
        entries.append(entry)
        lines.append(line.number)
    return Verdict(match, tuple(entries), tuple(lines), problem, code_page)
