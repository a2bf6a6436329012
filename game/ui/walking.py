"""The controls of the walking games."""

import pyxel

from ..logic.cells import Cell, steps_between
from ..logic.loot import ITEM_NAMES, Item
from ..logic.moves import DIRECTIONS, Verb, ahead
from ..sitting import Sitting
from ..wimp.devices import ACTIVATE, ARROWS, Button, Key, Pointer
from . import slips
from .board_view import Cursor
from .controls import DETONATE_KEYS, QUERY_KEYS, Controls
from .scene import Scene

STRIDE_MS = 90

_STEPS = {offset: f"step {name}" for name, offset in DIRECTIONS.items()}


class WalkerControls(Controls):
    def __init__(self, sitting: Sitting, scene: Scene) -> None:
        super().__init__(sitting, scene)
        self.armed: Verb | None = None  # what the next arrow will do instead of stepping
        self._goal: Cell | None = None
        self._next_stride = 0

    @property
    def _player(self) -> Cell:
        assert self.game.player
        return self.game.player

    def play(self, move: str) -> bool:
        self._goal = self.armed = None
        empty_handed = not self.game.position.bag.items
        played = super().play(move)
        if empty_handed and (found := self.game.position.bag.items):
            self.sitting.item = found[0]
        return played

    def interrupt(self) -> None:
        super().interrupt()
        self._goal = self.armed = None

    def cursors(self, hovered: Cell | None, shift: bool) -> list[Cursor]:
        if not self.armed:
            return super().cursors(hovered, shift)
        beside = (ahead(self._player, way) for way in _STEPS)
        return [Cursor(self._player), *(Cursor(cell, self.armed) for cell in beside if self._covered(cell))]

    def _other_tool(self) -> Verb:
        return Verb.DETONATE if self.game.rules.detonating else Verb.QUERY

    def _shown_tool(self, tool: Verb, cell: Cell) -> Verb | None:
        if tool is not Verb.QUERY and steps_between(cell, self._player) != 1:
            return None
        return Verb.STEP if tool is Verb.CLEAR else tool

    def click(self, cell: Cell, pointer: Pointer) -> None:
        self._goal = None
        if pointer.button is Button.SELECT and not pointer.shift and not self._acts_on(cell):
            self.aim = None
            self.use(Verb.CLEAR, cell)
        else:
            super().click(cell, pointer)

    def _acts_on(self, cell: Cell) -> bool:
        """Whether a click is for the chosen tool, rather than a walk."""
        anywhere = self.sitting.tool is Verb.QUERY or self.sitting.choices.aim_first
        return self._covered(cell) and (anywhere or steps_between(cell, self._player) == 1)

    def choose_tool(self, tool: Verb) -> None:
        if self.aim and tool is Verb.DETONATE and steps_between(self.aim, self._player) > 1:
            self.use(Verb.CLEAR, self.aim)  # get there first
        else:
            super().choose_tool(tool)

    def use(self, tool: Verb, cell: Cell) -> None:
        if tool is not Verb.CLEAR:
            self.play(f"{tool} {cell[0]} {cell[1]}")
        elif steps_between(cell, self._player) == 1:
            self._step((cell[0] - self._player[0], cell[1] - self._player[1]))
        elif cell != self._player:
            self._goal, self._next_stride = cell, 0

    def use_item(self, item: Item) -> None:
        self.sitting.item = item
        self.play(f"use {item}")

    def key(self, key: Key) -> bool:
        if key.code in ARROWS:
            self._arrow(key)
        elif key.code in ACTIVATE:
            self.play("wait")
        elif key.code in DETONATE_KEYS:
            self._arm(Verb.DETONATE)
        elif key.code in QUERY_KEYS:
            self._arm(Verb.QUERY)
        elif key.code == pyxel.KEY_ESCAPE and self.armed:
            self._arm(self.armed)
        elif key.code in (pyxel.KEY_W, pyxel.GAMEPAD1_AXIS_TRIGGERLEFT):
            self._choose_item(-1)
        elif key.code in (pyxel.KEY_S, pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT):
            self._choose_item(1)
        elif key.code in (pyxel.KEY_Z, pyxel.GAMEPAD1_BUTTON_B):
            self.use_item(self.sitting.item)
        else:
            return False
        return True

    def _choose_item(self, way: int) -> None:
        items = list(Item)
        self.sitting.item = items[(items.index(self.sitting.item) + way) % len(items)]
        self.scene.say(f"The {ITEM_NAMES[self.sitting.item]} is chosen. Z uses it.")

    def _arm(self, tool: Verb) -> None:
        self._goal = None
        self.guard.stop_arrow()
        # Ghost Mines arms too: the arrow that follows is then refused, instead of stepping onto the mine.
        self.armed = None if self.armed is tool else tool
        self.scene.say(f"Armed: an arrow will now {tool} that cell." if self.armed else "")
        if self.armed is Verb.DETONATE and not self.game.rules.detonating:
            self.scene.refuse(self.game.why_not("detonate 0 0") or "")

    def _arrow(self, key: Key) -> None:
        direction = ARROWS[key.code]
        if not self.guard.allows_arrow(key):
            return
        if key.repeat and (reason := slips.danger(self.game, direction)) is not None:
            self.guard.stop_arrow()
            if reason:
                self.scene.refuse(reason)
        elif not key.repeat and (tool := self.armed or (Verb.DETONATE if key.shift else None)):
            self.guard.stop_arrow()
            self.use(tool, ahead(self._player, direction))
        else:
            self._step(direction)

    def _step(self, direction: Cell) -> None:
        if self.guard.allows_step(self.game, ahead(self._player, direction)):
            self.play(_STEPS[direction])
        else:
            self.scene.refuse("That is a mine! Press again only if you mean to step on it.")

    def tick(self, now: int) -> None:
        if not (goal := self._goal) or now < self._next_stride:
            return
        self._goal, self._next_stride = None, now + STRIDE_MS
        ways = self._ways_to(goal)
        if safe := [way for way in ways if slips.danger(self.game, way) is None]:
            self._step(safe[0])
            self._goal = goal if goal != self._player else None
        elif not ways:
            self.scene.refuse("No clear ground leads there.")
        elif reason := slips.danger(self.game, ways[0]):
            self.scene.refuse(reason)

    def _ways_to(self, goal: Cell) -> list[Cell]:
        """The first step of each shortest walk over clear cells, round the ghosts if that can be done."""
        board, grid = self.game.position.board, self.game.position.board.grid
        for ground in board.clear & ~grid.of(ghost.cell for ghost in self.game.ghosts), board.clear:
            reached, before = grid.only(goal), 0
            while reached != before:
                if ways := [way for way in _STEPS if grid.has(reached, ahead(self._player, way))]:
                    return ways
                reached, before = reached | grid.beside(reached) & ground, reached
        return []
