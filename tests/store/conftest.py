from contextlib import ExitStack, closing

import pytest

from referee.store import Store
from tests.store.helpers import ADDRESS, Clock, new_match
from tests.support.databases import database, postgres_url  # noqa: F401


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_store(clock):
    """Each store has its own connections and cache, as a process does."""
    with ExitStack() as stores:
        yield lambda where: stores.enter_context(closing(Store.open(str(where), clock)))


@pytest.fixture
def store(open_store, database):  # noqa: F811
    return open_store(database)


@pytest.fixture
def other(open_store, database):  # noqa: F811
    return open_store(database)


@pytest.fixture
def table(store):
    return store.tables.create("owner", new_match(), ADDRESS).table
