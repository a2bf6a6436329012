"""A guess that Strict has stopped, drawn as one way in which it would have been fatal."""

from typing import NamedTuple

import pyxel

from ....logic.events import Arrangement
from ....logic.field.cells import Cell
from ....wimp.colours import BLACK, YELLOW
from ..projection import Projection
from .pencil import draw_supposed


class Guess(NamedTuple):
    cell: Cell
    arrangement: Arrangement

    @property
    def cells(self) -> list[Cell]:
        return [self.cell, *self.arrangement.mines, *self.arrangement.safe]

    def draw(self, projection: Projection) -> None:
        """The pencil's marks, and a ring that is not a death's white, say that all this is only supposed."""
        zoom, mines = projection.zoom, self.arrangement.mines
        for cell in *mines, *self.arrangement.safe:
            draw_supposed(projection.rect(cell), zoom, mine=cell in mines)
        for out, colour in enumerate((BLACK, YELLOW, YELLOW, BLACK)):
            pyxel.ellib(*projection.rect(self.cell).inset(-zoom - out), colour)
