"""What a walker's move would do, and where a ghost would catch them. The marks keep to cells' edges, off the digits."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pyxel

from ....logic.field.cells import Cell
from ....logic.lookahead.foresight import Foresight
from ....logic.moves import DIRECTIONS, ahead
from ....wimp.colours import BLACK, ORANGE, RED
from ....wimp.geometry import Rect
from ....wimp.pen import Sprite
from ...art import atlas
from ...art.sprites import stamp, stamp_hollow
from ..projection import Projection

Step = tuple[Cell, Cell]


class Preview(NamedTuple):
    dangers: tuple[Cell, ...] = ()  # on which the walker would be caught
    route: tuple[Cell, ...] = ()  # from the walker's own cell
    ghost_steps: tuple[Step, ...] = ()
    ghosts_end_at: tuple[Cell, ...] = ()  # those that would have moved
    struck: tuple[Cell, ...] = ()  # where a ghost would be killed or thrown back
    reach: tuple[Cell, ...] = ()  # of a blast or an item
    words: str = ""

    @classmethod
    def of(cls, moves: Sequence[Foresight]) -> "Preview":
        """Made one after another."""
        steps = tuple((cell, to) for move in moves for cell, to in move.ghosts if to and to != cell)
        arrivals, last = {to for _, to in steps}, moves[-1]
        return cls(
            ghost_steps=steps,
            ghosts_end_at=tuple(to or cell for cell, to in last.ghosts if (to or cell) in arrivals),
            struck=tuple(cell for cell, to in last.ghosts if to is None),
            reach=last.blast,
        )

    def draw(self, projection: Projection) -> None:
        _outline(self.reach, projection)
        for cell in set(self.ghosts_end_at).difference(self.dangers):
            stamp_hollow(*projection.rect(cell)[:2], atlas.GHOST, projection.zoom)
        for cell in self.dangers:
            _mark_danger(projection.rect(cell), projection.zoom)
        for step in pairwise(self.route):
            _arrow(step, atlas.WALKER_ARROWS, projection)
        for step in self.ghost_steps:
            _arrow(step, atlas.GHOST_ARROWS, projection)
        for cell in self.struck:
            stamp(*projection.rect(cell)[:2], atlas.STRUCK, projection.zoom)


def _mark_danger(cell: Rect, zoom: int) -> None:
    """The smallest cells have no room for the skull."""
    pyxel.rectb(*cell.inset(-1), BLACK)
    for inset in range(max(1, (zoom + 1) * 2 // 3)):
        pyxel.rectb(*cell.inset(inset), RED)
    if zoom > 1:
        scale = max(1, zoom // 2)
        stamp(cell.right - atlas.SKULL.w * scale, cell.y, atlas.SKULL, scale)


def _outline(cells: Sequence[Cell], projection: Projection) -> None:
    sides = [(cell, ahead(cell, way)) for cell in cells for way in DIRECTIONS.values()]
    edges = [_edge(side, projection) for side in sides if side[1] not in cells]
    for colour, spread in (BLACK, 2), (ORANGE, 1):
        for edge in edges:
            pyxel.rect(*edge.inset(-spread), colour)


def _edge(step: Step, projection: Projection) -> Rect:
    """The line between two cells, with no thickness."""
    a, b = map(projection.rect, step)
    return Rect(max(a.x, b.x), max(a.y, b.y), a.w if a.x == b.x else 0, a.h if a.y == b.y else 0)


def _arrow(step: Step, arrows: dict[Cell, Sprite], projection: Projection) -> None:
    (x, y), (to_x, to_y) = step
    sprite, scale = arrows[projection.on_screen((to_x - x, to_y - y))], max(1, projection.zoom // 2)
    middle_x, middle_y = _edge(step, projection).centre
    stamp(middle_x - sprite.w * scale // 2, middle_y - sprite.h * scale // 2, sprite, scale)
