"""Tiles and the board, as SVG. They are styled by tiles.css and board.css."""

from referee.web.board.sprites import half_svg, tile_sprites, tile_svg
from referee.web.board.svg import board_svg

__all__ = ["board_svg", "half_svg", "tile_sprites", "tile_svg"]
