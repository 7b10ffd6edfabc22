import pytest

from tests.support.browsing import visit


def goat(phone, sides=2, **typed):
    return visit(phone, "/calculator/goat", sides=sides).tap("Work it out", **typed)


def test_ends_are_tapped_in_and_out_and_scored_by_the_chosen_game(phone):
    page = visit(phone, "/calculator").tap("5-5").tap("3", ".halves").tap("2", ".halves")
    assert page.all("#count") == ["10 + 3 + 2 = 15, scores 3 +3"]
    assert page.tap("All Fives").all("#count .gain") == ["+15"]
    assert page.tap("Fives and Threes").all("#count .gain") == ["+8"]
    assert page.tap("Take away 3").all("#count") == ["10 + 2 = 12, no score"]
    assert page.tap("Up to 12").tap("10-10").all("#count .gain") == ["+7"]


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        (dict(out="0", hand_1="9+5", held_1="8"), ["0", "22"]),
        (dict(out="0", held_0="6", hand_1="0-0", held_1="8"), ["0", "0 +18 held"]),
        (dict(hand_0="6-6 1-0", hand_1="4", total_0="40"), ["53", "0"]),
        (dict(hand_0="13", hand_1="4", fish_scoring="all-on-loser"), ["17", "0"]),
        (dict(hand_0="9", hand_1="4", pot="20"), ["29", "0"]),
        (dict(sides=3, hand_0="15", hand_1="15", hand_2="2"), ["15", "15", "0"]),
    ],
)
def test_a_goat_round_is_scored(phone, typed, totals):
    expected = [f"Side {side} {total}" for side, total in enumerate(totals, 1)]
    assert goat(phone, **typed).all(".shifts li") == expected


def test_it_says_who_is_the_goat(phone):
    assert goat(phone, out="0", hand_1="13", total_1="88").all(".warning") == [
        "Side 2 is the goat."
    ]


def test_it_waits_for_every_hand(phone):
    page = goat(phone, hand_0="9")
    assert (page.status, page.all(".shifts")) == (200, [])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (dict(hand_1="nine"), "Type the points as a number"),
        (dict(hand_1="6-3 x"), "“x” is not a tile."),
        (dict(hand_1="7-1"), "A double-6 set has no 7-1."),
        (dict(hand_1="6-3 3-6"), "6-3 is named twice"),
        (dict(hand_1="4", held_0="-2"), "Type a whole number from 0"),
    ],
)
def test_bad_input_is_explained_and_kept(phone, typed, said):
    page = goat(phone, hand_0="9", **typed)
    assert (page.status, said in page.all("#result")[0]) == (422, True)
    assert page.page.select_one("[name=hand-1]")["value"] == typed["hand_1"]


def test_an_end_that_no_set_has_is_refused(phone):
    assert "“13” is not an end." in visit(phone, "/calculator", end="13").text
