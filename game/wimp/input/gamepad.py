"""The first gamepad. Its direction pad and left stick act as the arrow keys."""

import pyxel

from ..devices import ARROWS

_BUTTONS = range(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT + 1)
_DPAD = dict(zip(range(pyxel.GAMEPAD1_BUTTON_DPAD_UP, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT + 1), ARROWS, strict=True))
_PUSHED, _LET_GO = 20_000, 10_000  # the gap keeps a trembling stick from pressing twice


class Gamepad:
    def __init__(self) -> None:
        self._stick: int | None = None
        self._triggers = dict.fromkeys((pyxel.GAMEPAD1_AXIS_TRIGGERLEFT, pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT), False)

    def pressed(self) -> list[int]:
        codes = [_DPAD.get(button, button) for button in _BUTTONS if pyxel.btnp(button)]
        for axis, pulled in self._triggers.items():
            self._triggers[axis] = pyxel.btnv(axis) > (_LET_GO if pulled else _PUSHED)
            if self._triggers[axis] and not pulled:
                codes.append(axis)
        x, y = pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTX), pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTY)
        if not (x or y):
            self._stick = None
            return codes
        lean = {code: x * dx + y * dy for code, (dx, dy) in ARROWS.items()}
        if self._stick is None or lean[self._stick] < _LET_GO:
            way = max(lean, key=lambda code: lean[code])
            self._stick = way if lean[way] > _PUSHED else None
            if self._stick is not None:
                codes.append(way)
        return codes

    def holds(self, arrow: int) -> bool:
        return self._stick == arrow or any(pyxel.btn(button) for button, code in _DPAD.items() if code == arrow)
