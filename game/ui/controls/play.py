"""A player at the controls of a window's game: where a click or a key enters on its way to becoming a move."""

from collections.abc import Hashable
from functools import partial

import pyxel

from ...logic.field.cells import steps_between
from ...logic.state.position import Status
from ...logic.storms.schedule import Sky
from ...player.session import Session
from ...wimp.desktop import Desktop
from ...wimp.devices import ARROWS, MENU, Key, Pointer
from ...wimp.gadgets import Action, Clickable, Gadget
from ...wimp.scroll import NUDGE
from ...wimp.window import Window
from ...words import messages
from ...words.proofs import pencil
from ..board.aids.preview import Preview
from ..board.scene import Scene
from ..board.view import BoardView
from .base import Controls
from .pencil import PENCIL_KEYS, RUB_OUT_KEYS, PencilControls
from .pointer import PointerControls
from .pointing import Pointing
from .slips import Guard, Intent
from .walker import WalkerControls

UNDO_KEYS = pyxel.KEY_U, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER
HINT_KEYS = pyxel.KEY_H, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER
PAUSE_KEYS = pyxel.KEY_P, pyxel.KEY_ESCAPE, pyxel.GAMEPAD1_BUTTON_START
PEEK_KEYS = pyxel.KEY_C, pyxel.GAMEPAD1_BUTTON_RIGHTSTICK


