"""Tables, and the phones that have joined them."""

from typing import Any

from sqlalchemy import Connection, Update, delete, insert, or_, update
from sqlmodel import col, select

from referee import limits
from referee.journal.logbook import Logbook
from referee.store.attempts import GUESSES, NEW_TABLES
from referee.store.changes import Changes
from referee.store.database import Database
from referee.store.journals import save_match
from referee.store.keys import digest, number_key, token_key
from referee.store.links import CODE_SECONDS, Links, new_code, new_links, new_table_id, read_code
from referee.store.phones import PHONES, Phone, Role, admit, find_phone, phone_in
from referee.store.schema import PhoneRow, TableRow

_LINKS: dict[Role, Any] = {
    "owner": TableRow.owner_link,
    "player": TableRow.play_link,
    "watcher": TableRow.watch_link,
}
_LATEST_FIRST = col(TableRow.played_ms).desc()


class Tables:
    """`device` is the random string in a browser's cookie. Only its digest is stored."""

    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    def create(self, device: str, logbook: Logbook, address: str) -> Phone:
        """A table with its first match. Returns its owner's phone. Raises `TooMany`."""
        table, now = new_table_id(), self._database.clock()
        row = insert(TableRow).values(
            id=table,
            own_turns_only=False,
            current=1,
            last_number=1,
            created=int(now),
            played_ms=int(now * 1000),
            **new_links(),
        )
        with self._database.writing() as connection:
            NEW_TABLES.check(self._database, connection, address, limits.TABLES_AN_HOUR)
            NEW_TABLES.spend(self._database, connection, address)
            connection.execute(row)
            save_match(connection, (table, 1), logbook)
            return admit(connection, table, device, "owner", int(now))

    def phone(self, table: str, device: str) -> Phone | None:
        with self._database.reading() as connection:
            return find_phone(connection, table, device)

    def phones(self, table: str) -> list[Phone]:
        """In the order that they joined."""
        at_table = PHONES.where(col(PhoneRow.table_id) == token_key(table))
        return [phone_in(row) for row in self._rows(at_table.order_by(col(PhoneRow.id)))]

    def of_device(self, device: str, limit: int) -> list[Phone]:
        """Most recently played first."""
        own = PHONES.where(col(PhoneRow.device) == digest(device))
        query = own.order_by(_LATEST_FIRST, col(PhoneRow.id).desc()).limit(limit)
        return [phone_in(row) for row in self._rows(query)]

    def last_played(self) -> dict[str, int]:
        """Every table, most recently played first, with when that was."""
        rows = self._rows(select(TableRow.id, TableRow.played_ms).order_by(_LATEST_FIRST))
        return {table: played_ms // 1000 for table, played_ms in rows}

    def join(self, secret: str, device: str) -> Phone | None:
        """By a link of any role. A phone that has a higher one keeps it."""
        opened = or_(*(link == token_key(secret) for link in _LINKS.values()))
        query = select(col(TableRow.id)).add_columns(*_LINKS.values()).where(opened)
        if not self._rows(query):
            return None  # without holding up a writer
        with self._database.writing() as connection:
            if not (row := connection.execute(query.with_for_update()).first()):
                return None
            role = list(_LINKS)[row[1:].index(secret)]
            return admit(connection, row[0], device, role, self._database.now())

    def join_by_code(self, code: str, device: str, address: str) -> Phone | None:
        """As a player. After too many wrong codes it raises `TooMany`, even for a right one."""
        now = self._database.now()
        query = select(TableRow.id).where(
            TableRow.code == token_key(read_code(code)), TableRow.code_expires > now
        )
        with self._database.writing() as connection:
            GUESSES.check(self._database, connection, address, limits.WRONG_CODES_IN_TEN_MINUTES)
            if table := connection.execute(query.with_for_update()).scalar():
                return admit(connection, table, device, "player", now)
            GUESSES.spend(self._database, connection, address)
            return None

    def links(self, table: str) -> Links:
        """The code is good for at least half an hour more. One that expired is replaced."""
        now = self._database.now()
        query = select(
            TableRow.play_link, TableRow.watch_link, TableRow.code, TableRow.code_expires
        ).where(TableRow.id == table)
        ((play, watch, code, expires),) = self._rows(query)
        if expires < now + CODE_SECONDS // 2:
            with self._database.writing() as connection:
                play, watch, code, expires = connection.execute(query.with_for_update()).one()
                code = code if expires > now else _unused_code(connection)
                renewed = _update(table).values(code=code, code_expires=now + CODE_SECONDS)
                connection.execute(renewed)
        return Links(play, watch, code)

    def watch_link(self, table: str) -> str:
        return self._link(table, "watcher")

    def owner_link(self, table: str) -> str:
        """For whoever runs the server to hand out. No page shows it."""
        return self._link(table, "owner")

    def sit(self, phone: Phone, player: str | None) -> None:
        """The caller checks that `player` is in the match."""
        the_phone = update(PhoneRow).where(col(PhoneRow.id) == phone.id)
        with self._database.writing() as connection:
            connection.execute(the_phone.values(player=player, seated=True))

    def remove_phone(self, table: str, phone_id: int) -> None:
        """The links and the code are replaced, so that it cannot come back with what it knows."""
        the_phone = delete(PhoneRow).where(
            col(PhoneRow.table_id) == table, col(PhoneRow.id) == number_key(phone_id)
        )
        with self._changes.writing(table, phones=True) as connection:
            # Locked first, so that it cannot join again between the two statements.
            connection.execute(select(TableRow.id).where(TableRow.id == table).with_for_update())
            if connection.execute(the_phone).rowcount:
                connection.execute(_update(table).values(new_links()))

    def set_own_turns_only(self, table: str, own_turns_only: bool) -> None:
        with self._changes.writing(table, phones=True) as connection:
            connection.execute(_update(table).values(own_turns_only=own_turns_only))

    def _link(self, table: str, role: Role) -> str:
        ((secret,),) = self._rows(select(_LINKS[role]).where(TableRow.id == table))
        return str(secret)

    def _rows(self, query: Any) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.execute(query))


def _update(table: str) -> Update:
    return update(TableRow).where(col(TableRow.id) == table)


def _unused_code(connection: Connection) -> str:
    while True:
        code = new_code()
        if not connection.execute(select(TableRow.id).where(TableRow.code == code)).first():
            return code
