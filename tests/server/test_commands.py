import os
import re
import socket
import subprocess
import sys

import httpx
import pytest

from referee.cli import main
from tests.store.helpers import ADDRESS, new_match
from tests.support.server import REFEREE, free_port

SERVE = ("serve", "--host", "127.0.0.1", "--port", "0")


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
    assert "no such home folder" in failure(*SERVE, "--database", "~nobody-at-all/db")
    assert "give a file's path" in failure(*SERVE, "--database", "mysql://127.0.0.1/db")
    assert "needs --database postgres" in failure(*SERVE, "--database", tmp_path, "--workers", 2)
    away = f"postgresql://127.0.0.1:{free_port()}/db?password=sesame"
    assert re.fullmatch(r"((?!sesame).)*\n", failure(*SERVE, "--database", away))


@pytest.mark.parametrize(
    "url",
    [
        "table.test",
        "http://0.0.0.0:8000",
        "http://" + "a" * 3000,
        "ftp://table.test",
        "http://table.test/app",
        "http://a:b",
        "http://[a",
    ],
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


@pytest.mark.parametrize("command", ["matches", "backup"])
def test_an_empty_file_is_no_database(failure, command, tmp_path):
    (tmp_path / "db").touch()
    assert "not a referee database" in failure(command, "--database", tmp_path / "db")
    assert [(path.name, path.stat().st_size) for path in tmp_path.iterdir()] == [("db", 0)]


def test_what_the_file_system_refuses_gets_one_line(run, store):
    status, _, error = run("backup", "x" * 300, "--database", store.database.file)
    assert (status, error) == (2, f"referee: {'x' * 300}: File name too long.\n")


def test_matches_copes_with_a_plain_terminal_and_a_closed_pipe(store):
    store.tables.create("owner", new_match("Ana", "Боря"), ADDRESS)
    command = [*REFEREE, "matches", "--database", store.database.file]
    listed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert listed.endswith(rb"Ana, \u0411\u043e\u0440\u044f" + b"\n")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
