"""A player at the controls of a window's game: where a click or a key enters on its way to becoming a move."""

from functools import partial

import pyxel

from ...logic.cells import Cell
from ...logic.position import Status
from ...player.current_game import CurrentGame
from ...wimp.desktop import Desktop
from ...wimp.devices import ACCEPT, ACTIVATE, ARROWS, MENU, Button, Key, Pointer
from ...wimp.gadgets import Action, Gadget
from ...wimp.scroll import NUDGE
from ...wimp.window import Window
from ..board.scene import Scene
from ..board.view import BoardView
from ..panels.display import first_zoom
from ..words import messages
from .base import Controls
from .pointer import PointerControls
from .walker import WalkerControls

UNDO_KEYS = pyxel.KEY_U, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER
HINT_KEYS = pyxel.KEY_H, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER
PAUSE_KEYS = pyxel.KEY_P, pyxel.KEY_ESCAPE, pyxel.GAMEPAD1_BUTTON_START
PEEK_KEYS = pyxel.KEY_C, pyxel.GAMEPAD1_BUTTON_RIGHTSTICK


class _PressableBoard(BoardView):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.scene)
        self._controls = controls
        self._resuming = False

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._resuming = self._controls.current.paused
        cell = None if self.hidden or self.scene.game.storming else self.cell_at(pointer)
        self._controls.guard.press(pointer, cell, paused=self._resuming)

    def drag(self, pointer: Pointer) -> None:
        if self._controls.guard.is_drag(pointer):
            super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._resuming and pointer.button is Button.SELECT:
            self._controls.current.unpause()
        elif (cell := self._controls.guard.release()) and self.scene.game.status is Status.PLAYING:
            self._controls.click(cell, pointer)


class Play:
    def __init__(self, desktop: Desktop, window: Window, current: CurrentGame) -> None:
        self._desktop, self._window, self._current = desktop, window, current
        self._was_interrupted = False
        self.begin()

    def begin(self) -> BoardView:
        """Take up the game that is now in hand."""
        current, desktop = self._current, self._desktop
        zoom = first_zoom(current.game.rules, touch=desktop.touch)
        self._scene = Scene(current.game, current.choices, zoom, desktop.pointer.now)
        self.controls = (WalkerControls if current.game.player else PointerControls)(current, self._scene)
        self.view = _PressableBoard(self.controls)
        self._hovered: Cell | None = None
        return self.view

    def words(self) -> str:
        return messages.PAUSED if self._current.paused else self._scene.status

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        self._hovered = self.view.cell_at(pointer) if gadget is self.view and not self._desktop.touch else None

    def tick(self, now: int, ms: int) -> None:
        current, game, controls, desktop = self._current, self._current.game, self.controls, self._desktop
        in_front = desktop.front is self._window
        attended = in_front and not current.paused
        interrupted = not attended or desktop.menu is not None or game.storming
        if interrupted or game.status is not Status.PLAYING:
            controls.interrupt()
        if self._was_interrupted and not interrupted:  # a button held down meanwhile must not act either
            desktop.cancel_press(self._window.gadgets)
        self._was_interrupted = interrupted
        controls.tick(now)
        if attended:  # a menu leaves the board in view, and so does not stop the clock
            self._scene.show(current.advance(ms))
        self.view.hidden = current.paused or (current.in_progress and not in_front)
        playable = game.status is Status.PLAYING and not game.storming
        self.view.cursors = controls.cursors(self._hovered, desktop.pointer.shift) if playable else []
        self.view.armed = controls.armed is not None
        self._scene.tick(now)

    def key(self, key: Key) -> bool:
        if self._scene.finale.running and not key.repeat:
            self._scene.finale.skip()
            if key.code not in (*UNDO_KEYS, pyxel.KEY_N, *MENU):
                return True
        if self._current.paused:
            if resumes := key.code in (*PAUSE_KEYS, *ACTIVATE, *ACCEPT):
                self._current.unpause()
            return resumes
        if self._current.game.status is Status.PLAYING and self.controls.key(key):
            return True
        if key.code in ARROWS:  # the game is over, but its board can still be looked round
            self.view.scroll(*(NUDGE * way for way in ARROWS[key.code]))
        actions: dict[tuple[int, ...], Action] = {
            UNDO_KEYS: partial(self.controls.play, "undo"),
            HINT_KEYS: partial(self.controls.play, "hint"),
            PAUSE_KEYS: self._current.toggle_pause,
            PEEK_KEYS: self._scene.toggle_peek,
        }
        if action := key.look_up(actions):
            action()
        return action is not None
