"""What uvicorn's connections lack: deadlines for the client, and an end when the server stops."""

import asyncio
import socket
from contextlib import suppress

from uvicorn.protocols.http.h11_impl import H11Protocol

from referee import limits

ON_SHUTDOWN = "on_shutdown"  # in the application's state: what to call to end the streams
_GRACE_SECONDS = 0.5  # for a tap that is being answered


class Connection(H11Protocol):
    """On h11: uvicorn's httptools protocol is quicker, but puts no cap on a request's headers."""

    _headers_due: asyncio.TimerHandle | None = None
    _reading_due: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # asyncio does this only for sockets that it made. Without it a reply can wait 40 ms.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._await_headers()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._await_headers()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._reading_due = self.loop.call_later(limits.STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._reading_due)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._headers_due)
        _cancel(self._reading_due)

    def shutdown(self) -> None:
        self.loop.call_later(_GRACE_SECONDS, self.transport.abort)
        self.app_state[ON_SHUTDOWN]()
        super().shutdown()

    def _await_headers(self) -> None:
        _cancel(self._headers_due)
        self._headers_due = self.loop.call_later(limits.REQUEST_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
