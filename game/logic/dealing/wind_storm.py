"""The storm with wind, which is dealer 2's. No draw here may change.

It covers the lost ground, and blows loose mines on to it. The numbers that touch that ground go stale. All other
numbers are in the lee, and stay true.
"""

from typing import NamedTuple

from ..dice import Dice
from ..field.board import Board
from ..field.cells import Cell, Cells
from ..rules import Rules
from ..storms.wind import downwind, downwind_offsets, lost_ground
from .drift import Drift
from .fair import make_fair
from .solver import SolverView, one_number
from .work import Work, board_effort

TRIES = 6


def steps_for_tries(rules: Rules) -> int:
    """No further drift is tried after so many solver steps. On a large board each is slow, and six would not fit."""
    return 30_000_000 // (6000 + rules.cells)


class _Faults(NamedTuple):
    """Of one fair drift, gravest first. The drift with the least is kept."""

    lightning: bool
    gives_ground: bool
    easy_mines: int
    ground_left: int


class WindStorm:
    def __init__(self, rules: Rules, board: Board, walker: Cell | None, wind: Cell, shelter: int) -> None:
        self._rules, self._before, self.walker, self._wind = rules, board, walker, wind
        grid, lost = board.grid, lost_ground(board, walker, wind, shelter)
        clear = board.clear & ~lost
        stale = (board.stale | grid.around(lost)) & clear & ~board.numberless
        lee = clear & ~stale & ~board.numberless
        self._lost, self.held = lost, grid.around(lee) & ~clear
        self.offsets = [0, *map(grid.index, downwind_offsets(wind))]
        self.ground = board._replace(clear=clear, stale=stale, shown=board.shown & self.held)

    def roll(self, dice: Dice) -> Work[str]:
        drift: Drift
        if self._rules.fair:
            drift, struck = yield from self._best_fair_drift(dice)
        else:
            drift, struck = (yield from self._drift(dice)), 0
        return (yield from drift.outcome(struck))

    def _drift(self, dice: Dice) -> Work["_WindDrift"]:
        drift = _WindDrift(self.ground, self.walker, dice, self._wind, self.held)
        yield from drift.scatter(self._lost, self.offsets)
        return drift

    def _best_fair_drift(self, dice: Dice) -> Work[tuple[Drift, Cells]]:
        tried: list[tuple[_Faults, Drift, Cells]] = []
        steps_left = steps_for_tries(self._rules)
        while len(tried) < TRIES and steps_left > 0:
            drift = yield from self._drift(dice)
            struck, steps = yield from make_fair(self._rules, drift, self.walker, dice)
            faults = yield from self._faults(drift, struck)
            tried.append((faults, drift, struck))
            steps_left -= steps
        return min(tried, key=lambda each: each[0])[1:]

    def _faults(self, drift: Drift, struck: Cells) -> Work[_Faults]:
        board = drift.board(struck)
        if not self.walker:  # who has re-checked already, as far as a walker can
            board = board.opened(board.stale)
        yield 10 * board_effort(board.grid)
        ground = board.clear.bit_count()
        easy_mines = (yield from count_easy_mines(board, craters=self._rules.craters)) if self._rules.tricky else 0
        return _Faults(bool(struck), ground > self._before.clear.bit_count(), easy_mines, ground)


def count_easy_mines(board: Board, *, craters: bool) -> Work[int]:
    """How many mines single numbers prove, one after another, before they stick."""
    grid, mines, unknown = board.grid, board.mines, board.covered
    numberless = board.stale | board.numberless | (mines if craters else 0)
    while True:
        hidden, numbers = mines & unknown, grid.all & ~unknown & ~numberless
        safe, found = one_number(SolverView(grid, unknown, numbers, grid.tally(hidden), hidden.bit_count()))
        yield board_effort(grid)
        if not (safe or found):
            return (mines & ~unknown).bit_count()
        unknown ^= safe | found


class _WindDrift(Drift):
    """A mine that is not held may land where it was, or on a free cell downwind of that."""

    def __init__(self, ground: Board, walker: Cell | None, dice: Dice, wind: Cell, held: Cells) -> None:
        super().__init__(ground, walker, dice)
        self._wind, self._held = wind, held

    def scatter(self, lost: Cells, offsets: list[int]) -> Work[None]:
        grid, (dx, dy) = self._ground.grid, self._wind
        loose = self.mines & ~self._held & downwind(grid, lost, (-dx, -dy))
        return self._scatter(loose, offsets, lost, refill=False)

    def move(self, mine: int, barred: Cells, preferred: Cells) -> None:
        origin = self._origin(mine)
        if origin & self._held:
            return
        places = origin | downwind(self._ground.grid, origin, self._wind)
        if free := places & self._ground.covered & ~self._held & ~self.mines & ~barred:
            self._land(mine, (free & preferred) or free)
