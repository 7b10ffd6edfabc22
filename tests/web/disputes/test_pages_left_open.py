"""One phone changes the set-up while a dispute page is open on another."""

import pytest

from tests.support.browsing import visit
from tests.support.site import words

THREE = "Game: block\nPlayers: Ana, Bo, Cy\nRules: target=30\nRound\nAna: 6-6"


def move_cy_up(phone):
    visit(phone, "change").tap("Move player 3 up").tap("Preview").tap("Save")


def test_a_new_name_leaves_the_other_phones_rules_and_seats(phone):
    form = visit(phone.start(THREE), "change")
    visit(phone, "change").tap("Move player 3 up").tap("Preview", target="50").tap("Save")
    assert words(phone.page().find(id="ruling")) == "Seats changed; House rules changed"
    form.tap("Preview", name=["Ana", "Bob", "Cy"]).tap("Save")
    setup = phone.match.setup
    assert (setup.players, setup.house_rules) == (("Ana", "Cy", "Bob"), {"target": "50"})


@pytest.mark.parametrize(
    ("typed", "rules"),
    [({"target": "40"}, {"target": "40", "hand": "5"}), ({"target": ""}, {"hand": "5"})],
)
def test_a_preview_that_lost_the_race_keeps_both_phones_rules(phone, typed, rules):
    preview = visit(phone.start(THREE), "change").tap("Preview", **typed)
    visit(phone, "change").tap("Preview", hand="5").tap("Save")
    preview.tap("Save").tap("Save")
    assert phone.match.setup.house_rules == rules


def test_a_form_that_must_start_again_shows_the_other_phones_rules(phone):
    form = visit(phone.start(THREE), "change")
    visit(phone, "change").tap("Preview", name=["Ann", "Bo", "Cy"], target="50").tap("Save")
    assert form.tap("Preview", hand="5").page.find(id="rule-target")["value"] == "50"


def test_a_penalty_follows_its_player_to_a_new_seat(phone):
    form = visit(phone.start(THREE), "decide")
    move_cy_up(phone)
    form.tap("Preview", "#penalty", player="1", points="5").tap("Save")
    assert (phone.match.setup.players, phone.match.totals) == (("Ana", "Cy", "Bo"), (0, 0, -5))


def test_a_question_stays_about_the_same_player(phone):
    answer = visit(phone.start(THREE), "ask").tap("6-2")
    move_cy_up(phone)
    assert "It is Cy’s turn, not Bo’s." in answer.tap("Log it").text


def test_a_link_stays_about_the_same_player(phone):
    answer = visit(phone.start(THREE), "ask").tap("6-2")
    move_cy_up(phone)
    assert answer.tap("Cy").all("#verdict h2") == ["Legal"]
