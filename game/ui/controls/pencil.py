"""The controls while the pencil is in hand. They stand in for the game's own, so no press can be a move.

Only the player puts the pencil down, and never by the key that took it up.
"""

from collections.abc import Callable

import pyxel

from ...logic.field.cells import Cell
from ...logic.loot import Item
from ...logic.moves import Verb
from ...player.session import Session
from ...wimp.devices import CANCEL, Button, Key, Pointer
from ...words.proofs import pencil as words
from ..art import sounds
from ..art.atlas import Sound
from ..board.aids.pencil import can_mark
from ..board.scene import Scene
from .pointer import PointerControls
from .slips import Intent

PENCIL_KEYS = pyxel.KEY_T, pyxel.GAMEPAD1_BUTTON_LEFTSTICK
RUB_OUT_KEYS = pyxel.KEY_BACKSPACE, pyxel.KEY_DELETE


class PencilControls(PointerControls):
    """What would clear a cell supposes it safe, and what would detonate it supposes a mine."""

    def __init__(self, current: Session, scene: Scene, in_view: Callable[[Cell], bool]) -> None:
        super().__init__(current, scene, in_view)
        self._tool = Verb.CLEAR  # its own, so that the game's tool is as it was when the pencil is put down

    def _is_barred(self, move: str) -> bool:
        return move != Verb.HINT and self.scene.pencil_at_work

    def refuses(self, move: str) -> bool:
        return self._is_barred(move) or super().refuses(move)

    def play(self, move: str) -> bool:
        if self._is_barred(move):
            self.scene.refuse(words.PUT_IT_DOWN)
            return False
        return super().play(move)

    def use_item(self, item: Item) -> None:
        self.play(f"use {item}")

    def use(self, tool: Verb, cell: Cell) -> None:
        if tool is Verb.QUERY:
            self.scene.refuse(words.PUT_IT_DOWN)
        elif can_mark(self.game, cell):
            self.scene.pencil.mark(cell, mine=tool is Verb.DETONATE)
            self.scene.hush()
            sounds.play(Sound.QUERY, self.scene.choices)
        else:
            self.scene.refuse(words.ONLY_COVERED)

    def intent(self, cell: Cell, pointer: Pointer) -> Intent:
        """A mark does no harm, so it needs no aim."""
        return Intent(cell, Verb.DETONATE if pointer.button is Button.ADJUST else self._tool)

    def badge(self, intent: Intent) -> Verb | None:
        return None

    def is_chosen(self, tool: Verb) -> bool:
        return tool is self._tool

    def choose_tool(self, tool: Verb) -> None:
        self._tool = tool

    def key(self, key: Key) -> bool:
        if key.code in CANCEL:
            self.scene.pencil.hold(False)
        elif key.code == pyxel.GAMEPAD1_BUTTON_Y:
            self.scene.pencil.rub_out()
        else:
            return super().key(key)
        return True
