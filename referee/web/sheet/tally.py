"""What each player and pair has done over a table's matches."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from referee.engine.count import in_fives
from referee.engine.setup import name_key
from referee.engine.state import Item, Match, Reason, Round, Seats
from referee.engine.totals import points_by_side
from referee.wording.names import seats_name


@dataclass
class Tally:
    name: str
    played: int = 0  # matches that were finished
    wins: int = 0
    goats: int = 0
    fives: int = 0
    best_round: int = 0
    best_game: str = ""


def tallies(matches: Iterable[Match]) -> tuple[list[Tally], list[Tally]]:
    """Players, and pairs, each with the most wins first. A name is one person in any seat."""
    found: dict[frozenset[str], Tally] = {}
    for match in matches:
        for side, seats in _players_and_pairs(match):
            key = frozenset(name_key(match.setup.players[seat]) for seat in seats)
            _add(found.setdefault(key, Tally(seats_name(match.setup, seats))), match, side, seats)
    ranked = sorted(found.items(), key=lambda one: (-one[1].wins, one[1].goats))
    players, pairs = ([tally for key, tally in ranked if len(key) == size] for size in (1, 2))
    return players, pairs


def _players_and_pairs(match: Match) -> Iterator[tuple[int, Seats]]:
    yield from ((match.rules.side_of(seat), (seat,)) for seat in match.rules.seats)
    if match.rules.teams:
        yield from enumerate(match.rules.sides)


def _add(tally: Tally, match: Match, side: int, seats: Seats) -> None:
    tally.played += match.over
    tally.wins += side in match.winners
    tally.goats += side in match.goats
    for round in match.rounds:
        tally.fives += sum(_fives(match, item, seats) for item in round.items)
        if (points := _round_for(match, round, side)) > tally.best_round:
            tally.best_round, tally.best_game = points, match.setup.game


def _fives(match: Match, item: Item, seats: Seats) -> int:
    """Fives made in play. Those that a pair only stated belong to the pair, not to either."""
    if match.rules.fives is None or item.reason not in (Reason.COUNT, Reason.CALLED, Reason.SCORED):
        return 0
    scorer = item.facts.get("caller", item.facts.get("player"))
    own = seats == match.rules.sides[item.side] or scorer in seats
    return item.points // in_fives(match.rules, 5) if own else 0


def _round_for(match: Match, round: Round, side: int) -> int:
    """What the side scored or, where points are penalties, what its win wrote to the others."""
    points = points_by_side(len(match.totals), round.sheet)
    if not match.rules.low_wins:
        return points[side]
    return sum(points) - points[side] if round.result and round.result.winner == side else 0
