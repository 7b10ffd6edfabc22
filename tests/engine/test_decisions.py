"""What the table decides: entries that stand, penalties, void rounds and booked results."""

from tests.engine.positions import Game, tiles

MUGGINS, GOAT = Game("muggins"), Game("goat")


def test_a_mismatch_stands_with_its_score_and_the_half_written_first_touches():
    assert MUGGINS.round("Ana: 6-6; Bo: 2-3 on 6-6 stands").plays == (0, 3)
    assert MUGGINS.round("Ana: 6-6; Bo: 3-2 on 6-6 stands").plays == (0, 0)
    assert tiles("3-3") <= MUGGINS.playable("Ana: 6-6; Bo: 2-3 on 6-6 stands")


def test_play_goes_on_from_the_player_whose_entry_stands():
    game = Game("draw", 3)
    assert game.turn("Ana: 6-6; Cy: 6-1 stands") == "Ana"
    assert game.turn("Ana: 6-6; Bo: pass stands") == "Cy"
    assert game.turn("Ana: 6-6; Cy: draw stands") == "Cy"


def test_a_wrong_lead_or_a_draw_that_is_not_allowed_can_stand():
    assert GOAT.turn("Bo: 0-0 stands") == "Ana"
    assert Game("block").round("Ana: 6-6; Bo: draw stands").hand_sizes == (6, 8)


def test_what_cannot_have_happened_cannot_stand():
    assert MUGGINS.refusal("Ana: 6-6; Bo: 6-6 stands") == "already-laid"
    assert Game("block", 4).refusal("Ana: 6-6; Bo: draw stands") == "too-many-draws"


def test_a_penalty_moves_the_total_against_the_side_at_once():
    assert MUGGINS.totals("Ana: 5-5; Ana: penalty 5") == (-3, 0)
    assert Game("team-goat").totals("Di: penalty 5") == (0, 5)


def test_a_penalty_ends_the_match_only_between_rounds():
    assert not GOAT.after("Ana: penalty 101").over
    assert GOAT.after("Ana: penalty 101; Ana: out; Bo: holds 5").goats == (0,)
    assert GOAT.after("Ana: out; Bo: holds 5; Ana: penalty 101").goats == (0,)


def test_a_void_round_loses_its_fives_and_keeps_its_penalties():
    match = MUGGINS.after("Ana: 5-5; Bo: penalty 3; Void")
    assert (match.totals, match.round.ending) == ((0, -3), "void")
    assert MUGGINS.refusal("Void; Void") == "already-void"


def test_a_void_round_gives_back_what_was_held():
    position = "Ana: out; Bo: holds 9; Round; Ana: out; Bo: holds 20; Void"
    standing = GOAT.after(position).standing
    assert (standing.totals, standing.held) == ((0, 0), (0, 9))


def test_a_void_round_is_led_again_as_it_was():
    assert GOAT.turn("Bo: out; Ana: holds 9; Round; Ana: out; Bo: holds 9; Void; Round") == "Bo"


def test_the_round_that_ended_the_match_can_be_voided():
    match = Game("block", target=5).after("Ana: out; Bo: holds 9; Void; Round")
    assert (match.over, match.round_number) == (False, 2)


def test_a_booked_result_takes_the_place_of_all_that_the_round_scored():
    match = MUGGINS.after("Ana: 5-5; Bo: penalty 1; Booked points=3/7 ending=out winner=2")
    assert (match.totals, match.round.result.winner) == ((3, 6), 1)
    assert MUGGINS.refusal("Booked points=3/7/1") == "one-for-each-side"
