"""Strict: whether the screen settles a move, and if not, how it could have been fatal.

The reasoning is given only the screen, so a stopped guess tells the player only what the picture already did.
"""

from functools import lru_cache
from typing import NamedTuple

from ..dealing.solver import SolverView, simplest
from ..events import Arrangement
from ..field.cells import Cell, Cells, first
from ..solving.exact.clues import Budget
from ..solving.exact.deduction import prove
from ..solving.knowledge import COVERED, Knowledge, read
from ..state.position import Position
from .verdicts import Verdict

SEARCH_STEPS = 300_000  # about a tenth of a second


class Screen(NamedTuple):
    """All that a verdict rests on."""

    picture: str
    mines_left: int
    box: Cell | None  # which lies only on a safe cell


def screen_of(position: Position) -> Screen:
    return Screen(position.board.picture(), position.board.mines.bit_count(), position.box)


def verdict(screen: Screen, cell: Cell) -> Verdict:
    """On a covered cell."""
    known = _after_steps(screen)
    if not known.grid.has(known.unknown, cell):
        return Verdict.SETTLED
    known, complete = _after_search(screen)
    if not known.grid.has(known.unknown, cell):
        return Verdict.SETTLED
    return Verdict.GUESS if complete else Verdict.TOO_HARD


def settled(screen: Screen) -> Cells:
    """Every covered cell on which a move would be made."""
    known, _ = _after_search(screen)
    return known.grid.find(screen.picture.split(), COVERED) & ~known.unknown


def fatal_arrangement(screen: Screen, cell: Cell, *, mine: bool) -> Arrangement:
    """For a guess: that cell as a mine or as safe, and the unsettled cells that share a number with it.

    A whole arrangement would give away every cell that can be proved.
    """
    known, _ = _after_search(screen)
    grid, guessed = known.grid, known.grid.only(cell)
    near = (grid.around(grid.around(guessed) & known.numbers) & known.unknown) | guessed
    safe, mines = (0, guessed) if mine else (guessed, 0)
    while near & ~(safe | mines):
        more_safe, more_mines, complete = prove(known.knowing(safe, mines), Budget(SEARCH_STEPS))
        safe, mines = safe | more_safe, mines | more_mines
        if not complete:
            break
        safe |= first(near & ~(safe | mines))  # it is not forced, so it may be supposed safe
    return Arrangement(grid.listed(mines & near), grid.listed(safe & near))


@lru_cache(maxsize=2)  # a screen may ask about a move in every frame
def _after_steps(screen: Screen) -> Knowledge:
    """What the dealers' solver leaves. It is quick on any board, so the move that Fair promises is never too hard."""
    known, mines = read(screen.picture, screen.mines_left)
    safe = known.grid.only(screen.box) & known.unknown
    while True:
        known = known.knowing(safe, mines)
        safe, mines = simplest(SolverView(known.grid, known.unknown, known.numbers, known.need, known.mines))
        if not (safe or mines):
            return known


@lru_cache(maxsize=2)
def _after_search(screen: Screen) -> tuple[Knowledge, bool]:
    """What the exact search leaves, and whether it finished."""
    known = _after_steps(screen)
    safe, mines, complete = prove(known, Budget(SEARCH_STEPS))
    return known.knowing(safe, mines), complete
