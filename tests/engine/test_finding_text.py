import pytest

from referee.wording.findings import finding_text
from tests.engine.positions import ALL_THE_SIXES, Game, chain

DOUBT = " Either a rule was broken, or the log is wrong."
RECOUNT = " Count again, or check the log."


def said(game, position):
    (found,) = game.accepted(position).findings()
    return finding_text(found.finding, found.steps)


@pytest.mark.parametrize(
    ("game", "position", "text"),
    [
        (
            Game("block"),
            "Bo: 6-6; Ana: 6-3; Bo: pass; Ana: 3-1; Bo: 6-2",
            "Bo passed on 6 and 3, drew nothing, and then laid 6-2.",
        ),
        (
            Game("block", hand=2),
            "Ana: 6-6; Bo: pass; Ana: 6-1; Bo: holds 2-1 6-4",
            "Bo passed on 6, drew nothing, and then showed 6-4.",
        ),
        (
            Game("draw"),
            "Ana: 6-6; Bo: draw; Bo: 6-1; Ana: 1-2; Bo: 6-4",
            "Bo could not play on 6, drew only 1 tile, and then had 6-1 and 6-4.",
        ),
        (
            Game("goat"),
            "Bo: 2-2; Ana: 2-1; Bo: 1-1",
            "Bo led 2-2, so nobody was dealt a better lead. Bo drew nothing, and then laid 1-1.",
        ),
        (
            Game("block", hand=14),
            "Ana: 6-6; Bo: pass; Ana: pass",
            "Bo passed on 6. Ana passed on 6. No deal makes that possible.",
        ),
        (
            Game("doubles"),
            "Ana: draw; Ana: 3-3; Bo: 3-1; Ana: 3-2; Bo: 1-1; Ana: 2-2",
            "Ana drew for a double to lead. Ana laid 3-3 and 2-2. No deal makes that possible.",
        ),
    ],
)
def test_an_impossible_hand_is_told_through_the_entries_that_prove_it(game, position, text):
    assert said(game, position) == text + DOUBT


@pytest.mark.parametrize(
    ("position", "text"),
    [
        (f"{ALL_THE_SIXES}; Bo: holds 5-5", "Bo showed 1 tile, but should have 2."),
        (
            f"{ALL_THE_SIXES}; Bo: holds 19",
            "Bo counted 19, which cannot be made with 2 tiles from those left.",
        ),
        ("Ana: out; Bo: holds 169", "Bo counted 169, which the tiles left cannot make."),
        ("Ana: out; Ana: holds 5", "Ana counted 5, but had gone out."),
        (
            f"{chain('6-6 6-5')}; Ana: out; Bo: holds 2-1; Bo: holds 3-1",
            "The tiles shown for Bo do not agree with those shown before.",
        ),
    ],
)
def test_a_miscount_says_what_does_not_add_up(position, text):
    assert said(Game("block"), position) == text + RECOUNT
