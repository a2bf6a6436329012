"""The game window with a player at the controls."""

from functools import partial

import pyxel

from ..logic.cells import Cell
from ..logic.position import Status
from ..sitting import Sitting
from ..wimp.desktop import Desktop
from ..wimp.devices import ACCEPT, ACTIVATE, ARROWS, MENU, Button, Key, Pointer
from ..wimp.gadgets import Action, Gadget
from ..wimp.scroll import NUDGE
from . import atlas, narrator
from .board_view import BoardView
from .controls import Controls
from .game_window import GameWindow, first_zoom
from .panel import Control
from .play_panel import play_panel
from .pointing import PointerControls
from .scene import Scene
from .walking import WalkerControls

UNDO_KEYS = pyxel.KEY_U, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER
HINT_KEYS = pyxel.KEY_H, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER
PAUSE_KEYS = pyxel.KEY_P, pyxel.KEY_ESCAPE, pyxel.GAMEPAD1_BUTTON_START
PEEK_KEYS = pyxel.KEY_C, pyxel.GAMEPAD1_BUTTON_RIGHTSTICK


class _Field(BoardView):
    """A board that takes presses."""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls.scene)
        self.controls = controls
        self._resuming = False

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._resuming = self.controls.sitting.paused
        cell = None if self.hidden or self.scene.game.storming else self.cell_at(pointer)
        self.controls.guard.press(pointer, cell, paused=self._resuming)

    def drag(self, pointer: Pointer) -> None:
        if self.controls.guard.is_drag(pointer):
            super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._resuming and pointer.button is Button.SELECT:
            self.controls.sitting.paused = False
        elif (cell := self.controls.guard.release()) and self.scene.game.status is Status.PLAYING:
            self.controls.click(cell, pointer)


class PlayWindow(GameWindow):
    view: _Field

    def __init__(self, desktop: Desktop, sitting: Sitting) -> None:
        self.sitting = sitting
        self._hovered: Cell | None = None
        self._was_interrupted = False
        super().__init__(desktop, narrator.title(sitting.game.rules), self._fresh_view(desktop))

    def _fresh_view(self, desktop: Desktop) -> _Field:
        game = self.sitting.game
        scene = Scene(game, self.sitting.choices, first_zoom(game.rules, touch=desktop.touch), desktop.pointer.now)
        return _Field((WalkerControls if game.player else PointerControls)(self.sitting, scene))

    def show_new_game(self) -> None:
        self.view, self._hovered = self._fresh_view(self.desktop), None
        self.lay_out()

    @property
    def controls(self) -> Controls:
        return self.view.controls

    @property
    def attended(self) -> bool:
        return self.desktop.front is self and not self.sitting.paused

    @property
    def clock_runs(self) -> bool:
        """A menu leaves the board in view, and so does not stop the clock."""
        return self.attended

    def toggle_pause(self) -> None:
        self.sitting.paused = not self.sitting.paused and self.sitting.game.status is Status.PLAYING

    def close(self) -> None:
        self.sitting.paused = self.sitting.in_progress
        super().close()

    def words(self) -> str:
        return "Paused. Click the board, or press P, to go on." if self.sitting.paused else super().words()

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        super().hover(gadget, pointer)
        self._hovered = self.view.cell_at(pointer) if gadget is self.view and not self.desktop.touch else None

    def pressed(self, gadget: Gadget) -> None:
        self.scene.finale_began = None

    def tick(self, now: int, ms: int) -> None:
        game, controls = self.sitting.game, self.controls
        interrupted = not self.attended or self.desktop.menu is not None or game.storming
        if interrupted or game.status is not Status.PLAYING:
            controls.interrupt()
        if self._was_interrupted and not interrupted:  # a button held down meanwhile must not act either
            self.desktop.call_off_press(self.gadgets)
        self._was_interrupted = interrupted
        controls.tick(now)
        if self.clock_runs:
            self.scene.show(self.sitting.advance(ms))
        self.view.hidden = self.sitting.paused or (self.sitting.in_progress and self.desktop.front is not self)
        playable = game.status is Status.PLAYING and not game.storming
        self.view.cursors = controls.cursors(self._hovered, self.desktop.pointer.shift) if playable else []
        self.view.armed = isinstance(controls, WalkerControls) and controls.armed is not None
        super().tick(now, ms)

    def key(self, key: Key) -> bool:
        if self.scene.finale_began is not None and not key.repeat:
            self.scene.finale_began = None
            if key.code not in (*UNDO_KEYS, pyxel.KEY_N, *MENU):
                return True
        if self.sitting.paused:
            if resumes := key.code in (*PAUSE_KEYS, *ACTIVATE, *ACCEPT):
                self.sitting.paused = False
            return resumes
        if self.sitting.game.status is Status.PLAYING and self.controls.key(key):
            return True
        if key.code in ARROWS:  # the game is over, but its board can still be looked round
            self.view.scroll(*(NUDGE * way for way in ARROWS[key.code]))
        actions: dict[tuple[int, ...], Action] = {
            UNDO_KEYS: partial(self.controls.play, "undo"),
            HINT_KEYS: partial(self.controls.play, "hint"),
            PAUSE_KEYS: self.toggle_pause,
            PEEK_KEYS: self.scene.toggle_peek,
        }
        if action := key.look_up(actions):
            action()
        return action is not None

    def panel(self) -> list[Gadget]:
        return play_panel(self.controls, self.last_buttons(), self.panel_bottom)

    def last_buttons(self) -> list[Control]:
        help = "Pause (P): stop the clock and hide the board."
        return [Control(atlas.PAUSE, self.toggle_pause, help, chosen=lambda: self.sitting.paused), self.menu_button()]
