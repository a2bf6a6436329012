"""A player's picture of a storm, and of the moves that they can see. It is far quicker than the game's own."""

from functools import lru_cache
from typing import NamedTuple

from game.logic.dealing.solver import SolverView, one_number, simplest
from game.logic.field.board import Board
from game.logic.field.cells import Cell, Cells
from game.logic.storms.wind import downwind, lost_ground

from . import reader


class SeenMove(NamedTuple):
    text: str
    cell: Cells
    thought: int  # 0 for a mine by one number, and one more for each further round of reasoning
    after: Board


@lru_cache(maxsize=4096)
def seen_moves(board: Board, most_thought: int) -> tuple[SeenMove, ...]:
    grid, numbers, unknown = board.grid, board.clear & ~board.craters, board.covered
    moves = []
    for thought in range(most_thought + 1):
        hidden = board.mines & unknown
        view = SolverView(grid, unknown, numbers, grid.tally(hidden), hidden.bit_count())
        safe, mines = simplest(view) if thought else one_number(view)
        unknown &= ~(safe | mines)
        for x, y in grid.listed(safe | mines):
            only = grid.only((x, y))
            text = f"{'detonate' if only & mines else 'clear'} {x} {y}"
            moves.append(SeenMove(text, only, thought, reader.acted_on(board, only, craters=True)))
    return tuple(moves)


@lru_cache(maxsize=4096)
def after_storm(board: Board, wind: Cell) -> Board | None:
    """None if it could move a mine, since nobody can plan beyond that."""
    grid, lost = board.grid, lost_ground(board, None, wind)
    clear = board.clear & ~lost
    stale = grid.around(lost) & clear & ~board.craters
    held = grid.around(clear & ~stale & ~board.craters)
    if board.mines & ~held & downwind(grid, lost, (-wind[0], -wind[1])):
        return None
    return board._replace(clear=clear & ~stale).opened(stale)
