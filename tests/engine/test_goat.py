"""Penalty scoring, and the layout and turns of Goat and Donkey."""

import pytest

from tests.engine.positions import ALL_THE_SIXES, Game, chain, tiles

GOAT, DONKEY = Game("goat"), Game("donkey")


def losses(*points):
    """Rounds in which Ana goes out and Bo is left with these points."""
    return "; Round; ".join(f"Ana: out; Bo: holds {amount}" for amount in points)


def fish(*points):
    names = zip(("Ana", "Bo", "Cy"), points, strict=False)
    return "Fish; " + "; ".join(f"{name}: holds {amount}" for name, amount in names)


def sheet(game, position):
    standing = game.after(position).standing
    return standing.totals, standing.held


@pytest.mark.parametrize(
    ("blank", "when", "hand", "points"),
    [
        (10, "always", "0-0 2-1", 13),
        (0, "always", "0-0", 0),
        (25, "alone", "0-0", 25),
        (25, "alone", "0-0 2-1", 3),
    ],
)
def test_what_the_double_blank_counts(blank, when, hand, points):
    game = Game("classic", double_blank=blank, double_blank_when=when)
    assert game.totals(losses(hand)) == (0, points)


def test_a_pairs_tiles_together_must_show_whether_the_double_blank_is_alone():
    game = Game("team-goat", double_blank=25, double_blank_when="alone")
    assert game.totals("Ana: out; Bo: side holds 0-0 2-1") == (0, 28)
    assert game.refusal("Ana: out; Bo: side holds 0-0 2-1 3-1") == "whose-double-blank"
    assert game.round("Ana: out; Ana: side holds 0-0 2-1 3-1").shown[0].points == 7


def test_the_double_blank_can_lose_a_fish():
    assert GOAT.round(fish("0-0", "5-4")).result.winner == 1


def test_going_out_charges_each_other_side_its_own_points():
    assert Game("goat", 3).totals("Bo: out; Ana: holds 15; Cy: holds 20") == (15, 0, 20)


def test_the_partner_of_whoever_went_out_is_not_charged():
    position = "Ana: out; Cy: holds 40; Bo: holds 6; Di: holds 8"
    assert sheet(Game("team-goat"), position) == ((0, 14), (0, 0))


def test_a_fish_is_seen_at_once_with_the_bazaar_untouched():
    round = GOAT.round(ALL_THE_SIXES)
    assert (round.ending, round.boneyard) == ("blocked", 14)


def test_a_fish_without_the_double_does_not_wait_for_it():
    position = chain("6-0 0-1 1-6 6-2 2-3 3-6 6-4 4-5 5-6")
    assert Game("goat", first_lead="any").playable(position) == tiles("6-6")
    assert Game("goat", first_lead="any", fish="without-double").round(position).ending == "blocked"


@pytest.mark.parametrize(
    ("scoring", "points", "totals"),
    [
        ("own-on-loser", (5, 20, 14), (0, 20, 0)),
        ("own", (5, 20, 14), (5, 20, 14)),
        ("all-on-loser", (5, 20, 14), (0, 39, 0)),
        ("own-on-loser", (5, 20, 20), (0, 20, 20)),
        ("all-on-loser", (5, 20, 20), (0, 23, 23)),
        ("own-on-loser", (5, 5, 20), (0, 0, 20)),
        ("own-on-loser", (9, 9, 9), (0, 0, 0)),
        ("all-on-loser", (9, 9, 9), (0, 0, 0)),
        ("own", (9, 9, 9), (9, 9, 9)),
    ],
)
def test_who_is_charged_for_a_fish(scoring, points, totals):
    assert Game("classic", 3, fish_scoring=scoring).totals(fish(*points)) == totals


@pytest.mark.parametrize(("tied", "sheet_after"), [("void", (0, 4)), ("carry", (16, 0))])
def test_a_carried_fish_joins_the_next_charge_before_the_threshold(tied, sheet_after):
    totals, held = sheet(Game("goat", tied_fish=tied), f"{fish(6, 6)}; Round; {losses(4)}")
    assert (totals[1], held[1]) == sheet_after


def test_the_pot_waits_for_one_side_to_be_charged_most():
    game = Game("classic", 3, tied_fish="carry")
    position = f"{fish(2, 2, 2)}; Round; {fish(1, 1, 1)}; Round; {fish(1, 7, 7)}"
    assert game.after(position).standing.pot == 9
    assert game.totals(f"{position}; Round; Ana: out; Bo: holds 3; Cy: holds 4") == (0, 10, 20)


