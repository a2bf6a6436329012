"""From clicks and keys to moves: what the pointer's and the walker's controls share."""

from abc import ABC, abstractmethod

import pyxel

from ...logic.cells import Cell
from ...logic.moves import Verb
from ...player.current_game import CurrentGame
from ...wimp.devices import Button, Key, Pointer
from ..board.scene import Scene
from ..board.view import Cursor
from . import slips

DETONATE_KEYS = pyxel.KEY_X, pyxel.GAMEPAD1_BUTTON_X
QUERY_KEYS = pyxel.KEY_Q, pyxel.GAMEPAD1_BUTTON_Y


class Controls(ABC):
    def __init__(self, current: CurrentGame, scene: Scene) -> None:
        self.current, self.scene, self.game = current, scene, current.game
        self.guard = slips.Guard()
        self.armed: Verb | None = None  # what a walker's next arrow will do instead of stepping
        self.aim: Cell | None = None  # with Aim first, where a tool's button will act

    def refuses(self, move: str) -> bool:
        return self.current.why_not(move) is not None

    def play(self, move: str) -> bool:
        if reason := self.current.why_not(move):
            self.scene.refuse(reason)
        else:
            self.scene.show(self.current.play(move))
        return reason is None

    def interrupt(self) -> None:
        self.guard.interrupt()
        self.aim = None

    def click(self, cell: Cell, pointer: Pointer) -> None:
        self.aim = None
        if pointer.button is Button.ADJUST:
            self.use(self._other_tool(), cell)
        elif pointer.shift:
            self.use(Verb.QUERY, cell)
        elif slips.only_aims(self.game, cell, self.current.choices.aim_first):
            self.aim = cell
            self.scene.say("Now press a tool's button to use it on this cell.")
        else:  # with Aim first, a tap on clear ground always means a re-check or a walk
            self.use(Verb.CLEAR if self.current.choices.aim_first else self.current.tool, cell)

    def choose_tool(self, tool: Verb) -> None:
        self.current.tool = tool
        if self.aim and self.game.ask.is_covered(self.aim):
            self.use(tool, self.aim)

    def cursors(self, hovered: Cell | None, shift: bool) -> list[Cursor]:
        if self.aim and self.game.ask.is_covered(self.aim):
            return [Cursor(self.aim)]
        if not (cell := self.guard.pressed_cell or hovered):
            return []
        acts = self.game.ask.is_covered(cell) and not self.current.choices.aim_first
        return [Cursor(cell, self._shown_tool(Verb.QUERY if shift else self.current.tool, cell) if acts else None)]

    def _shown_tool(self, tool: Verb, cell: Cell) -> Verb | None:
        return tool

    def tick(self, now: int) -> None:  # noqa: B027 (only a walker needs it)
        pass

    @abstractmethod
    def _other_tool(self) -> Verb:
        """The right button's."""

    @abstractmethod
    def use(self, tool: Verb, cell: Cell) -> None: ...

    @abstractmethod
    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
