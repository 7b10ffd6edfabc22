import re
import socket
import subprocess
import sys
import threading
from contextlib import closing

import httpx
import pytest

from referee.cli import main
from referee.store import Store
from tests.store.helpers import ADDRESS, new_match, penalty
from tests.support.server import REFEREE, free_port

SERVE = ("serve", "--host", "127.0.0.1", "--port", "0")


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


def test_serve_makes_its_database_and_prints_the_port_that_it_picked(tmp_path):
    command = [*REFEREE, *SERVE, "--database", tmp_path / "new" / "db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = next(line for line in process.stdout if line.startswith("Scan")).split()[-1]
            assert re.fullmatch(r"http://127\.0\.0\.1:[1-9]\d+", url)
            assert httpx.get(url, trust_env=False, timeout=30).status_code == 200
        finally:
            process.terminate()
    assert (tmp_path / "new" / "db").is_file()


def test_what_stops_the_server_starting_gets_one_line(failure, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in failure(*SERVE, "--port", port, "--database", tmp_path)
    assert "cannot be written" in failure(*SERVE, "--database", tmp_path)
    assert "give a file's path" in failure(*SERVE, "--database", "mysql://127.0.0.1/db")
    assert "needs --database postgres" in failure(*SERVE, "--database", tmp_path, "--workers", 2)
    away = f"postgresql://127.0.0.1:{free_port()}/db?password=sesame"
    assert re.fullmatch(r"((?!sesame).)*\n", failure(*SERVE, "--database", away))


@pytest.mark.parametrize(
    "url", ["table.test", "ftp://table.test", "http://table.test/app", "http://a:b", "http://[a"]
)
def test_a_public_url_is_a_scheme_and_a_host(url, capsys, tmp_path):
    with pytest.raises(SystemExit):
        main([*SERVE, "--database", str(tmp_path), "--public-url", url])
    assert "give a scheme and a host" in capsys.readouterr().err


def test_check_loads_neither_the_server_nor_the_store():
    script = "import sys, referee.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "referee.commands.check" in loaded
    assert not {"sqlalchemy", "uvicorn", "referee.web.app"} & set(loaded)


def test_matches_lists_tables_and_gives_an_owners_link_only_when_asked(run, failure, store):
    table = store.tables.create("lost", new_match("Ana", "Боря"), ADDRESS).table
    where = ("--database", store.database.file)
    _, listed, _ = run("matches", *where)
    assert re.search(rf"^{table} .* 1: muggins, with Ana, Боря$", listed, re.MULTILINE)
    _, link, _ = run("matches", table, *where, "--public-url", "https://table.test/")
    secret = link.strip().removeprefix("https://table.test/j/")
    assert store.tables.join(secret, "new phone").role == "owner"
    assert secret not in listed
    assert "no table 'other'" in failure("matches", "other", *where)


@pytest.mark.parametrize("command", ["matches", "backup"])
def test_a_mistyped_path_makes_no_database(failure, command, tmp_path):
    assert "There is no database" in failure(command, "--database", tmp_path / "typo")
    assert list(tmp_path.iterdir()) == []


def test_a_backup_taken_during_play_is_whole(run, failure, store, tmp_path):
    table = store.tables.create("owner", new_match(), ADDRESS).table
    store.matches.write(table, 1, "before", penalty())
    playing = threading.Thread(
        target=lambda: [store.matches.write(table, 1, str(tap), penalty()) for tap in range(100)]
    )
    (tmp_path / "backups").mkdir()
    playing.start()
    status, path, _ = run("backup", tmp_path / "backups", "--database", store.database.file)
    playing.join()
    (copy,) = (tmp_path / "backups").iterdir()
    assert (status, path.strip(), copy.stat().st_mode & 0o077) == (0, str(copy), 0)
    with closing(Store.open(str(copy))) as restored:
        saved = restored.matches.current(table).logbook.changes
    assert len(saved) >= 2
    assert saved == store.matches.current(table).logbook.changes[: len(saved)]
    assert "exists already" in failure("backup", copy, "--database", store.database.file)


def test_a_damaged_database_leaves_no_backup(failure, tmp_path):
    (tmp_path / "db").write_text("a shopping list\n" * 100)
    assert "db is damaged" in failure("backup", "--database", tmp_path / "db")
    assert [path.name for path in tmp_path.iterdir()] == ["db"]
