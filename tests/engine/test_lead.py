import pytest

from tests.engine.positions import Game, chain, tiles

DOUBLES = "6-6 5-5 4-4 3-3 2-2 1-1 0-0"


def test_whoever_lays_the_first_tile_is_the_leader():
    game = Game("block", 3)
    assert (game.turn(""), game.turn("Bo: 6-6")) == (None, "Cy")


def test_when_every_tile_is_dealt_only_the_best_may_be_led():
    assert Game("block", 4).playable("") == tiles("6-6")
    assert Game("goat", 4).playable("") == tiles("1-1")
    assert Game("block", 4).refusal("Ana: 5-5") == "lead-outranked"


def test_the_highest_double_ranks_mixed_tiles_by_pips_and_then_by_the_higher_end():
    # Ten tiles are undealt, so the best eleven may be led.
    assert Game("block", hand=9).playable("") == tiles(f"{DOUBLES} 6-5 6-4 6-3 5-4")
    assert Game("block", 3, hand=6, set=6).refusal("Ana: 6-2") == "lead-outranked"
    assert Game("block", 4, hand=4).playable("") == tiles(f"{DOUBLES} 6-5 6-4 6-3 5-4 6-2 5-3")


def test_the_lowest_double_ranks_mixed_tiles_by_pips_and_then_by_the_lower_high_end():
    assert Game("goat", hand=10).playable("") == tiles("1-1 2-2 3-3 4-4 5-5 6-6 1-0 2-0 2-1")


def test_the_double_blank_is_never_the_lowest_double():
    assert Game("goat", hand=1).refusal("Ana: 0-0") == "blank-lead"


@pytest.mark.parametrize("kind", ["highest-double", "lowest-double", "any"])
@pytest.mark.parametrize("action", ["draw", "pass"])
def test_nobody_draws_or_passes_before_a_ranked_or_a_free_lead(kind, action):
    assert Game("draw", first_lead=kind).refusal(f"Ana: {action}") == "lead-first"


def test_the_top_double_is_that_of_the_set():
    assert Game("sebastopol", set=9).playable("") == tiles("9-9")
    assert Game("sebastopol").refusal("Ana: 5-5") == "lead-top-double"


def test_players_draw_one_each_for_the_top_double_anyone_beginning():
    game = Game("sebastopol", 3)
    assert game.turn("Bo: draw; Cy: draw; Cy: 6-6") == "Ana"
    assert game.refusal("Bo: draw; Ana: draw") == "out-of-turn"
    assert game.refusal("Bo: draw; Bo: draw") == "out-of-turn"
    assert game.refusal("Bo: draw 2") == "one-draw-each"
    assert game.refusal("Bo: draw; Cy: pass") == "lead-first"


def test_only_the_last_to_draw_can_have_found_the_top_double():
    game = Game("sebastopol", hand=13, reserve=2)
    assert game.refusal("Ana: draw; Bo: 6-6") == "not-your-lead"
    assert (game.turn("Ana: draw"), game.turn("Ana: draw; Bo: draw")) == (None, "Bo")


def test_the_first_player_draws_for_any_double_whatever_the_reserve():
    game = Game("block", first_lead="any-double", reserve=2)
    assert game.playable("") == tiles(DOUBLES)
    assert game.refusal("Bo: 6-5") == "lead-a-double"
    assert game.refusal("Bo: draw 3; Ana: 2-2") == "not-your-lead"
    assert game.refusal("Bo: draw 13; Bo: pass") == "must-draw"
    assert game.turn("Bo: draw 14; Bo: pass") == "Ana"


def test_after_lots_anyone_leads_anything():
    assert len(Game("cuban").playable("")) == 55


# Ana leads, and goes out or sees Bo's side win a block after Cy's tile.
OUT = f"{chain('6-6 6-5 5-4 4-3 3-2', 4)}; Bo: side holds 9; Round"
BLOCK = (
    f"{chain('6-6 6-5 5-4', 4)}; Di: pass; Ana: pass; Bo: pass; Cy: pass;"
    "Ana: side holds 9; Bo: side holds %d; Round"
)


@pytest.mark.parametrize(
    ("way", "position", "kind", "seats"),
    [
        ("first", OUT, "highest-double", (0, 1, 2, 3)),
        ("winner", OUT, "any", (0,)),
        ("winner", BLOCK % 8, "any", (1, 3)),
        ("winner", BLOCK % 9, "highest-double", (0, 1, 2, 3)),
        ("winning-side", OUT, "any", (0, 2)),
        ("winning-side", BLOCK % 9, "highest-double", (0, 1, 2, 3)),
        ("finisher", BLOCK % 9, "any", (2,)),
        ("rotate", BLOCK % 9, "any", (1,)),
        ("winner", "Ana: side out; Bo: side holds 9; Round", "any", (0, 1, 2, 3)),
        ("rotate", "Ana: out; Bo: side holds 9; Round", "any", (0, 1, 2, 3)),
        ("rotate", f"{OUT}; Ana: out; Bo: side holds 9; Round", "any", (2,)),
        ("finisher", "Blocked; Ana: side holds 1; Bo: side holds 9; Round", "any", (0, 1, 2, 3)),
    ],
)
def test_who_leads_a_later_round(way, position, kind, seats):
    game = Game("block", 4, teams="yes", hand=2, next_lead=way)
    assert game.round(position).lead == (kind, seats)


def test_a_later_lead_is_the_leaders_alone_with_any_tile_and_no_draw():
    game, won = Game("goat"), "Bo: out; Ana: holds 20; Round"
    assert game.turn(f"{won}; Bo: 0-0") == "Ana"
    assert game.refusal(f"{won}; Ana: 1-1") == "not-your-lead"
    assert game.refusal(f"{won}; Bo: draw") == "lead-first"
