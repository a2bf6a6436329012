"""Making sure that somebody's puzzle can be solved with no guess."""

from dataclasses import replace

from ..dealing.solver import SolverView, simplest
from ..dealing.work import finish
from ..events import EventKind
from ..field.board import Board
from ..field.cells import Cells
from ..moves import Verb, parse
from ..solving.exact.clues import Budget
from ..solving.exact.deduction import prove
from ..solving.knowledge import read
from ..state.position import Status, first_position
from ..turns.strict import SEARCH_STEPS
from .planning import Plan, TooManyPositions, is_failed, shortest_win
from .puzzle import Puzzle
from .puzzle_text import PuzzleText


def checked_puzzle(file: str, text: str | bytes) -> Puzzle:
    """With a solution, which is found if it gives none. Raises PuzzleError, with the file, the line and the cause."""
    source = PuzzleText(file, text)
    puzzle = source.puzzle()
    with source.blaming(source.settings.get("solution")):
        if puzzle.solution:
            _check_solution(puzzle)
            return puzzle
        return replace(puzzle, solution=_plan(puzzle) if puzzle.needs_plan else _reason_out(puzzle))


def _check_solution(puzzle: Puzzle) -> None:
    game = puzzle.game()
    if puzzle.most_moves and len(puzzle.solution) > puzzle.most_moves:
        raise ValueError(f"The solution has more than the {puzzle.most_moves} moves that are allowed.")
    for number, move in enumerate(puzzle.solution, start=1):
        if parse(move).verb in (Verb.HINT, Verb.UNDO, Verb.QUERY):
            raise ValueError(f"Move {number}, {move}, has no place in a solution.")
        if reason := game.why_not(move):
            raise ValueError(f"Move {number}, {move}, cannot be made. {reason}")
        if game.play(move)[0].kind is EventKind.GUESSED:
            raise ValueError(f"Move {number}, {move}, needs a guess: the screen does not settle that cell.")
        if is_failed(game.position):
            raise ValueError(f"Move {number}, {move}, loses.")
    if game.status is not Status.WON:
        raise ValueError("The solution ends before the puzzle is won.")


def _plan(puzzle: Puzzle) -> Plan:
    rules = puzzle.setup.rules
    if not (rules.has_storms or puzzle.setup.modifiers.bag):
        _reason_out(puzzle)  # for the better message
    try:
        plan = finish(shortest_win(puzzle.setup, first_position(puzzle.setup), puzzle.most_moves))
    except TooManyPositions:
        raise ValueError('It has too many lines of play to search. Give one that wins, after "solution:".') from None
    if plan is None:
        within = f" in {puzzle.most_moves} moves" if puzzle.most_moves else ""
        raise ValueError(f"It cannot be won{within}, or it needs a guess.")
    return plan


def _reason_out(puzzle: Puzzle) -> Plan:
    board, moves = puzzle.setup.layout.board, []
    budget = Budget(10 * SEARCH_STEPS)
    while board.mines:
        for x, y in board.grid.listed(_proved(board, budget)):
            only = board.grid.only((x, y))
            if board.mines & only:
                moves.append(f"detonate {x} {y}")
                board = board.detonated(only, crater=puzzle.setup.rules.craters)
            elif board.mines and board.covered & only:
                moves.append(f"clear {x} {y}")
                board = board.opened(only)
    return tuple(moves)


def _proved(board: Board, budget: Budget) -> Cells:
    known, _ = read(board.picture(), board.mines.bit_count())
    safe, mines = simplest(SolverView(known.grid, known.unknown, known.numbers, known.need, known.mines))
    complete = True
    if not (safe or mines):
        safe, mines, complete = prove(known, budget.part(SEARCH_STEPS))
    if not (safe or mines):
        x, y = board.grid.listed(board.mines)[0]
        fault = "It needs a guess" if complete else "It is too hard to check"
        raise ValueError(f"{fault}: nothing can be proved with {known.mines} to find, such as the mine at {x} {y}.")
    return safe | mines
