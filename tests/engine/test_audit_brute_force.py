"""The audit against trying every deal of a double-three set, and every order of drawing."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from referee.engine.audit import audit
from referee.engine.entries import Draw, Holds, NewRound, Pass, Play
from referee.engine.match import start, step
from referee.engine.refusals import Refused
from referee.engine.tiles import Tile
from tests.engine.noise import seeded
from tests.support.felt import Felt
from tests.support.simulate import usual_setup

TILES = frozenset(Tile(high, low) for high in range(4) for low in range(high + 1))
SETUPS = {
    "block": usual_setup("block", hand=4),
    "draw": usual_setup("draw", hand=3),
    "reserve": usual_setup("draw", 3, hand=2, reserve=2, first_lead="any"),
    "pairs": usual_setup("partnership", hand=2),
    "star": usual_setup("sebastopol", hand=3),
    "spinners": usual_setup("muggins", hand=3),
    "doubles": usual_setup("doubles", hand=3, spent_double="opens"),
    "goat": usual_setup("goat", hand=3, fish="without-double", dead_end="drain"),
    "first-game": usual_setup("first-game", hand=4),
}


@cache
def deals(tiles, players, size):
    if not players:
        return [()]
    hands = map(frozenset, combinations(tiles, size))
    return [(hand, *rest) for hand in hands for rest in deals(tiles - hand, players - 1, size)]


def explained(rules, entries, heeded):
    """Whether some deal bears out the heeded entries. A world is all that each player has had."""
    felt, worlds = Felt(rules), deals(TILES, rules.players, rules.hand)
    for at, entry in enumerate(entries):
        for _ in range(entry.tiles if isinstance(entry, Draw) else 1):
            if at in heeded:
                worlds = list(filter(borne_out_by(rules, felt, entry), worlds))
            if isinstance(entry, Draw):
                worlds = {after for world in worlds for after in draws(world, entry.player)}
        if isinstance(entry, Play):
            felt.lay(entry.tile, next((p for p in felt.pieces if p.tile == entry.on), None))
    return bool(worlds)


def draws(world, seat):
    for tile in TILES.difference(*world):
        yield (*world[:seat], world[seat] | {tile}, *world[seat + 1 :])


def borne_out_by(rules, felt, entry):
    match entry:
        case Play(seat, tile):
            better = set() if felt.pieces else outranking(rules.first_lead, tile)
            return lambda world: tile in world[seat] and all(map(better.isdisjoint, world))
        case Holds(seat, hand, side):
            partner = (seat + 2) % 4 if side else seat
            return lambda world: set(hand) <= world[seat] | world[partner]
        case Draw() if not felt.pieces and rules.first_lead == "top-double":
            return lambda world: not any((3, 3) in hand for hand in world)
        case Draw(seat) | Pass(seat) if not felt.pieces:
            return lambda world: not any(tile.is_double for tile in world[seat])
        case Draw(seat) | Pass(seat) if not felt.is_dead():
            fitting = set(felt.fitting(felt.unplayed))
            return lambda world: fitting.isdisjoint(world[seat])
    return lambda world: True


def outranking(kind, lead):
    order = {
        "highest-double": "3-3 2-2 1-1 0-0 3-2 3-1 3-0 2-1 2-0 1-0",
        "lowest-double": "1-1 2-2 3-3 1-0 2-0 2-1 3-0 3-1 3-2",
    }.get(kind, "")
    return {tile for tile in TILES if str(tile) in order.partition(str(lead))[0]}


def random_log(rng, setup):
    """Steps that are visibly legal, with no regard to whether any hands could make them."""
    steps = [step(start(setup), NewRound())]
    while (match := steps[-1].after).round.in_play:
        seat, laid = rng.choice(setup.rules.seats), sorted(match.round.layout.played)
        play = Play(seat, rng.choice(sorted(TILES)), rng.choice(laid) if laid else None)
        stuck = rng.choice([Pass(seat), Draw(seat), Draw(seat, 2)])
        with suppress(Refused):
            steps.append(step(match, stuck if rng.random() < 0.06 else play))
    left = rng.sample(
        sorted(TILES - match.round.layout.played), len(TILES) - len(match.round.plays)
    )
    together = setup.rules.teams and rng.random() < 0.5
    for seats in setup.rules.sides if together else zip(setup.rules.seats):
        hand = tuple(left.pop() for seat in seats for _ in range(match.round.hand_sizes[seat]))
        steps.append(step(steps[-1].after, Holds(seats[0], hand, side=together)))
    return steps


@pytest.mark.parametrize("name", SETUPS)
@seeded(15)
def test_the_audit_agrees_with_trying_every_deal(name, rng):
    rules = replace(SETUPS[name].rules, top=3)
    steps = random_log(rng, replace(SETUPS[name], rules=rules))
    entries, findings = [taken.entry for taken in steps], audit(steps)
    if not findings:
        assert explained(rules, entries, range(len(entries)))
        return
    (finding,) = findings
    entries, cited = entries[: finding.at + 1], set(finding.cited)
    assert explained(rules, entries[:-1], range(finding.at))
    assert not explained(rules, entries, cited)
    assert all(explained(rules, entries, cited - {at}) for at in cited)
