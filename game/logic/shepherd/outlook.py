"""What the screen of Flock tells someone who plans: the proved moves, and the ground that each storm will leave."""

from functools import cached_property, lru_cache

from ..dealing.solver import SolverView, Step, simplest
from ..field.board import Board
from ..field.cells import Cell, Cells
from ..state.position import Position
from ..state.setup import Setup
from ..storms.wind import ground_left, shelter_needed


class Outlook:
    """It keeps no mine but those that the numbers prove."""

    def __init__(self, setup: Setup, position: Position, step: Step = simplest) -> None:
        board, storms = position.board, position.storms_by_moves
        self.grid, self.clear, self.craters = board.grid, board.clear, board.craters
        self.safe, self.mines = _proved(board, step)
        self.tracks = {number: sheep.track for number, sheep in enumerate(position.sheep) if sheep.out}
        self.winds = [gust.wind for gust in setup.layout.forecast[storms:]]
        self.grounds = ground_left(board, self.winds)  # in each calm, if no move were made
        self._moves_left, self._calm = position.schedule.moves_left or 0, setup.rules.storm_moves

    @cached_property
    def proved(self) -> tuple[Cell, ...]:
        return self.grid.listed(self.safe | self.mines)

    def move_at(self, cell: Cell) -> str:
        """For a proved cell."""
        return f"{'detonate' if self.grid.has(self.mines, cell) else 'clear'} {cell[0]} {cell[1]}"

    def moves_until_after(self, calm: int) -> int:
        """How many can be made before the storm that ends a calm. This calm is 0."""
        return self._moves_left + calm * self._calm

    def lands_safe(self, sheep: int) -> bool:
        return any(map(self.grid.has, self.grounds, self.tracks[sheep]))

    def needed_for(self, cell: Cell, calm: int) -> Cells:
        """For it to be clear in a later calm. A proved mine would be a crater by then."""
        return shelter_needed(self.grid, cell, self.winds[:calm], self.craters | self.mines)

    def distance(self, cell: Cell, ground: Cells) -> int:
        """From the nearest cell of that ground, counting diagonals as 1."""
        reached, steps = self.grid.only(cell), 0
        while not reached & ground and reached != self.grid.all:
            reached, steps = self.grid.around(reached), steps + 1
        return steps


@lru_cache(maxsize=256)  # lines of play often begin alike
def _proved(board: Board, step: Step) -> tuple[Cells, Cells]:
    """The safe cells and the mines that follow from the numbers which show."""
    grid, unknown, numbers = board.grid, board.covered, board.clear & ~board.craters
    while True:
        hidden = board.mines & unknown
        safe, mines = step(SolverView(grid, unknown, numbers, grid.tally(hidden), hidden.bit_count()))
        if not (safe or mines):
            settled = board.covered & ~unknown
            return settled & ~board.mines, settled & board.mines
        unknown &= ~(safe | mines)
