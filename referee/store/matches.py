"""A table's matches. The current one is the latest that is not deleted."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, func, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import col, select

from referee.journal.logbook import Logbook
from referee.store import seats
from referee.store.changes import Changes
from referee.store.database import Database
from referee.store.errors import NoMatch, StoreError
from referee.store.journals import Journals, save_change, save_match
from referee.store.keys import digest, number_key, token_key
from referee.store.schema import ChangeRow, MatchRow, TableRow

RESTORABLE_SECONDS = 30 * 24 * 3600
_MOST_RACES = 100


@dataclass(frozen=True, slots=True)
class SavedMatch:
    table: str
    number: int  # from 1 within its table
    logbook: Logbook


def _last_revision(number: Any) -> Any:
    of_match = (ChangeRow.table_id == bindparam("table"), ChangeRow.number == number)
    return select(func.max(ChangeRow.revision)).where(*of_match).scalar_subquery()


def _has_tap(number: Any) -> ColumnElement[bool]:
    return exists().where(
        col(ChangeRow.table_id) == bindparam("table"),
        col(ChangeRow.number) == number,
        col(ChangeRow.tap) == bindparam("tap"),
    )


# What every tap runs is built once.
_THE_TABLE = col(TableRow.id) == bindparam("table")
_HEAD = select(TableRow.current, _last_revision(TableRow.current)).where(_THE_TABLE)
_HEAD_AND_TAP = _HEAD.add_columns(_has_tap(bindparam("number")) | _has_tap(TableRow.current))
_MARK_PLAYED = (
    update(TableRow)
    .where(_THE_TABLE, col(TableRow.current) == bindparam("number"))
    .values(played_ms=bindparam("now"))
)
_MATCHES = (
    select(MatchRow.number, _last_revision(MatchRow.number), MatchRow.deleted)
    .where(MatchRow.table_id == bindparam("table"))
    .order_by(col(MatchRow.number))
)
_KEPT = col(MatchRow.deleted).is_(None)


class _Overtaken(Exception):
    """Another writer got there first."""


class Matches:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes
        self._journals = Journals(database)

    def current(self, table: str) -> SavedMatch | None:
        """None if there is no such table, or all its matches are deleted."""
        with self._database.reading() as connection:
            return self._current(connection, token_key(table))

    def get(self, table: str, number: int) -> SavedMatch | None:
        """None for a deleted match too."""
        found = self._where(table, _KEPT & (col(MatchRow.number) == number_key(number)))
        return found[0][0] if found else None

    def all(self, table: str) -> list[SavedMatch]:
        """Oldest first, without the deleted ones."""
        return [match for match, _ in self._where(table, _KEPT)]

    def deleted(self, table: str) -> list[tuple[SavedMatch, int]]:
        """Those that can still be restored, oldest first, each with when it was deleted."""
        return self._where(table, self._restorable())

    def write(
        self, table: str, number: int, tap: str, decide: Callable[[SavedMatch], Logbook]
    ) -> SavedMatch:
        """Save the one change that `decide` adds to the table's current match, if it adds one.

        A tap that is saved already returns the current match, without calling `decide`. The
        current match may not be `number`: that is for `decide` to check. It may raise anything,
        and is called again if another writer gets in first. Raises `NoMatch` if there is none.
        """
        asked = {"table": token_key(table), "number": number_key(number), "tap": digest(tap)}
        for _ in range(_MOST_RACES):
            with self._database.reading() as connection:
                head = connection.execute(_HEAD_AND_TAP, asked).first()
                if head is None or head[0] is None:
                    raise NoMatch(table)
                current, revision, is_retry = head
                match = self._read(connection, table, current, revision)
            if match.logbook.revision != revision:
                continue  # it moved on while being read, perhaps by this very tap
            if is_retry or (logbook := decide(match)) is match.logbook:
                return match
            try:
                return self._save(match, logbook, tap)
            except (_Overtaken, IntegrityError):
                continue
        raise StoreError("locked", self._database.name, "other phones kept getting in first")

    def start_next(self, table: str, after: int, logbook: Logbook) -> SavedMatch:
        """Start a match if `after` is the current one, or there is none. Returns the current one.

        Phones whose player is not in the new match are no longer `seated`.
        """
        with self._changes.writing(table, phones=True) as connection:
            number = self._lock(connection, table) + 1
            current = self._current(connection, table)
            if current and current.number != after:
                return current
            save_match(connection, (table, number), logbook)
            started = {"current": number, "last_number": number, "played_ms": self._now_ms()}
            connection.execute(update(TableRow).where(col(TableRow.id) == table).values(started))
            seats.unseat_others(connection, table, logbook.setup.players)
        self._journals.cache.put((table, number), logbook)
        return SavedMatch(table, number, logbook)

    def delete(self, table: str, number: int) -> None:
        """Deleting the current match makes the one before it current.

        Deleting the only one leaves the table with its phones and links but no current match,
        until one is restored or started. A number is never used again.
        """
        self._mark(table, number, _KEPT, deleted=self._database.now())

    def delete_if_unchanged(self, match: SavedMatch) -> None:
        """Does nothing if another phone has logged in it since."""
        moved_on = exists().where(
            col(ChangeRow.table_id) == match.table,
            col(ChangeRow.number) == match.number,
            col(ChangeRow.revision) > match.logbook.revision,
        )
        self._mark(match.table, match.number, _KEPT & ~moved_on, deleted=self._database.now())

    def restore(self, table: str, number: int) -> None:
        """It takes its old place: it is current again only if no later match is kept."""
        self._mark(table, number, self._restorable(), deleted=None)

    def purge(self) -> None:
        """Erase the matches that can no longer be restored."""
        with self._database.writing() as connection:
            connection.execute(delete(MatchRow).where(~self._restorable()))

    def _save(self, match: SavedMatch, logbook: Logbook, tap: str) -> SavedMatch:
        if logbook.revision != match.logbook.revision + 1:
            raise ValueError("A tap adds exactly one change to the logbook that it was given.")
        table, number = key = match.table, match.number
        names = seats.new_names(match.logbook, logbook)
        played = {"table": table, "number": number, "now": self._now_ms()}
        with self._changes.writing(table, phones=bool(names)) as connection:
            # This also locks the table against a rematch or a deletion.
            if not connection.execute(_MARK_PLAYED, played).rowcount:
                raise _Overtaken
            save_change(connection, key, logbook.changes[-1], tap)
            if names:
                seats.rename(connection, table, names)
        self._journals.cache.put(key, logbook)
        return SavedMatch(table, number, logbook)

    def _mark(
        self, table: str, number: int, only_if: ColumnElement[bool], deleted: int | None
    ) -> None:
        of_table = col(MatchRow.table_id) == table
        the_match = of_table & (col(MatchRow.number) == number_key(number))
        latest = select(func.max(MatchRow.number)).where(of_table, _KEPT).scalar_subquery()
        with self._changes.writing(table, phones=True) as connection:
            self._lock(connection, table)
            connection.execute(update(MatchRow).where(the_match, only_if).values(deleted=deleted))
            the_table = update(TableRow).where(col(TableRow.id) == table)
            connection.execute(the_table.values(current=latest))
            if current := self._current(connection, table):
                seats.unseat_others(connection, table, current.logbook.setup.players)

    def _lock(self, connection: Connection, table: str) -> int:
        """Keep other writers off the table. Returns the last number that it gave a match."""
        query = select(TableRow.last_number).where(_THE_TABLE).with_for_update()
        last: int | None = connection.execute(query, {"table": token_key(table)}).scalar()
        if last is None:
            raise NoMatch(table)
        return last

    def _current(self, connection: Connection, table: str) -> SavedMatch | None:
        head = connection.execute(_HEAD, {"table": table}).first()
        return self._read(connection, table, *head) if head and head[0] else None

    def _where(self, table: str, condition: ColumnElement[bool]) -> list[tuple[SavedMatch, Any]]:
        with self._database.reading() as connection:
            rows = connection.execute(_MATCHES.where(condition), {"table": token_key(table)}).all()
            return [
                (self._read(connection, table, number, revision), deleted)
                for number, revision, deleted in rows
            ]

    def _read(self, connection: Connection, table: str, number: int, revision: int) -> SavedMatch:
        return SavedMatch(table, number, self._journals.read(connection, (table, number), revision))

    def _restorable(self) -> ColumnElement[bool]:
        return col(MatchRow.deleted) > self._database.now() - RESTORABLE_SECONDS

    def _now_ms(self) -> int:
        return int(self._database.clock() * 1000)
