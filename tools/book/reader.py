"""A player who has only some of the ideas, and always uses the easiest."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from game.logic.dealing.solver import SolverView, one_number
from game.logic.field.board import Board
from game.logic.field.cells import Cells
from game.logic.solving import ideas as finders
from game.logic.solving.exact.clues import Budget
from game.logic.solving.knowledge import Knowledge
from game.logic.solving.notes import Finding, Idea, Notes
from game.logic.solving.supposing import steps_by_supposing

_FINDERS: dict[Idea, Callable[[Notes], Iterable[Finding]]] = {
    Idea.WITHIN: finders.two_numbers,
    Idea.THREE_NUMBERS: finders.three_numbers,
    Idea.MINES_LEFT: lambda notes: (*finders.count_and_one_number(notes), *finders.count_and_several_numbers(notes)),
}


class Round(NamedTuple):
    idea: Idea
    cells: Cells  # all that the idea proves here
    before: Board
    after: Board


def up_to(idea: Idea) -> frozenset[Idea]:
    return frozenset(each for each in Idea if each <= idea)


def easiest(board: Board, ideas: Collection[Idea]) -> tuple[Idea, Cells] | None:
    grid, numbers = board.grid, board.clear & ~board.craters
    seen = grid, board.covered, numbers, grid.tally(board.mines), board.mines.bit_count()
    safe, mines = one_number(SolverView(*seen))
    if Idea.ONE_NUMBER in ideas and safe | mines:
        return Idea.ONE_NUMBER, safe | mines
    notes = Notes(board.picture(), Knowledge(*seen))
    for first_idea, finder in _FINDERS.items():
        if first_idea in ideas and (findings := [each for each in finder(notes) if each.idea in ideas]):
            idea = min(each.idea for each in findings)
            return idea, grid.of(cell for each in findings if each.idea is idea for cell in each.safe | each.mines)
    if Idea.MANY_NUMBERS in ideas and (cells := _by_supposing(board, notes)):
        return Idea.MANY_NUMBERS, cells
    return None


def _by_supposing(board: Board, notes: Notes) -> Cells:
    """What a player can prove with the Pencil: suppose a cell to be what it is not, and follow that through."""
    grid = board.grid
    claims = ((cell, grid.has(board.mines, cell)) for cell in grid.listed(board.covered))
    return grid.of(cell for step in steps_by_supposing(claims, notes, Budget(sys.maxsize)) for cell in step.cells)


def acted_on(board: Board, cells: Cells, *, craters: bool) -> Board:
    blasts = cells & board.mines
    left = board.craters | blasts if craters else board.craters
    return Board(board.grid, board.mines & ~blasts, board.clear, craters=left).opened(cells)


def rounds(board: Board, ideas: Collection[Idea], *, craters: bool = True) -> Iterator[Round]:
    """Until every mine is detonated, or the reader sticks."""
    while board.mines and (found := easiest(board, ideas)):
        after = acted_on(board, found[1], craters=craters)
        yield Round(*found, board, after)
        board = after


def finishes(board: Board, ideas: Collection[Idea], *, craters: bool = True) -> bool:
    return any(not each.after.mines for each in rounds(board, ideas, craters=craters))


def solution(board: Board, ideas: Collection[Idea], *, craters: bool = True) -> list[str]:
    """A move at a time. Of equally easy ones, a detonation, and then whichever opens most."""
    grid, moves = board.grid, []
    while board.mines and (found := easiest(board, ideas)):
        cells = grid.listed((found[1] & board.mines) or found[1])
        afters = {cell: acted_on(board, grid.only(cell), craters=craters) for cell in cells}
        x, y = max(cells, key=lambda cell: afters[cell].clear.bit_count())
        moves.append(f"{'detonate' if grid.has(board.mines, (x, y)) else 'clear'} {x} {y}")
        board = afters[x, y]
    return moves
