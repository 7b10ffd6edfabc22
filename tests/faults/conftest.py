from tests.support.databases import database, postgres_url  # noqa: F401
