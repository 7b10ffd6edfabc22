"""The simulator's own layout. It shares no logic with the engine, and so can check it."""

from dataclasses import dataclass

from referee.engine.tiles import Tile


@dataclass
class Piece:
    tile: Tile
    sides: list[int]  # the numbers still free on its sides
    tips: int = 0  # how many of a branching double's tips are still free


class Felt:
    def __init__(self, rules):
        self.rules = rules
        self.pieces = []
        self.unplayed = {Tile(a, b) for a in range(rules.top + 1) for b in range(a + 1)}

    def places(self, tile):
        """Every piece that this tile may join now."""
        first = self.pieces[0]
        opening = self.rules.layout in ("star", "alternating") and (first.sides or first.tips)
        return [piece for piece in ([first] if opening else self.pieces) if self._fits(tile, piece)]

    def fitting(self, tiles):
        return [tile for tile in tiles if self.places(tile)]

    def is_dead(self):
        without_doubles = self.rules.fish == "without-double"
        return not any(
            self.places(t) for t in self.unplayed if not (without_doubles and t.is_double)
        )

    def numbers(self):
        """What the free sides show."""
        return [number for piece in self.pieces for number in piece.sides]

    def count(self):
        free = [piece for piece in self.pieces if piece.sides]
        return sum(p.tile.pips if p.tile.is_double else sum(p.sides) for p in free)

    def lay(self, tile, on=None, closed=False):
        sides = list(tile)
        if on:
            (number,) = set(tile) & set(on.sides or on.tile)
            sides.remove(number)
            if on.sides:
                on.sides.remove(number)
            else:
                on.tips -= 1
        tips = 2 if tile.is_double and self._next_double_branches() else 0
        self.pieces.append(Piece(tile, []) if closed else Piece(tile, sides, tips))
        self.unplayed.remove(tile)

    def _fits(self, tile, piece):
        free = piece.sides or ([piece.tile.high] if piece.tips else [])
        if not any(number in tile for number in free):
            return False
        if self.rules.layout != "alternating" or piece.tile.is_double or tile.is_double:
            return True
        return self.rules.spent_double == "opens" and Tile(free[0], free[0]) not in self.unplayed

    def _next_double_branches(self):
        if self.rules.layout in ("star", "cross") or self.rules.spinners == "first":
            return not any(piece.tile.is_double for piece in self.pieces)
        return self.rules.spinners == "all"
