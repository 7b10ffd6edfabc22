"""`referee backup`."""

import argparse
from datetime import datetime
from pathlib import Path

from referee.commands.common import (
    Failure,
    add_database_argument,
    require_database,
    store_errors_as_failures,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "to",
        metavar="FILE_OR_FOLDER",
        nargs="?",
        type=Path,
        help="a new file, or a folder for one named by the time (default: beside the database)",
    )
    add_database_argument(parser)


def run(args: argparse.Namespace) -> int:
    from referee.store.backup import copy_database
    from referee.store.database import file_of

    with store_errors_as_failures():
        require_database(args.database)
        if (source := file_of(args.database)) is None:
            raise Failure("This copies SQLite files. Back up PostgreSQL with pg_dump.")
        target: Path = args.to or source.parent
        if target.is_dir():
            target /= f"{source.stem}-{datetime.now():%Y%m%d-%H%M%S}{source.suffix}"
        if target.exists():
            raise Failure(f"{target} exists already, and was left as it is.")
        copy_database(source, target)
    print(target)
    return 0
