"""From one position to the next: by a move that the referee has allowed, a storm, or a ghost's timer."""

from dataclasses import replace
from typing import assert_never

from . import ghosts, loot, storms
from .board import Board
from .cells import Cell, Cells
from .dealing.outcomes import Outcomes
from .events import Event, EventKind
from .ghosts import Ghost, Ghosts
from .loot import ITEMS, Item, Surroundings
from .moves import Move, Verb, ahead
from .position import Cause, Death, Position, Status
from .rules import Rules
from .storms import StormInProgress
from .weather import STORM_MS, weather_at


class Turn:
    """Call one public method, then take `position` and `events`."""

    def __init__(self, rules: Rules, position: Position, outcomes: Outcomes, now: int) -> None:
        self._rules, self._outcomes, self._now = rules, outcomes, now
        self._grid = position.board.grid
        self._storms = weather_at(now, rules.storm_seconds).storms
        self.position = position
        self.events: list[Event] = []

    @property
    def _walker(self) -> Cell:
        assert self.position.walker, "the referee allows a walker's moves only to a walker"
        return self.position.walker

    def make(self, move: Move) -> None:
        match move.verb:
            case Verb.CLEAR:
                self._clear(move.at)
            case Verb.DETONATE:
                self._detonate(move.at)
            case Verb.STEP:
                self._step(ahead(self._walker, move.at))
            case Verb.WAIT:
                self._report(EventKind.WAITED)
            case Verb.USE:
                self._use(move.item)
            case Verb.QUERY | Verb.UNDO | Verb.HINT:
                raise ValueError(f"A {move.verb} is no turn: the game itself answers it.")
            case _:
                assert_never(move.verb)
        board = self.position.board
        left_to_do = board.mines if self._rules.detonating else board.covered & ~board.mines
        if not self.position.death and not left_to_do:
            self.position = replace(self.position, won=True)
            self._report(EventKind.WON)
        if self.position.walker and move.verb is not Verb.USE and self.position.status is Status.PLAYING:
            self._answer_move(self.position.walker)
        self.place_box()

    def end_storm(self, blowing: StormInProgress) -> None:
        before, walker = self.position.board, self.position.walker
        outcome = self._outcomes.outcome("storm", self._storms, lambda _: blowing.outcome())
        board, struck = storms.blow(blowing.storm, outcome)
        self._report(EventKind.CALM, *self._grid.listed(before.clear & ~board.clear))
        self._change_board(board)
        if struck:
            self._report(EventKind.LIGHTNING, *self._grid.listed(struck))
        if walker:
            self.position = replace(self.position, ghosts=ghosts.with_timers_delayed(self.position.ghosts, STORM_MS))
            self._bring_back_ghost(walker)
            if self.position.box and not self._grid.has(board.reach(walker), self.position.box):
                self.position = replace(self.position, box=None)
            self.place_box()

    def step_timed_ghosts(self) -> None:
        if walker := self.position.walker:
            self._move_ghosts(ghosts.after_timer(self.position.ghosts, walker, self._now), Cause.CAUGHT_BY_TIMER)

    def place_box(self) -> None:
        """Put out a box if one is due and has somewhere to lie. One that was blown away is still due."""
        position, rules = self.position, self._rules
        if not position.walker or position.box or position.status is not Status.PLAYING:
            return
        if rules.detonating:
            done, to_do = rules.mines - position.board.mines.bit_count(), rules.mines
        else:
            done = position.board.clear.bit_count() - position.dealt_clear
            to_do = rules.cells - rules.mines - position.dealt_clear
        if loot.box_due(position.boxes, done, to_do) and (
            places := position.board.reach(position.walker) & ~self._grid.only(position.walker)
        ):
            box = self._outcomes.pick("box", f"{position.boxes}/{self._storms}", self._grid.listed(places))
            self.position = replace(position, box=box)
            self._report(EventKind.BOX, box)

    def _clear(self, cell: Cell) -> None:
        board, only = self.position.board, self._grid.only(cell)
        if board.mines & only:
            self.position = replace(self.position, board=board.showing(only))
            self._die(Cause.MINE, cell)
        elif (board.covered & only) or board.stale:
            self._change_board(board.opened(only))

    def _detonate(self, cell: Cell) -> None:
        board, only = self.position.board, self._grid.only(cell)
        if not board.mines & only:
            self._die(Cause.NO_MINE, cell)
            return
        self._report(EventKind.DETONATED, cell)
        self._change_board(board.detonated(only, crater=self._rules.craters), already_told=only)
        self._kill(ghosts.at(self.position.ghosts, cell))

    def _step(self, cell: Cell) -> None:
        self.position = replace(self.position, walker=cell)
        self._report(EventKind.STEPPED, cell)
        if ghosts.at(self.position.ghosts, cell):
            self._die(Cause.WALKED_INTO_GHOST, cell)
            return
        self._clear(cell)
        if cell == self.position.box:
            taken = self.position.boxes
            item = self._outcomes.pick("loot", taken, loot.box_holds(taken))
            self.position = replace(self.position, box=None, boxes=taken + 1, bag=self.position.bag.plus(item))
            self._report(EventKind.FOUND, cell, item=item)

    def _use(self, item: Item) -> None:
        position = self.position = replace(self.position, bag=self.position.bag.less(item))
        self._report(EventKind.USED, self._walker, item=item)
        after = ITEMS[item].effect(Surroundings(position.board, self._walker, position.ghosts))
        self._change_board(after.board)
        self._kill(tuple(ghost for ghost in position.ghosts if not ghosts.at(after.ghosts, ghost.cell)))
        self.position = replace(self.position, ghosts=after.ghosts)

    def _answer_move(self, walker: Cell) -> None:
        before, moves = self.position.ghosts, self.position.moves
        self.position = replace(self.position, moves=moves + 1)
        if ghosts.moves_to_rest(moves) == 1 and (awake := [ghost.cell for ghost in before if not ghost.frozen]):
            self._report(EventKind.RESTED, *awake)
        self._move_ghosts(ghosts.after_move(before, walker, moves, self._now), Cause.CAUGHT_AFTER_MOVE)

    def _move_ghosts(self, after: Ghosts, if_caught: Cause) -> None:
        walker = self._walker
        stepped = [new.cell for old, new in zip(self.position.ghosts, after, strict=True) if new.cell != old.cell]
        position = self.position = replace(self.position, ghosts=after)
        if not stepped:
            return
        self._report(EventKind.CHASED, *stepped)
        thieves = [ghost.cell for ghost in ghosts.next_to(after, walker) if not ghost.frozen]
        if walker in stepped:
            self._die(if_caught, walker)
        elif len(thieves) >= 2 and position.bag.items:
            item = self._outcomes.pick("theft", position.thefts, position.bag.items)
            self.position = replace(position, bag=position.bag.less(item), thefts=position.thefts + 1)
            self._report(EventKind.STOLEN, *thieves, item=item)

    def _kill(self, victims: Ghosts) -> None:
        if victims:
            left = ghosts.without(self.position.ghosts, victims)
            self.position = replace(self.position, ghosts=left, kills=self.position.kills + len(victims))
            self._report(EventKind.KILLED, *(ghost.cell for ghost in victims))

    def _bring_back_ghost(self, walker: Cell) -> None:
        alive = self.position.ghosts
        if len(alive) < self._rules.ghosts:
            cell = self._outcomes.pick("ghost", self._storms, ghosts.far_from(self._grid, walker, alive))
            self.position = replace(self.position, ghosts=(*alive, Ghost(cell, ghosts.RETURN_FREEZE)))
            self._report(EventKind.RETURNED, cell)

    def _change_board(self, board: Board, already_told: Cells = 0) -> None:
        before = self.position.board
        self.position = replace(self.position, board=board, ever_clear=self.position.ever_clear | board.clear)
        if renewed := before.stale & board.clear & ~board.stale:
            self._report(EventKind.RENEWED, *self._grid.listed(renewed))
        if cleared := board.clear & ~before.clear & ~already_told:
            self._report(EventKind.CLEARED, *self._grid.listed(cleared))

    def _die(self, cause: Cause, cell: Cell) -> None:
        self.position = replace(self.position, death=Death(cause, cell))
        self._report(EventKind.LOST, cell)

    def _report(self, kind: EventKind, *cells: Cell, item: Item | None = None) -> None:
        self.events.append(Event(kind, cells, item))