class _PressableBoard(BoardView):
    def __init__(self, current: Session, scene: Scene) -> None:
        super().__init__(scene)
        self._for_moves = (WalkerControls if current.game.player else PointerControls)(current, scene, self.shows)
        self._for_pencil = PencilControls(current, scene, self.shows)
        scene.pencil.on_hold = self._change_hands
        self._resuming = False
        self.mouse_left_at: tuple[int, int] | None = None  # where a key hid the pointer

    @property
    def controls(self) -> Controls:
        return self._for_pencil if self.scene.pencil.in_hand else self._for_moves

    @property
    def _guard(self) -> Guard:
        return self.controls.guard

    def _change_hands(self) -> None:
        """Whatever was aimed, held or under way is dropped. The game's cursor comes back hidden, so no key slips."""
        moves, pencil = self._for_moves, self._for_pencil
        if self.scene.pencil.in_hand and (cell := moves.keys_cursor or moves.game.player):
            pencil.place_cursor(cell, shown=not self.scene.touch)
        elif not self.scene.pencil.in_hand and isinstance(moves, PointerControls):
            moves.place_cursor(pencil.cursor, shown=False)
        moves.interrupt()
        pencil.interrupt()
        self.scene.hush()

    def intent_at(self, pointer: Pointer) -> Intent | None:
        cell = None if self.hidden or self.scene.storming else self.cell_at(pointer)
        return self.controls.intent(cell, pointer) if cell else None

    def meaning(self, pointer: Pointer) -> Hashable:
        """The second half of a double click must not take the step before which the first half's walk stopped."""
        cell, walker = self.cell_at(pointer), self.scene.game.player
        return super().meaning(pointer), bool(cell and walker and steps_between(cell, walker) > 1)

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._resuming = self.controls.current.paused
        intent = None if self._resuming else self.intent_at(pointer)
        self._guard.press(pointer, None if self._is_blind(pointer) else intent)
        self.scene.skip_storm()

    def _is_blind(self, pointer: Pointer) -> bool:
        """Whether the keys have hidden the pointer and taken the cursor elsewhere. A click only brings both back."""
        cursor = self.controls.keys_cursor
        return self.mouse_left_at == pointer[:2] and cursor is not None and cursor != self.cell_at(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._guard.slide(pointer, self.scene.projection.size, can_pan=self.overflows) and not self.overflows:
            self.scene.refuse(messages.SLID)
        if self._guard.dragging:
            super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        super().release(pointer)
        intent, self._guard.dragging = self._guard.release(), False
        if self._resuming:
            self.controls.current.unpause()
        elif intent and self.scene.game.status is Status.PLAYING:
            self.controls.click(intent)

    def cancel(self) -> None:
        self._guard.release()
        self._guard.dragging = False

    def scroll(self, dx: int, dy: int) -> None:
        before = list(self.offset)
        super().scroll(dx, dy)
        if self.offset != before:
            self._guard.view_moved()


class Play:
    def __init__(self, desktop: Desktop, window: Window, current: Session) -> None:
        self._desktop, self._window, self._current = desktop, window, current
        self._was_interrupted = False
        self._show_game()

    @property
    def controls(self) -> Controls:
        return self.view.controls

    def begin(self) -> BoardView:
        """Take up the game that is now in hand. Only the player puts the pencil down."""
        pencil_in_hand = self._scene.pencil.in_hand
        self._show_game()
        self._scene.pencil.hold(pencil_in_hand)
        return self.view

    def _show_game(self) -> None:
        self._scene = Scene(self._current.game, self._current.choices, self._desktop.pointer.now)
        self.view = _PressableBoard(self._current, self._scene)
        self._hovering: Pointer | None = None
        self._pointing, self._command = Pointing(self._scene), ""

    def prompt(self) -> str:
        """What the next press will do, if that is not as usual. It lasts exactly as long as it is true."""
        guard = self.controls.guard
        if self._current.paused:
            return messages.paused(touch=self._desktop.touch)
        if self._scene.pencil_at_work and not (self._scene.news or self._scene.walkthrough or self._scene.storming):
            return pencil.in_hand(touch=self._desktop.touch)
        if guard.armed:
            return messages.armed(guard.armed, self._current.game)
        if self._scene.herd.words and not (self._scene.news or self._scene.walkthrough or self._scene.guess):
            return f"{self._scene.herd.words} {messages.AIMED if guard.aim else ''}".strip()
        has_more_to_say = self._scene.news or self._scene.warning or self.view.preview.words
        return messages.AIMED if guard.aim and not has_more_to_say else ""

    def words(self) -> str:
        scene = self._scene
        has_more_to_say = scene.news or scene.walkthrough or scene.guess or scene.warning
        return self.prompt() or ("" if has_more_to_say else self.view.preview.words) or scene.status

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        desktop, was_hovering = self._desktop, self._hovering
        self._hovering = pointer if gadget is self.view and not desktop.touch else None
        pointed_at = isinstance(gadget, Clickable) and (gadget.pushed or not pointer.by_finger)
        self._command = gadget.command if isinstance(gadget, Clickable) and pointed_at else ""
        if desktop.pointer_used or self._hovering:
            self.view.mouse_left_at = None
            self.controls.point_at(self._hovering and self.view.cell_at(self._hovering))
        elif was_hovering:
            self.view.mouse_left_at = was_hovering.x, was_hovering.y

    def tick(self, now: int, ms: int) -> None:
        current, game, controls, desktop = self._current, self._current.game, self.controls, self._desktop
        in_front = desktop.front is self._window
        attended = in_front and not current.paused
        # A menu leaves the board in view, and so does not stop the clock. A storm by moves does.
        if attended and not (controls.waiting or self._scene.storm_picture):
            self._scene.show(current.advance(ms))
        interrupted = not attended or desktop.menu is not None or self._scene.storming
        if interrupted or game.status is not Status.PLAYING:
            controls.interrupt()
        if self._was_interrupted and not interrupted:  # a button held down meanwhile must not act either
            desktop.cancel_press(self._window)
        self._was_interrupted = interrupted
        controls.tick(now)
        self.view.hidden = current.paused or (current.in_progress and not in_front)
        playable = game.status is Status.PLAYING and not self._scene.storming
        hovering = self._hovering and self.view.intent_at(self._hovering)
        self.view.cursors = controls.cursors(hovering) if playable else []
        self._scene.herd.point_at(next((cursor.cell for cursor in self.view.cursors), None))
        on_foot = playable and game.player is not None
        self.view.preview = self._pointing.at(controls.pointed_at(hovering, self._command)) if on_foot else Preview()
        counting_down = ms > 0 and playable and attended and game.weather.sky is Sky.WARNING
        self.view.alert = messages.STORM_COMING if counting_down else ""
        self.view.armed = controls.guard.armed is not None
        self._scene.tick(now)

    def key(self, key: Key) -> bool:
        if not key.code:  # the text of a key that has been dealt with, such as one of the number pad
            return False
        if key.code in PENCIL_KEYS and self._current.game.status is Status.PLAYING:  # never lost to a storm or a pause
            self._scene.pencil.hold(True)
            self._current.unpause()
            return True
        if self._scene.finale.running and not key.repeat:
            self._scene.finale.skip()
            if key.code not in (*UNDO_KEYS, pyxel.KEY_N, *MENU):
                return True
        if self._scene.storm_picture and not key.repeat:
            self._scene.skip_storm()
            return key.code not in MENU
        if self._current.paused:  # the key that ends a pause makes no move, but may be one of the desktop's
            if not key.repeat and key.code not in MENU:
                self._current.unpause()
            return False
        if self._current.game.status is Status.PLAYING and self.controls.key(key):
            return True
        if key.code in ARROWS:  # the game is over, but its board can still be looked round
            self.view.scroll(*(NUDGE * way for way in ARROWS[key.code]))
        actions: dict[tuple[int, ...], Action] = {
            UNDO_KEYS: partial(self.controls.play, "undo"),
            HINT_KEYS: partial(self.controls.play, "hint"),
            PAUSE_KEYS: self._current.toggle_pause,
            PEEK_KEYS: self._scene.toggle_peek,
            RUB_OUT_KEYS: self._scene.pencil.rub_out,
        }
        if action := key.look_up(actions):
            action()
        return action is not None
