"""Repeating what somebody typed, and suggesting what they may have meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from babel.lists import format_list
from flask_babel import get_locale
from flask_babel import gettext as _

_LONGEST_ECHO = 64


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would act on."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text.replace("\t", " "))


def echo(typed: str) -> str:
    """Typed text, safe to show and cut short."""
    return printable(typed[:_LONGEST_ECHO]) + ("…" if len(typed) > _LONGEST_ECHO else "")


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known word that this is most like, if it is much like any."""
    by_key = {word.casefold(): word for word in known}
    close = get_close_matches(typed[:_LONGEST_ECHO].casefold(), by_key, n=1)
    return by_key[close[0]] if close else None


def suggesting(sentence: str, typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """The sentence, followed by a suggestion or, where there is none, by `otherwise`."""
    word = nearest(typed, known)
    hint = _("Did you mean “%(word)s”?", word=word) if word else otherwise
    return f"{sentence} {hint}".strip()


def all_of(things: Iterable[object]) -> str:
    return format_list(list(map(str, things)), locale=get_locale() or "en_GB")


def one_of(things: Iterable[object]) -> str:
    return format_list(list(map(str, things)), "or", locale=get_locale() or "en_GB")
