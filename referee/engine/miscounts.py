"""Checking the hands shown at the end of a round against the tiles that are left."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from referee.engine.findings import Finding, FindingCode, needed
from referee.engine.hands import hand_points
from referee.engine.rules import Rules
from referee.engine.state import Round, Seats
from referee.engine.tiles import DOUBLE_BLANK, Tile


class Shown(NamedTuple):
    at: int
    seats: Seats
    points: int
    tiles: frozenset[Tile] | None


def check_hands(
    rules: Rules, round: Round, hands: Sequence[Shown]
) -> tuple[list[Finding], list[Shown]]:
    """The miscounts, and the named hands that can be believed. A miscounted hand proves nothing."""
    findings: list[Finding] = []
    named: list[Shown] = []
    numbered: list[Shown] = []
    for hand in hands:
        if hand.tiles is None:
            numbered.append(hand)
        elif finding := _wrong_size(round, hand) or _contradiction(hand, named):
            findings.append(finding)
            continue
        else:
            named.append(hand)
        # Naming tiles leaves fewer for the hands that were given as numbers.
        for number in [hand] if hand.tiles is None else tuple(numbered):
            if not _can_make(rules, round, number, named):
                numbered.remove(number)
                findings.append(_wrong_points(rules, round, number, named))
    return findings, named


def _size(round: Round, seats: Seats) -> int | None:
    """How many tiles these players hold. A counted round knows that only of those who are out."""
    if round.counted:
        return 0 if all(map(round.is_out, seats)) else None
    return sum(round.hand_sizes[seat] for seat in seats)


def _wrong_size(round: Round, hand: Shown) -> Finding | None:
    shown, expected = len(hand.tiles or ()), _size(round, hand.seats)
    if expected in (None, shown):
        return None
    facts = {"seats": hand.seats, "shown": shown, "expected": expected}
    return Finding(FindingCode.MISCOUNT, hand.at, (hand.at,), facts)


def _contradiction(hand: Shown, named: list[Shown]) -> Finding | None:
    for earlier in named:
        if not (_fits_with(hand, earlier) and _fits_with(earlier, hand)):
            facts = {"seats": hand.seats, "earlier": earlier.at}
            return Finding(FindingCode.MISCOUNT, hand.at, (earlier.at, hand.at), facts)
    return None


def _fits_with(hand: Shown, other: Shown) -> bool:
    tiles, others = set(hand.tiles or ()), set(other.tiles or ())
    if set(hand.seats) <= set(other.seats):
        return tiles <= others
    return set(other.seats) < set(hand.seats) or tiles.isdisjoint(others)


def _wrong_points(rules: Rules, round: Round, hand: Shown, named: list[Shown]) -> Finding:
    others = needed(named, lambda some: not _can_make(rules, round, hand, some))
    cited = tuple(sorted(one.at for one in (hand, *others)))
    facts = {"seats": hand.seats, "points": hand.points, "tiles": _size(round, hand.seats)}
    return Finding(FindingCode.MISCOUNT, cited[-1], cited, facts)


def _can_make(rules: Rules, round: Round, hand: Shown, named: list[Shown]) -> bool:
    left, seats, points = rules.tiles - round.layout.played, set(hand.seats), hand.points
    for other in named:
        if seats and seats <= set(other.seats) and len(other.seats) >= len(hand.seats):
            left &= other.tiles or frozenset()
            continue
        left -= other.tiles or frozenset()
        if set(other.seats) <= seats:  # one of a pair whose points were given together
            seats -= set(other.seats)
            points -= other.points
    size = _size(round, tuple(seats))
    sums = _sums([tile.pips for tile in left - {DOUBLE_BLANK}], size)
    if _reaches(sums[-1], points):
        return True
    if DOUBLE_BLANK not in left or size == 0:
        return False
    rest = sums[-1 if size is None else -2]
    return any(_reaches(rest, points - blank) for blank in _blank_points(rules, round, seats))


def _blank_points(rules: Rules, round: Round, seats: Collection[int]) -> Iterator[int]:
    """What 0-0 would count, for each way that these players could be holding it."""
    for size in (1, 2) if round.counted else (round.hand_sizes[seat] for seat in seats):
        if size:
            yield hand_points(rules, [DOUBLE_BLANK], alone=size == 1)


def _sums(pips: list[int], size: int | None) -> list[int]:
    """For each number of tiles up to `size`, a mask of the sums they can make; or one for any."""
    sums = [1] + [0] * (size or 0)
    for amount in pips:
        if size is None:
            sums[0] |= sums[0] << amount
        for count in range(size or 0, 0, -1):
            sums[count] |= sums[count - 1] << amount
    return sums


def _reaches(sums: int, points: int) -> bool:
    return points >= 0 and bool(sums >> points & 1)
