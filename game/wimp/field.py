"""Writable fields."""

from collections.abc import Callable
from string import digits

import pyxel

from .colours import CREAM, PALE, RED, WHITE
from .devices import Key, Pointer
from .gadgets import Gadget, Repeater
from .geometry import Rect, clamp
from .pen import GLYPH, Pen

HEIGHT = 14


class Field(Gadget):
    """Until it is edited, typing replaces what it was filled in with."""

    focusable = True

    def __init__(self, x: int, y: int, columns: int, text: str, *, longest: int = 0, numeric: bool = False) -> None:
        super().__init__(Rect(x, y, GLYPH * columns + 6, HEIGHT))
        self.longest, self.numeric, self._columns = longest or columns, numeric, columns
        self.on_activate: Callable[[Field], None] | None = None  # for those with no keyboard
        self.fill(text)

    def fill(self, text: str) -> None:
        self.text, self._caret, self._untouched = text, len(text), True

    def bumpers(self, least: int = 0) -> list[Gadget]:
        """Arrows beside a number, which step it down and up."""

        def bump(by: int) -> None:
            self.fill(str(clamp(int(self.text or 0) + by, least, 10**self.longest - 1)))

        down = Rect(self.rect.right - 1, self.rect.y, HEIGHT + 2, HEIGHT)
        return [
            Repeater(down, lambda pen: pen.skin.bumps[1], lambda: bump(-1), fill=PALE),
            Repeater(down.moved(down.w - 1, 0), lambda pen: pen.skin.bumps[0], lambda: bump(1), fill=PALE),
        ]

    @property
    def _first_shown(self) -> int:
        return max(0, self._caret - self._columns)

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, WHITE)
        self._draw_text(pen)

    def draw_focus(self, pen: Pen) -> None:
        if self._untouched:
            pyxel.rect(self.rect.x + 3, self.rect.y + 2, GLYPH * min(len(self.text), self._columns), 10, CREAM)
            self._draw_text(pen)
        x, y = self.rect.x + 3 + GLYPH * (self._caret - self._first_shown), self.rect.y + 2
        pyxel.rect(x, y, 1, 10, RED)
        pyxel.rect(x - 1, y, 3, 1, RED)
        pyxel.rect(x - 1, y + 9, 3, 1, RED)

    def _draw_text(self, pen: Pen) -> None:
        pen.text(self.rect.x + 3, self.rect.y + 3, self.text[self._first_shown :][: self._columns])

    def press(self, pointer: Pointer) -> None:
        if not self._untouched:
            self._caret = clamp(self._first_shown + (pointer.x - self.rect.x + 1) // GLYPH, 0, len(self.text))

    def activate(self) -> None:
        if self.on_activate:
            self.on_activate(self)

    def key(self, key: Key) -> bool:
        before, after = self.text[: self._caret], self.text[self._caret :]
        if key.typed:
            if key.typed not in digits if self.numeric else not " " <= key.typed <= "~":
                return True
            before, after = ("", "") if self._untouched else (before, after)
            if len(before + after) < self.longest:
                before += key.typed
        elif key.code == pyxel.KEY_BACKSPACE:
            before = before[:-1]
        elif key.code == pyxel.KEY_DELETE:
            after = after[1:]
        elif key.code == pyxel.KEY_LEFT and before and not self._untouched:
            before, after = before[:-1], before[-1] + after
        elif key.code == pyxel.KEY_RIGHT and after:
            before, after = before + after[0], after[1:]
        else:
            return key.code == pyxel.KEY_SPACE  # its text may come a frame later
        self.text, self._caret, self._untouched = before + after, len(before), False
        return True
