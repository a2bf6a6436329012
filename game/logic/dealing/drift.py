"""How dealer 1's storms move the mines. No draw here may change."""

from dataclasses import replace

from ..board import Board
from ..cells import Cell, Cells, Grid, indices, single
from .dice import Dice


def settled(shrunk: Board, mines: Cells, walker: Cell | None, struck: Cells) -> Board:
    """The board once the mines have landed, the walker has re-checked, and lightning has struck."""
    return replace(shrunk, mines=mines).opened(shrunk.grid.only(walker) | struck)


def digit_offsets(grid: Grid) -> dict[str, int]:
    """How far each digit carries a mine's index."""
    return {str(n + 1): grid.index((n % 3 - 1, n // 3 - 1)) for n in range(9)}


class Drift:
    """Mines in the air: each may land where it was, or on a free cell that touches that."""

    def __init__(self, shrunk: Board, walker: Cell | None, dice: Dice) -> None:
        self._shrunk, self._walker, self._dice = shrunk, walker, dice
        self._offsets = digit_offsets(shrunk.grid)
        self._origin_of: dict[int, int] = {}
        free = set(indices(shrunk.covered & ~shrunk.mines))
        offsets = list(self._offsets.values())
        for origin in indices(shrunk.mines):
            free.add(origin)
            landing = dice.pick([origin + offset for offset in offsets if origin + offset in free])
            free.remove(landing)
            self._origin_of[landing] = origin
        self.mines = shrunk.grid.of_indices(self._origin_of)

    def board(self, struck: Cells) -> Board:
        return settled(self._shrunk, self.mines, self._walker, struck)

    def move(self, mine: int, barred: Cells, preferred: Cells) -> None:
        near = self._shrunk.grid.around(single(self._origin_of[mine]))
        if free := near & self._shrunk.covered & ~self.mines & ~barred:
            # A walker who is left on a lone clear cell can go nowhere unless it shows 0.
            free = (free & ~self._shrunk.grid.around(self._shrunk.grid.only(self._walker))) or free
            landing = self._dice.index_in((free & preferred) or free)
            self._origin_of[landing] = self._origin_of.pop(mine)
            self.mines ^= single(mine) | single(landing)

    def digits(self) -> str:
        digit_of = {offset: digit for digit, offset in self._offsets.items()}
        offset_from = {origin: landing - origin for landing, origin in self._origin_of.items()}
        return "".join(digit_of[offset_from[origin]] for origin in sorted(offset_from))
