"""A real `referee serve` in a process of its own, listening on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import httpx

REFEREE = (sys.executable, "-m", "referee")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class RunningServer:
    """Use it in a `with` block, or call `start` and `stop`.

    `url` is the address for phones: on `public_host` if one is given, which a browser must then
    map to loopback. `local_url` always works. `arguments` go to `referee serve`.
    """

    def __init__(self, database, public_host=None, arguments=(), command=REFEREE, cwd=None):
        self.database = str(database)
        self.port = free_port()
        self.local_url = f"http://127.0.0.1:{self.port}"
        self.url = f"http://{public_host}:{self.port}" if public_host else self.local_url
        self.process = None
        self._cwd = cwd
        self._log = None
        self._earlier_output = ""
        self._command = [
            *map(str, command),
            *("serve", "--host", "127.0.0.1", "--port", str(self.port)),
            *("--database", self.database, "--public-url", self.url),
            *arguments,
        ]

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def output(self):
        """All that it has printed, restarts included."""
        latest = os.pread(self._log.fileno(), 1 << 24, 0).decode() if self._log else ""
        return self._earlier_output + latest

    def start(self):
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed when the process ends)
        self.process = subprocess.Popen(
            self._command,
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            cwd=self._cwd,
            process_group=0,  # so that its workers can be signalled with it
            # A shell's background job would hand down an ignored Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        deadline = time.monotonic() + 60
        with httpx.Client(trust_env=False, verify=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.local_url}/health").is_success:
                        return self
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self):
        """As Ctrl-C does. Returns its exit status."""
        return self._end(signal.SIGINT)

    def kill(self):
        """As `kill -9` does."""
        return self._end(signal.SIGKILL)

    def restart(self):
        """On the same port and database."""
        self.stop()
        return self.start()

    def _end(self, how):
        process, self.process = self.process, None
        if process is None:
            return None
        try:
            if process.poll() is None:
                os.killpg(process.pid, how)
            return process.wait(timeout=15)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            raise
        finally:
            self._earlier_output = self.output
            self._log.close()
            self._log = None
