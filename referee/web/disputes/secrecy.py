"""What must stay hidden at a table where fives have to be claimed."""

from referee.engine.entries import Call, Claim, Play
from referee.journal.changes import EntryId
from referee.journal.logbook import Logbook


def claimable(logbook: Logbook) -> set[EntryId]:
    """The last tile and what follows it, while it can be claimed.

    That holds whether or not it scores: hiding only the fives would give them away.
    """
    if logbook.setup.rules.claim != "call":
        return set()
    ids = set()
    for line in reversed(logbook.pages[-1].lines):
        ids.add(line.logged.id)
        if line.own is None:
            continue
        if not isinstance(line.entry, Claim | Call):
            return ids if isinstance(line.entry, Play) else set()
        if line.after.totals != line.before.totals:
            break
    return set()


def hides_totals(logbook: Logbook, round: int) -> bool:
    """Whether a preview of this round could be used to try out what a tile would score."""
    now = logbook.match.round
    if logbook.setup.rules.claim != "call" or round != len(logbook.pages) - 1 or now is None:
        return False
    return now.result is None or bool(claimable(logbook))
