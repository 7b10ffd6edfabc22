"""`--workers 2`. Pausing one worker decides which of them takes a connection."""

import re
import signal
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from tests.server.phone import revision_in


@pytest.fixture
def server(serve, postgres_url):
    return serve(postgres_url, arguments=["--workers", "2"])


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


@contextmanager
def paused(worker):
    worker.suspend()
    try:
        yield
    finally:
        worker.resume()


def test_a_play_on_one_worker_reaches_a_phone_on_the_other(server, new_table):
    first, second = workers_of(server)
    # Each request then has a connection of its own.
    owner, watcher = new_table(server, headers={"connection": "close"})
    with ExitStack() as streams:
        with paused(first):
            events = streams.enter_context(watcher.following())
        assert revision_in(next(events)) == 1
        with paused(second):
            owner.lead()
        assert 2 in map(revision_in, events)
        assert server.stop() == 0
    assert not re.search("Traceback|Error", server.output)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_does_not_wait_for_a_workers_health_check(server, new_table, how):
    first, second = workers_of(server)
    with paused(first):
        _, watcher = new_table(server)
        with watcher.following() as events:
            next(events)
            time.sleep(1)  # by when the supervisor is waiting for the paused one to answer
            server.process.send_signal(how)
            assert next(events, None) is None  # it ends before its first heartbeat
    assert server.process.wait(timeout=60) == 0
    assert not first.is_running() and not second.is_running()
