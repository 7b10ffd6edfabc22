"""The First Game, Blind and Doubles."""

from tests.engine.positions import ALL_THE_SIXES, Game, tiles

FIRST = Game("first-game", 4, hand=2)
BLIND = Game("blind", hand=3)
DOUBLES = Game("doubles")
ANA_IS_OUT = "Ana: 6-5; Ana: 5-4"


def test_in_the_first_game_a_player_lays_tiles_until_passing():
    game = Game("first-game")
    assert game.turn("Bo: 6-5; Bo: 5-4; Bo: 4-3") == "Bo"
    assert game.turn("Bo: 6-5; Bo: 5-4; Bo: pass") == "Ana"
    assert game.refusal("Bo: 6-5; Bo: draw") == "no-drawing"


def test_the_others_play_on_for_places_and_skip_whoever_is_out():
    assert FIRST.turn(f"{ANA_IS_OUT}; Bo: pass; Cy: 4-3; Cy: pass; Di: pass") == "Bo"
    assert FIRST.refusal(f"{ANA_IS_OUT}; Ana: pass stands") == "already-out"


def test_the_first_game_is_scored_when_one_player_is_left():
    position = f"{ANA_IS_OUT}; Bo: pass; Cy: 4-3; Cy: 3-2; Di: 2-1"
    assert FIRST.round(position).result is None
    match = FIRST.after(f"{position}; Di: 1-0")
    assert (match.round.result.places, match.totals) == ((1, 4, 2, 3), (1, 0, 0, 0))
    assert match.winners == (0,)


def test_after_a_block_the_rest_are_placed_by_pips_and_equal_hands_share():
    blocked = f"{ANA_IS_OUT}; Bo: pass; Cy: pass; Di: pass"
    round = FIRST.round(f"{blocked}; Bo: holds 9; Cy: holds 5; Di: holds 5")
    assert (round.ending, round.result.places) == ("out", (1, 4, 2, 2))


def test_if_nobody_went_out_the_lightest_hand_wins_unless_it_is_shared():
    game = Game("first-game", 3)
    won = game.round("Blocked; Ana: holds 9; Bo: holds 5; Cy: holds 7")
    assert (won.ending, won.result.winner, won.result.places) == ("blocked", 1, (3, 1, 2))
    shared = game.round("Blocked; Ana: holds 9; Bo: holds 5; Cy: holds 5").result
    assert (shared.winner, shared.places) == (None, (3, 1, 1))


def test_in_a_counted_first_game_the_out_lines_give_the_places():
    assert FIRST.round("Cy: out; Ana: out; Di: out; Bo: out").result.places == (2, 4, 1, 3)


def test_in_blind_a_miss_takes_the_place_of_a_pass():
    assert BLIND.turn("Bo: 6-5; Ana: miss") == "Bo"
    assert BLIND.refusal("Bo: 6-5; Ana: pass") == "no-passing"
    assert BLIND.refusal("Bo: miss") == "lead-first"
    assert Game("block").refusal("Ana: 6-6; Bo: miss") == "no-missing"


def test_a_miss_that_fits_is_refused():
    assert BLIND.refusal("Ana: 6-5; Bo: miss 5-1") == "miss-fits"


def test_a_missed_tile_comes_round_again_in_its_order():
    position = "Ana: 6-5; Bo: miss 2-1; Ana: miss; Bo: 5-2; Ana: miss; Bo: miss; Ana: miss"
    assert BLIND.turn(f"{position}; Bo: 2-1") == "Ana"
    assert BLIND.refusal(f"{position}; Bo: 6-6") == "row-order"
    assert BLIND.refusal(f"{position}; Bo: miss") == "miss-fits"


def test_a_tile_seen_in_a_row_turns_up_nowhere_else():
    assert BLIND.refusal("Ana: 6-5; Bo: miss 2-1; Ana: miss 2-1") == "elsewhere-in-row"
    assert BLIND.refusal("Ana: 6-5; Bo: miss 2-1; Ana: 5-2; Bo: 2-1") == "elsewhere-in-row"
    assert BLIND.refusal("Ana: 6-5; Bo: miss 2-1; Blocked; Ana: holds 2-1") == "in-another-hand"


def test_blind_is_a_stalemate_when_every_tile_has_missed():
    position = "Ana: 6-5; Bo: miss; Ana: miss; Bo: miss; Ana: miss"
    assert BLIND.round(position).ending is None
    round = BLIND.round(f"{position}; Bo: miss; Ana: miss")
    assert (round.ending, round.result.winner) == ("blocked", None)


def test_a_dead_layout_is_a_stalemate_too():
    assert Game("blind").round(ALL_THE_SIXES).result.winner is None


def test_the_first_player_out_wins_blind():
    assert BLIND.after("Ana: 6-5; Bo: miss; Ana: 5-4; Bo: miss; Ana: 4-3").winners == (0,)


def test_in_doubles_both_sides_of_the_lead_are_joined_first():
    assert DOUBLES.playable("Ana: 3-3; Bo: 3-1") == tiles("3-0 3-2 4-3 5-3 6-3")
    assert DOUBLES.refusal("Ana: 3-3; Bo: 3-1; Ana: 1-1") == "opening-first"


def test_in_doubles_each_end_alternates_on_its_own():
    position = "Ana: 3-3; Bo: 3-1; Ana: 3-2"
    assert DOUBLES.playable(position) == tiles("1-1 2-2")
    assert DOUBLES.refusal(f"{position}; Bo: 1-4") == "double-needed"
    assert DOUBLES.playable(f"{position}; Bo: 1-1") == tiles("2-2 1-0 2-1 4-1 5-1 6-1")


def test_an_end_whose_double_is_spent_is_dead_unless_the_table_opens_it():
    position = "Ana: 3-3; Bo: 3-1; Ana: 3-2; Bo: 1-1; Ana: 2-2; Bo: 2-1 on 2-2; Ana: 1-4 on 2-1"
    assert DOUBLES.refusal(position) == "double-spent"
    assert Game("doubles", spent_double="opens").turn(position) == "Bo"


def test_a_block_in_doubles_is_one_round_to_the_lightest_hand():
    match = DOUBLES.after("Blocked; Ana: holds 30; Bo: holds 12")
    assert (match.totals, match.winners) == ((0, 1), (1,))
