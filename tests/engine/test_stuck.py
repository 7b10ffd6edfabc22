"""Drawing, passing, and the ways in which a round ends."""

import pytest

from tests.engine.positions import ALL_THE_SIXES, Game, chain

BLOCK, DRAW = Game("block"), Game("draw")


def test_without_drawing_a_stuck_player_passes():
    assert BLOCK.turn("Ana: 6-6; Bo: pass") == "Ana"
    assert BLOCK.refusal("Ana: 6-6; Bo: draw") == "no-drawing"
    assert BLOCK.refusal("Ana: 6-6; Ana: pass") == "out-of-turn"


def test_a_player_who_draws_keeps_the_turn_and_the_tiles():
    round = DRAW.round("Ana: 6-6; Bo: draw 2; Bo: draw")
    assert (round.turn, round.hand_sizes, round.boneyard) == (1, (6, 10), 11)
    assert DRAW.refusal("Ana: 6-6; Ana: draw") == "out-of-turn"


@pytest.mark.parametrize(("reserve", "drawable"), [(0, 14), (1, 13), (2, 12)])
def test_a_player_passes_only_when_nothing_but_the_reserve_is_left(reserve, drawable):
    game = Game("draw", reserve=reserve)
    assert game.refusal(f"Ana: 6-6; Bo: draw {drawable - 1}; Bo: pass") == "must-draw"
    assert game.refusal(f"Ana: 6-6; Bo: draw {drawable + 1}") == "too-many-draws"
    assert game.turn(f"Ana: 6-6; Bo: draw {drawable}; Bo: pass") == "Ana"


def test_a_round_ends_with_a_players_last_tile():
    game, out = Game("block", hand=2), chain("6-6 6-5 5-4")
    assert game.round(out).ending == "out"
    assert game.refusal(f"{out}; Bo: 4-3") == "round-over"
    assert game.refusal(f"{out}; Bo: pass") == "round-over"


def test_a_last_tile_that_also_blocks_goes_out():
    game = Game("block", hand=6)
    laid = chain("6-6 6-0 0-1 1-6 6-2 2-3 3-6 6-4")
    assert game.round(f"{laid}; Ana: 4-5; Bo: pass; Ana: 5-6 on 5").ending == "out"


def test_a_round_is_blocked_when_everybody_has_passed_since_the_last_tile():
    game, position = Game("block", 3), "Ana: 6-6; Bo: pass; Cy: 6-5; Ana: pass; Bo: pass"
    assert game.round(position).ending is None
    assert game.round(f"{position}; Cy: pass").ending == "blocked"


def test_a_dead_layout_needs_no_passes():
    assert BLOCK.round(ALL_THE_SIXES).ending == "blocked"
    assert Game("draw", dead_end="stop").round(ALL_THE_SIXES).ending == "blocked"


def test_passes_after_the_block_change_nothing():
    assert BLOCK.after(f"{ALL_THE_SIXES}; Ana: pass; Bo: pass") == BLOCK.after(ALL_THE_SIXES)


def test_the_next_player_drains_the_boneyard_on_a_dead_layout():
    game = Game("draw", reserve=2)
    assert game.turn(f"{ALL_THE_SIXES}; Ana: draw 11") == "Ana"
    assert game.refusal(f"{ALL_THE_SIXES}; Ana: pass") == "must-draw"
    drained = game.round(f"{ALL_THE_SIXES}; Ana: draw 12")
    assert (drained.ending, drained.hand_sizes) == ("blocked", (14, 2))


def test_nothing_is_laid_on_a_dead_layout_whatever_the_table_says():
    assert not DRAW.playable(ALL_THE_SIXES)
    assert DRAW.refusal(f"{ALL_THE_SIXES}; Ana: 1-1 on 6-6 stands") == "dead-layout"


def test_the_next_round_waits_for_the_score():
    assert BLOCK.refusal("Ana: 6-6; Round") == "round-not-scored"
    assert BLOCK.refusal("Ana: out; Round") == "round-not-scored"
