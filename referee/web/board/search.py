"""Finding a place for every tile of a tree, so that no two collide.

Each tile goes straight on where it can and bends where it must. When one has nowhere to go, the
search goes back to the latest tile that was in its way (conflict-directed backjumping).
"""

from collections.abc import Sequence
from typing import NamedTuple

from referee.web.board.poses import Footprint, Needs, Piece, Pose, footprint, way_on
from referee.web.board.shapes import Frame

# A box in the way: its edges, the step that laid it, and the step from which it is gone.
_Block = tuple[int, int, int, int, int, int]
_Edges = tuple[int, int, int, int]
_SOLID = 10_000  # a tile is never gone, unlike the room that is kept for one


class Step(NamedTuple):
    """A tile or a marker to lay. `parent` and `heirs` are indexes of other steps."""

    at: int  # the tile, or the one that the marker belongs to
    parent: int
    slot: int
    piece: Piece
    needs: Needs
    heirs: tuple[int, ...]  # for each need, the step that fills it, or one past the last


class Search:
    def __init__(self, steps: Sequence[Step], frame: Frame, first: Pose) -> None:
        self.steps, self.frame = steps, frame
        self.laid: list[Footprint] = []
        self.stuck = 0  # the furthest step that was tried
        self._blocks: list[_Block] = []
        self._blocks_before: list[int] = []
        self._bounds: list[_Edges] = []
        self._first = footprint(first, steps[0].needs)

    def run(self, patience: int, neat: bool = False) -> bool:
        """Lay every piece, or give up after going back `patience` times.

        If `neat`, every crosswise double lies straight ahead of the tile that it joins.
        """
        if not self._lay(0, self._first, set()):
            return False
        tried = [0] * len(self.steps)
        culprits: list[set[int]] = [set() for _ in self.steps]
        while (depth := len(self.laid)) < len(self.steps):
            _, parent, slot, piece, needs, _ = self.steps[depth]
            way = way_on(self.laid[parent].pose, slot, piece, needs, tried[depth])
            if way and not (neat and piece == "crosswise" and tried[depth]):
                tried[depth] += 1
                self._lay(depth, way, culprits[depth])
                continue
            self.stuck = max(self.stuck, depth)
            blamed = culprits[depth] | {parent}
            back = max(blamed)
            patience -= 1
            if not back or patience < 0:
                return False
            culprits[back] |= blamed - {back}
            for later in range(back + 1, depth + 1):
                tried[later], culprits[later] = 0, set()
            del self._blocks[self._blocks_before[back] :]
            del self.laid[back:], self._bounds[back:], self._blocks_before[back:]
        return True

    def _lay(self, depth: int, way: Footprint, culprits: set[int]) -> bool:
        left, top, right, bottom = way.extent
        if depth:
            x0, y0, x1, y1 = self._bounds[-1]
            left, top, right, bottom = min(left, x0), min(top, y0), max(right, x1), max(bottom, y1)
        if right - left > self.frame.width or bottom - top > self.frame.height:
            return False
        if (culprit := self._in_the_way(depth, way)) is not None:
            culprits.add(culprit)
            return False
        self.laid.append(way)
        self._bounds.append((left, top, right, bottom))
        self._blocks_before.append(len(self._blocks))
        until = len(self.steps) if way.pose.piece == "marker" else _SOLID
        self._blocks.append((*way.box, depth, until))
        for room, heir in zip(way.rooms, self.steps[depth].heirs, strict=True):
            self._blocks.append((*room, depth, heir))
        return True

    def _in_the_way(self, depth: int, way: Footprint) -> int | None:
        """A tile may touch no tile but its parent. Kept room may touch anything."""
        parent = self.steps[depth].parent
        is_tile = way.pose.piece != "marker"
        left, top, right, bottom = way.extent
        for x0, y0, x1, y1, owner, until in self._blocks:
            if until <= depth or x0 > right or x1 < left or y0 > bottom or y1 < top:
                continue
            gap = 1 if is_tile and until == _SOLID and owner != parent else 0
            for a0, b0, a1, b1 in (way.box, *way.rooms):
                if x0 - gap < a1 and a0 < x1 + gap and y0 - gap < b1 and b0 < y1 + gap:
                    return owner
                gap = 0
        return None
