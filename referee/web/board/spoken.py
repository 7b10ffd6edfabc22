"""The board in words, for a screen reader."""

from flask_babel import gettext as _

from referee.engine.layout import Layout
from referee.web.board.ends import Sign, Signs


def describe(layout: Layout, signs: Signs) -> str:
    if not layout.laid:
        return str(_("No tiles on the table."))
    sentences = []
    for sign in Sign:
        if numbers := [end.number for end in signs if signs[end] is sign]:
            sentences.append(_ends(sign, numbers))
    if not signs:
        sentences.append(_("No open ends."))
    last = layout.laid[-1]
    if last.closed:
        sentences.append(_("Last tile: %(tile)s, closed.", tile=last.tile))
    else:
        sentences.append(_("Last tile: %(tile)s.", tile=last.tile))
    return " ".join(sentences)


def _ends(sign: Sign, numbers: list[int]) -> str:
    listed = ", ".join(map(str, sorted(numbers)))
    sentence: str
    match sign:
        case Sign.END:
            sentence = _("Open ends: %(numbers)s.", numbers=listed)
        case Sign.TIP:
            sentence = _("Open tips: %(numbers)s.", numbers=listed)
        case Sign.PLACE:
            sentence = _("Places to fill first: %(numbers)s.", numbers=listed)
        case Sign.DOUBLE:
            sentence = _("Ends waiting for their double: %(numbers)s.", numbers=listed)
        case Sign.DEAD:
            sentence = _("Dead ends: %(numbers)s.", numbers=listed)
    return sentence