@pytest.mark.parametrize(
    ("points", "total", "held"),
    [((12,), 0, 12), ((13,), 13, 0), ((9, 6), 0, 15), ((9, 6, 13), 28, 0)],
)
def test_small_charges_are_held_until_one_of_thirteen_writes_them(points, total, held):
    assert sheet(GOAT, losses(*points)) == ((0, total), (0, held))


def test_winning_a_round_drops_what_was_held():
    assert sheet(GOAT, f"{losses(9)}; Round; Bo: out; Ana: holds 2") == ((0, 0), (2, 0))


def test_the_winner_of_a_fish_drops_what_it_held_before_its_own_charge():
    game = Game("goat", fish_scoring="own")
    assert sheet(game, f"{losses(9)}; Round; {fish(20, 14)}") == ((20, 14), (0, 0))


def test_the_threshold_can_be_moved_or_end_with_the_first_written_total():
    assert sheet(Game("goat", threshold=25), losses(24)) == ((0, 0), (0, 24))
    assert sheet(GOAT, losses(13, 2)) == ((0, 13), (0, 2))
    assert sheet(Game("goat", threshold_applies="until-opened"), losses(13, 2)) == ((0, 15), (0, 0))


def test_held_points_do_not_end_the_match():
    assert not Game("goat", target=20).after(losses(20, 12)).over


@pytest.mark.parametrize(
    ("points", "winners", "goats"),
    [((3, 30, 25), (0,), (1,)), ((3, 3, 25), (0, 1), (2,)), ((25, 25, 25), (0, 1, 2), ())],
)
def test_the_highest_total_is_the_goat_and_the_lowest_win(points, winners, goats):
    match = Game("classic", 3, target=20, fish_scoring="own").after(fish(*points))
    assert (match.winners, match.goats) == (winners, goats)


def test_the_first_double_in_donkey_joins_on_all_four_sides_led_or_not():
    cross = "Ana: 1-0; Bo: 1-1; Ana: 1-2; Bo: 2-3; Ana: 1-4; Bo: 1-5"
    assert [end.number for end in DONKEY.round(cross).layout.ends] == [0, 3, 4, 5]


def test_later_doubles_in_donkey_do_not_branch():
    assert DONKEY.refusal("Ana: 1-1; Bo: 1-2; Ana: 2-2; Bo: 2-3; Ana: 2-4 on 2-2") == "no-free-end"


def test_nothing_joins_a_closed_double():
    assert DONKEY.refusal("Ana: 1-1; Bo: 1-2; Ana: 2-2 closed; Bo: 2-3 on 2-2") == "closed-double"


def test_closing_the_first_double_leaves_the_round_without_a_cross():
    position = "Ana: 1-0; Bo: 1-1 closed; Ana: 0-0"
    assert [end.number for end in DONKEY.round(position).layout.ends] == [0]


def test_closing_both_ends_is_a_fish():
    assert DONKEY.round("Ana: 1-0; Bo: 1-1 closed; Ana: 0-0 closed").ending == "blocked"


def test_only_a_double_after_the_lead_in_donkey_can_be_closed():
    assert DONKEY.refusal("Ana: 1-1 closed") == "closed-lead"
    assert DONKEY.refusal("Ana: 1-1; Bo: 1-2 closed") == "close-a-double"
    assert GOAT.refusal("Ana: 1-0; Bo: 1-1 closed") == "no-closing"


def test_a_player_may_run_on_with_doubles_only_where_the_table_allows_it():
    game, position = Game("goat", doubles_run="yes"), "Ana: 2-1; Bo: 2-2"
    assert game.turn(position) is None
    assert game.turn(f"{position}; Bo: 1-1") == "Ana"
    assert game.refusal(f"{position}; Bo: 2-3") == "out-of-turn"
    assert GOAT.refusal(f"{position}; Bo: 1-1") == "out-of-turn"


def test_running_on_is_never_compulsory_and_ends_when_the_next_player_acts():
    game, position = Game("goat", doubles_run="yes"), "Ana: 2-1; Bo: 2-2"
    assert game.turn(f"{position}; Ana: 2-3") == "Bo"
    assert game.refusal(f"{position}; Ana: draw; Bo: 1-1") == "out-of-turn"
