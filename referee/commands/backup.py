"""`referee backup`."""

import argparse
import os
from datetime import datetime
from pathlib import Path

from referee.commands.common import (
    Failure,
    add_database_argument,
    require_database,
    show,
    store_errors_as_failures,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "to",
        metavar="FILE_OR_FOLDER",
        nargs="?",
        help="a new file, or a folder for one named by the time (default: beside the database)",
    )
    add_database_argument(parser)


def run(args: argparse.Namespace) -> int:
    from referee.store.backup import copy_database
    from referee.store.database import file_of

    with store_errors_as_failures():
        if (source := file_of(args.database)) is None:
            raise Failure("This copies SQLite files. Back up PostgreSQL with pg_dump.")
        require_database(args.database)
        target = _new_file(args.to or str(source.parent), source)
        copy_database(source, target)
    show(str(target))
    return 0


def _new_file(given: str, source: Path) -> Path:
    target = Path(given)
    if target.is_dir() or given.endswith(("/", os.sep)):
        target /= f"{source.stem}-{datetime.now():%Y%m%d-%H%M%S}{source.suffix}"
    # No folder is made: a missing one is most likely a disk that is not mounted.
    if not target.parent.is_dir():
        raise Failure(f"There is no folder {target.parent}.")
    if target.exists():
        raise Failure(f"{target} exists already, and was left as it is.")
    if str(target.resolve()) in (f"{source.resolve()}-{end}" for end in ("journal", "wal", "shm")):
        raise Failure(f"SQLite needs the name {target.name} for itself. Choose another.")
    return target
