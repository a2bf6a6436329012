"""What single numbers prove, one after another. This is far quicker than asking for a hint."""

from ..cells import Cell, same, zero
from .hints import HintRequest
from .knowledge import read


def prove(request: HintRequest, cell: Cell) -> bool:
    """Whether they settle a covered cell, either way."""
    known, mines = read(request.picture, request.mines_left)
    grid, safe = known.grid, request.promised
    while not grid.has(safe | mines, cell):
        known = known.knowing(safe, mines)
        safe = grid.around(zero(known.need, known.numbers)) & known.unknown
        mines = grid.around(same(known.need, grid.tally(known.unknown), known.numbers)) & known.unknown
        if not (safe or mines):
            return False
    return True
