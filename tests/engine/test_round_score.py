"""Who wins a round and what it is worth, in the games that take pips; and the end of a match."""

import pytest

from tests.engine.positions import Game, chain


def pairs(**options):
    return Game("block", 4, teams="yes", **options)


def hands(*points):
    return "; ".join(
        f"{n}: holds {p}" for n, p in zip(("Ana", "Bo", "Cy", "Di"), points, strict=False)
    )


@pytest.mark.parametrize(("takes", "points"), [("opponents", 19), ("all", 24), ("difference", 14)])
def test_what_the_winner_takes(takes, points):
    assert pairs(takes=takes).totals("Ana: out; Bo: holds 7; Cy: holds 5; Di: holds 12") == (
        points,
        0,
    )


def test_a_difference_is_never_below_nothing():
    assert pairs(takes="difference").totals("Ana: out; Cy: holds 30; Bo: side holds 4") == (0, 0)


@pytest.mark.parametrize(
    ("way", "points", "winner"),
    [
        ("side", (2, 8, 20, 9), 1),
        ("side", (2, 8, 15, 9), None),
        ("player", (2, 8, 20, 9), 0),
        ("player", (2, 8, 2, 9), 0),
        ("player", (2, 2, 20, 9), None),
        ("blocker", (2, 8, 20, 9), 1),
        ("blocker", (2, 1, 9, 9), 0),
    ],
)
def test_who_wins_a_block(way, points, winner):
    assert pairs(block_winner=way).round(f"Cy: blocks; {hands(*points)}").result.winner == winner


def test_a_counted_block_must_name_the_blocker_where_that_decides():
    assert pairs(block_winner="blocker").refusal("Blocked") == "blocker-needed"


def test_a_tie_for_the_lightest_hand_scores_nothing():
    assert Game("block", 3).totals(f"Blocked; {hands(4, 4, 30)}") == (0, 0, 0)


@pytest.mark.parametrize(("finish", "over"), [("exceed", False), ("reach", True), ("exact", True)])
def test_whether_a_total_on_the_target_ends_the_match(finish, over):
    assert Game("block", target=20, finish=finish).after("Ana: out; Bo: holds 20").over is over


def test_no_round_follows_the_end_of_the_match():
    assert Game("block", target=20).refusal("Ana: out; Bo: holds 21; Round") == "match-over"


def test_points_made_in_play_end_the_match_only_once_the_round_is_scored():
    game, position = Game("muggins", target=10), "Ana: scores 11; Bo: scores 9"
    assert not game.after(position).over
    assert game.after(f"{position}; Bo: out; Ana: holds 15").winners == (1,)


def test_a_tie_at_the_top_plays_another_round():
    game, tied = Game("muggins", target=10), "Ana: scores 11; Bo: scores 9; Bo: out; Ana: holds 10"
    assert not game.after(tied).over
    assert game.after(f"{tied}; Round; Ana: out; Bo: holds 5").winners == (0,)


def test_a_score_that_would_overshoot_an_exact_target_is_void():
    assert Game("block", target=20, finish="exact").totals("Ana: out; Bo: holds 21") == (0, 0)
    assert Game("muggins", target=1, finish="exact").round("Ana: 5-5").plays == (0,)


def test_an_exact_target_stops_the_round_with_no_ending():
    game = Game("muggins", target=2, finish="exact")
    match = game.after("Ana: 5-5")
    assert (match.winners, match.round.ending, match.round.result.winner) == ((0,), None, None)
    assert game.refusal("Ana: 5-5; Bo: 5-0") == "match-over"


def test_a_last_tile_on_an_exact_target_wins_the_round_uncounted():
    match = Game("muggins", target=3, finish="exact", hand=2).after(chain("6-6 6-1 1-3"))
    assert (match.totals, match.round.ending, match.round.result.winner) == ((3, 0), "out", 0)
