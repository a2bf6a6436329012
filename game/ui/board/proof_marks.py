"""Draws the marks that a hint's words speak of."""

import pyxel

from ...logic.field.cells import Cell
from ...logic.solving.advice import HintKind
from ...wimp.colours import BLACK, NAVY, YELLOW
from ...wimp.geometry import Rect
from ...words.proofs.pages import Marks
from ..art import atlas
from ..art.sprites import ground_colour, stamp
from .aids.pencil import draw_supposed
from .scene import Scene

_SETTLED = {
    HintKind.SAFE: atlas.MARK_SAFE,
    HintKind.RECHECK: atlas.MARK_SAFE,
    HintKind.MINE: atlas.MARK_MINE,
    HintKind.GUESS: atlas.MARK_GUESS,
}


def draw(marks: Marks, scene: Scene, view: Rect) -> None:
    projection = scene.projection
    for cells, sprite in (
        (marks.dotted, atlas.DOTS),
        (marks.striped, atlas.STRIPES),
        (marks.known_mines, atlas.PROVED_MINE),
        (marks.known_safe, atlas.PROVED_SAFE),
        (marks.supposed_mines, atlas.PENCILLED_MINE),
        (marks.supposed_safe, atlas.PENCILLED_SAFE),
    ):
        for cell in cells:
            stamp(*projection.rect(cell)[:2], sprite, projection.zoom)
    for cell in marks.marked:
        if marks.supposed:
            draw_supposed(projection.rect(cell), projection.zoom, mine=marks.kind is HintKind.MINE)
        else:
            stamp(*projection.rect(cell)[:2], _SETTLED[marks.kind], projection.zoom)
    for cell in marks.lit:
        if view.overlaps(projection.rect(cell)):
            _light(cell, scene)
    for cell in marks.marked:
        pyxel.rectb(*projection.rect(cell).inset(-1 - scene.now // 400 % 2), BLACK)


def _light(cell: Cell, scene: Scene) -> None:
    """The frame is for those who cannot tell the colours apart."""
    rect, symbol = scene.projection.rect(cell), scene.ground.rows[cell[1]][cell[0]]
    tile = atlas.TILES[symbol]
    if symbol not in "78":  # their digits are white
        pyxel.pal(ground_colour(tile), YELLOW)
    stamp(rect.x, rect.y, tile, scene.projection.zoom)
    pyxel.pal()
    for out in range(max(2, scene.projection.zoom)):  # bold enough to stand out from a storm's red outlines
        pyxel.rectb(*rect.inset(-out), NAVY)
