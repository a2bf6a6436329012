"""The wind: which way it blows, and what it takes. All but its way follows from the screen."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..dice import Dice, mixed_seed
from ..field.board import Board
from ..field.cells import Cell, Cells, Grid
from ..rules import Rules

WINDS = (0, -1), (1, 0), (0, 1), (-1, 0)  # toward the north, east, south and west


@lru_cache(maxsize=8)
def seeded_wind(rules: Rules, seed: int, storms: int) -> Cell | None:
    """The way toward which it blows, once so many storms have passed."""
    if not (rules.wind and rules.has_storms):
        return None
    return Dice(mixed_seed(rules, seed), f"wind/{storms}").pick(WINDS)


def downwind_offsets(wind: Cell) -> list[Cell]:
    """The three cells that touch a cell on the side that the wind goes to, in reading order."""
    dx, dy = wind
    return [(dx or across, dy or across) for across in (-1, 0, 1)]


def downwind(grid: Grid, cells: Cells, wind: Cell) -> Cells:
    reached = 0
    for dx, dy in downwind_offsets(wind):
        reached |= grid.moved(cells, dx, dy)
    return reached & grid.all


@lru_cache(maxsize=2)  # a screen asks again in every frame
def lost_ground(board: Board, walker: Cell | None, wind: Cell, shelter: int = 1) -> Cells:
    """The clear cells that have a covered cell upwind, but for craters, terrain and what is sheltered."""
    grid = board.grid
    spared = board.numberless | sheltered(grid, walker, shelter) | grid.moved(board.terrain.solid, *wind)
    return board.clear & downwind(grid, board.covered, wind) & ~spared


def sheltered(grid: Grid, walker: Cell | None, shelter: int) -> Cells:
    """The square that reaches so many cells from a walker."""
    cells = grid.only(walker)
    for _ in range(shelter):
        cells = grid.around(cells)
    return cells


def ground_left(board: Board, winds: Iterable[Cell]) -> list[Cells]:
    """What is clear now, and what is sure to be after each of those storms, where there is no walker."""
    grid, grounds = board.grid, [board.clear]
    for wind in winds:
        lost = downwind(grid, grid.all & ~grounds[-1], wind) & ~board.craters
        grounds.append(grounds[-1] & ~lost)
    return grounds


def shelter_needed(grid: Grid, cell: Cell, winds: Sequence[Cell], craters: Cells) -> Cells:
    """The cells that must all be clear now, for one to be clear still after those storms. A crater needs none."""
    needed = grid.only(cell)
    for dx, dy in reversed(winds):
        needed |= downwind(grid, needed & ~craters, (-dx, -dy))
    return needed
