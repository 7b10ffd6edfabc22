"""Telling readers that a table has changed. A notice carries no state: it only wakes them."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from referee.store.database import Database

Callback = Callable[[str], None]
_log = logging.getLogger(__name__)


class Changes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._callbacks: dict[object, Callback] = {}

    def subscribe(self, callback: Callback) -> Callable[[], None]:
        """Call back with a table's id after each commit, on any thread. Returns the way to stop."""
        key = object()
        self._callbacks[key] = callback

        def unsubscribe() -> None:
            self._callbacks.pop(key, None)

        return unsubscribe

    @contextmanager
    def writing(self, table: str, phones: bool = False) -> Iterator[Connection]:
        """A transaction, announced if it commits. `phones` if it may alter who is at the table."""
        with self._database.writing() as connection:
            yield connection
        for callback in list(self._callbacks.values()):
            try:
                callback(table)
            except Exception:
                # The change is saved, so its writer must not be told that it failed.
                _log.exception("A reader could not be told of a change")

    def close(self) -> None:
        self._callbacks.clear()
