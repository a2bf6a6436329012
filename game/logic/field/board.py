"""The minefield: what lies under it, what is clear, and how clearing spreads."""

from functools import lru_cache
from typing import NamedTuple

from .cells import Cell, Cells, Grid
from .terrain import NO_TERRAIN, Landscape


class Board(NamedTuple):
    grid: Grid
    mines: Cells
    clear: Cells = 0
    stale: Cells = 0  # clear, but numberless until re-checked
    craters: Cells = 0  # clear, but numberless; a storm without wind fills them
    shown: Cells = 0  # mines that the player can see
    terrain: Landscape = NO_TERRAIN  # it counts as clear, since it hides nothing

    @property
    def covered(self) -> Cells:
        return self.grid.all & ~self.clear

    @property
    def numberless(self) -> Cells:
        """The cells that no re-check gives a number, and that the wind never takes."""
        return self.craters | self.terrain.all

    @property
    def footing(self) -> Cells:
        """The clear cells that a walker can stand on."""
        return self.clear & ~self.terrain.all

    def opened(self, cells: Cells) -> "Board":
        """Clear safe cells: zeros spread, and every stale area that this reaches is renewed."""
        grid, clear, stale = self.grid, self.clear, self.stale
        zeros = grid.all & ~grid.around(self.mines) & ~self.numberless
        while cells:
            clear |= cells
            if stale:
                stale &= ~grid.flood(cells, clear)
            cells = grid.around(grid.flood(clear, zeros & ~stale)) & ~clear
        return Board(grid, self.mines, clear, stale, self.craters, self.shown, self.terrain)

    def detonated(self, mine: Cells, *, crater: bool) -> "Board":
        craters = self.craters | mine if crater else self.craters
        return self._replace(mines=self.mines & ~mine, craters=craters, shown=self.shown & ~mine).opened(mine)

    def showing(self, cells: Cells) -> "Board":
        """With any mines among these cells in view."""
        return self._replace(shown=self.shown | (cells & self.mines))

    def area(self, cell: Cell) -> Cells:
        """The connected clear area that holds a cell."""
        return self.grid.flood(self.grid.only(cell), self.clear)

    def reach(self, walker: Cell) -> Cells:
        """The clear cells that can be walked to."""
        return self.grid.flood(self.grid.only(walker), self.footing, on_foot=True)

    def number(self, cell: Cell) -> int | None:
        """What a cell shows, if it shows a number."""
        only = self.grid.only(cell)
        readable = only & self.clear & ~self.stale & ~self.numberless
        return (self.grid.around(only) & self.mines).bit_count() if readable else None

    def picture(self, queries: Cells = 0) -> str:
        return _picture(self, queries)


@lru_cache(maxsize=2)  # Strict, the hints and the screen each ask for the same one
def _picture(board: Board, queries: Cells) -> str:
    covered = board.covered
    layers = {"#": covered, "?": covered & queries, "~": board.stale, "o": board.craters, "*": board.shown}
    return board.grid.text(layers | board.terrain.layers(), board.grid.tally(board.mines))
