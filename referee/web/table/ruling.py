"""The line under the board: what the referee made of the last entry."""

from dataclasses import replace
from itertools import takewhile

from flask_babel import gettext as _

from referee.engine.count import count_parts, count_points
from referee.engine.entries import Call, Claim, Draw, LogPlays, NewRound, Play
from referee.engine.match import Step
from referee.engine.state import Match, Reason
from referee.journal.changes import Append
from referee.journal.logbook import Logbook
from referee.wording.changes import change_text
from referee.wording.entries import entry_text
from referee.wording.games import game_name
from referee.wording.scores import count_text, item_text, one_line, tile_count_text


def ruling(logbook: Logbook) -> str:
    last, lines = logbook.changes[-1], logbook.pages[-1].lines
    if last.revision > 1 and not isinstance(last.operations[0], Append):
        return change_text(logbook, last)
    steps = [line.own for line in lines if line.own]
    if not steps or isinstance(steps[-1].entry, NewRound):
        number = max(1, logbook.match.round_number)
        return _("%(game)s, round %(number)d", game=game_name(logbook.setup.game), number=number)
    return one_line([_announcement(steps), *scored_by(steps[-1])])


def shows_count(match: Match) -> bool:
    """Where fives must be claimed, adding up the ends is the players' job."""
    return match.rules.count is not None and match.rules.claim != "call"


def scored_by(step: Step) -> list[str]:
    """The count that an entry made, and each score that it brought in play."""
    before, after, setup = step.before.round, step.after.round, step.after.setup
    if before is None or after is None or not isinstance(step.entry, Play | Claim | Call):
        return []
    items = after.items[len(before.items) :]
    if not isinstance(step.entry, Play):
        return [tile_count_text(item, setup) for item in items] or [_("no score")]
    texts = [
        item_text(item, setup) + (f" +{item.points}" if item.points else "")
        for item in items
        if item.reason is not Reason.COUNT
    ]
    if shows_count(step.after):
        parts = count_parts(after.layout)
        texts.insert(0, count_text(parts, count_points(setup.rules, parts)))
    return texts


def _announcement(steps: list[Step]) -> str:
    entry, round = steps[-1].entry, steps[-1].after.round
    if isinstance(entry, LogPlays) and round and round.counted:
        return _("Logging plays from the next round")
    if isinstance(entry, Draw):
        # Each Draw tap is an entry, but the table hears "drew 3 tiles".
        player = entry.player
        earlier = (step.entry for step in reversed(steps))
        run = takewhile(lambda one: isinstance(one, Draw) and one.player == player, earlier)
        entry = replace(entry, tiles=sum(one.tiles for one in run if isinstance(one, Draw)))
    return entry_text(entry, steps[-1].after.setup)
