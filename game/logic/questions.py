"""What a screen may ask about a game. Every answer is a plain value.

The first frame needs no reasoning, so `solving` is imported by the questions that use it.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from . import ghosts
from .events import Arrangement
from .field.cells import Cell, Cells, Grid
from .lookahead.foresight import Foresight, foresee
from .lookahead.walks import Stride, plan_walk, walk_ends
from .moves import Move, Verb, parse
from .state.aims import DEMON_BLASTS
from .state.position import Death, Position, Status, hunt_of
from .state.setup import Setup
from .storms.prospects import Prospects, havens
from .storms.schedule import Sky, Weather
from .storms.wind import ground_left, lost_ground, shelter_needed
from .turns import guesses, referee
from .turns.storm_turn import storm_on

if TYPE_CHECKING:
    from .solving.advice import DeathAnalysis
    from .solving.hints import HintRequest


class Questions:
    """About one moment: take a fresh one from `Game.ask` each time."""

    def __init__(
        self, setup: Setup, position: Position, before: Position | None, now: int, last_cell: Cell, queries: Cells
    ) -> None:
        """`before` is the position that an undo would bring back."""
        self._setup, self._position, self._before = setup, position, before
        self._now, self._last_cell, self._queries = now, last_cell, queries
        self._board, self._grid = position.board, position.board.grid

    # Cells

    def on_board(self, cell: Cell) -> bool:
        return cell in self._grid

    def is_covered(self, cell: Cell) -> bool:
        return self._grid.has(self._board.covered, cell)

    def is_clear(self, cell: Cell) -> bool:
        return self._grid.has(self._board.clear, cell)

    def is_shown_mine(self, cell: Cell) -> bool:
        return self._grid.has(self._board.shown, cell)

    def number_at(self, cell: Cell) -> int | None:
        """None for a cell that shows no number."""
        return self._board.number(cell)

    def first_stale_cell(self) -> Cell | None:
        return self._grid.first_cell(self._board.stale)

    def safe_corners(self) -> tuple[Cell, ...]:
        """The covered cells that are marked as safe."""
        return self._grid.listed(self._safe_corners())

    def lightning_at_start(self) -> tuple[Cell, ...]:
        return self._grid.listed(self._setup.layout.struck)

    def picture_with_mines(self) -> str:
        return self._board.showing(self._board.mines).picture()

    def safe_cells_left(self) -> int:
        return (self._board.covered & ~self._board.mines).bit_count()

    # The storm

    def threatened(self) -> frozenset[Cell]:
        wind, shelter = self._wind(), self._setup.modifiers.shelter
        return _as_set(self._grid, lost_ground(self._board, self._position.walker, wind, shelter) if wind else 0)

    def picture_in_storm(self) -> str:
        """The ground that a storm leaves. That follows from what the player saw, so it gives nothing away."""
        storm = storm_on(self._setup, self._position, self._wind())
        return storm.ground.picture(self._queries & storm.held)

    # The sheep

    def prospects(self) -> Prospects:
        flock, forecast = self._position.sheep, self._setup.layout.forecast[self._weather().storms :]
        moves_left, calm = self._position.schedule.moves_left or 0, self._setup.rules.storm_moves
        return Prospects(flock, forecast, moves_left, calm, havens(flock, self._board, forecast))

    def would_last(self, cell: Cell, storms: int) -> bool:
        """Whether a cell, if it alone were cleared now, would still be clear after so many storms."""
        board = self._board._replace(clear=self._board.clear | self._grid.only(cell))
        return self._grid.has(ground_left(board, (gust.wind for gust in self.prospects().forecast))[storms], cell)

    def shelter_for(self, cell: Cell, storms: int) -> tuple[Cell, ...]:
        """The covered cells that must be opened for a clear one to last through so many storms."""
        winds = [gust.wind for gust in self.prospects().forecast[:storms]]
        return self._grid.listed(shelter_needed(self._grid, cell, winds, self._board.craters) & self._board.covered)

    def shepherds_move(self) -> str:
        from .shepherd import guidance

        return guidance.next_move(self._setup, self._position)

    # The walker

    def moves_made(self) -> int:
        return self._position.moves

    def moves_to_rest(self) -> int:
        return ghosts.moves_to_rest(self._position.moves, self._setup.modifiers.rest_every)

    def ghost_timer_ms(self) -> int | None:
        """Until a ghost next steps by its timer, which stands still in a storm. None if none is going to."""
        due = ghosts.next_due(self._position.ghosts)
        if due is None or not self._setup.rules.restless or self._position.status is not Status.PLAYING:
            return None
        weather = self._weather()
        return due - (weather.began if weather.sky is Sky.STORM else self._now)

    def boxes_taken(self) -> int:
        return self._position.boxes

    def box_stays(self) -> int | None:
        """For how many more moves, if not for good."""
        return self._position.box_stays

    def lives(self) -> int:
        return self._position.lives

    def ambushes(self) -> set[Cell]:
        """The cells, other than the walker's and the box's, that ghosts are making for."""
        position = self._position
        awake = [ghost for ghost in position.ghosts if not ghost.frozen]
        targets = (ghosts.target(ghost, hunt_of(self._setup, position)) for ghost in awake)
        return {cell for cell in targets if cell not in (position.walker, position.box)}

    def line_of_fire(self, direction: Cell) -> Cell:
        """The cell that the walker would detonate on that side."""
        return referee.line_of_fire(self._setup, self._position, direction)

    def can_walk_to(self, goal: Cell, *, detonate: bool) -> bool:
        walker, ends = self._position.walker, walk_ends(self._setup, self._position, goal, detonate=detonate)
        return bool(walker and ends & self._grid.beside(self._board.reach(walker)))

    def walk_to(self, goal: Cell, *, detonate: bool) -> list[Stride]:
        """A shortest walk over clear cells, which ends by stepping on the goal or by detonating it."""
        return plan_walk(self._setup, self._position, goal, self._now, detonate=detonate)

    def foresee(self, move: str) -> Foresight:
        """What a walker's step, wait, detonation or item would do to the ghosts."""
        return foresee(self._setup, self._position, parse(move), self._now)

    def step_is_caught(self, direction: Cell) -> bool:
        """Whether the walker would meet a ghost by this step, or in the ghosts' answer to it."""
        step = Move(Verb.STEP, "", direction)
        return bool(self._position.walker) and foresee(self._setup, self._position, step, self._now).caught

    def blasts_to_fell_demon(self) -> int:
        return DEMON_BLASTS - self._position.wounds

    # Reasons

    def death(self) -> Death | None:
        return self._position.death

    def death_analysis(self) -> "DeathAnalysis | None":
        if not (death := self._position.death):
            return None
        from .solving import deaths

        return deaths.analyse(death, self.hint_request())

    def fatal_arrangement(self, move: str) -> Arrangement | None:
        """How a move could be fatal, if the screen does not settle it."""
        return guesses.fatal_arrangement(self._position, parse(move))

    def is_hard_step(self) -> bool:
        """Whether, after any re-check, a move can be proved but none by one number."""
        from .solving import hard_steps

        position, board = self._position, self._board
        if board.stale and not position.walker:
            position = position._replace(board=board.opened(board.stale))
        return position.status is Status.PLAYING and hard_steps.is_hard(self._request(position))

    def hint_request(self) -> "HintRequest":
        """What the player has to go on, or after a death what they had."""
        return self._request(self._before if self._position.death and self._before else self._position)

    def _request(self, position: Position) -> "HintRequest":
        from .solving.hints import HintRequest

        board, walker = position.board, position.walker
        return HintRequest(
            board.picture(),
            board.mines.bit_count(),
            near=walker or self._last_cell,
            detonating=self._setup.rules.detonating,
            reach=board.grid.beside(board.reach(walker)) if walker else None,
            promised=self._safe_corners(),
            rechecked=board.opened(board.stale).picture() if board.stale and not walker else None,
        )

    def _weather(self) -> Weather:
        return self._position.schedule.weather(self._now)

    def _wind(self) -> Cell | None:
        return self._setup.wind(self._weather().storms)

    def _safe_corners(self) -> Cells:
        rules = self._setup.rules
        if not self._setup.dealer or rules.walking or rules.fair or self._weather().storms:
            return 0
        return self._grid.corners & self._board.covered


@lru_cache(maxsize=2)
def _as_set(grid: Grid, cells: Cells) -> frozenset[Cell]:
    """Remembered, since a screen asks again in every frame."""
    return frozenset(grid.listed(cells))
