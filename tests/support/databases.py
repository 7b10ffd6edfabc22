"""Empty databases for tests: a SQLite file, or one in a throwaway PostgreSQL on loopback.

Import the `database` fixture into a `conftest.py` to run its tests on both.
"""

import atexit
import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.server import free_port


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="referee-postgres-"))
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._password = secrets.token_hex(8)
        self.port = free_port()
        (self._folder / "password").write_text(self._password)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        login = ("--username=referee", "--auth=md5", "--pwfile=password")
        self._run("initdb", "--no-sync", "--encoding=UTF8", "--locale=C", *login)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(
                f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n"
                "unix_socket_directories = ''\nfsync = off\n"
            )

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def url(self, name):
        return f"postgresql://referee:{self._password}@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def new_database(self, encoding="UTF8"):
        name = f"test_{secrets.token_hex(6)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        yield self.url(name)
        self._execute(f"DROP DATABASE {name} WITH (FORCE)")

    def _execute(self, statement):
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr


@cache
def postgres():
    """One for the whole run, started when first asked for. A test that stops it restarts it."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not (found[0] and find_spec("psycopg")):
        left_out = pytest.fail if os.environ.get("CI") else pytest.skip
        left_out("PostgreSQL is not installed. On Debian: apt-get install postgresql")
    server = Postgres(Path(found[0]).resolve().parent)
    server.start()
    atexit.register(server.remove)
    return server


@pytest.fixture
def postgres_url():
    with postgres().new_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """What to give `Store.open` or `--database`."""
    if request.param == "sqlite":
        yield str(tmp_path / "referee.sqlite3")
    else:
        with postgres().new_database() as url:
            yield url
