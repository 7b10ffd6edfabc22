"""The bonuses of the partnership games, and six-love."""

import pytest

from tests.engine.positions import Game, chain

JAMAICAN = Game("jamaican")
TIE = "Blocked; Ana: holds 3; Bo: holds 3; Cy: holds 9; Di: holds 9"


def rounds(*endings):
    return "; Round; ".join(f"{e}: out" if e in ("Ana", "Bo") else e for e in endings)


@pytest.mark.parametrize(
    ("laid", "bonus", "points"),
    [
        ("6-6 6-5 5-4 4-3 3-6", "capicua", 30),
        ("6-6 6-5 5-4 4-3 3-2", None, 10),
        ("6-6 6-5 5-4 4-0 0-0", "chuchazo", 50),
        ("6-6 6-5 5-4 4-6 6-1", None, 10),
    ],
)
def test_a_bonus_for_the_way_of_going_out_is_seen_in_the_log(laid, bonus, points):
    game = Game("partnership", hand=2, capicua=20, chuchazo=40)
    match = game.after(f"{chain(laid, 4)}; Bo: side holds 10")
    assert (match.round.bonus, match.totals) == (bonus, (points, 0))


def test_a_counted_round_states_its_bonus_if_the_game_has_it():
    position = "Ana: out capicua; Cy: holds 4; Bo: side holds 10"
    assert Game("dominican").totals(position) == (39, 0)
    assert Game("dominican").refusal("Ana: out chuchazo") == "no-such-bonus"


def test_the_early_bonus_goes_to_the_first_four_rounds_that_have_a_winner():
    won = "Ana: out; Cy: holds 1; Bo: side holds 1"
    match = Game("puerto-rican").after(rounds(won, TIE, won, won, won, won))
    gains = [sum(item.points for item in round.sheet) for round in match.rounds]
    assert gains == [102, 0, 77, 52, 27, 2]


def test_bonuses_overshoot_together_with_the_round_score():
    game = Game("partnership", capicua=25, target=30, finish="exact")
    assert game.totals("Ana: out capicua; Bo: side holds 10") == (0, 0)


def test_a_pass_around_is_scored_by_the_tile_that_follows_it():
    game, around = Game("dominican"), "Ana: 6-6; Bo: pass; Cy: pass; Di: pass"
    assert game.totals(around) == (0, 0)
    assert game.round(f"{around}; Ana: 6-5").plays == (0, 25)
    assert game.totals("Ana: 6-6; Bo: 6-1; Cy: pass; Di: pass; Ana: pass; Bo: 1-2") == (0, 25)
    assert game.totals("Ana: 6-6; Bo: pass; Cy: pass; Di: 6-1; Ana: 1-2") == (0, 0)


def test_six_rounds_running_win_six_love():
    assert not JAMAICAN.after(rounds(*["Ana"] * 5)).over
    assert JAMAICAN.after(rounds(*["Ana"] * 6)).winners == (0,)


def test_the_round_after_tied_blocks_is_worth_two():
    assert JAMAICAN.totals(rounds("Ana", TIE, TIE, "Ana", "Ana")) == (4, 0)


def test_a_win_from_zero_sends_both_sides_back_to_the_start():
    match = JAMAICAN.after(rounds("Ana", "Ana", "Bo", ""))
    assert (match.totals, match.round.lead.kind) == ((0, 0), "top-double")
    assert JAMAICAN.totals(rounds("Ana", TIE, "Bo", "Bo")) == (0, 1)
