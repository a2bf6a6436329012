"""The controls of the walking games."""

import pyxel

from ...logic.cells import Cell, steps_between
from ...logic.loot import ITEMS, Item
from ...logic.moves import DIRECTIONS, Verb, ahead
from ...player.current_game import CurrentGame
from ...wimp.devices import ACTIVATE, ARROWS, Button, Key, Pointer
from ..board.scene import Scene
from ..board.view import Cursor
from . import slips
from .base import DETONATE_KEYS, QUERY_KEYS, Controls

STRIDE_MS = 90

_STEP_MOVES = {offset: f"step {name}" for name, offset in DIRECTIONS.items()}


class WalkerControls(Controls):
    def __init__(self, current: CurrentGame, scene: Scene) -> None:
        super().__init__(current, scene)
        self._goal: Cell | None = None
        self._next_stride = 0

    @property
    def _walker(self) -> Cell:
        assert self.game.player
        return self.game.player

    def play(self, move: str) -> bool:
        self._goal = self.armed = None
        empty_handed = not any(self.game.items.values())
        played = super().play(move)
        if empty_handed and (found := [item for item in Item if self.game.items[item]]):
            self.current.item = found[0]
        return played

    def interrupt(self) -> None:
        super().interrupt()
        self._goal = self.armed = None

    def cursors(self, hovered: Cell | None, shift: bool) -> list[Cursor]:
        if not self.armed:
            return super().cursors(hovered, shift)
        beside = (ahead(self._walker, way) for way in _STEP_MOVES)
        return [Cursor(self._walker), *(Cursor(cell, self.armed) for cell in beside if self.game.ask.is_covered(cell))]

    def _other_tool(self) -> Verb:
        return Verb.DETONATE if self.game.rules.detonating else Verb.QUERY

    def _shown_tool(self, tool: Verb, cell: Cell) -> Verb | None:
        if tool is not Verb.QUERY and steps_between(cell, self._walker) != 1:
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
        anywhere = self.current.tool is Verb.QUERY or self.current.choices.aim_first
        return self.game.ask.is_covered(cell) and (anywhere or steps_between(cell, self._walker) == 1)

    def choose_tool(self, tool: Verb) -> None:
        if self.aim and tool is Verb.DETONATE and steps_between(self.aim, self._walker) > 1:
            self.use(Verb.CLEAR, self.aim)  # get there first
        else:
            super().choose_tool(tool)

    def use(self, tool: Verb, cell: Cell) -> None:
        if tool is not Verb.CLEAR:
            self.play(f"{tool} {cell[0]} {cell[1]}")
        elif steps_between(cell, self._walker) == 1:
            self._step((cell[0] - self._walker[0], cell[1] - self._walker[1]))
        elif cell != self._walker:
            self._goal, self._next_stride = cell, 0

    def use_item(self, item: Item) -> None:
        self.current.item = item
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
            self.use_item(self.current.item)
        else:
            return False
        return True

    def _choose_item(self, way: int) -> None:
        items = list(Item)
        self.current.item = items[(items.index(self.current.item) + way) % len(items)]
        self.scene.say(f"The {ITEMS[self.current.item].name} is chosen. Z uses it.")

    def _arm(self, tool: Verb) -> None:
        self._goal = None
        self.guard.stop_arrow()
        # Ghost Mines arms too: the arrow that follows is then refused, instead of stepping onto the mine.
        self.armed = None if self.armed is tool else tool
        if self.armed:
            self.scene.say(f"Armed: an arrow will now {tool} that cell.")
        else:
            self.scene.hush()
        if self.armed is Verb.DETONATE and not self.game.rules.detonating:
            self.scene.refuse(self.game.why_not("detonate 0 0") or "")

    def _arrow(self, key: Key) -> None:
        direction = ARROWS[key.code]
        if not self.guard.allows_arrow(key):
            return
        if key.repeat and (reason := slips.reason_to_stop(self.game, direction)) is not None:
            self.guard.stop_arrow()
            if reason:
                self.scene.refuse(reason)
        elif not key.repeat and (tool := self.armed or (Verb.DETONATE if key.shift else None)):
            self.guard.stop_arrow()
            self.use(tool, ahead(self._walker, direction))
        else:
            self._step(direction)

    def _step(self, direction: Cell) -> None:
        if self.guard.allows_step(self.game, ahead(self._walker, direction)):
            self.play(_STEP_MOVES[direction])
        else:
            self.scene.refuse("That is a mine! Press again only if you mean to step on it.")

    def tick(self, now: int) -> None:
        if not (goal := self._goal) or now < self._next_stride:
            return
        self._goal, self._next_stride = None, now + STRIDE_MS
        ways = self.game.ask.ways_to(goal)
        if safe := [way for way in ways if slips.reason_to_stop(self.game, way) is None]:
            self._step(safe[0])
            self._goal = goal if goal != self._walker else None
        elif not ways:
            self.scene.refuse("No clear ground leads there.")
        elif reason := slips.reason_to_stop(self.game, ways[0]):
            self.scene.refuse(reason)
