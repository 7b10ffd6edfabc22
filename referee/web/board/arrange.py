"""Which way a layout is drawn in the room that there is, and how large."""

from collections.abc import Iterator
from math import inf

from referee.engine.layout import Layout
from referee.engine.rules import Rules
from referee.web.board.ends import Signs
from referee.web.board.shapes import HALF, Drawing, Frame
from referee.web.board.snake import snake
from referee.web.board.strips import strips
from referee.web.board.tree import tree

READABLE = 22  # the least side of a half, in pixels, at which a tree is worth drawing
SIZE_STEP = 1.25  # sizes come in coarse steps, since each new one rearranges the tiles
MARGIN = 0.3  # round the drawing, in grid steps


def largest_half(width: int, height: int) -> float:
    """The side of a half, in pixels, when there is room to spare."""
    steps = 3
    while READABLE * SIZE_STEP ** (steps + 1) <= min(width / 11, height / 7):
        steps += 1
    return READABLE * SIZE_STEP**steps


def arrange(
    rules: Rules, layout: Layout, signs: Signs, width: int, height: int, whole: bool = False
) -> Drawing:
    in_line = rules.layout == "star"
    if rules.can_branch:
        for half in _sizes(width, height, least=READABLE):
            if drawing := tree(layout, signs, _frame(width, height, half), in_line):
                return drawing
    if not _is_branched(layout):
        return _line(layout, signs, width, height)
    if whole and (drawing := tree(layout, signs, Frame(inf, inf), in_line)):
        return drawing
    return strips(layout, signs, _frame(width, height, largest_half(width, height) * 0.6))


def _is_branched(layout: Layout) -> bool:
    joins = [laid.joins for laid in layout.laid if laid.joins]
    return any(end.is_tip for end in (*layout.ends, *joins))


def _line(layout: Layout, signs: Signs, width: int, height: int) -> Drawing:
    for half in _sizes(width, height, least=1):
        frame = _frame(width, height, half)
        drawing = snake(layout, signs, frame.width)
        if drawing.bounds.height <= frame.height:
            break
    return drawing


def _sizes(width: int, height: int, least: float) -> Iterator[float]:
    half = largest_half(width, height)
    while round(half, 6) >= least:
        yield half
        half /= SIZE_STEP


def _frame(width: int, height: int, half: float) -> Frame:
    return Frame(width / half * HALF - 2 * MARGIN, height / half * HALF - 2 * MARGIN)
