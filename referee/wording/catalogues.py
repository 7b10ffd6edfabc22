"""The languages there are, and their catalogues.

A catalogue is compiled from its .po file when first used, so there is no binary to go stale.
"""

from functools import cache
from io import BytesIO
from pathlib import Path

import flask_babel
from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations

FOLDER = Path(__file__).resolve().parent.parent / "translations"
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))


def own_name(language: str) -> str:
    """What a language calls itself, so that its speakers find it on a page in any other."""
    return (Locale.parse(language).display_name or language).capitalize()


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    with (FOLDER / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return Translations(compiled)


class Catalogues(flask_babel.Domain):
    """Stands in for Flask-Babel's own domain, which would look for .mo files."""

    def get_translations(self) -> NullTranslations:
        return catalogue(str(flask_babel.get_locale() or ENGLISH))
