"""What the app must be told about the server that runs it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class WebSettings:
    # The address for phones, with no trailing slash. Links and QR codes are made from this
    # alone, never from a request's Host header.
    public_url: str
    trusted_proxies: int = 0
