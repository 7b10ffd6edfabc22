"""Compressing pages and static files."""

import gzip
from functools import lru_cache

from flask import Response, request

_TEXT = ("text/", "image/svg+xml", "application/javascript", "application/json")
_WORTH_IT = 1_024  # bytes


def compress(response: Response) -> Response:
    """Only for GET. The reply to a tap is small, and is better sent at once."""
    is_text = (response.mimetype or "").startswith(_TEXT)
    if request.method != "GET" or response.status_code != 200 or not is_text:
        return response
    response.vary.add("Accept-Encoding")
    if not request.accept_encodings["gzip"] or response.content_encoding:
        return response
    response.direct_passthrough = False
    plain = response.get_data()
    if len(plain) >= _WORTH_IT:
        is_static = request.endpoint == "static"
        response.set_data(_packed_once(plain) if is_static else gzip.compress(plain, 5))
        response.content_encoding = "gzip"
        response.headers.remove("Accept-Ranges")
        if etag := response.get_etag()[0]:
            response.set_etag(etag, weak=True)
    return response


@lru_cache(maxsize=128)
def _packed_once(plain: bytes) -> bytes:
    return gzip.compress(plain, 9, mtime=0)
