"""The little of ASGI that the handlers here share."""

from collections.abc import Awaitable, Callable, MutableMapping
from http import HTTPStatus
from typing import Any

Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_ALWAYS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'none'",
    "x-content-type-options": "nosniff",
}


def headers_of(scope: Scope) -> dict[str, str]:
    """By lower-case name, with repeated ones joined."""
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1")
        joiner = "; " if name == "cookie" else ","
        headers[name] = f"{headers[name]}{joiner}{value}" if name in headers else value
    return headers


def client_address(scope: Scope, headers: dict[str, str], trusted_proxies: int) -> str:
    """Each proxy adds to the end of X-Forwarded-For. What comes before is the client's word."""
    forwarded = headers.get("x-forwarded-for", "").split(",")
    if 0 < trusted_proxies <= len(forwarded) and (address := forwarded[-trusted_proxies].strip()):
        return address
    return str(scope["client"][0]) if scope.get("client") else "unknown"


async def start_reply(send: Send, status: int, headers: dict[str, str]) -> None:
    raw = [(name.encode(), value.encode()) for name, value in {**_ALWAYS, **headers}.items()]
    await send({"type": "http.response.start", "status": status, "headers": raw})


async def reply(send: Send, status: HTTPStatus, text: str = "", close: bool = False) -> None:
    """A line for a script or an operator. Pages for players come from the web app."""
    body = f"{text or status.phrase}\n".encode()
    headers = {"content-type": "text/plain; charset=utf-8", "content-length": str(len(body))}
    await start_reply(send, status, {**headers, "connection": "close"} if close else headers)
    await send({"type": "http.response.body", "body": body})
