"""A branched layout, drawn as it lies.

Each tile goes straight on where it can and bends where it must. When one has nowhere to go, the
search goes back to the latest tile that was in its way (conflict-directed backjumping). Tiles are
tried in the order that they were laid, so a new one seldom moves the others.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from referee.engine.layout import BACK, FRONT, TIPS, Layout
from referee.web.board.ends import Sign, Signs, joined_tiles
from referee.web.board.shapes import HALF, Box, Drawing, Frame, Link, Mark, Placed, around, place


class _Port(NamedTuple):
    """The middle of the edge where a tile can be joined, and the way out from there."""

    x: int
    y: int
    dx: int
    dy: int

    def room(self, halves: int) -> Box:
        x, y, dx, dy = self
        if dx:
            left = x if dx > 0 else x - halves * HALF
            return Box(left, y - 1, left + halves * HALF, y + 1)
        top = y if dy > 0 else y - halves * HALF
        return Box(x - 1, top, x + 1, top + halves * HALF)


class _Pose(NamedTuple):
    """One way to lay a tile: its near half, or its middle if crosswise, and where it points."""

    x: int
    y: int
    dx: int
    dy: int
    crosswise: bool

    def placed(self, at: int) -> Placed:
        x, y, dx, dy, crosswise = self
        return place(at, x - dy, y - dx, dy, dx) if crosswise else place(at, x, y, dx, dy)

    def port(self, slot: int) -> _Port:
        x, y, dx, dy, crosswise = self
        if slot == BACK:
            return _Port(x - dx, y - dy, -dx, -dy)
        if slot == FRONT:
            reach = 1 if crosswise else 3
            return _Port(x + reach * dx, y + reach * dy, dx, dy)
        dx, dy = (dy, -dx) if slot == TIPS[0] else (-dy, dx)
        return _Port(x + HALF * dx, y + HALF * dy, dx, dy)


class _Step(NamedTuple):
    """A tile as the search has laid it."""

    pose: _Pose
    tile: Placed
    rooms: dict[int, Box]  # kept free at each slot, for a marker or the next tile
    bounds: Box  # of everything so far
    blocks_before: int


# A box in the way: its edges, the depth that laid it, and the depth from which it is gone.
_Block = tuple[int, int, int, int, int, float]


class _Search:
    def __init__(
        self, layout: Layout, signs: Signs, order: Sequence[int], frame: Frame, in_line: bool
    ) -> None:
        self.layout, self.signs, self.order, self.frame = layout, signs, order, frame
        self.in_line = in_line
        self.depth_of = {at: depth for depth, at in enumerate(order)}
        self.joined = joined_tiles(layout)
        self.long_rooms = {end[:2] for end, sign in signs.items() if sign is Sign.PLACE}
        self.steps: list[_Step] = []
        self.blocks: list[_Block] = []

    def run(self, patience: int) -> bool:
        """Lay every tile, unless that takes more than `patience` tries beyond one for each."""
        untried: list[Iterator[_Pose]] = []
        culprits: list[set[int]] = []
        spent = deepest = 0
        while (depth := len(self.steps)) < len(self.order):
            if depth == len(untried):
                untried.append(self._poses(depth))
                culprits.append(set())
            deepest = max(deepest, depth)
            spent += 1
            if spent > deepest + patience:
                return False
            if any(self._lay(depth, pose, culprits[depth]) for pose in untried[depth]):
                continue
            if not depth:
                return False
            blamed = culprits[depth] | {self._parent(depth)}
            back = max(blamed)
            culprits[back] |= blamed - {back}
            del self.blocks[self.steps[back].blocks_before :]
            del self.steps[back:], untried[back + 1 :], culprits[back + 1 :]
        return True

    def _parent(self, depth: int) -> int:
        joins = self.layout.laid[self.order[depth]].joins
        return self.depth_of[joins.at] if joins and depth else -1

    def _poses(self, depth: int) -> Iterator[_Pose]:
        laid = self.layout.laid[self.order[depth]]
        crosswise = laid.branches or (laid.tile.is_double and not self.in_line)
        if not depth or not laid.joins:
            yield _Pose(0, 0, 1, 0, crosswise)
            yield _Pose(0, 0, 0, 1, crosswise)
            return
        parent = self.steps[self._parent(depth)].pose
        x, y, dx, dy = parent.port(laid.joins.slot)
        yield _Pose(x + dx, y + dy, dx, dy, crosswise)
        if crosswise:
            return
        # Bend away from the middle first, or clockwise when neither way is outwards.
        clockwise = y * dx - x * dy >= 0
        for sx, sy in ((-dy, dx), (dy, -dx)) if clockwise else ((dy, -dx), (-dy, dx)):
            yield _Pose(x + dx, y + dy, sx, sy, False)
            if not parent.crosswise:
                yield _Pose(x - dx + HALF * sx, y - dy + HALF * sy, sx, sy, False)

    def _lay(self, depth: int, pose: _Pose, culprits: set[int]) -> bool:
        at = self.order[depth]
        tile = pose.placed(at)
        rooms = {
            slot: pose.port(slot).room(2 if (at, slot) in self.long_rooms else 1)
            for slot in self._slots(depth)
        }
        bounds = around([self.steps[-1].bounds if depth else tile.box, tile.box, *rooms.values()])
        if bounds.width > self.frame.width or bounds.height > self.frame.height:
            return False
        culprit = self._in_the_way(depth, tile.box, list(rooms.values()))
        if culprit is not None:
            culprits.add(culprit)
            return False
        self.steps.append(_Step(pose, tile, rooms, bounds, len(self.blocks)))
        self.blocks.append((*tile.box, depth, inf))
        for slot, room in rooms.items():
            child = self.joined.get((at, slot), -1)
            self.blocks.append((*room, depth, self.depth_of.get(child, len(self.order))))
        return True

    def _slots(self, depth: int) -> list[int]:
        laid = self.layout.laid[self.order[depth]]
        slots = [] if depth else [BACK]
        if not laid.closed:
            slots += (FRONT, *TIPS) if laid.branches else (FRONT,)
        return slots

    def _in_the_way(self, depth: int, box: Box, rooms: list[Box]) -> int | None:
        """A tile may touch no tile but its parent; the rooms of markers may touch anything."""
        parent = self._parent(depth)
        left, top, right, bottom = around([box, *rooms])
        for x0, y0, x1, y1, owner, until in self.blocks:
            if x0 > right or x1 < left or y0 > bottom or y1 < top or until <= depth:
                continue
            if until == inf and owner != parent and box.touches(Box(x0, y0, x1, y1)):
                return owner
            for other in (box, *rooms):
                if x0 < other.right and other.left < x1 and y0 < other.bottom and other.top < y1:
                    return owner
        return None

    def drawing(self) -> Drawing:
        drawing = Drawing([step.tile for step in self.steps])
        for end in self.signs:
            if end.at in self.depth_of:
                step = self.steps[self.depth_of[end.at]]
                drawing.marks.append(Mark(end, step.tile, step.rooms[end.slot]))
        return drawing


def tree(layout: Layout, signs: Signs, frame: Frame, in_line: bool) -> Drawing | None:
    """The layout inside `frame`, if a short search finds a way. `in_line` is for later doubles."""
    search = _Search(layout, signs, range(len(layout.laid)), frame, in_line)
    return search.drawing() if search.run(30) else None
