"""Telling a fault of the database or its disk from a mistake in the code."""

import errno
import sqlite3

from referee.store.errors import Cause

_SQLITE: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_PROTOCOL: "locked",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_IOERR: "unwritable",
    sqlite3.SQLITE_PERM: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
}

# By SQLSTATE, or by its first two characters for a whole class.
_POSTGRESQL: dict[str, Cause] = {
    "53100": "full",
    "55P03": "locked",
    "40P01": "locked",
    "57014": "locked",
    "XX001": "damaged",
    "XX002": "damaged",
    "42P01": "damaged",
    "25006": "unwritable",
    "42501": "unwritable",
    "58": "unwritable",
    "08": "unreachable",
    "53": "unreachable",
    "57": "unreachable",
}


def cause_of(error: BaseException | None) -> Cause | None:
    """For an error of a database driver or the file system. None if it is no fault of theirs."""
    if isinstance(error, OSError):
        return "full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "unwritable"
    if isinstance(error, sqlite3.Error):
        return _sqlite_cause(error)
    if state := getattr(error, "sqlstate", None):
        return _POSTGRESQL.get(state) or _POSTGRESQL.get(state[:2])
    # A failed or lost connection has no state: no server was there to give one.
    return "unreachable" if type(error).__name__ in _LOST else None


_LOST = ("OperationalError", "ConnectionTimeout")


def _sqlite_cause(error: sqlite3.Error) -> Cause | None:
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_IOERR_SHMSIZE:  # no room to grow the index of the write-ahead log
        return "full"
    if str(error).startswith(("no such table", "Could not decode")):
        return "damaged"
    return _SQLITE.get(code & 0xFF)
