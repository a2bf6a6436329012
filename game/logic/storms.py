"""What a storm does to the board.

A storm's outcome is written as a digit for each mine in reading order, laid out like a telephone's keys
(1 is up and left, 5 stays, 9 is down and right), then the column and row of each lightning strike.
"""

import re
from dataclasses import replace

from .board import Board
from .cells import Cell, Cells, Grid, indices, single
from .dice import Dice
from .fair import make_fair
from .rules import Rules

_OUTCOME = re.compile(r"([1-9]+)((?: [0-9]{1,3} [0-9]{1,3})*)")


def roll(rules: Rules, board: Board, walker: Cell | None, dice: Dice) -> str:
    """Choose the outcome of a storm."""
    drift = _Drift(board.shrunk(walker), walker, dice)
    struck = make_fair(rules, drift, walker, dice) if rules.fair else 0
    return drift.digits() + "".join(f" {x} {y}" for x, y in board.grid.listed(struck))


def blow(board: Board, walker: Cell | None, outcome: str) -> tuple[Board, Cells]:
    """The board after a storm, and where lightning struck. Raises ValueError for an impossible outcome."""
    grid, shrunk, origins = board.grid, board.shrunk(walker), indices(board.mines)
    parts = _OUTCOME.fullmatch(outcome)
    if not parts or len(parts[1]) != len(origins):
        raise ValueError("A storm does not say where each mine went.")
    gusts = _gusts(grid)
    landings = [origin + gusts[digit] for origin, digit in zip(origins, parts[1], strict=True)]
    places = [int(word) for word in parts[2].split()]
    strikes = list(zip(places[::2], places[1::2], strict=True))
    if min(landings) < 0 or max(landings) >= grid.all.bit_length() or not all(c in grid for c in strikes):
        raise ValueError("A storm reaches off the board.")
    mines, struck = grid.of_indices(landings), grid.of(strikes)
    if (mines & shrunk.covered & ~struck).bit_count() != len(origins):
        raise ValueError("A storm puts a mine where none can be.")
    return _settled(shrunk, mines, walker, struck), struck


def _settled(shrunk: Board, mines: Cells, walker: Cell | None, struck: Cells) -> Board:
    return replace(shrunk, mines=mines).opened(shrunk.grid.only(walker) | struck)


def _gusts(grid: Grid) -> dict[str, int]:
    """How far each digit carries a mine's index."""
    return {str(n + 1): grid.index((n % 3 - 1, n // 3 - 1)) for n in range(9)}


class _Drift:
    """Mines in the air: each may land where it was, or on a free cell that touches that."""

    def __init__(self, shrunk: Board, walker: Cell | None, dice: Dice) -> None:
        self._shrunk, self._walker, self._dice = shrunk, walker, dice
        self._gusts = _gusts(shrunk.grid)
        self._origin_of: dict[int, int] = {}
        free = set(indices(shrunk.covered & ~shrunk.mines))
        gusts = list(self._gusts.values())
        for origin in indices(shrunk.mines):
            free.add(origin)
            landing = dice.pick([origin + gust for gust in gusts if origin + gust in free])
            free.remove(landing)
            self._origin_of[landing] = origin
        self.mines = shrunk.grid.of_indices(self._origin_of)

    def board(self, struck: Cells) -> Board:
        return _settled(self._shrunk, self.mines, self._walker, struck)

    def move(self, mine: int, barred: Cells, preferred: Cells) -> None:
        near = self._shrunk.grid.around(single(self._origin_of[mine]))
        if free := near & self._shrunk.covered & ~self.mines & ~barred:
            # A walker who is left on a lone clear cell can go nowhere unless it shows 0.
            free = free & ~self._shrunk.grid.around(self._shrunk.grid.only(self._walker)) or free
            landing = self._dice.index_in(free & preferred or free)
            self._origin_of[landing] = self._origin_of.pop(mine)
            self.mines ^= single(mine) | single(landing)

    def digits(self) -> str:
        digit_of = {gust: digit for digit, gust in self._gusts.items()}
        gust_from = {origin: landing - origin for landing, origin in self._origin_of.items()}
        return "".join(digit_of[gust_from[origin]] for origin in sorted(gust_from))
