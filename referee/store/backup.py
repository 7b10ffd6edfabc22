"""Copying a SQLite database, also while a server writes to it."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from referee.store.database import WAIT_SECONDS
from referee.store.errors import StoreError
from referee.store.faults import cause_of


def create_private_file(path: Path) -> None:
    """A database holds every link's secret, so only its owner may read it."""
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
    except OSError as error:
        raise StoreError(cause_of(error) or "unwritable", str(path), str(error.strerror)) from error


def copy_database(source: Path, target: Path) -> None:
    """The copy is one self-contained file, and gets its name only when it is whole and sound."""
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    create_private_file(partial)

    def stop_if_locked(status: int, _left: int, _pages: int) -> None:
        # SQLite has waited already. Python would try again for ever, deaf to Ctrl-C.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise StoreError("locked", str(source))

    try:
        with (
            closing(sqlite3.connect(source, timeout=WAIT_SECONDS)) as original,
            closing(sqlite3.connect(partial)) as copy,
        ):
            original.backup(copy, progress=stop_if_locked)
            copy.execute("PRAGMA journal_mode = DELETE")
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StoreError("damaged", str(source), verdict)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        cause = cause_of(error) or "unwritable"
        at_fault = source if cause in ("damaged", "locked") else target
        raise StoreError(cause, str(at_fault), str(error)) from error
    finally:
        partial.unlink(missing_ok=True)
