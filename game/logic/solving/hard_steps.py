"""Whether a position asks for thought."""

from ..cells import Cells, same, zero
from . import hints
from .hints import HintKind, HintRequest
from .knowledge import read


def is_hard(request: HintRequest) -> bool:
    """Whether a move can be proved, but none by single numbers."""
    return not _single_numbers_prove_a_move(request) and hints.advise(request).kind is not HintKind.GUESS


def _single_numbers_prove_a_move(request: HintRequest) -> bool:
    """What they prove that is no move, such as a mine in Ghost Mines, may lead on to one."""
    known, mines = read(request.picture, request.mines_left)
    grid, safe = known.grid, request.promised
    at_hand: Cells = grid.all if request.reach is None else request.reach
    while not (safe | (mines if request.detonating else 0)) & at_hand:
        known = known.knowing(safe, mines)
        safe = grid.around(zero(known.need, known.numbers)) & known.unknown
        mines = grid.around(same(known.need, grid.tally(known.unknown), known.numbers)) & known.unknown
        if not (safe or mines):
            return False
    return True
