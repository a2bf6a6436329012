"""The shortest way to win a puzzle, by a full search of the moves that Strict allows."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from ..dealing.work import Work
from ..field.cells import Cell, steps_between
from ..ghosts import REST_EVERY
from ..lookahead.trial_moves import after_move, brings_storm, proved_moves
from ..moves import DIRECTIONS, ahead
from ..sheep import SheepStatus
from ..state.position import Position, Status
from ..state.setup import Setup
from ..turns.outcomes import Outcomes
from ..turns.storm_turn import storm_brought
from ..turns.turn import Turn

MOST_EFFORT = 4_000_000  # a few seconds' worth
MOVE_EFFORT, STORM_EFFORT = 250, 5000
MOST_MINES_TOURED = 6  # the time to find a tour doubles with each

Plan = tuple[str, ...]


class TooManyPositions(Exception):
    """The search gave up, so nothing is known."""


class PlanStep(NamedTuple):
    before: Position
    move: str
    made: Position  # before any storm that the move brings
    after: Position

    @property
    def storms(self) -> int:
        """How many had passed before it."""
        return self.before.storms_by_moves


def shortest_win(
    setup: Setup,
    start: Position,
    most_moves: int | None = None,
    allows: Callable[[PlanStep], bool] = lambda step: True,
    most_effort: int = MOST_EFFORT,
) -> Work[Plan | None]:
    """None if there is no way within so many moves, by the steps that are allowed. Raises TooManyPositions.

    This is A*. A storm is slow to work out, so that is left until its position is the most promising.
    """
    order, fewest_to = count(), {_key(start): 0}
    queue: list[tuple[int, int, int, Plan, Position, Position]] = []
    plan: Plan = ()
    position = start
    while position.status is Status.PLAYING:
        if most_effort < 0:
            raise TooManyPositions
        for move in proved_moves(setup, position):
            made = after_move(setup, position, move)
            most_effort -= MOVE_EFFORT
            yield MOVE_EFFORT
            if not is_failed(made) and not _sheep_doomed(position, made):
                least = len(plan) + 1 + fewest_moves_left(made)
                if most_moves is None or least <= most_moves:
                    heappush(queue, (least, -len(plan), next(order), (*plan, move), position, made))
        while True:
            if not queue:
                return None
            *_, plan, before, made = heappop(queue)
            position = made
            if brings_storm(before, made):
                yield from _storm_in_progress(setup, made).work_left()  # a hard one would not fit in a frame
                position = _storm(setup, made)
                most_effort -= STORM_EFFORT
                yield MOVE_EFFORT
            is_new = len(plan) < fewest_to.get(_key(position), len(plan) + 1)
            in_time = position.status is Status.WON or len(plan) != most_moves
            if is_new and in_time and not is_failed(position) and allows(PlanStep(before, plan[-1], made, position)):
                fewest_to[_key(position)] = len(plan)
                break
    return plan


def step(setup: Setup, position: Position, move: str) -> PlanStep:
    made = after_move(setup, position, move)
    return PlanStep(position, move, made, _storm(setup, made) if brings_storm(position, made) else made)


def is_failed(position: Position) -> bool:
    """A puzzle wants every sheep."""
    return position.status is Status.LOST or any(sheep.status is SheepStatus.LOST for sheep in position.sheep)


def fewest_moves_left(position: Position) -> int:
    """No win can take fewer. Where mines cannot move, a walker must go round them all."""
    if position.status is Status.WON:
        return 0
    if position.sheep:
        return 0  # the storm that a move brings may blow them all to safety
    mines = position.board.grid.listed(position.board.mines)
    if position.walker and position.schedule.moves_left is None:
        return len(mines) + _shortest_tour(position.walker, frozenset(mines[:MOST_MINES_TOURED]))
    return len(mines)


@lru_cache(maxsize=8192)
def _shortest_tour(start: Cell, mines: frozenset[Cell]) -> int:
    """The fewest steps that pass beside every mine, were nothing in the way."""
    spots = ((mine, ahead(mine, way)) for mine in mines for way in DIRECTIONS.values())
    return min((steps_between(start, spot) + _shortest_tour(spot, mines - {mine}) for mine, spot in spots), default=0)


def _sheep_doomed(before: Position, made: Position) -> bool:
    return brings_storm(before, made) and any(len(sheep.track) == 1 for sheep in made.sheep)


_storm_in_progress = lru_cache(maxsize=512)(storm_brought)  # moves in another order often come to the same position


@lru_cache(maxsize=512)
def _storm(setup: Setup, position: Position) -> Position:
    turn = Turn(setup, position, Outcomes(setup.seed), 0)
    turn.end_storm(_storm_in_progress(setup, position))
    return turn.position


def _key(position: Position) -> Hashable:
    """All that bears on what can happen next."""
    rest = position.moves % REST_EVERY if position.ghosts else 0
    return position.board, position.walker, position.ghosts, rest, position.bag, position.schedule, position.sheep
