"""What a change to the journal did, in a few words."""

from flask_babel import gettext as _

from referee.engine.entries import NewRound, Play
from referee.engine.setup import Setup
from referee.journal.changes import (
    Append,
    Change,
    Delete,
    Insert,
    Operation,
    Rename,
    Replace,
    Rescore,
    Reseat,
    Revert,
    SetRules,
)
from referee.journal.logbook import Logbook
from referee.wording.entries import entry_text
from referee.wording.scores import one_line


def change_text(logbook: Logbook, change: Change) -> str:
    first = change.operations[0]
    if isinstance(first, Revert):
        return _("Undone: %(what)s", what=change_text(logbook, logbook.change(first.revision)))
    entries = [one.entry for one in change.operations if isinstance(one, Append)]
    # A counted round begins with its first entry, and that says more.
    telling = [entry for entry in entries if not isinstance(entry, NewRound)] or entries
    if telling and change.revision > 1:
        return ", ".join(entry_text(entry, logbook.setup) for entry in telling)
    resettings = [one for one in change.operations if isinstance(one, Reseat | Rename | SetRules)]
    texts = [_correction_text(one, logbook.setup) for one in resettings]
    return one_line(texts) or _correction_text(first, logbook.setup)


def overtaken_text(logbook: Logbook) -> str:
    """For a phone whose tap came second."""
    last = logbook.changes[-1]
    what = change_text(logbook, last)
    if last.stamp.by is None:
        return _("Already logged on another phone: %(what)s.", what=what)
    return _("Already logged by %(name)s: %(what)s.", name=last.stamp.by, what=what)


def _correction_text(operation: Operation, setup: Setup) -> str:
    match operation:
        case Replace(entry=Play(closed=True) as closed):
            return entry_text(closed, setup)
        case Replace(entry=entry):
            return _("Changed to: %(entry)s", entry=entry_text(entry, setup))
        case Insert(entry=entry):
            return _("Inserted: %(entry)s", entry=entry_text(entry, setup))
        case Delete():
            return _("An entry deleted")
        case SetRules():
            return _("House rules changed")
        case Rename():
            return _("Names changed")
        case Reseat():
            return _("Seats changed")
        case Rescore():
            return _("Rounds scored again")
    return _("New match")
