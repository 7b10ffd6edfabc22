"""What no record can say, but a caller of the engine can."""

from referee import limits
from referee.engine.entries import JustCount, NewRound, Pass
from referee.engine.match import refusal_of, start
from tests.engine.positions import Game

BLOCK = Game("block")


def test_an_entry_must_name_a_seat_at_the_table():
    assert refusal_of(BLOCK.after("Ana: 6-6"), Pass(2, stands=True)).code == "unknown-player"


def test_nothing_is_played_or_counted_before_the_first_round():
    assert refusal_of(start(BLOCK.setup), Pass(0)).code == "no-round"
    assert refusal_of(start(BLOCK.setup), JustCount()).code == "no-round"


def test_a_match_has_a_limit_on_its_rounds(monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS", 2)
    assert refusal_of(BLOCK.after("Void"), NewRound()) is None
    assert refusal_of(BLOCK.after("Void; Round; Void"), NewRound()).code == "too-many-rounds"


def test_logging_can_start_again_in_a_round_where_nothing_has_happened():
    muggins = Game("muggins")
    assert muggins.totals("Just count the match; Log plays; Ana: 5-5") == (2, 0)
    assert muggins.round("Just count the match; Ana: scores 1; Log plays").counted
    assert muggins.round("Ana: 5-5; Just count; Log plays").counted
