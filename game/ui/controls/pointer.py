"""The controls of Stormsweeper, where the player is a pointer or a cursor."""

import pyxel

from ...logic.cells import Cell
from ...logic.moves import Verb, ahead
from ...player.current_game import CurrentGame
from ...wimp.devices import ACTIVATE, ARROWS, Key, Pointer
from ..board.scene import Scene
from ..board.view import Cursor
from . import slips
from .base import DETONATE_KEYS, QUERY_KEYS, Controls


class PointerControls(Controls):
    def __init__(self, current: CurrentGame, scene: Scene) -> None:
        super().__init__(current, scene)
        self.cursor: Cell = (0, 0)
        self._cursor_shown = False

    def _other_tool(self) -> Verb:
        return Verb.CLEAR if self.current.tool is Verb.DETONATE else Verb.DETONATE

    def use(self, tool: Verb, cell: Cell) -> None:
        self.cursor = cell
        self.play(f"{tool} {cell[0]} {cell[1]}")

    def click(self, cell: Cell, pointer: Pointer) -> None:
        self._cursor_shown = False
        super().click(cell, pointer)

    def cursors(self, hovered: Cell | None, shift: bool) -> list[Cursor]:
        return super().cursors(hovered, shift) + ([Cursor(self.cursor)] if self._cursor_shown else [])

    def key(self, key: Key) -> bool:
        tool = key.look_up({ACTIVATE: Verb.CLEAR, DETONATE_KEYS: Verb.DETONATE, QUERY_KEYS: Verb.QUERY})
        if key.code in (pyxel.KEY_R, pyxel.GAMEPAD1_BUTTON_B):
            self.recheck()
            return True
        if key.code not in ARROWS and tool is None:
            return False
        self.cursor = self.aim or self.cursor
        if tool is None and self.game.ask.on_board(cell := ahead(self.cursor, ARROWS[key.code])):
            self.cursor = cell
        elif tool and slips.may_act(self.game, tool, self.cursor, seen=self._cursor_shown or self.aim is not None):
            self.use(tool, self.cursor)
        self.aim, self._cursor_shown = None, True
        self.scene.bring_into_view(self.cursor)
        return True

    def recheck(self) -> None:
        if not self.game.ask.first_stale_cell():
            self.scene.refuse("Nothing is stale, so there is nothing to re-check.")
        while cell := self.game.ask.first_stale_cell():
            if not self.play(f"clear {cell[0]} {cell[1]}"):
                break
