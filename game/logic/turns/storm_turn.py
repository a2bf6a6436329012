"""What a storm does to the board. `wind.py` has what a player can foresee, and `dealing/` what chance decides."""

from ..dealing.dealers import dealer_for
from ..dealing.drift import read_outcome, settled
from ..dealing.storm import Storm, StormStart
from ..dealing.work import Work, finish
from ..dice import Dice
from ..field.board import Board
from ..field.cells import Cell, Cells
from ..state.position import Position
from ..state.setup import Setup

# The effort that each millisecond of a storm pays for. A large board needs more, and is allowed a longer frame.
LEAST_PACE, MOST_PACE, CELLS_PER_PACE = 150, 780, 8


def storm_on(setup: Setup, position: Position, wind: Cell | None) -> Storm:
    """A given board has the storms of the dealer that would deal its rules."""
    start = StormStart(setup.rules, position.board, position.walker, wind, setup.modifiers.shelter)
    return dealer_for(setup.rules).storm(start)


def blow(storm: Storm, outcome: str) -> tuple[Board, Cells]:
    """The board after a storm, and where lightning struck. Raises ValueError for an impossible outcome."""
    mines, struck = read_outcome(storm.ground, storm.offsets, outcome)
    if (mines ^ storm.ground.mines) & storm.held:
        raise ValueError("A storm changes a number in the lee.")
    return settled(storm.ground, mines, storm.walker, struck), struck


class StormInProgress:
    """Chooses a storm's outcome bit by bit while it blows. The pace has no bearing on the outcome."""

    def __init__(self, storm: Storm, seed: int, number: int) -> None:
        """The first storm's number is 1."""
        self.storm, self._seed, self._number = storm, seed, number
        self._pace = min(LEAST_PACE + storm.ground.grid.all.bit_count() // CELLS_PER_PACE, MOST_PACE)
        self._work = self._roll()
        self._allowance = 0
        self._outcome = ""

    @property
    def done(self) -> bool:
        return bool(self._outcome)

    def work_for(self, ms: int) -> None:
        self._allowance += ms * self._pace
        while self._allowance > 0 and not self.done:
            self._allowance -= next(self._work, 0)

    def work_left(self) -> Work[None]:
        """For a caller that sets its own pace. It may stop at any point, and the work is kept."""
        while (effort := next(self._work, None)) is not None:
            yield effort

    def outcome(self) -> str:
        finish(self._work)
        return self._outcome

    def _roll(self) -> Work[None]:
        self._outcome = yield from self.storm.roll(Dice(self._seed, f"storm/{self._number}"))

    def __reduce__(self) -> tuple[object, ...]:
        """A generator cannot be copied or pickled, so the copy of a game starts this work again."""
        return StormInProgress, (self.storm, self._seed, self._number)


def storm_brought(setup: Setup, made: Position) -> StormInProgress:
    """By the last move of a calm, which led to this position."""
    storms = made.storms_by_moves
    return StormInProgress(storm_on(setup, made, setup.wind(storms - 1)), setup.seed, storms)
