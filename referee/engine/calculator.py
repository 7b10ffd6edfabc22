"""Sums for a table that keeps no match, worked out by the code that scores one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from referee.engine.count import count_points, end_value
from referee.engine.entries import Blocked, Holds, NewRound, Out
from referee.engine.match import apply_all, start
from referee.engine.rules import Rules
from referee.engine.setup import Setup
from referee.engine.state import Match, Standing
from referee.engine.tiles import Tile


class OpenEnd(NamedTuple):
    number: int
    is_double: bool


class Count(NamedTuple):
    parts: tuple[int, ...]
    points: int


def count_of(rules: Rules, ends: Iterable[OpenEnd]) -> Count:
    parts = tuple(end_value(*end) for end in ends)
    return Count(parts, count_points(rules, parts))


def score_round(
    setup: Setup, before: Standing, out: int | None, hands: Sequence[tuple[Tile, ...] | int]
) -> Match:
    """A match of this one round, which the seat `out` ended, or else a block. Raises `Refused`."""
    ending = Blocked() if out is None else Out(out)
    shown = (Holds(seat, hand) for seat, hand in enumerate(hands) if seat != out)
    return apply_all(replace(start(setup), standing=before), [NewRound(), ending, *shown])
