"""A walk to a far cell, worked out beforehand. Like all foresight it goes by the screen alone."""

from typing import NamedTuple

from ..events import EventKind
from ..field.cells import Cell, Cells
from ..moves import DIRECTIONS, ahead, parse
from ..solving import routes
from ..state.position import Position
from ..state.setup import Setup
from ..turns import box_turn, ghost_turn
from ..turns.outcomes import Outcomes
from ..turns.turn_state import TurnState
from .foresight import Foresight, act, foresee


class Stride(NamedTuple):
    move: str
    cell: Cell  # that it steps on, or detonates
    foreseen: Foresight


def plan_walk(setup: Setup, position: Position, goal: Cell, now: int, *, detonate: bool) -> list[Stride]:
    """The moves that step on the goal, or that detonate it from the first cell in reach. Empty if there is no way.

    It ends early with a move that would be caught, or after which nothing can be foreseen.
    """
    turn = TurnState(setup, position, Outcomes(setup.seed), now)
    ends, strides = walk_ends(setup, position, goal, detonate=detonate), list[Stride]()
    arrived = turn.grid.has(ends, turn.walker)
    for ring in () if arrived else routes.shortest_walks(position.board, turn.walker, ends, position.ghosts):
        strides.append(stride := _step_into(turn, ring))
        if stride.foreseen.caught or len(strides) == position.schedule.moves_left:
            return strides
        act(turn, parse(stride.move))
        ghost_turn.answer_move(turn)
        box_turn.count_down(turn)
        if any(event.kind is EventKind.THROWN for event in turn.events):  # chance decides where it lands
            return strides
    if detonate and turn.grid.has(ends, turn.walker):
        blast = parse(f"detonate {goal[0]} {goal[1]}")
        strides.append(Stride(blast.text, goal, foresee(setup, turn.position, blast, now)))
    return strides


def walk_ends(setup: Setup, position: Position, goal: Cell, *, detonate: bool) -> Cells:
    """Where a walk may end: on the goal, or on any cell from which that can be detonated."""
    board, grid = position.board, position.board.grid
    if not detonate:
        return grid.only(goal) & (board.footing | board.covered)
    ends = 0
    for way in DIRECTIONS.values():
        cell = goal
        for _ in range(setup.modifiers.reach):
            if not grid.has(board.clear & ~board.terrain.solid, cell := ahead(cell, way)):
                break
            ends |= grid.only(cell)
    return ends & board.footing


def _step_into(turn: TurnState, ring: Cells) -> Stride:
    """One that is not caught, if there is a choice."""
    steps = {f"step {name}": ahead(turn.walker, way) for name, way in DIRECTIONS.items()}
    strides = (
        Stride(move, cell, foresee(turn.setup, turn.position, parse(move), turn.now))
        for move, cell in steps.items()
        if turn.grid.has(ring, cell)
    )
    return min(strides, key=lambda stride: stride.foreseen.caught)
