"""Where ghosts appear and how they chase."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from .cells import Cell, Grid, steps_between, touching
from .dealing.dice import Dice

FAR = 6  # steps from the walker, for a ghost that appears
FIRST_FREEZE = range(5, 26)
RETURN_FREEZE = 5
REST_EVERY = 4  # moves
TIMER_MS = 2500


class GhostKind(StrEnum):
    CHASER = "chaser"


@dataclass(frozen=True, slots=True)
class Ghost:
    cell: Cell
    frozen: int  # moves
    due: int = field(default=TIMER_MS, compare=False, repr=False)  # when a restless one steps anyway
    kind: GhostKind = field(default=GhostKind.CHASER, repr=False)


Ghosts = tuple[Ghost, ...]

TARGETS: dict[GhostKind, Callable[[Ghost, Cell], Cell]] = {GhostKind.CHASER: lambda ghost, walker: walker}
"""The cell that each kind of ghost makes for, given the walker's."""


def far_from(grid: Grid, walker: Cell, ghosts: Ghosts = ()) -> list[Cell]:
    """The cells at which a ghost may appear. The smallest board has more of them than it can have ghosts."""
    taken = {ghost.cell for ghost in ghosts}
    return [cell for cell in grid.listed(grid.all) if steps_between(cell, walker) >= FAR and cell not in taken]


def place_ghosts(grid: Grid, walker: Cell, count: int, dice: Dice) -> Ghosts:
    return tuple(Ghost(cell, dice.pick(FIRST_FREEZE)) for cell in dice.sample(far_from(grid, walker), count))


def moves_to_rest(moves_made: int) -> int:
    """1 if the ghosts rest on the coming move, 2 if on the one after, and so on."""
    return REST_EVERY - moves_made % REST_EVERY


def after_move(ghosts: Ghosts, walker: Cell, moves_made: int, now: int) -> Ghosts:
    """The ghosts' answer to the move that follows `moves_made` others."""
    resting = moves_to_rest(moves_made) == 1
    chased = _chase(ghosts, walker, now, lambda ghost: not resting)
    return tuple(replace(g, frozen=g.frozen - 1, due=now + TIMER_MS) if g.frozen else g for g in chased)


def next_due(ghosts: Ghosts) -> int | None:
    return min((ghost.due for ghost in ghosts if not ghost.frozen), default=None)


def after_timer(ghosts: Ghosts, walker: Cell, now: int) -> Ghosts:
    return _chase(ghosts, walker, now, lambda ghost: ghost.due <= now)


def stuck(ghosts: Ghosts, walker: Cell) -> bool:
    """Whether no timer can move any of them."""
    return _chase(ghosts, walker, 0, lambda ghost: True) == ghosts


def after_waiting(ghosts: Ghosts, ms: int) -> Ghosts:
    """Stuck ghosts, once all the whole turns of their timers in that time have come to nothing."""
    return tuple(ghost if ghost.frozen else replace(ghost, due=ghost.due + ms - ms % TIMER_MS) for ghost in ghosts)


def with_timers_delayed(ghosts: Ghosts, ms: int) -> Ghosts:
    return tuple(replace(ghost, due=ghost.due + ms) for ghost in ghosts)


def with_timers_reset(ghosts: Ghosts, now: int) -> Ghosts:
    return tuple(replace(ghost, due=now + TIMER_MS) for ghost in ghosts)


def at(ghosts: Ghosts, cell: Cell) -> Ghosts:
    return tuple(ghost for ghost in ghosts if ghost.cell == cell)


def next_to(ghosts: Ghosts, cell: Cell) -> Ghosts:
    return tuple(ghost for ghost in ghosts if touching(ghost.cell, cell))


def without(ghosts: Ghosts, victims: Ghosts) -> Ghosts:
    return tuple(ghost for ghost in ghosts if ghost not in victims)


def _sign(number: int) -> int:
    return max(-1, min(number, 1))


def _chase(ghosts: Ghosts, walker: Cell, now: int, steps: Callable[[Ghost], bool]) -> Ghosts:
    moved = list(ghosts)
    for turn, ghost in enumerate(ghosts):
        if not ghost.frozen and steps(ghost):
            taken = {other.cell for other in moved}
            target = TARGETS[ghost.kind](ghost, walker)
            cell = next((cell for cell in _ways(ghost.cell, target) if cell not in taken), ghost.cell)
            moved[turn] = Ghost(cell, 0, now + TIMER_MS, ghost.kind)
    return tuple(moved)


def _ways(ghost: Cell, target: Cell) -> tuple[Cell, Cell]:
    """A step along the longer gap, then along the other. Where there is no gap, that is the ghost's own cell."""
    (x, y), dx, dy = ghost, target[0] - ghost[0], target[1] - ghost[1]
    across, down = (x + _sign(dx), y), (x, y + _sign(dy))
    return (across, down) if abs(dx) >= abs(dy) else (down, across)
