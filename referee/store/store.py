"""The parts of the store, over one database."""

import time
from collections.abc import Callable
from typing import Self

from sqlmodel import select

from referee.store.changes import Changes
from referee.store.database import Database
from referee.store.errors import StoreError
from referee.store.house_rules import HouseRulesShelf
from referee.store.matches import Matches
from referee.store.migrate import migrate
from referee.store.schema import SettingRow
from referee.store.tables import Tables

_SECRET = select(SettingRow.value).where(SettingRow.name == "secret")


class Store:
    """Safe to share between threads. Any method of any part may raise `StoreError`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        with database.reading() as connection:
            self.secret: str = connection.execute(_SECRET).scalar_one()
        self.changes = Changes(database)
        self.matches = Matches(database, self.changes)
        self.tables = Tables(database, self.changes)
        self.house_rules = HouseRulesShelf(database)

    @classmethod
    def open(cls, path_or_url: str, clock: Callable[[], float] = time.time) -> Self:
        """Create the database if need be, and bring it up to this release's format."""
        database = Database(path_or_url, clock)
        try:
            migrate(database)
            return cls(database)
        except BaseException:
            database.close()
            raise

    def healthy(self) -> bool:
        try:
            with self.database.reading() as connection:
                return connection.execute(_SECRET).first() is not None
        except StoreError:
            return False

    def close(self) -> None:
        self.changes.close()
        self.database.close()
