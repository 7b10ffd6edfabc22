"""The head of a record: a title if it has one, then the game, the players and the rules."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import chain, islice

from referee.engine.catalogue import GAMES
from referee.engine.refusals import Code, Refused
from referee.engine.setup import Setup, set_up
from referee.record.entries import EntryReader
from referee.record.lines import Line, check_legible, header_word, read_names
from referee.record.problems import Flaw, Problem, Unreadable, at_line

HEAD_LINES = 1_000  # the title and the header together, blank lines and comments aside

_GAP = re.compile(r"[\s_\u2010-\u2015\u2212-]+")
_BETWEEN_RULES = re.compile(r";|,(?!\d{3}\b)")  # not the comma of 1,000
_BEFORE_A_RULE = re.compile(r"(?<![\s=])\s+(?=[\w-]+\s*=)")


def read_header(lines: Iterator[Line]) -> tuple[Setup, Iterator[Line]]:
    """The set-up, and the lines that follow the header. Raises `Problem`."""
    title, header, after = _split(lines)

    def the_line(word: str) -> Line:
        found = [line for line in header if header_word(line.text) == word]
        if not found:
            raise _missing(word, title, header, after)
        if len(found) > 1:
            raise Problem(found[1].number, Unreadable(Flaw.HEADER_TWICE, word=word))
        return found[0]

    game = _known_game(the_line("Game"))
    rules = [line for line in header if header_word(line.text) == "Rules"]
    setup = _set_up(game, the_line("Players"), rules)
    _check_title(setup, title)
    return setup, chain(after, lines)


def _split(lines: Iterator[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """The title, the header, and the lines that were read beyond it."""
    head = list(islice(lines, HEAD_LINES + 1))
    start = _header_start(head)
    end = start
    while end < len(head) and header_word(head[end].text):
        end += 1
    if end > HEAD_LINES and any(header_word(line.text) for line in chain(head[-1:], lines)):
        raise Problem(head[-1].number, Unreadable(Flaw.LONG_HEAD, limit=HEAD_LINES))
    return head[:start], head[start:end], head[end:]


def _header_start(head: list[Line]) -> int:
    headers = [index for index, line in enumerate(head) if header_word(line.text)]
    if len(headers) > 1 and _is_title(head[headers[0]], [head[i] for i in headers[1:4]]):
        return headers[1]
    return headers[0] if headers else len(head)


def _is_title(line: Line, following: list[Line]) -> bool:
    """Whether this only starts like the header, as "Game: night at the club" does."""
    words = [header_word(other.text) for other in following]
    if words[0] != "Game" or _game(following[0]) not in GAMES:
        return False
    match header_word(line.text):
        case "Game":
            return _game(line) not in GAMES
        case "Players":
            return "Players" in words
    return not re.search("[=:]", _value(line))


def _missing(word: str, title: list[Line], header: list[Line], after: list[Line]) -> Problem:
    """Blame a line that looks like a try at the missing one, or else the place where it belongs."""
    if any("\0" in line.text for line in title):
        return Problem(1, Unreadable(Flaw.NOT_TEXT))
    tries = [line for line in title + after[:1] if _starts_like(word, line.text)]
    place = header[:1] if word == "Game" else after[:1] or header[-1:]
    flaw = Flaw.NO_GAME if word == "Game" else Flaw.NO_PLAYERS
    return Problem(next((line.number for line in tries + place), 1), Unreadable(flaw))


def _starts_like(word: str, text: str) -> bool:
    first_word = re.split(r"\W", text[:20])[0]
    return bool(get_close_matches(first_word.capitalize(), [word], cutoff=0.75))


def _check_title(setup: Setup, title: list[Line]) -> None:
    """A play above the header would otherwise be dropped without a word."""
    reader = EntryReader(setup)
    for line in title:
        if reader.is_a_players_entry(line.text):
            raise Problem(line.number, Unreadable(Flaw.ENTRY_IN_TITLE))


def _known_game(line: Line) -> str:
    with at_line(line.number):
        check_legible(line.text)
        if _game(line) not in GAMES:
            raise Refused(Code.UNKNOWN_GAME, game=_value(line), known=tuple(GAMES))
    return _game(line)


def _set_up(game: str, players_line: Line, rules_lines: list[Line]) -> Setup:
    with at_line(players_line.number):
        check_legible(players_line.text)
        players = read_names(_value(players_line))
        _check_so_far(game, players, {})
    options: dict[str, str] = {}
    for line in rules_lines:
        with at_line(line.number):
            _read_rules(line, options)
            _check_so_far(game, players, options)
    with at_line((rules_lines[-1] if options else players_line).number):
        return set_up(game, players, options)


def _check_so_far(game: str, players: list[str], options: dict[str, str]) -> None:
    """Refuse what no later Rules line could put right."""
    try:
        set_up(game, players, options)
    except Refused as refusal:
        if refusal.code not in (Code.TOO_FEW_TILES, Code.TARGET_UNREACHABLE):
            raise


def _value(line: Line) -> str:
    return line.text.partition(":")[2].strip(" \t")


def _key(text: str) -> str:
    """A game, option or value as the catalogue spells it."""
    return _GAP.sub("-", text.strip().strip('"“”').casefold())


def _game(line: Line) -> str:
    return _key(_value(line).rstrip(",;. \t").replace("&", " and ")).removeprefix("the-")


def _read_rules(line: Line, options: dict[str, str]) -> None:
    check_legible(line.text)
    for part in _BETWEEN_RULES.split(_value(line)):
        for rule in _BEFORE_A_RULE.split(part.strip()) if part.count("=") > 1 else [part]:
            if rule.strip():
                _read_rule(rule.strip(), options)


def _read_rule(rule: str, options: dict[str, str]) -> None:
    halves = [_key(half) for half in re.split("[=:]", rule)]
    if len(halves) != 2 or not all(halves):
        raise Unreadable(Flaw.BAD_RULE, text=rule)
    option, value = halves
    if options.setdefault(option, value) != value:
        raise Unreadable(Flaw.RULE_TWICE, option=option)
