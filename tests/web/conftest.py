import pytest

from referee.store import Store
from referee.web.app import create_app
from referee.web.settings import WebSettings
from tests.support.site import PUBLIC_URL, WebPhone


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    """Shared, because templates are slow to compile. Each test has its own phones and tables."""
    store = Store.open(str(tmp_path_factory.mktemp("web") / "referee.sqlite3"))
    yield store
    store.close()


@pytest.fixture(scope="session")
def app(store):
    app = create_app(store, WebSettings(PUBLIC_URL))
    app.testing = True
    return app


@pytest.fixture
def new_phone(app, store):
    return lambda: WebPhone(app, store)


@pytest.fixture
def phone(new_phone):
    return new_phone()
