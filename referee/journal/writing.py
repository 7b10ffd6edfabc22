"""Making the next change of a journal. Everything here checks first, and raises `Refused`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from referee import limits
from referee.engine.entries import Entry, Turn
from referee.engine.match import start, step
from referee.engine.refusals import Code, Refused
from referee.engine.room import Room
from referee.engine.setup import Setup
from referee.engine.state import Match
from referee.engine.turns import who_must_act
from referee.journal.changes import (
    Append,
    Begin,
    Book,
    Change,
    Insert,
    Operation,
    Replace,
    Rescore,
    Reseat,
    Revert,
    SetRules,
    Stamp,
)
from referee.journal.log import Log, Logged, amended, entry_id
from referee.journal.logbook import Logbook
from referee.journal.replay import Page


def begin(setup: Setup, opening: Iterable[Entry], stamp: Stamp) -> Logbook:
    """A new match, with entries that are not to be undone, such as its first `NewRound`."""
    appends = _checked(start(setup), map(Append, opening))
    return Logbook.read([Change(1, (_begin(setup), *appends), stamp)])


def imported(setup: Setup, entries: Iterable[Entry], stamp: Stamp) -> Logbook:
    """A match from a record. Each entry is a change of its own, so that it can be undone."""
    appends = _checked(start(setup), map(Append, entries), infer=True)
    later = replace(stamp, tap=None)
    changes = [Change(1, (_begin(setup),), stamp)]
    changes += (Change(revision, (append,), later) for revision, append in enumerate(appends, 2))
    logbook = Logbook.read(changes)
    first = replace(changes[0], operations=(_begin(setup), *_new_bookings(logbook)))
    return Logbook.read([first, *changes[1:]])


def append(logbook: Logbook, appends: Sequence[Append], stamp: Stamp) -> Logbook:
    """Log one tap's entries at the end of the match."""
    _check_room(logbook)
    if not logbook.pages[-1].began:
        raise Refused(Code.MATCH_OVER)
    checked = _checked(logbook.match, appends)
    after = logbook.add(Change(logbook.revision + 1, tuple(checked), stamp))
    _check_rounds(after.log.entries[logbook.pages[-1].first :])
    return _with_bookings(after, since=len(logbook.pages) - 1)


def mend(logbook: Logbook, operations: Sequence[Operation], stamp: Stamp) -> Logbook:
    """Correct entries, names, seats or rules. A new entry must fit; later ones may cease to."""
    _check_room(logbook)
    revision = logbook.revision + 1
    released = _released_bookings(logbook, Change(revision, tuple(operations)))
    trial = logbook.add(Change(revision, (*operations, *released), stamp))
    _check_rounds(trial.log.entries)
    checked = [_fitted(trial, operation, n) for n, operation in enumerate(operations)]
    if checked != list(operations):
        trial = logbook.add(Change(revision, (*checked, *released), stamp))
    return _with_bookings(trial)


def undo(logbook: Logbook, stamp: Stamp) -> Logbook:
    _check_room(logbook)
    if logbook.undoable is None:
        raise Refused(Code.NOTHING_TO_UNDO)
    return logbook.add(Change(logbook.revision + 1, (Revert(logbook.undoable.revision),), stamp))


def is_inferred(match: Match, entry: Entry) -> bool:
    """Whether the turn alone says whose entry this is."""
    if not isinstance(entry, Turn) or entry.stands or match.round is None:
        return False
    return bool(match.round.layout.laid) and who_must_act(match.round) == entry.player


def _begin(setup: Setup) -> Begin:
    return Begin(setup.game, setup.players, setup.options)


def _check_room(logbook: Logbook) -> None:
    if max(logbook.revision, len(logbook.log.entries)) >= limits.ENTRIES:
        raise Refused(Code.TOO_MANY_ENTRIES, limit=limits.ENTRIES)


def _check_rounds(entries: Iterable[Logged]) -> None:
    room = Room()
    for logged in entries:
        room.take(logged.entry)


def _checked(match: Match, appends: Iterable[Append], infer: bool = False) -> list[Append]:
    """The same entries as the engine accepted them, each naming the tile that it joins."""
    checked = []
    for one in appends:
        entry, before, match = step(match, one.entry)
        checked.append(Append(entry, is_inferred(before, entry) if infer else one.inferred))
    return checked


def _fitted(trial: Logbook, operation: Operation, position: int) -> Operation:
    if not isinstance(operation, Append | Insert | Replace):
        return operation
    id = operation.id if isinstance(operation, Replace) else entry_id(trial.revision, position)
    _, line = trial.find(id)
    if line.misfit:
        raise line.misfit
    # Replay is lenient about the player, the place and an unscored round before. A new entry is
    # held to what it says.
    return replace(operation, entry=step(line.steps[0].before, operation.entry).entry)


def _released_bookings(logbook: Logbook, change: Change) -> list[Book]:
    """Bookings that must give way, because the change reaches back to before they were made."""
    log = amended(logbook.log, [change])
    if any(isinstance(operation, SetRules | Reseat | Rescore) for operation in change.operations):
        reached = logbook.log.entries
        kept = set()
    else:
        reached = logbook.log.entries[logbook.first_difference(log) :]
        # Mending one round is no acceptance of what this release makes of another.
        kept = {page.id for page in logbook.pages if page.outdated and _is_in(log, logbook, page)}
    settling = {logged.id for logged in reached}
    return [
        Book(round, replace(booking, after=None))
        for round, booking in log.bookings.items()
        if booking.after in settling and round not in kept
    ]


def _is_in(log: Log, logbook: Logbook, page: Page) -> bool:
    """Whether another log has this page's entries just as they are."""
    own = logbook.log.entries[page.first : page.first + page.size]
    if own[0] not in log.entries:
        return False
    first = log.entries.index(own[0])
    return log.entries[first : first + page.size] == own


def _with_bookings(logbook: Logbook, since: int = 0) -> Logbook:
    """Its last change also books the rounds that it scored. They need no replay for that."""
    books = _new_bookings(logbook, since)
    if not books:
        return logbook
    *earlier, last = logbook.changes
    changes = (*earlier, replace(last, operations=(*last.operations, *books)))
    log = amended(logbook.log, [replace(last, operations=tuple(books))])
    return Logbook(changes, log, logbook.pages)


def _new_bookings(logbook: Logbook, since: int = 0) -> list[Book]:
    return [
        Book(page.id, page.booking)
        for page in logbook.pages[since:]
        if page.id and page.booking and page.booking != logbook.log.bookings.get(page.id)
    ]
