"""The rows of one match's journal, and the logbook that they come to."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert
from sqlmodel import col, select

from referee.engine.refusals import Refused
from referee.journal.changes import Change
from referee.journal.logbook import Logbook
from referee.store import codec
from referee.store.cache import LogbookCache, MatchKey
from referee.store.database import Database
from referee.store.errors import StoreError
from referee.store.keys import digest
from referee.store.schema import ChangeRow, MatchRow

_INSERT = insert(ChangeRow)
_SINCE = (
    select(ChangeRow.revision, ChangeRow.body)
    .where(ChangeRow.table_id == bindparam("table"), ChangeRow.number == bindparam("number"))
    .where(col(ChangeRow.revision) >= bindparam("first"))
    .order_by(col(ChangeRow.revision))
)
_CATCH_UP = 20  # further behind than this, one replay is quicker than adding each change


def save_match(connection: Connection, key: MatchKey, logbook: Logbook) -> None:
    connection.execute(insert(MatchRow).values(table_id=key[0], number=key[1]))
    first, *later = logbook.changes
    rows = [_row(key, first, first.stamp.tap), *(_row(key, change, None) for change in later)]
    connection.execute(_INSERT, rows)


def save_change(connection: Connection, key: MatchKey, change: Change, tap: str) -> None:
    """Raises `IntegrityError` if the match has this revision or this tap already."""
    connection.execute(_INSERT, _row(key, change, tap))


def _row(key: MatchKey, change: Change, tap: str | None) -> dict[str, object]:
    return {
        "table_id": key[0],
        "number": key[1],
        "revision": change.revision,
        "tap": None if tap is None else digest(tap),
        "body": codec.encode(change),
    }


class Journals:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.cache = LogbookCache()

    def read(self, connection: Connection, key: MatchKey, revision: int) -> Logbook:
        """The match at `revision`, which the database has just named as its last, or later."""
        cached = self.cache.get(key)
        if cached and cached.revision == revision:
            return cached
        try:
            logbook = cached and _caught_up(connection, key, cached)
            logbook = logbook or Logbook.read(_changes(connection, key, first=1))
        except codec.NewerFormat as error:
            raise StoreError("newer", self._database.name, str(error)) from error
        except (ValueError, LookupError, Refused) as error:
            detail = f"match {key[1]} of table {key[0]}: {error}"
            raise StoreError("damaged", self._database.name, detail) from error
        self.cache.put(key, logbook)
        return logbook


def _caught_up(connection: Connection, key: MatchKey, logbook: Logbook) -> Logbook | None:
    """None if it must be read anew, as after the database was put back to a backup."""
    changes = _changes(connection, key, first=logbook.revision)
    if not 0 < len(changes) <= _CATCH_UP or changes[0] != logbook.changes[-1]:
        return None
    for change in changes[1:]:
        logbook = logbook.add(change)
    return logbook


def _changes(connection: Connection, key: MatchKey, first: int) -> Sequence[Change]:
    rows = connection.execute(_SINCE, {"table": key[0], "number": key[1], "first": first}).all()
    if rows and rows[-1].revision != first + len(rows) - 1:
        raise ValueError("a change is missing")
    return [codec.decode(revision, body) for revision, body in rows]
