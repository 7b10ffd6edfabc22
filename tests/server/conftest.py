from contextlib import ExitStack, closing

import pytest

from referee.cli import main
from referee.store import Store
from tests.server.phone import Phone
from tests.store.helpers import ADDRESS, new_match
from tests.support.databases import database, postgres_url  # noqa: F401
from tests.support.server import RunningServer


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as servers:
        yield lambda where=tmp_path / "db", **options: servers.enter_context(
            RunningServer(where, **options)
        )


@pytest.fixture
def new_table():
    """Makes a table in a server's database. Returns its owner's phone and a watcher's."""
    with ExitStack() as clients:

        def make(server, url=None, **options):
            with closing(Store.open(server.database)) as store:
                table = store.tables.create("maker", new_match(), ADDRESS).table
                links = store.tables.owner_link(table), store.tables.watch_link(table)
            phones = [Phone(url or server.local_url, link, **options) for link in links]
            for phone in phones:
                clients.callback(phone.http.close)
            return phones

        yield make


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture
def failure(run):
    def failure(*arguments):
        status, out, error = run(*arguments)
        assert (status, out, error.count("\n")) == (1, "", 1)
        return error

    return failure


@pytest.fixture
def store(tmp_path):
    with closing(Store.open(str(tmp_path / "db"))) as store:
        yield store
