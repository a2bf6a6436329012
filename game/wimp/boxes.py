"""Dialogue boxes, and the standard ones: the error box, a question, and keys for those with no keyboard."""

from functools import partial

import pyxel

from .colours import CREAM, PALE, WHITE
from .desktop import Desktop
from .devices import ACCEPT, Key
from .field import Field
from .gadgets import Action, Gadget, Label, Picture, PushButton
from .geometry import Rect
from .pen import GLYPH, LINE, wrap
from .window import Window

BUTTON_HEIGHT, GAP = 20, 6
FOOT = BUTTON_HEIGHT + 2 * GAP


def button_row(width: int, height: int, actions: dict[str, Action]) -> list[Gadget]:
    """Along the bottom of a work area. The last is the default, on the right."""
    buttons: list[Gadget] = []
    right = width - GAP
    for text, action in reversed(actions.items()):
        wide = max(48, GLYPH * len(text) + 12)
        rect = Rect(right - wide, height - GAP - BUTTON_HEIGHT, wide, BUTTON_HEIGHT)
        buttons.insert(0, PushButton(rect, text, action, fill=WHITE if buttons else CREAM))
        right = rect.x - GAP
    return buttons


class Dialogue(Window):
    modal = True

    def __init__(self, desktop: Desktop, title: str, width: int, height: int) -> None:
        super().__init__(desktop, title, width, height)
        self.desktop = desktop

    def add_buttons(self, actions: dict[str, Action]) -> None:
        self.gadgets += button_row(self.work.w, self.work.h, actions)

    def add_field(self, field: Field) -> Field:
        """With bump arrows for a number, and for text a button that brings up keys."""
        field.on_activate = lambda field: self.desktop.open(Keypad(self.desktop, field))
        keys = Rect(field.rect.right - 1, field.rect.y, 20, field.rect.h)
        beside = field.bumpers() if field.numeric else [PushButton(keys, lambda pen: pen.skin.keyboard, field.activate)]
        self.gadgets += [field, *beside]
        return field

    def pressed(self, gadget: Gadget) -> None:
        if isinstance(gadget, Field):
            self.focus = gadget
            if self.desktop.touch:
                gadget.activate()
        elif not isinstance(self.focus, Field):
            self.focus = None


class ErrorBox(Dialogue):
    COLUMNS, MOST_LINES = 29, 18

    def __init__(self, desktop: Desktop, program: str, text: str) -> None:
        self.text = text
        lines = wrap(text, self.COLUMNS)[: self.MOST_LINES]
        height = max(2, len(lines)) * LINE + 10
        super().__init__(desktop, f"Message from {program}", 288, height + FOOT)
        for x in 6, 266:
            self.gadgets.append(Picture(x, height // 2 - 5, lambda pen: pen.skin.warning))
        top = (height - LINE * len(lines)) // 2 + 4
        self.gadgets += [Label(144 - GLYPH * len(line) // 2, top + LINE * n, line) for n, line in enumerate(lines)]
        self.add_buttons({"OK": self.close})


class Question(Dialogue):
    """`key` is another way to say yes."""

    def __init__(self, desktop: Desktop, title: str, text: str, yes: str, action: Action, key: int) -> None:
        label = Label(8, 8, text, columns=29)
        super().__init__(desktop, title, 248, label.rect.bottom + FOOT)
        self._action, self._key = action, key
        self.gadgets.append(label)
        self.add_buttons({"Cancel": self.close, yes: self._agree})

    def _agree(self) -> None:
        self.close()
        self._action()

    def key(self, key: Key) -> bool:
        if key.code != self._key:
            return super().key(key)
        self._agree()
        return True


class Keypad(Dialogue):
    """Fills in a field by pointer, finger or gamepad."""

    def __init__(self, desktop: Desktop, target: Field) -> None:
        rows = ("12345", "67890") if target.numeric else ("1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM .")
        size = 38 if target.numeric else 29
        width = size * len(rows[0]) + 2 * GAP + 1
        super().__init__(desktop, "Type", width, 26 + 26 * len(rows) + FOOT)
        self._target = target
        self._field = Field(
            GAP, GAP, (width - 18) // GLYPH, target.text, longest=target.longest, numeric=target.numeric
        )
        self._field.focusable = False
        self.gadgets.append(self._field)
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                rect = Rect(GAP + size * x, 26 + 26 * y, size + 1, 27)
                face = "Spc" if letter == " " else letter
                self.gadgets.append(PushButton(rect, face, partial(self._field.key, Key(0, letter)), fill=PALE))
        self.add_buttons(
            {
                "Delete": partial(self._field.key, Key(pyxel.KEY_BACKSPACE)),
                "Cancel": self.close,
                "OK": self._done,
            }
        )
        self.focus = None if desktop.pointer_used else self.gadgets[1]

    def pressed(self, gadget: Gadget) -> None:
        self.focus = None

    def key(self, key: Key) -> bool:
        if key.code in ACCEPT:
            self._done()
            return True
        typing = key.typed.strip() or key.code == pyxel.KEY_BACKSPACE
        return self._field.key(key) if typing else super().key(key)

    def _done(self) -> None:
        self._target.fill(self._field.text)
        self.close()
