"""Tiles and sets of them."""

from functools import cache
from typing import NamedTuple


class Tile(NamedTuple):
    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        """The tile with these halves, given in either order."""
        return cls(max(one, other), min(one, other))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other_half(self, half: int) -> int:
        return self.pips - half

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


DOUBLE_BLANK = Tile(0, 0)


@cache
def full_set(top: int) -> frozenset[Tile]:
    return frozenset(Tile(high, low) for high in range(top + 1) for low in range(high + 1))


@cache
def suit(top: int, number: int) -> frozenset[Tile]:
    """Every tile of the set that shows this number."""
    return frozenset(Tile.of(number, other) for other in range(top + 1))
