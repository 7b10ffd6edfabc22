"""The yardstick: a Flask route that commits one row, with nothing else in its way.

It runs under uvicorn and a2wsgi as they come, and SQLite is as durable as the referee's.
"""

import socket
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, request


@contextmanager
def bare_server(file: Path) -> Iterator[int]:
    """Gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        process = get_context("spawn").Process(target=_serve, args=(listener, file))
        process.start()
        try:
            yield listener.getsockname()[1]
        finally:
            process.kill()
            process.join()


def _serve(listener: socket.socket, file: Path) -> None:
    database = sqlite3.connect(file, check_same_thread=False)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE rows (tile)")
    app = Flask("bare")

    @app.post("/row")
    def add_row() -> str:
        with database:
            database.execute("INSERT INTO rows VALUES (?)", [request.form["tile"]])
        return "saved"

    wsgi: Any = app
    asgi: Any = WSGIMiddleware(wsgi)
    uvicorn.Server(uvicorn.Config(asgi, log_level="warning")).run([listener])
