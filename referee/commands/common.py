"""What the commands that use a database share."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from platformdirs import user_data_path

DEFAULT_PORT = 8000


class Failure(Exception):
    """Ends a command with one line on standard error."""


def add_database_argument(parser: argparse.ArgumentParser) -> None:
    default = str(user_data_path("referee", appauthor=False) / "referee.sqlite3")
    parser.add_argument(
        "--database",
        metavar="PATH_OR_URL",
        default=default,
        help="a SQLite file or a postgresql:// URL (default: %(default)s)",
    )


def add_public_url_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--public-url",
        metavar="URL",
        type=_public_url,
        help="the address that phones use (default: this computer's address on the Wi-Fi)",
    )


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return read


@contextmanager
def store_errors_as_failures() -> Iterator[None]:
    from referee.store import StoreError

    try:
        yield
    except StoreError as error:
        raise Failure(error) from error


def require_database(path_or_url: str) -> None:
    """Only `serve` makes a new one: for any other command a missing file is a mistyped path."""
    from referee.store.database import file_of

    if (file := file_of(path_or_url)) and not file.is_file():
        raise Failure(f"There is no database at {file}.")


def _public_url(text: str) -> str:
    try:
        url = urlsplit(text)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        sound = False
    if not sound or "@" in text or " " in text or url.path.strip("/") or url.query or url.fragment:
        raise argparse.ArgumentTypeError(
            "give a scheme and a host with no path, like https://dominoes.example"
        )
    return f"{url.scheme}://{url.netloc}"
