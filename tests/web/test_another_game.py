import pytest

from referee.engine.catalogue import GAMES
from tests.support.forms import SetupForm
from tests.support.simulate import NAMES


@pytest.fixture
def owner(phone):
    SetupForm(phone, "/new/blind").fill(*NAMES[:3], target="3").start()
    return phone


def test_every_game_can_be_chosen(owner):
    links = {link["href"] for link in owner.page("new").select("a.game")}
    assert links == {owner.url(f"new/{game}") for game in GAMES}


def test_it_starts_at_the_same_table_with_the_same_players(owner, new_phone):
    guest = new_phone().join(owner, "Bo")
    match = SetupForm(guest, "new/goat").start()
    assert (match.setup.game, match.setup.players) == ("goat", NAMES[:3])
    assert match.setup.house_rules == {}
    assert (guest.table, owner.saved.number) == (owner.table, 2)


def test_the_same_game_keeps_its_house_rules(owner):
    assert SetupForm(owner, "new/blind").start().rules.target == 3


def test_it_counts_once_however_many_phones_start_one(owner, new_phone):
    first, second = SetupForm(owner, "new/goat"), SetupForm(new_phone().join(owner), "new/draw")
    first.start()
    first.start()
    assert second.look().start().setup.game == "goat"
    assert owner.saved.number == 2


def test_the_table_chooses_who_sits_out(phone):
    SetupForm(phone, "/new/blind").fill(*NAMES[:5]).start()
    form = SetupForm(phone, "new/team-goat")
    assert "for 4 players, not 5" in form.text("#problem")
    assert form.press("#remove-1").start().setup.players == ("Ana", "Cy", "Di", "Ed")


def test_a_table_whose_matches_are_deleted_can_start_again(owner):
    owner.store.matches.delete(owner.table, 1)
    assert owner.page("new").select("a.game")
    assert SetupForm(owner, "new/block").fill("Ana", "Bo").start().setup.game == "block"


def test_a_watcher_cannot_start_one(owner, new_phone):
    watcher = new_phone().join(owner, watch=True)
    assert watcher.get("new").status_code == 403
    assert watcher.post("new/block", name=["Ana", "Bo"], after=1).status_code == 403
    assert owner.saved.number == 1
