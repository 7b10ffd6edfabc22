from tests.engine.positions import Game, tiles

BLOCK = Game("block", first_lead="any")
MUGGINS = Game("muggins", first_lead="any")


def test_a_tile_joins_an_end_that_shows_one_of_its_numbers():
    assert BLOCK.playable("Ana: 6-6") == tiles("6-5 6-4 6-3 6-2 6-1 6-0")
    assert BLOCK.refusal("Ana: 6-6; Bo: 5-4") == "no-match"


def test_each_tile_exists_once():
    assert BLOCK.refusal("Ana: 6-5; Bo: 5-6") == "already-laid"
    assert BLOCK.refusal("Ana: 6-5; Bo: 7-6") == "not-in-set"


def test_a_turn_is_one_tile_and_goes_round_the_table():
    assert Game("block", 3).turn("Cy: 6-6") == "Ana"
    assert BLOCK.refusal("Ana: 6-6; Ana: 6-5") == "out-of-turn"


def test_the_place_that_is_named_must_be_free():
    assert BLOCK.refusal("Ana: 6-5; Bo: 6-4 on 6-6") == "not-laid"
    assert BLOCK.refusal("Ana: 6-5; Bo: 6-4 on 4") == "number-not-open"
    assert BLOCK.refusal("Ana: 6-5; Bo: 6-4 on 5") == "no-match"


def test_a_double_in_a_line_has_two_sides_and_no_more():
    assert BLOCK.refusal("Ana: 4-4; Bo: 4-1; Ana: 4-2; Bo: 4-3 on 4-4") == "no-free-end"


def test_a_tile_that_fits_two_different_numbers_must_say_which():
    position = "Ana: 4-4; Bo: 4-1; Ana: 4-2; Bo: 2-1"
    assert BLOCK.refusal(position) == "which-end"
    assert BLOCK.playable(f"{position} on 2") == tiles("1-0 1-1 3-1 5-1 6-1")


def test_two_ends_of_one_number_differ_only_where_they_count_differently():
    position = "Ana: 3-3; Bo: 3-1; Ana: 1-2; Bo: 2-3 on 2; Ana: 3-6"
    assert BLOCK.round(position).layout.laid[-1].joins.at == 0
    assert Game("muggins", first_lead="any", spinners="none").refusal(position) == "which-end"


def test_a_last_tile_need_not_say_which_end_unless_the_score_differs():
    last = "Ana: 4-1; Bo: 4-2; Ana: 2-1"
    assert Game("block", first_lead="any", hand=2).round(last).ending == "out"
    muggins = Game("muggins", first_lead="any", hand=2)
    assert muggins.round(last).ending == "out"
    assert muggins.refusal("Ana: 4-1; Bo: 4-5; Ana: 5-1") == "which-end"


def test_the_tips_of_a_spinner_open_once_both_sides_are_joined():
    one_side = "Ana: 4-4; Bo: 4-1"
    assert [end.number for end in MUGGINS.round(one_side).layout.ends] == [4, 1]
    full = f"{one_side}; Ana: 4-2; Bo: 4-3; Ana: 4-5"
    assert [end.number for end in MUGGINS.round(full).layout.ends] == [1, 2, 3, 5]
    assert MUGGINS.refusal(f"{full}; Bo: 4-6 on 4-4") == "no-free-end"


def test_only_the_first_double_spins_where_the_table_says_so_led_or_not():
    position = "Ana: 2-1; Bo: 2-2; Ana: 1-1; Bo: 2-3; Ana: 1-4"
    for spinners, numbers in ("all", "112234"), ("first", "2234"), ("none", "34"):
        ends = Game("block", first_lead="any", spinners=spinners).round(position).layout.ends
        assert sorted(str(end.number) for end in ends) == list(numbers)


def test_in_sebastopol_four_tiles_join_the_lead_before_any_arm_grows():
    game, three = Game("sebastopol"), "Ana: 6-6; Bo: 6-1; Ana: 6-2; Bo: 6-3"
    assert game.playable(three) == tiles("6-0 6-4 6-5")
    assert game.refusal(f"{three}; Ana: 2-1 on 2") == "opening-first"
    assert tiles("2-1 4-4") <= game.playable(f"{three}; Ana: 6-4")


def test_in_sebastopol_later_doubles_do_not_branch():
    star = "Ana: 6-6; Bo: 6-1; Ana: 6-2; Bo: 6-3; Ana: 6-4"
    assert Game("sebastopol").refusal(f"{star}; Bo: 1-1; Ana: 1-0; Bo: 1-5 on 1-1") == "no-free-end"


def test_in_sebastopol_a_star_that_nobody_can_finish_is_a_block():
    assert Game("sebastopol").round("Ana: 6-6; Bo: 6-1; Ana: pass; Bo: pass").ending == "blocked"
