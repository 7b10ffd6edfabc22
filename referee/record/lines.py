"""Cutting a record into numbered lines, and a line into names, with quotes and comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from referee.record.problems import Flaw, Unreadable

LINE_LENGTH = 4_000  # without the comment
HEADER_WORDS = ("Game", "Players", "Rules")

_LINE = re.compile(r"([^\r\n]*)(?:\r?\r?\n|\r|\Z)")
_SPACE = re.compile("[\f\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
# Chat apps and editors leave these around a line: marks, zero-width spaces and DOS's Ctrl-Z.
_EDGES = " \t\ufeff\u200b\u200e\u200f\x1a"
_DAMAGED = re.compile("[\ud800-\udfff]")

# A phone's keyboard curls quotes. They count as quotes only around a name that needs them,
# because a name such as “Doc” may have them as its own.
_QUOTED = r'"(?:[^"]|"")*+"|“[^“”:,;#]*+[:,;#][^“”]*+”'
_BEFORE_COMMENT = re.compile(rf"(?:{_QUOTED}|[^#])*+")
_SPEAKER = re.compile(rf"((?:{_QUOTED}|[^:])*+):(.*)", re.DOTALL)
_NAME_THEN_COMMA = re.compile(rf"((?:{_QUOTED}|[^,;])*+)(?:[,;]|\Z)")
_NAME_THEN_TAB = re.compile(rf"((?:{_QUOTED}|[^\t])*+)(?:\t+|\Z)")


class Line(NamedTuple):
    number: int
    text: str  # never empty, and without its comment


def lines_of(text: str) -> Iterator[Line]:
    for number, found in enumerate(_LINE.finditer(text), start=1):
        line = found[1].strip()[:1] not in ("", "#") and _without_comment(found[1])
        if line:
            yield Line(number, line)


def _without_comment(line: str) -> str:
    found = _BEFORE_COMMENT.match(line)
    assert found is not None
    return _SPACE.sub(" ", found[0]).strip(_EDGES)


def check_legible(text: str) -> None:
    if len(text) > LINE_LENGTH:
        raise Unreadable(Flaw.LONG_LINE, limit=LINE_LENGTH)
    if _DAMAGED.search(text):
        raise Unreadable(Flaw.UNKNOWN_ENCODING)


def split_at_colon(text: str) -> tuple[str, str] | None:
    """What stands before and after the first colon that is not in quotes."""
    found = _SPEAKER.fullmatch(text)
    return (found[1].strip(" \t"), found[2].strip(" \t")) if found else None


def header_word(text: str) -> str | None:
    """Which header line this is, if it is one."""
    word, colon, _rest = text.partition(":")
    word = word.strip().capitalize()
    return word if colon and word in HEADER_WORDS else None


def read_names(text: str) -> list[str]:
    """Names between commas or semicolons or, where there are none, between tabs."""
    names = _names(_NAME_THEN_COMMA, text)
    if len(names) == 1:
        names = _names(_NAME_THEN_TAB, names[0])
    for name in names:
        if split_at_colon(name):
            raise Unreadable(Flaw.NAME_NEEDS_QUOTES, text=name)
    return list(map(read_name, names))


def _names(pattern: re.Pattern[str], text: str) -> list[str]:
    names = [name.strip(" \t") for name in pattern.findall(text)]
    while names and not names[-1]:
        names.pop()
    return names


def read_name(text: str) -> str:
    if re.fullmatch(_QUOTED, text):
        text = text[1:-1].replace('""', '"')
    elif text.count('"') % 2 or re.search("[,;#]", text.partition('"')[2]):
        raise Unreadable(Flaw.BAD_QUOTES, text=text)
    return text.replace("\t", " ")


def write_name(name: str) -> str:
    plain = name.isprintable() and not re.search('[:,;#"“”]', name)
    if plain and not header_word(f"{name}:"):
        return name
    return '"' + name.replace('"', '""') + '"'
