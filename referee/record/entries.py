"""Reading one line below the header: a player's entry, or one for the whole table."""

import re
from typing import Literal, cast

from referee.engine.entries import (
    Blocked,
    Booked,
    Dismiss,
    Entry,
    JustCount,
    LogPlays,
    NewRound,
    Void,
)
from referee.engine.setup import Setup, name_key
from referee.record.actions import read_action, read_number, tidy
from referee.record.lines import check_legible, header_word, read_name, split_at_colon
from referee.record.problems import Flaw, Unreadable

TABLE_LINES: dict[str, Entry] = {
    "Round": NewRound(),
    "Blocked": Blocked(),
    "Fish": Blocked(),
    "Void": Void(),
    "Just count": JustCount(),
    "Just count the match": JustCount(whole_match=True),
    "Log plays": LogPlays(),
    "Dismiss": Dismiss(),
}

_NUMBERED_ROUND = re.compile(r"round:? ?-?\d+")
_BY_SIDE = r"-?\d+(?:/-?\d+)*"
_BOOKED = re.compile(
    rf"booked points=(?P<points>{_BY_SIDE})(?: held=(?P<held>{_BY_SIDE}))?(?: pot=(?P<pot>\d+))?"
    r"(?: ending=(?P<ending>out|blocked))?(?: winner=(?P<winner>\d+))?"
)
_BOOKED_EXAMPLE = "Booked points=0/22 held=8/0 pot=0 ending=out winner=1"


class EntryReader:
    def __init__(self, setup: Setup) -> None:
        self._players = setup.players
        self._seats = {name_key(name): seat for seat, name in enumerate(setup.players)}

    def read(self, text: str) -> Entry:
        """Raises `Unreadable`. A colon after a player's name decides, whatever the name is."""
        check_legible(text)
        typed_name, action = split_at_colon(text) or (None, "")
        name = None if typed_name is None else read_name(typed_name)
        seat = None if name is None else self._seats.get(name_key(name))
        if seat is not None and action:
            return read_action(seat, action)
        if seat is not None:
            raise Unreadable(Flaw.NO_ACTION, name=self._players[seat])
        if entry := _table_entry(text):
            return entry
        raise self._why_not(text, name)

    def is_a_players_entry(self, text: str) -> bool:
        try:
            return getattr(self.read(text), "player", None) is not None
        except Unreadable:
            return False

    def _why_not(self, text: str, name: str | None) -> Unreadable:
        if word := header_word(text):
            return Unreadable(Flaw.LATE_HEADER, word=word)
        if name is not None:
            return Unreadable(Flaw.UNKNOWN_PLAYER, name=name, players=self._players)
        for key, seat in self._seats.items():
            if name_key(text).startswith(f"{key} "):
                return Unreadable(Flaw.NO_COLON, name=self._players[seat])
        if text.count('"') % 2:
            return Unreadable(Flaw.BAD_QUOTES, text=text)
        return Unreadable(Flaw.UNKNOWN_LINE, text=text, known=tuple(TABLE_LINES))


def _table_entry(typed: str) -> Entry | None:
    text = tidy(typed).rstrip(": ")
    if _NUMBERED_ROUND.fullmatch(text):
        return NewRound()
    if text.partition(" ")[0] == "booked":
        return _booked(typed)
    return TABLE_LINES.get(text.capitalize())


def _booked(typed: str) -> Booked:
    text = " ".join(typed.casefold().replace(",", " ").split())
    parts = _BOOKED.fullmatch(re.sub(" ?([=/]) ?", r"\1", text))
    if parts is None:
        raise Unreadable(Flaw.BAD_FORM, text=typed, examples=(_BOOKED_EXAMPLE,))
    points = _by_side(parts["points"])
    return Booked(
        points,
        held=_by_side(parts["held"]) if parts["held"] else (0,) * len(points),
        pot=read_number(parts["pot"] or "0"),
        ending=cast(Literal["out", "blocked"] | None, parts["ending"]),
        winner=read_number(parts["winner"]) - 1 if parts["winner"] else None,
    )


def _by_side(text: str) -> tuple[int, ...]:
    return tuple(map(read_number, text.split("/")))
