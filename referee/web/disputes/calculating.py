"""Reading the calculator's two forms."""

import re
from typing import NamedTuple

from flask import abort, request
from flask_babel import gettext as _

from referee import limits
from referee.engine.calculator import OpenEnd, score_round
from referee.engine.setup import set_up
from referee.engine.state import Match, Standing
from referee.engine.tiles import Tile
from referee.web import fields
from referee.web.rule_fields import RuleField, read_chosen, rule_fields

MOST_ENDS = 30
_END = re.compile(r"([0-9]|1[0-2])(d?)")
_GOAT = "goat"
# The house rules that bear on one round's score.
_OPTIONS = (
    "fish-scoring",
    "tied-fish",
    "threshold",
    "threshold-applies",
    "double-blank",
    "double-blank-when",
    "target",
    "finish",
)


class SideFields(NamedTuple):
    name: str
    hand: str
    held: str
    total: str


def end_value(end: OpenEnd) -> str:
    """How a URL writes it: "5", or "5d" for the double."""
    return f"{end.number}{'d' * end.is_double}"


def read_ends() -> list[OpenEnd]:
    ends = []
    for value in fields.texts("end")[:MOST_ENDS]:
        found = _END.fullmatch(value) or abort(
            400, _("“%(value)s” is not an end.", value=value[:20])
        )
        ends.append(OpenEnd(int(found[1]), bool(found[2])))
    return ends


def side_fields(sides: int) -> list[SideFields]:
    return [
        SideFields(
            _("Side %(number)d", number=side + 1),
            *(fields.text(f"{name}-{side}") for name in ("hand", "held", "total")),
        )
        for side in range(sides)
    ]


def goat_fields(sides: int) -> list[RuleField]:
    return [one for one in rule_fields(_GOAT, sides, _chosen()) if one.option in _OPTIONS]


def goat_round(sides: list[SideFields], out: int | None) -> Match | None:
    """None until every hand is in. Raises `Refused`, or aborts for what cannot be read."""
    setup = set_up(_GOAT, [side.name for side in sides], _chosen())
    totals = tuple(_points(side.total) for side in sides)
    before = Standing(totals, tuple(_points(s.held) for s in sides), _points(fields.text("pot")))
    hands = [0 if seat == out else _hand(side.hand) for seat, side in enumerate(sides)]
    if not all(side.hand for seat, side in enumerate(sides) if seat != out):
        return None
    return score_round(setup, before, out, hands)


def _chosen() -> dict[str, str]:
    return {n: text for n, text in read_chosen(request.args, _GOAT).items() if n in _OPTIONS}


def _points(typed: str) -> int:
    if typed and not (re.fullmatch(r"[0-9]{1,9}", typed) and int(typed) <= limits.POINTS):
        abort(
            422, _("Type a whole number from %(least)d to %(most)d.", least=0, most=limits.POINTS)
        )
    return int(typed or 0)


def _hand(typed: str) -> tuple[Tile, ...] | int:
    if "-" in typed:
        return tuple(map(fields.tile, re.findall(r"[^\s,+]+", typed)))
    return fields.typed_sum(typed) if typed else 0
