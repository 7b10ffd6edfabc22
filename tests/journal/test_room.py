"""A match built tap by tap is held to the limits of a record."""

import pytest

from referee.engine.entries import Holds, Penalty, Scores
from referee.engine.refusals import Refused
from referee.journal import writing
from referee.journal.changes import Append, Stamp
from referee.record import judge


@pytest.mark.parametrize("write", [writing.append, writing.mend])
@pytest.mark.parametrize(
    ("lines", "one_more", "code"),
    [
        ("A: scores 0\n" * 1000, Scores(0, 1), "too-many-in-round"),
        ("A: out\n" + "B: holds 3\n" * 50, Holds(1, 3), "too-many-in-round"),
        ("A: penalty 1\n" * 1000, Penalty(0, 1), "too-many-penalties"),
    ],
    ids=["scores", "holds", "penalties"],
)
def test_one_entry_past_a_limit_is_refused(write, lines, one_more, code):
    verdict = judge(f"Game: muggins\nPlayers: A, B\nRound\n{lines}")
    assert verdict.problem is None
    logbook = writing.imported(verdict.setup, verdict.entries, Stamp())
    with pytest.raises(Refused, match=code):
        write(logbook, [Append(one_more)], Stamp())
