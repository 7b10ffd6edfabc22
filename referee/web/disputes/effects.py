"""What a correction would do, found by comparing the match before and after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import ngettext

from referee.engine.entries import Turn
from referee.engine.state import Match, Seats
from referee.engine.totals import points_by_side
from referee.journal.logbook import Logbook
from referee.journal.replay import Line
from referee.web.disputes.alerts import broken_text
from referee.web.disputes.findings import open_findings
from referee.web.disputes.rows import misfit_text
from referee.web.disputes.secrecy import hides_totals
from referee.wording.entries import entry_text
from referee.wording.names import side_name
from referee.wording.scores import outcome_text
from referee.wording.typed import all_of

LISTED = 6


class Total(NamedTuple):
    name: str
    before: int | None  # None for a side that the change has formed
    after: int
    held_before: int
    held: int


class Misfit(NamedTuple):
    round: int
    text: str
    why: str


@dataclass(frozen=True, slots=True)
class Effect:
    totals: list[Total]  # empty while they would give a count away
    warnings: list[str]
    misfits: list[Misfit]  # the first few that fitted before
    unlisted: int
    notes: list[str]

    @property
    def is_grave(self) -> bool:
        """Whether the table must see it in full before it is saved."""
        return bool(self.warnings or self.misfits)

    @property
    def moves_totals(self) -> bool:
        return any((one.before, one.held_before) != (one.after, one.held) for one in self.totals)


def effect_of(before: Logbook, after: Logbook, round: int, order: Seats | None = None) -> Effect:
    """`round` is looked at closely. `order` gives the old seat of each player, if seats change."""
    order = order or before.setup.rules.seats
    hidden = hides_totals(before, round)
    was, now = _misfit_ids(before), _misfit_ids(after)
    misfits = list(islice(_misfits(after, now - was), LISTED))
    warnings = [*_endings(before.match, after.match, order), *_unfinished(before, after)]
    notes = [] if hidden else list(_rescored(before, after, round, order))
    if round < min(len(before.pages), len(after.pages)):
        warnings += _moved_turns(before, after, round, order)
        if before.pages[round].id == after.pages[round].id and not misfits:
            notes += _findings(before, after, round)
    if mended := len(was - now):
        notes.append(
            ngettext(
                "That settles %(num)d entry that did not fit.",
                "That settles %(num)d entries that did not fit.",
                mended,
            )
        )
    totals = [] if hidden else _totals(before.match, after.match, order)
    return Effect(totals, warnings, misfits, len(now - was) - len(misfits), notes)


def changes_hands(old: Line, new: Line, order: Seats | None = None) -> bool:
    """An entry whose player was taken from the turn follows the turn, and so may change player."""
    if not (isinstance(old.entry, Turn) and isinstance(new.entry, Turn) and new.own):
        return False
    return old.entry.player != (order[new.entry.player] if order else new.entry.player)


def _old_sides(before: Match, after: Match, order: Seats) -> list[int | None]:
    old = {frozenset(seats): side for side, seats in enumerate(before.rules.sides)}
    return [old.get(frozenset(order[seat] for seat in seats)) for seats in after.rules.sides]


def _totals(before: Match, after: Match, order: Seats) -> list[Total]:
    return [
        Total(
            side_name(after.setup, side),
            None if old is None else before.totals[old],
            after.totals[side],
            0 if old is None else before.standing.held[old],
            after.standing.held[side],
        )
        for side, old in enumerate(_old_sides(before, after, order))
    ]


def _endings(before: Match, after: Match, order: Seats) -> Iterator[str]:
    old = _old_sides(before, after, order)
    if before.over and not after.over:
        yield _("This reopens the match.")
    elif after.over and not before.over:
        yield _("This ends the match. %(outcome)s", outcome=outcome_text(after))
    elif ({old[side] for side in after.winners}, {old[side] for side in after.goats}) != (
        set(before.winners),
        set(before.goats),
    ):
        yield _("This changes the result. %(outcome)s", outcome=outcome_text(after))


def _misfit_ids(logbook: Logbook) -> set[str]:
    return {id for page in logbook.pages for id in page.misfits}


def _misfits(logbook: Logbook, ids: set[str]) -> Iterator[Misfit]:
    for number, page in enumerate(logbook.pages):
        for line in logbook.lines(number) if ids.intersection(page.misfits) else ():
            if line.logged.id in ids:
                yield Misfit(number, entry_text(line.entry, logbook.setup), misfit_text(line))


def _unfinished(before: Logbook, after: Logbook) -> list[str]:
    already = {page.id for page in before.pages if page.unfinished}
    pages = enumerate(after.pages)
    left = [(n, p) for n, p in pages if p.unfinished and not p.misfits and p.id not in already]
    return [broken_text(number, page) for number, page in left[:LISTED]]


def _moved_turns(before: Logbook, after: Logbook, round: int, order: Seats) -> Iterator[str]:
    was = {line.logged.id: line for line in before.lines(round)}
    moved = [
        entry_text(line.entry, after.setup)
        for line in after.lines(round)
        if (old := was.get(line.logged.id))
        and old.logged.revision == line.logged.revision
        and changes_hands(old, line, order)
    ]
    if moved:
        yield ngettext(
            "%(num)d turn goes to another player. It now reads: %(first)s.",
            "%(num)d turns go to other players. The first now reads: %(first)s.",
            len(moved),
            first=moved[0],
        )


def _rescored(before: Logbook, after: Logbook, round: int, order: Seats) -> Iterator[str]:
    old_sides = _old_sides(before.match, after.match, order)
    was = dict(zip((page.id for page in before.pages[1:]), before.match.rounds, strict=False))
    changed = []
    for number, now in enumerate(after.match.rounds, 1):
        old = was.get(after.pages[number].id)
        if old is None or old is now:
            continue
        points = dict(enumerate(points_by_side(len(before.match.totals), old.sheet)))
        expected = tuple(None if side is None else points[side] for side in old_sides)
        if points_by_side(len(old_sides), now.sheet) != expected:
            changed.append(number)
    if len(changed) > LISTED:
        yield ngettext(
            "%(num)d round is scored differently.",
            "%(num)d rounds are scored differently.",
            len(changed),
        )
    elif changed and changed != [round]:
        yield _("Rounds that are scored differently: %(rounds)s.", rounds=all_of(changed))


def _findings(before: Logbook, after: Logbook, round: int) -> list[str]:
    was, now = (open_findings(logbook.lines(round)) for logbook in (before, after))
    if was and not now:
        return [_("No finding is left open in this round.")]
    known = {found.cited[-1].logged.id for found in was}
    new = (found for found in now if found.cited[-1].logged.id not in known)
    return [_("A new finding: %(finding)s", finding=found.text) for found in new]
