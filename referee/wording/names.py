"""What players, sides and the boneyard are called."""

from collections.abc import Iterable

from flask_babel import gettext as _

from referee.engine.rules import Rules
from referee.engine.setup import Setup


def seats_name(setup: Setup, seats: Iterable[int]) -> str:
    """A player, or a pair."""
    return " + ".join(setup.players[seat] for seat in seats)


def side_name(setup: Setup, side: int) -> str:
    return seats_name(setup, setup.rules.sides[side])


def sides_name(setup: Setup, sides: Iterable[int]) -> str:
    return ", ".join(side_name(setup, side) for side in sides)


def says_fish(rules: Rules) -> bool:
    """Whether this table calls a block a Fish, and the boneyard the Bazaar."""
    return rules.fish is not None


def boneyard_text(rules: Rules, tiles: int) -> str:
    if says_fish(rules):
        return _("Bazaar %(tiles)d", tiles=tiles)
    return _("Boneyard %(tiles)d", tiles=tiles)


def block_name(rules: Rules) -> str:
    if rules.turn == "blind":
        return _("Stalemate")
    return _("Fish") if says_fish(rules) else _("Blocked")


def bonus_name(bonus: str) -> str:
    return _("Capicúa") if bonus == "capicua" else _("Chuchazo")
