"""What a player's line says after the colon: a tile, or a verb and what goes with it."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from referee import limits
from referee.engine.entries import (
    Blocked,
    Bonus,
    Call,
    Claim,
    Draw,
    Holds,
    Miss,
    Out,
    Pass,
    Penalty,
    Play,
    PlayerEntry,
    Scores,
)
from referee.engine.tiles import Tile
from referee.record.problems import Flaw, Unreadable

_HALVES = r"(?<!\d)(\d+)\s*[-\u2010-\u2015\u2212:|/]\s*(\d+)"
_TYPED_TILE = re.compile(rf"\[\s*{_HALVES}\s*\]|\(\s*{_HALVES}\s*\)|{_HALVES}")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u2060\ufeff]")
_TILE = r"\d+-\d+"
_STANDS = "(?P<stands> stands)?"

Parts = re.Match[str]


class _Form(NamedTuple):
    """One kind of line. `pattern` reads it once `tidy` has been at it."""

    pattern: str
    entry: Callable[[int, Parts], PlayerEntry]
    examples: tuple[str, ...]


def read_action(player: int, typed: str) -> PlayerEntry:
    """Raises `Unreadable`."""
    text = tidy(typed)
    form = _form_of(text, typed)
    if parts := re.fullmatch(form.pattern, text):
        return form.entry(player, parts)
    raise Unreadable(Flaw.BAD_FORM, text=typed, examples=form.examples)


def tidy(typed: str) -> str:
    """Lower case, single spaces, no commas or closing stop, and every tile written as 5-3."""
    text = _INVISIBLE.sub("", typed).casefold().replace("ú", "u").rstrip(".! \t")
    text = _TYPED_TILE.sub(lambda found: f" {'-'.join(filter(None, found.groups()))} ", text)
    return " ".join(text.replace(",", " ").replace(";", " ").split())


def read_number(digits: str) -> int:
    # The length check keeps int() away from thousands of digits.
    if len(digits) > 20 or abs(int(digits)) > limits.POINTS:
        raise Unreadable(Flaw.LARGE_NUMBER, limit=limits.POINTS)
    return int(digits)


def _form_of(text: str, typed: str) -> _Form:
    verb = re.split(r"[ \d]", text.removeprefix("side "))[0]
    if re.match(r"[\[(]?\s*\d", text):
        return _PLAY
    for spelling in (verb, f"{verb}s", verb.removesuffix("s"), verb.removesuffix("es")):
        if spelling in _FORMS:
            return _FORMS[spelling]
    # "plays 6-6" is no misspelt "pass".
    known = ("holds", "miss") if re.search(_TILE, text) else tuple(_FORMS)
    raise Unreadable(Flaw.UNKNOWN_ACTION, text=verb or typed, known=known)


def _halves(text: str) -> list[int]:
    return [read_number(half) for half in text.split("-")]


def _tile(text: str | None) -> Tile | None:
    return Tile.of(*_halves(text)) if text else None


def _play(player: int, parts: Parts) -> Play:
    first, second = _halves(parts["tile"])
    number, stands = parts["number"] or parts["half"], "stands" in parts["marks"]
    return Play(
        player,
        Tile.of(first, second),
        on=_tile(parts["on"]),
        number=read_number(number) if number else None,
        closed="closed" in parts["marks"],
        stands=stands,
        touching=first if stands else None,
    )


def _holds(player: int, parts: Parts) -> Holds:
    tiles = tuple(Tile.of(*_halves(tile)) for tile in (parts["tiles"] or "").split())
    hand = read_number(parts["points"]) if parts["points"] else tiles
    return Holds(player, hand, side=bool(parts["side"]))


_PLAY = _Form(
    rf"(?P<tile>{_TILE})"
    rf"(?: on (?:the )?(?:(?:(?P<half>\d+) of )?(?P<on>{_TILE})|(?P<number>\d+)))?"
    r"(?P<marks>(?: closed| stands){0,2})",
    _play,
    ("5-3", "5-3 on 5-5", "5-3 on 5"),
)

_FORMS = {
    "draw": _Form(
        rf"draws?(?: ?(?P<tiles>\d+))?{_STANDS}",
        lambda player, parts: Draw(
            player, read_number(parts["tiles"] or "1"), bool(parts["stands"])
        ),
        ("draw", "draw 3"),
    ),
    "pass": _Form(
        rf"pass(?:es)?{_STANDS}",
        lambda player, parts: Pass(player, bool(parts["stands"])),
        ("pass", "pass stands"),
    ),
    "miss": _Form(
        rf"miss(?:es)?(?: (?P<tile>{_TILE}))?{_STANDS}",
        lambda player, parts: Miss(player, _tile(parts["tile"]), bool(parts["stands"])),
        ("miss", "miss 4-3"),
    ),
    "holds": _Form(
        rf"(?P<side>side )?holds?(?: ?(?P<points>\d+)|(?P<tiles>(?: {_TILE})+)| nothing)",
        _holds,
        ("holds 2-1 4-3", "holds 10", "side holds 23"),
    ),
    "out": _Form(
        r"(?P<side>side )?out(?: (?P<bonus>capicua|chuchazo))?",
        lambda player, parts: Out(player, bool(parts["side"]), cast(Bonus | None, parts["bonus"])),
        ("out", "side out", "out capicua", "out chuchazo"),
    ),
    "blocks": _Form("blocks?", lambda player, parts: Blocked(player), ("blocks",)),
    "scores": _Form(
        r"scores? ?(?P<points>\d+)",
        lambda player, parts: Scores(player, read_number(parts["points"])),
        ("scores 2",),
    ),
    "claims": _Form("claims?", lambda player, parts: Claim(player), ("claims",)),
    "muggins": _Form("muggins", lambda player, parts: Call(player), ("muggins",)),
    "penalty": _Form(
        r"penalty ?(?P<points>\d+)",
        lambda player, parts: Penalty(player, read_number(parts["points"])),
        ("penalty 30",),
    ),
}
