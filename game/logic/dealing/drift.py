"""Mines in the air, and how a storm's outcome is written. No draw here may change.

An outcome is a digit for each mine in reading order, laid out like a telephone's keys (1 is up and left, 5 stays,
9 is down and right), then the column and row of each lightning strike.
"""

import re

from ..dice import Dice
from ..field.board import Board
from ..field.cells import Cell, Cells, Grid, indices, single
from .work import EFFORT_PER_MINE, Work

_OUTCOME = re.compile(r"([1-9]+)((?: [0-9]{1,3} [0-9]{1,3})*)")


class Drift:
    """Where each mine has come down so far. Each kind of storm says where one may."""

    def __init__(self, ground: Board, walker: Cell | None, dice: Dice) -> None:
        """`ground` is what the storm leaves of the board, with the mines still where they were."""
        self._ground, self._walker, self._dice = ground, walker, dice
        self._origin_of: dict[int, int] = {}  # of each mine that has been in the air, by where it is now
        self.mines = ground.mines

    def board(self, struck: Cells) -> Board:
        return settled(self._ground, self.mines, self._walker, struck)

    def outcome(self, struck: Cells) -> Work[str]:
        grid = self._ground.grid
        digit_of = {offset: digit for digit, offset in digit_offsets(grid).items()}
        offset_from = {origin: landing - origin for landing, origin in self._origin_of.items()}
        yield len(offset_from)
        digits = "".join([digit_of[offset_from.get(origin, 0)] for origin in indices(self._ground.mines)])
        yield len(digits)
        return digits + "".join(f" {x} {y}" for x, y in grid.listed(struck))

    def _scatter(self, loose: Cells, offsets: list[int], open_ground: Cells, *, refill: bool) -> Work[None]:
        """Each loose mine in turn picks among the free cells at these offsets, of which its own is always one.

        With `refill`, the cell that a mine has left is free for the next.
        """
        free, origins = set(indices(open_ground)), indices(loose)
        yield (len(free) + len(origins)) // 3
        for origin in origins:
            landing = self._dice.pick([origin + offset for offset in offsets if not offset or origin + offset in free])
            if refill:
                free.add(origin)
            free.discard(landing)
            self._origin_of[landing] = origin
            yield EFFORT_PER_MINE
        self.mines = (self.mines & ~loose) | self._ground.grid.of_indices(self._origin_of)
        yield len(self._origin_of)

    def _origin(self, mine: int) -> Cells:
        return single(self._origin_of.get(mine, mine))

    def _land(self, mine: int, among: Cells) -> None:
        landing = self._dice.index_in(among)
        self._origin_of[landing] = self._origin_of.pop(mine, mine)
        self.mines ^= single(mine) | single(landing)


def settled(ground: Board, mines: Cells, walker: Cell | None, struck: Cells) -> Board:
    """The board once the mines have landed, the walker has re-checked, and lightning has struck."""
    return ground._replace(mines=mines).opened(ground.grid.only(walker) | struck)


def digit_offsets(grid: Grid) -> dict[str, int]:
    """How far each digit carries a mine's index."""
    return {str(n + 1): grid.index((n % 3 - 1, n // 3 - 1)) for n in range(9)}


def read_outcome(ground: Board, allowed_offsets: list[int], outcome: str) -> tuple[Cells, Cells]:
    """The mines after a storm, and where lightning struck. Raises ValueError if no storm could do that."""
    grid, origins = ground.grid, indices(ground.mines)
    parts = _OUTCOME.fullmatch(outcome)
    if not parts or len(parts[1]) != len(origins):
        raise ValueError("A storm does not say where each mine went.")
    offsets = digit_offsets(grid)
    if any(offsets[digit] not in allowed_offsets for digit in set(parts[1])):
        raise ValueError("A storm carries a mine against the wind.")
    landings = [origin + offsets[digit] for origin, digit in zip(origins, parts[1], strict=True)]
    places = [int(word) for word in parts[2].split()]
    strikes = list(zip(places[::2], places[1::2], strict=True))
    if min(landings) < 0 or max(landings) >= grid.all.bit_length() or not all(c in grid for c in strikes):
        raise ValueError("A storm reaches off the board.")
    mines, struck = grid.of_indices(landings), grid.of(strikes)
    if (mines & ground.covered & ~struck).bit_count() != len(origins):
        raise ValueError("A storm puts a mine where none can be.")
    return mines, struck
