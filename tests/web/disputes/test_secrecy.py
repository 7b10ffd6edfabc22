"""Where fives must be claimed, no page may do the adding up."""

import re

import pytest

from tests.support.browsing import visit
from tests.support.quarrels import CALL

RINGS = "main use[href$='-ring']"
GIVEAWAY = re.compile(r"\b15\b|scores \d|worth \d|\+\d")


def gives_nothing_away(page):
    assert page.status == 200
    for aside in page.page.select(".quote, time"):
        aside.decompose()
    return not GIVEAWAY.search(page.text) and not page.page.select(RINGS)


@pytest.mark.parametrize(
    "path", ["m/1/round/1", "m/1/round/1/at/end", "m/1/round/1/why", "m/1/side/1", "decide"]
)
def test_a_count_that_can_be_claimed_is_hidden(phone, path):
    assert gives_nothing_away(visit(phone.start(CALL), path))


def test_a_tile_that_scores_nothing_looks_the_same(phone):
    fifteen = visit(phone.start(CALL), "m/1/round/1").all("#entries small")
    assert (
        visit(phone.start(CALL.replace("6-3", "6-4")), "m/1/round/1").all("#entries small")
        == fifteen
    )


def test_a_claim_by_the_wrong_player_reveals_nothing(phone):
    assert gives_nothing_away(visit(phone.start(CALL + "Ana: claims"), "m/1/round/1"))


@pytest.mark.parametrize("then", ["Bo: claims", "Ana: muggins", "Ana: draw"])
def test_the_count_is_shown_once_it_is_too_late(phone, then):
    assert "12 + 3 = 15, worth 3 if claimed" in visit(phone.start(CALL + then), "m/1/round/1").text
    assert visit(phone, "m/1/round/1/at/end").page.select(RINGS)


def test_ask_does_not_score_a_tile(phone):
    answer = visit(phone.start(CALL.replace("Bo: 6-3\n", "")), "ask").tap("6-3")
    assert answer.all("#verdict h2") == ["Legal"]
    assert gives_nothing_away(answer)


def test_mending_does_not_try_tiles_out_against_a_claim(phone):
    phone.start(CALL.replace("6-3", "6-4") + "Bo: claims")
    choices = visit(phone, "m/1/round/1").tap("Bo laid 6-4")
    assert gives_nothing_away(choices)
    preview = visit(phone, choices.find("6-3", ".offers")["formaction"])
    assert gives_nothing_away(preview) and not preview.all("#totals")


def test_a_claim_cannot_be_previewed(phone):
    assert "claimed" not in " ".join(
        visit(phone.start(CALL), "m/1/round/1/insert/end").all("button")
    )
    assert visit(phone, "m/1/round/1/mend", do="insert", kind="claim", player=1).status == 422


def test_previewing_the_usual_rule_does_not_book_the_five(phone):
    preview = visit(phone.start(CALL), "change").tap("Preview", claim="auto")
    assert preview.all("ins") and not preview.all("#totals")
