"""From one position to the next: by a move that the referee has allowed, a storm, or a ghost's timer."""

from dataclasses import replace

from . import ghosts, loot, storms
from .board import Board
from .cells import Cell, Cells
from .events import Event, Happening
from .ghosts import Ghost, Ghosts
from .loot import Item
from .luck import Luck
from .moves import Move, Verb, ahead
from .position import Cause, Death, Position, Status
from .rules import Rules
from .weather import STORM_MS, weather_at


class Turn:
    """Call one public method, then take `position` and `events`."""

    def __init__(self, rules: Rules, position: Position, luck: Luck, now: int) -> None:
        self._rules, self._luck, self._now = rules, luck, now
        self._grid = position.board.grid
        self._storms = weather_at(now, rules.storm_seconds).storms
        self.position = position
        self.events: list[Event] = []

    def make(self, move: Move) -> None:
        player = self.position.player
        if move.verb is Verb.CLEAR:
            self._clear(move.at)
        elif move.verb is Verb.DETONATE:
            self._detonate(move.at)
        elif move.verb is Verb.STEP and player:
            self._step(ahead(player, move.at))
        elif move.verb is Verb.USE and player:
            self._use(move.item, player)
        else:
            self._report(Happening.WAITED)
        board = self.position.board
        if not self.position.death and not (board.mines if self._rules.detonating else board.covered ^ board.mines):
            self.position = replace(self.position, won=True)
            self._report(Happening.WON)
        if self.position.player and move.verb is not Verb.USE and self.position.status is Status.PLAYING:
            self._answer_move(self.position.player)
        self.place_box()

    def end_storm(self) -> None:
        before, player = self.position.board, self.position.player
        outcome = self._luck.outcome("storm", self._storms, lambda dice: storms.roll(self._rules, before, player, dice))
        board, struck = storms.blow(before, player, outcome)
        self._report(Happening.CALM, *self._grid.listed(before.clear & ~board.clear))
        self._change_board(board)
        if struck:
            self._report(Happening.LIGHTNING, *self._grid.listed(struck))
        if player:
            self.position = replace(self.position, ghosts=ghosts.delayed(self.position.ghosts, STORM_MS))
            self._bring_back_ghost(player)
            if self.position.box and not self._grid.has(board.reach(player), self.position.box):
                self.position = replace(self.position, box=None)
            self.place_box()

    def tire_of_waiting(self) -> None:
        if player := self.position.player:
            self._move_ghosts(ghosts.after_timer(self.position.ghosts, player, self._now), player)

    def place_box(self) -> None:
        """Put out a box if one is due and has somewhere to lie. One that was blown away is still due."""
        position, rules = self.position, self._rules
        if not position.player or position.box or position.status is not Status.PLAYING:
            return
        if rules.detonating:
            done, to_do = rules.mines - position.board.mines.bit_count(), rules.mines
        else:
            done, to_do = (
                n - position.dealt_clear for n in (position.board.clear.bit_count(), rules.cells - rules.mines)
            )
        if loot.box_due(position.boxes, done, to_do) and (
            places := position.board.reach(position.player) & ~self._grid.only(position.player)
        ):
            box = self._luck.pick("box", f"{position.boxes}/{self._storms}", self._grid.listed(places))
            self.position = replace(position, box=box)
            self._report(Happening.BOX, box)

    def _clear(self, cell: Cell) -> None:
        board, only = self.position.board, self._grid.only(cell)
        if board.mines & only:
            self.position = replace(self.position, board=board.showing(only))
            self._die(Cause.MINE, cell)
        elif board.covered & only or board.stale:
            self._change_board(board.opened(only))

    def _detonate(self, cell: Cell) -> None:
        board, only = self.position.board, self._grid.only(cell)
        if not board.mines & only:
            self._die(Cause.NO_MINE, cell)
            return
        self._report(Happening.DETONATED, cell)
        self._change_board(board.detonated(only, crater=self._rules.craters), already_told=only)
        self._kill(ghosts.at(self.position.ghosts, cell))

    def _step(self, cell: Cell) -> None:
        self.position = replace(self.position, player=cell)
        self._report(Happening.STEPPED, cell)
        if ghosts.at(self.position.ghosts, cell):
            self._die(Cause.GHOST, cell)
            return
        self._clear(cell)
        if cell == self.position.box:
            taken = self.position.boxes
            item = self._luck.pick("loot", taken, loot.box_holds(taken))
            self.position = replace(self.position, box=None, boxes=taken + 1, bag=self.position.bag.plus(item))
            self._report(Happening.FOUND, cell, item=item)

    def _use(self, item: Item, player: Cell) -> None:
        position = self.position = replace(self.position, bag=self.position.bag.less(item))
        self._report(Happening.USED, player, item=item)
        if item is Item.FREEZE:
            frozen = tuple(replace(ghost, frozen=ghost.frozen + loot.FREEZE_MOVES) for ghost in position.ghosts)
            self.position = replace(position, ghosts=frozen)
        elif item is Item.BOMB:
            self._kill(ghosts.next_to(position.ghosts, player))
        else:
            swept = self._grid.around(self._grid.only(player))
            self._change_board(position.board.showing(swept).opened(swept & ~position.board.mines))

    def _answer_move(self, player: Cell) -> None:
        before, moves = self.position.ghosts, self.position.moves
        self.position = replace(self.position, moves=moves + 1)
        if ghosts.moves_to_rest(moves) == 1 and (awake := [ghost.cell for ghost in before if not ghost.frozen]):
            self._report(Happening.RESTED, *awake)
        self._move_ghosts(ghosts.after_move(before, player, moves, self._now), player)

    def _move_ghosts(self, after: Ghosts, player: Cell) -> None:
        stepped = [new.cell for old, new in zip(self.position.ghosts, after, strict=True) if new.cell != old.cell]
        position = self.position = replace(self.position, ghosts=after)
        if not stepped:
            return
        self._report(Happening.CHASED, *stepped)
        thieves = [ghost.cell for ghost in ghosts.next_to(after, player) if not ghost.frozen]
        if player in stepped:
            self._die(Cause.GHOST, player)
        elif len(thieves) >= 2 and position.bag.items:
            item = self._luck.pick("theft", position.thefts, position.bag.items)
            self.position = replace(position, bag=position.bag.less(item), thefts=position.thefts + 1)
            self._report(Happening.STOLEN, *thieves, item=item)

    def _kill(self, victims: Ghosts) -> None:
        if victims:
            left = tuple(ghost for ghost in self.position.ghosts if ghost not in victims)
            self.position = replace(self.position, ghosts=left, kills=self.position.kills + len(victims))
            self._report(Happening.KILLED, *(ghost.cell for ghost in victims))

    def _bring_back_ghost(self, player: Cell) -> None:
        haunting = self.position.ghosts
        if len(haunting) < self._rules.ghosts:
            cell = self._luck.pick("ghost", self._storms, ghosts.far_from(self._grid, player, haunting))
            self.position = replace(self.position, ghosts=(*haunting, Ghost(cell, ghosts.RETURN_FREEZE)))
            self._report(Happening.RETURNED, cell)

    def _change_board(self, board: Board, already_told: Cells = 0) -> None:
        before = self.position.board
        self.position = replace(self.position, board=board, ever_clear=self.position.ever_clear | board.clear)
        if renewed := before.stale & board.clear & ~board.stale:
            self._report(Happening.RENEWED, *self._grid.listed(renewed))
        if cleared := board.clear & ~before.clear & ~already_told:
            self._report(Happening.CLEARED, *self._grid.listed(cleared))

    def _die(self, cause: Cause, cell: Cell) -> None:
        self.position = replace(self.position, death=Death(cause, cell))
        self._report(Happening.LOST, cell)

    def _report(self, kind: Happening, *cells: Cell, item: Item | None = None) -> None:
        self.events.append(Event(kind, cells, item))
