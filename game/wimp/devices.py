"""Mouse, keyboard and gamepad, read once a frame into plain values."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple, TypeVar

import pyxel

T = TypeVar("T")

ARROWS = {pyxel.KEY_UP: (0, -1), pyxel.KEY_DOWN: (0, 1), pyxel.KEY_LEFT: (-1, 0), pyxel.KEY_RIGHT: (1, 0)}
ACTIVATE = pyxel.KEY_SPACE, pyxel.GAMEPAD1_BUTTON_A
ACCEPT = pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER, pyxel.GAMEPAD1_BUTTON_START
CANCEL = pyxel.KEY_ESCAPE, pyxel.GAMEPAD1_BUTTON_B
MENU = pyxel.KEY_M, pyxel.GAMEPAD1_BUTTON_BACK
PASTE = -1  # the code of a Key whose `typed` is all that was pasted

NOTCH = 16  # pixels scrolled by one notch of a wheel
REPEAT_AFTER_MS, REPEAT_EVERY_MS = 260, 80
DOUBLE_CLICK_MS = 350

_REPEATING = {*ARROWS, pyxel.KEY_BACKSPACE, pyxel.KEY_PAGEUP, pyxel.KEY_PAGEDOWN}
_MODIFIERS = range(pyxel.KEY_LCTRL, pyxel.KEY_RGUI + 1)
_SHORTCUT_KEYS = pyxel.KEY_CTRL, pyxel.KEY_ALT, pyxel.KEY_GUI  # these belong to Pyxel or the browser
_PAD_BUTTONS = range(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT + 1)
_DPAD = dict(zip(range(pyxel.GAMEPAD1_BUTTON_DPAD_UP, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT + 1), ARROWS, strict=True))
_PUSHED, _LET_GO = 20_000, 10_000  # the gap keeps a trembling stick from pressing twice


class Button(Enum):
    SELECT = pyxel.MOUSE_BUTTON_LEFT
    MENU = pyxel.MOUSE_BUTTON_MIDDLE
    ADJUST = pyxel.MOUSE_BUTTON_RIGHT


class Pointer(NamedTuple):
    x: int
    y: int
    now: int
    button: Button = Button.SELECT
    shift: bool = False

    def doubles(self, earlier: "Pointer") -> bool:
        """Whether this press makes a double click of an earlier one."""
        return self.now - earlier.now < DOUBLE_CLICK_MS and abs(self.x - earlier.x) + abs(self.y - earlier.y) < 5


class Key(NamedTuple):
    """A Pyxel key or gamepad button. The direction pad and left stick arrive as arrows, triggers as their axes."""

    code: int
    typed: str = ""
    shift: bool = False
    repeat: bool = False

    def look_up(self, bindings: Mapping[tuple[int, ...], T]) -> T | None:
        return next((bound for codes, bound in bindings.items() if self.code in codes), None)


class Frame(NamedTuple):
    pointer: Pointer  # on a frame with a press, where that press was
    pressed: list[Button]
    held: list[Button]
    keys: list[Key]
    scroll: tuple[int, int] = (0, 0)  # pixels to add to a view's offset
    cancelled: bool = False  # whatever is held must do nothing

    @property
    def wheel(self) -> int:
        return -sum(self.scroll) // NOTCH


class Devices:
    def __init__(self) -> None:
        self._repeating: int | None = None
        self._repeat_at = 0
        self._stick: int | None = None
        self._triggers = dict.fromkeys((pyxel.GAMEPAD1_AXIS_TRIGGERLEFT, pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT), False)

    def read(self, now: int) -> Frame:
        shift = pyxel.btn(pyxel.KEY_SHIFT)
        keys = _keyboard(shift) + [Key(code) for code in self._gamepad()]
        keys += self._repeats(keys, shift, now)
        pressed = [button for button in Button if pyxel.btnp(button.value)]
        held = [button for button in Button if pyxel.btn(button.value) and not pyxel.btnr(button.value)]
        rolled = -pyxel.mouse_wheel * NOTCH
        scroll = (rolled, 0) if shift else (0, rolled)
        return Frame(Pointer(pyxel.mouse_x, pyxel.mouse_y, now, shift=shift), pressed, held, keys, scroll)

    def _gamepad(self) -> list[int]:
        codes = [_DPAD.get(button, button) for button in _PAD_BUTTONS if pyxel.btnp(button)]
        for axis, pulled in self._triggers.items():
            self._triggers[axis] = pyxel.btnv(axis) > (_LET_GO if pulled else _PUSHED)
            if self._triggers[axis] and not pulled:
                codes.append(axis)
        x, y = pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTX), pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTY)
        lean = {code: x * dx + y * dy for code, (dx, dy) in ARROWS.items()}
        if self._stick is None or lean[self._stick] < _LET_GO:
            way = max(lean, key=lambda code: lean[code])
            self._stick = way if lean[way] > _PUSHED else None
            if self._stick is not None:
                codes.append(way)
        return codes

    def _repeats(self, fresh: list[Key], shift: bool, now: int) -> list[Key]:
        if pressed := [key.code for key in fresh if key.code]:
            self._repeating = pressed[-1] if pressed[-1] in _REPEATING else None
            self._repeat_at = now + REPEAT_AFTER_MS
        if (code := self._repeating) is None:
            return []
        if not (pyxel.btn(code) or self._stick == code or any(pyxel.btn(b) for b in _DPAD if _DPAD[b] == code)):
            self._repeating = None
        elif now >= self._repeat_at:
            self._repeat_at = now + REPEAT_EVERY_MS
            return [Key(code, shift=shift, repeat=True)]
        return []


def _keyboard(shift: bool) -> list[Key]:
    """Pyxel lists keys and typed text apart. Pairing them keeps a fast typist's letters and Tabs in order."""
    text, keys = pyxel.input_text, []
    if not text and any(pyxel.btn(key) for key in _SHORTCUT_KEYS):
        return []
    for code in pyxel.input_keys:
        if code not in _MODIFIERS and code not in (pyxel.KEY_SHIFT, *_SHORTCUT_KEYS):
            typed, text = (text[:1], text[1:]) if pyxel.KEY_SPACE <= code <= pyxel.KEY_Z else ("", text)
            keys.append(Key(code, typed, shift))
    return keys + [Key(0, letter) for letter in text]
