"""What a storm does to the board.

A storm's outcome is written as a digit for each mine in reading order, laid out like a telephone's keys
(1 is up and left, 5 stays, 9 is down and right), then the column and row of each lightning strike.
"""

import re

from .board import Board
from .cells import Cell, Cells, indices
from .dealing.dice import Dice
from .dealing.drift import Drift, digit_offsets, settled
from .dealing.fair import make_fair
from .rules import Rules

_OUTCOME = re.compile(r"([1-9]+)((?: [0-9]{1,3} [0-9]{1,3})*)")


def roll(rules: Rules, board: Board, walker: Cell | None, dice: Dice) -> str:
    """Choose the outcome of a storm."""
    drift = Drift(board.shrunk(walker), walker, dice)
    struck = make_fair(rules, drift, walker, dice) if rules.fair else 0
    return drift.digits() + "".join(f" {x} {y}" for x, y in board.grid.listed(struck))


def blow(board: Board, walker: Cell | None, outcome: str) -> tuple[Board, Cells]:
    """The board after a storm, and where lightning struck. Raises ValueError for an impossible outcome."""
    grid, shrunk, origins = board.grid, board.shrunk(walker), indices(board.mines)
    parts = _OUTCOME.fullmatch(outcome)
    if not parts or len(parts[1]) != len(origins):
        raise ValueError("A storm does not say where each mine went.")
    offsets = digit_offsets(grid)
    landings = [origin + offsets[digit] for origin, digit in zip(origins, parts[1], strict=True)]
    places = [int(word) for word in parts[2].split()]
    strikes = list(zip(places[::2], places[1::2], strict=True))
    if min(landings) < 0 or max(landings) >= grid.all.bit_length() or not all(c in grid for c in strikes):
        raise ValueError("A storm reaches off the board.")
    mines, struck = grid.of_indices(landings), grid.of(strikes)
    if (mines & shrunk.covered & ~struck).bit_count() != len(origins):
        raise ValueError("A storm puts a mine where none can be.")
    return settled(shrunk, mines, walker, struck), struck
