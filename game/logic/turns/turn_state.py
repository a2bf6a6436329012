"""A turn while it is being worked out: what `turn`, `ghost_turn` and `box_turn` all read and change."""

from typing import Any

from ..events import Event, EventKind
from ..field.board import Board
from ..field.cells import Cell, Cells
from ..loot import Item
from ..state.position import Cause, Death, Position
from ..state.setup import Setup
from .outcomes import Outcomes


class TurnState:
    def __init__(self, setup: Setup, position: Position, outcomes: Outcomes, now: int) -> None:
        self.setup, self.rules, self.modifiers = setup, setup.rules, setup.modifiers
        self.outcomes, self.now = outcomes, now
        self.grid = position.board.grid
        self.storms = position.schedule.weather(now).storms
        self.position = position
        self.events: list[Event] = []

    @property
    def walker(self) -> Cell:
        assert self.position.walker, "the referee allows a walker's moves only to a walker"
        return self.position.walker

    def change(self, **changes: Any) -> None:
        self.position = self.position._replace(**changes)

    def change_board(self, board: Board, already_told: Cells = 0) -> None:
        before = self.position.board
        self.change(board=board, ever_clear=self.position.ever_clear | board.clear)
        if renewed := before.stale & board.clear & ~board.stale:
            self.report(EventKind.RENEWED, *self.grid.listed(renewed))
        if cleared := board.clear & ~before.clear & ~already_told:
            self.report(EventKind.CLEARED, *self.grid.listed(cleared))

    def die(self, cause: Cause, cell: Cell) -> None:
        self.change(death=Death(cause, cell), lives=max(0, self.position.lives - 1))
        self.report(EventKind.LOST, cell)

    def report(self, kind: EventKind, *cells: Cell, item: Item | None = None) -> None:
        self.events.append(Event(kind, cells, item))
