"""From one position to the next: by a move that the referee has allowed, a storm, or a ghost's timer."""

from typing import assert_never

from .. import ghosts
from ..events import EventKind
from ..field.cells import Cell
from ..loot import ITEMS, Item, Surroundings
from ..moves import SPENDING, Move, Verb, ahead
from ..state import aims
from ..state.position import Cause, Position, Status
from . import box_turn, ghost_turn, sheep_turn, storm_turn
from .storm_turn import StormInProgress
from .turn_state import TurnState


class Turn(TurnState):
    """Call one of its own public methods, then take `position` and `events`."""

    def begin(self) -> None:
        box_turn.put_out(self)

    def make(self, move: Move) -> None:
        match move.verb:
            case Verb.CLEAR:
                self._clear(move.at)
            case Verb.DETONATE:
                self._detonate(move.at)
            case Verb.RECHECK:
                self.recheck()
            case Verb.STEP:
                self._step(move.at)
            case Verb.WAIT:
                self.report(EventKind.WAITED)
            case Verb.USE:
                self._use(move.item)
            case Verb.QUERY | Verb.UNDO | Verb.HINT:
                raise ValueError(f"A {move.verb} is no turn: the game itself answers it.")
            case _:
                assert_never(move.verb)
        sheep_turn.gather(self)
        self._check_goal()
        spent = move.verb in SPENDING
        if spent and self.position.walker and self.position.status is Status.PLAYING:
            ghost_turn.answer_move(self)
            box_turn.count_down(self)
        box_turn.put_out(self)
        if spent and self.position.status is Status.PLAYING:
            self.change(schedule=self.position.schedule.after_move())

    def recheck(self) -> None:
        board = self.position.board
        self.change_board(board.opened(board.stale))

    def end_storm(self, blowing: StormInProgress) -> None:
        before = self.position.board
        outcome = self.outcomes.outcome("storm", self.storms, lambda _: blowing.outcome())
        board, struck = storm_turn.blow(blowing.storm, outcome)
        self.report(EventKind.CALM, *self.grid.listed(before.clear & ~board.clear))
        self.change_board(board)
        if struck:
            self.report(EventKind.LIGHTNING, *self.grid.listed(struck))
        if self.position.schedule.moves_left is not None:
            self.recheck()
        if self.position.sheep:
            sheep_turn.after_storm(self)
            self._check_goal()
        if self.position.walker:
            ghost_turn.after_storm(self)
            if self.modifiers.aim:
                self._check_goal()
            box_turn.after_storm(self)
            box_turn.put_out(self)
        every = self.modifiers.bomb_every
        if every and self.storms % every == 0 and Item.BOMB not in self.position.bag.items:
            self.change(bag=self.position.bag.plus(Item.BOMB))
            self.report(EventKind.FOUND, self.walker, item=Item.BOMB)

    def step_timed_ghosts(self) -> None:
        ghost_turn.step_by_timers(self)

    def survive(self, fatal: Position) -> None:
        """Go on from just before a death, at the cost of a life. A fatal mine stays in view."""
        assert fatal.death
        shown = self.grid.only(fatal.death.cell) if fatal.death.cause is Cause.MINE else 0
        self.change(lives=fatal.lives, board=self.position.board.showing(shown))
        ghost_turn.give_room(self)
        self.report(EventKind.LIFE_LOST, fatal.death.cell)

    def _check_goal(self) -> None:
        position, aim = self.position, self.modifiers.aim
        met = aims.is_met(aim, position.board, position.ghosts) if aim else self.rules.traits.goal(position)
        if met and not position.death:
            self.change(won=True)
            self.report(EventKind.WON)

    def _clear(self, cell: Cell) -> None:
        board, only = self.position.board, self.grid.only(cell)
        if board.mines & only:
            self.change(board=board.showing(only))
            self.die(Cause.MINE, cell)
        elif (board.covered & only) or board.stale:
            self.change_board(board.opened(only))

    def _detonate(self, cell: Cell) -> None:
        board, only = self.position.board, self.grid.only(cell)
        if not board.mines & only:
            self.die(Cause.NO_MINE, cell)
            return
        self.report(EventKind.DETONATED, cell)
        self.change_board(board.detonated(only, crater=self.rules.craters), already_told=only)
        if self.position.ghosts:
            ghost_turn.blast(self, cell)

    def _step(self, direction: Cell) -> None:
        cell = ahead(self.walker, direction)
        self.change(walker=cell, heading=direction)
        self.report(EventKind.STEPPED, cell)
        ghost_turn.meet(self)
        if self.position.death:
            return
        self._clear(cell)
        if cell == self.position.box:
            box_turn.open_box(self)

    def _use(self, item: Item) -> None:
        before = self.position
        self.change(bag=before.bag.less(item))
        self.report(EventKind.USED, self.walker, item=item)
        after = ITEMS[item].effect(Surroundings(before.board, self.walker, before.ghosts, self.modifiers.freeze_moves))
        self.change_board(after.board)
        if struck := tuple(ghost for ghost in before.ghosts if not ghosts.at(after.ghosts, ghost.cell)):
            ghost_turn.strike(self, struck)
        else:
            self.change(ghosts=after.ghosts)
