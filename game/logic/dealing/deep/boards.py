"""The deal from Maelstrom's catalogue. Neither the file nor any draw here may change.

`tools/maelstrom_catalogue.py` makes the file.
"""

from functools import cache
from importlib.resources import files

from ...dice import Dice
from ...field.board import Board
from ...field.cells import Cells, grid_of
from ...rules import CATALOGUE_RULES
from ...state.setup import Layout
from ..catalogues import catalogue

BOARDS = len(catalogue("maelstrom"))
GRID, MINES = grid_of(CATALOGUE_RULES["width"], CATALOGUE_RULES["height"]), CATALOGUE_RULES["mines"]


def deal(seed: int) -> Layout:
    mines = Dice(seed, "mirror").pick(mirrors(_boards()[seed % BOARDS]))
    return Layout(Board(GRID, mines).opened(GRID.corners))


def mirrors(mines: Cells) -> list[Cells]:
    """The board as it is, then mirrored across, down, and both ways."""
    cells = GRID.listed(mines)
    columns, rows = range(GRID.width), range(GRID.height)
    return [
        GRID.of((across[x], down[y]) for x, y in cells)
        for down in (rows, rows[::-1])
        for across in (columns, columns[::-1])
    ]


@cache
def _boards() -> list[Cells]:
    lines = (files(__package__) / "maelstrom.txt").read_text(encoding="ascii").splitlines()
    return [int(line.split()[0], 16) for line in lines]
