"""What a hand that is being entered would come to."""

from typing import Any

from referee.engine.audit import FindingCode, audit
from referee.engine.entries import Holds
from referee.engine.match import step
from referee.journal.logbook import Logbook
from referee.web.table.summary import summary
from referee.wording.scores import hand_sum_text, hand_text


def arithmetic(logbook: Logbook, shown: list[Holds]) -> dict[str, Any]:
    """`shown` is the hand, and then any that follows from it. Raises `Refused`."""
    steps = [one for line in logbook.pages[-1].lines for one in line.steps]
    at, match, setup = len(steps), logbook.match, logbook.setup
    for holds in shown:
        steps.append(step(match, holds))
        match = steps[-1].after
    round = match.round
    assert round
    own, *rest = round.shown[-len(shown) :]
    rest += (hand for hand in (round.result.hands if round.result else ()) if hand.deduced)
    miscounts = (found.at for found in audit(steps) if found.code is FindingCode.MISCOUNT)
    return {
        "points": hand_sum_text(own, setup),
        "impossible": own.tiles is None and at in miscounts,
        "tapped": len(own.tiles or ()),
        "dealt": None if round.counted else sum(round.hand_sizes[seat] for seat in own.seats),
        "others": [hand_text(hand._replace(deduced=True, tiles=None), setup) for hand in rest],
        "sums": summary(setup, round).sums,
    }
