"""Every tile of a branched layout, however small that makes them.

Spinners that are packed closely can leave no way to lay every arm flat. A branch is then drawn
apart from the rest, and a pair of tags shows where it joins.
"""

from math import inf, sqrt

from referee.engine.layout import Layout
from referee.web.board.search import Search
from referee.web.board.shapes import HALF, Box, Drawing, Frame, Mark, Tag, around
from referee.web.board.tree import PATIENCE, Tree

ROOMINESS = (4.5, 7, 11, 17)  # the frames to try, before arms are let run as far as they like
WORTH_BENDING = 0.85  # a frame must be at most this share of the size with straight arms


def whole_tree(tree: Tree, shape: Frame) -> Drawing:
    """Only the proportions of `shape` matter."""
    drawings = []
    parts = [list(range(len(tree.layout.laid)))]
    while parts:
        part = parts.pop()
        search = tree.search(part, Frame(inf, inf))
        if search.run(2 * PATIENCE):
            drawings.append(tree.drawing(_tighter(tree, part, shape, search)))
        else:
            parts += _split(tree.layout, part, search.steps[search.stuck].at)
    return drawings[0] if len(drawings) == 1 else _side_by_side(drawings, shape)


def _tighter(tree: Tree, part: list[int], shape: Frame, loose: Search) -> Search:
    bounds = around(way.extent for way in loose.laid)
    for roominess in ROOMINESS:
        frame = shape.times(sqrt(roominess / shape.roominess(len(part))))
        if frame.scale_for(bounds.width, bounds.height) > WORTH_BENDING:
            break
        search = tree.search(part, frame)
        if search.run(PATIENCE):
            return search
    return loose


def _split(layout: Layout, part: list[int], stuck: int) -> list[list[int]]:
    """Take off the spinner that the stuck tile grows from, or failing that the tile itself."""
    parents = {at: joins.at for at in part[1:] if (joins := layout.laid[at].joins)}
    root = stuck
    while root in parents and not layout.laid[root].branches:
        root = parents[root]
    if root not in parents:
        root = stuck if stuck in parents else part[-1]
    branch = {root}
    for at, parent in parents.items():
        if parent in branch:
            branch.add(at)
    return [sorted(branch), [at for at in part if at not in branch]]


def _side_by_side(drawings: list[Drawing], shape: Frame) -> Drawing:
    drawings.sort(key=lambda drawing: -drawing.bounds.height)
    boxes = [drawing.bounds for drawing in drawings]
    widths = {sum(box.width + HALF for box in boxes[:count]) for count in range(len(boxes) + 1)}
    shelvings = (_shelve(boxes, width) for width in sorted(widths))
    corners, _ = max(shelvings, key=lambda shelving: shape.scale_for(*shelving[1]))
    whole = Drawing()
    for drawing, box, (x, y) in zip(drawings, boxes, corners, strict=True):
        by = x - box.left, y - box.top
        whole.tiles += (tile.moved(*by) for tile in drawing.tiles)
        whole.marks += (Mark(m.end, m.tile.moved(*by), m.box.moved(*by)) for m in drawing.marks)
        whole.tags += (Tag(tag.at, tag.box.moved(*by)) for tag in drawing.tags)
    return whole


def _shelve(boxes: list[Box], width: int) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """The corner of each box in rows of about this width, and the size of them all."""
    corners = []
    x = y = right = bottom = 0
    for box in boxes:
        if x and x + box.width > width:
            x, y = 0, bottom + HALF
        corners.append((x, y))
        right, bottom = max(right, x + box.width), max(bottom, y + box.height)
        x += box.width + HALF
    return corners, (right, bottom)
