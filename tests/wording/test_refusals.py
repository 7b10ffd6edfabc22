"""Every refusal has a sentence, and the sentence has the facts."""

import inspect
import re

import pytest

from referee import Refused, Tile, judge, set_up
from referee.engine.refusals import Code
from referee.wording.refusals import refusal_text
from referee.wording.unreadable import cause_text

SETUP = set_up("block", ["Ivy", "100% Max"])
FACTS = {
    **dict.fromkeys(("tile", "on", "double", "expected"), Tile(5, 3)),
    **dict.fromkeys(("seat", "player", "turn", "holder"), 1),
    **dict.fromkeys(("allowed", "leaders", "holders", "numbers"), (0, 1)),
    **dict.fromkeys(("game", "option", "value", "name"), "block"),
    "known": ("draw", "goat"),
    "wanted": ((0,), (1,)),
    "kind": "highest-double",
    "bonus": "capicua",
}


def facts_for(code):
    """A value for each fact that the code's comment lists."""
    comment = re.search(rf'"{code}"(?:  # (.*))?', inspect.getsource(Code))[1] or ""
    names = re.findall(r"\w+", re.sub(r"\(.*?\)", "", comment.partition(":")[0]))
    choices = [(Tile(6, 3), 3), (Tile(6, 2), 2)] if code is Code.WHICH_END else ("yes", "no")
    return {name: (FACTS | {"choices": choices}).get(name, 3) for name in names}


@pytest.mark.parametrize("setup", [SETUP, None], ids=["at a table", "with no set-up"])
@pytest.mark.parametrize("code", Code)
def test_every_code_is_a_whole_sentence(code, setup):
    text = refusal_text(Refused(code, **facts_for(code)), setup)
    assert text.endswith((".", "?"))
    assert not re.search(r"%\(|Tile\(|None", text)


def test_no_two_codes_read_alike():
    texts = {refusal_text(Refused(code, **facts_for(code)), SETUP) for code in Code}
    assert len(texts) == len(Code)


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        ("block", "Ivy: 6-6; Ivy: 6-1", "It is Max’s turn, not Ivy’s."),
        ("block", "Ivy: 6-6; Max: 6-1; Ivy: 4-3", "It would need to show 1 or 6."),
        ("block", "Ivy: 6-6; Max: 6-1; Ivy: 6-1", "6-1 is already on the table."),
        ("block", "Ivy: 6-6; Max: 6-1; Ivy: 6-2; Max: 2-1", "on the 1 of 6-1 or the 2 of 6-2."),
        ("block", "Ivy: 1-0", "27 tiles outrank it, with only 14 undealt"),
        ("block", "Ivy: 6-6 on 6", "Nothing has been led yet"),
        ("block", "Ivy: 6-6; Round", "still in play"),
        ("block", "Ivy: out; Round", "The hand of Max is still missing."),
        ("block", "Blocked; Round", "The hands of Ivy and Max are still missing."),
        ("draw", "Ivy: 6-6; Max: pass", "the boneyard has 14 tiles"),
        ("draw", "Ivy: 6-6; Max: draw 0", "at least one tile"),
        ("draw", "Ivy: 6-6; Max: draw 13; Max: draw 2", "Only 1 tile can still be drawn, not 2."),
        ("goat", "Ivy: 1-1; Max: pass", "the Bazaar has 14 tiles"),
        ("goat", "Ivy: 1-1; Max: draw 14; Max: draw", "The Bazaar is empty."),
        ("goat\nRules: reserve=2", "Ivy: 1-1; Max: draw 12; Max: draw", "last 2 tiles are never"),
        ("goat\nRules: hand=14", "Ivy: 2-2", "the lowest double goes first. Every tile was dealt"),
        ("goat", "Ivy: out; Max: holds 5; Round; Max: 6-5", "belongs to Ivy, not to Max."),
    ],
)
def test_a_refusal_names_its_cause(game, lines, said):
    verdict = judge(f"Game: {game}\nPlayers: Ivy, Max\nRound\n" + lines.replace("; ", "\n"))
    assert said in cause_text(verdict.problem, verdict.setup)


@pytest.mark.parametrize(
    ("game", "players", "options", "said"),
    [
        ("donky", "AB", {}, "Did you mean “donkey”?"),
        ("xyzzy", "AB", {}, "The games are muggins, block,"),
        ("fives-and-threes", "ABC", {}, "Fives and Threes is for 2 or 4 players, not 3."),
        ("team-goat", "AB", {}, "Team Goat is for 4 players, not 2."),
        ("goat", "AB", {"treshold": "5"}, "Did you mean “threshold”?"),
        ("goat", "AB", {"finish": "exact"}, "can be exceed or reach, but not “exact”."),
        ("goat", "AB", {"hand": "15"}, "need 30 tiles, and the set has only 28. Deal at most 14"),
        ("goat", "AB", {"target": "9" * 500}, f"not “{'9' * 64}…”."),
    ],
)
def test_a_refused_set_up_names_the_fix(game, players, options, said):
    with pytest.raises(Refused) as refused:
        set_up(game, players, options)
    assert said in refusal_text(refused.value)
