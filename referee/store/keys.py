"""Making what a request says safe to look up. PostgreSQL fails on a NUL or a huge number."""

import hashlib
import re

_TOKEN = re.compile(r"[A-Za-z0-9_-]{1,64}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def token_key(text: str) -> str:
    """A table's id or a link's secret; or, if it could be neither, a key that finds nothing."""
    return text if _TOKEN.fullmatch(text) else ""


def number_key(number: int) -> int:
    """A match's number or a row's id; or, if it could be neither, a key that finds nothing."""
    return number if 0 < number < 2**31 else 0
