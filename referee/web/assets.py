"""Finding templates and static files, and naming static files so that they cache for good."""

from functools import cache
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


def folder(name: str) -> Path:
    """A wheel has it inside the package; a checkout has it one level up."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


@cache
def asset(path: str) -> str:
    """A static file's URL, which changes whenever the file does."""
    digest = sha256((folder("static") / path).read_bytes()).hexdigest()[:10]
    return f"/static/{path}?v={digest}"
