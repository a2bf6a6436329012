"""From clicks and keys to moves: what the pointer's and the walker's controls share."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import pyxel

from ...logic.field.cells import Cell
from ...logic.moves import Verb
from ...player.session import Session
from ...wimp.devices import Button, Key, Pointer
from ...words import messages
from ..board.scene import Scene
from ..board.view import Cursor
from .pointing import Target
from .slips import Guard, Intent

DETONATE_KEYS = pyxel.KEY_X, pyxel.GAMEPAD1_BUTTON_X
QUERY_KEYS = pyxel.KEY_Q, pyxel.GAMEPAD1_BUTTON_Y
TOOLS = Verb.CLEAR, Verb.DETONATE, Verb.QUERY


class Controls(ABC):
    def __init__(self, current: Session, scene: Scene, in_view: Callable[[Cell], bool]) -> None:
        self.current, self.scene, self.game, self._in_view = current, scene, current.game, in_view
        self.guard = Guard()
        self.waiting = ""  # a move that is made as soon as its storm has been worked out, a few frames on at most

    @property
    def keys_cursor(self) -> Cell | None:
        """The cell that a tool's key would act on."""
        return None

    def refuses(self, move: str) -> bool:
        return not self._turns_page(move) and self._refusal(move) is not None

    def _turns_page(self, move: str) -> bool:
        """While a hint or a death's proof shows, Hint goes on through it, and is no move."""
        return move == Verb.HINT and self.scene.walkthrough is not None and not self.current.paused

    def _refusal(self, move: str) -> str | None:
        if self.current.paused:
            return messages.PAUSED
        return messages.HALTED if self.current.halted else self.current.why_not(move)

    def play(self, move: str) -> bool:
        """Returns whether it was made."""
        self.guard.forget()
        if self.waiting or self.guard.holds_back(self.scene, move):
            return False
        if self._turns_page(move):
            self.scene.turn_page()
            return True
        if reason := self._refusal(move):
            self.scene.refuse(reason)
            return False
        if self.game.begin_storm_of(move):
            self.waiting = move
            return False
        self.scene.show(self.current.play(move))
        self.guard.note_move(self.scene, move)
        return True

    def recheck(self) -> None:
        if self.game.ask.first_stale_cell():
            self.play("recheck")
        else:
            self.guard.forget()
            self.scene.refuse(messages.NOTHING_STALE)

    def interrupt(self) -> None:
        self.guard.interrupt()
        self.waiting = ""

    def intent(self, cell: Cell, pointer: Pointer) -> Intent:
        """What a press here would do. The cursor under the pointer shows the same."""
        if pointer.button is Button.ADJUST:
            return Intent(cell, Verb.DETONATE if self.game.rules.detonating else Verb.QUERY)
        if pointer.shift:
            return Intent(cell, Verb.QUERY)
        if not self.game.ask.is_covered(cell):  # a re-check or a walk, whichever tool is chosen
            return Intent(cell, Verb.CLEAR)
        return Intent(cell, self.guard.armed or (None if self.current.choices.aim_first else self.current.tool))

    def click(self, intent: Intent) -> None:
        self.guard.forget()
        if intent.tool:
            self.use(intent.tool, intent.cell)
        else:
            self.guard.aim = intent.cell
            self.scene.hush()

    def is_chosen(self, tool: Verb) -> bool:
        """With Aim first none is: a tool's button acts when it is pressed, and a tap never does."""
        return self.current.tool is tool and not self.current.choices.aim_first

    def choose_tool(self, tool: Verb) -> None:
        """A move forgets the aim. A warning leaves it, for the second press."""
        if self.scene.storm_picture:
            self.scene.skip_storm()
            return
        aim, self.current.tool = self.guard.aim, tool
        self.guard.forget()
        self.guard.aim = aim
        if aim:
            self.use(tool, aim)
        elif self.current.choices.aim_first:
            self.scene.refuse(messages.AIM_FIRST)

    def point_at(self, cell: Cell | None) -> None:  # noqa: B027 - a walker has no cursor for the mouse to move
        """Called in each frame in which the mouse is in use, with the cell under it."""

    def cursors(self, hovering: Intent | None) -> list[Cursor]:
        aimed = [Cursor(self.guard.aim)] if self.guard.aim else []
        intent = self.guard.pressed or (None if aimed or self.guard.dragging else hovering)
        return aimed + ([Cursor(intent.cell, self.badge(intent))] if intent else [])

    def pointed_at(self, hovering: Intent | None, command: str) -> Target:
        """What a walker's preview is of. `command` is that of a button under the pointer."""
        if command:
            return "" if command in TOOLS else command
        return Intent(self.keys_cursor, None) if self.keys_cursor else ""

    def badge(self, intent: Intent) -> Verb | None:
        """A stopped guess has its own picture on its cell, which a badge would hide."""
        guessed = self.scene.guess is not None and self.scene.guess.cell == intent.cell
        return intent.tool if self.game.ask.is_covered(intent.cell) and not guessed else None

    def tick(self, now: int) -> None:
        if self.waiting and not self.game.brew():
            move, self.waiting = self.waiting, ""
            self.play(move)
        if self.guard.aim and not (self._in_view(self.guard.aim) and self.game.ask.is_covered(self.guard.aim)):
            self.guard.view_moved()

    @abstractmethod
    def use(self, tool: Verb, cell: Cell) -> None: ...

    @abstractmethod
    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
