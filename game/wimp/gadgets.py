"""The things in a window. Positions are measured from the corner of its work area."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import pyxel

from .colours import BLACK, CREAM, GREY, NAVY, SILVER, SKY, WHITE
from .devices import REPEAT_AFTER_MS, REPEAT_EVERY_MS, Key, Pointer
from .geometry import Rect
from .pen import GLYPH, LINE, Pen, Sprite, wrap

T = TypeVar("T")
Action = Callable[[], object]
Condition = Callable[[], bool]


def never() -> bool:
    return False


class Gadget:
    """The one that is pressed gets every `drag`, once a frame, and then the `release`, wherever they happen."""

    focusable = False

    def __init__(self, rect: Rect, help: str = "") -> None:
        self.rect, self.help = rect, help

    def draw(self, pen: Pen) -> None:
        pass

    def draw_focus(self, pen: Pen) -> None:
        pyxel.rectb(*self.rect.inset(-1), NAVY)

    def press(self, pointer: Pointer) -> None:
        pass

    def drag(self, pointer: Pointer) -> None:
        pass

    def release(self, pointer: Pointer) -> None:
        pass

    def cancel(self) -> None:
        """Instead of the release."""

    def key(self, key: Key) -> bool:
        """Offered while this has the focus. Returns whether the key was used."""
        return False

    def activate(self) -> None:
        pass


class Label(Gadget):
    def __init__(self, x: int, y: int, text: str, columns: int = 38, colour: int = BLACK) -> None:
        self.lines, self._colour = wrap(text, columns), colour
        super().__init__(Rect(x, y, GLYPH * max(map(len, self.lines)), LINE * len(self.lines)))

    def draw(self, pen: Pen) -> None:
        for row, line in enumerate(self.lines):
            pen.text(self.rect.x, self.rect.y + LINE * row, line, self._colour)


class Picture(Gadget):
    def __init__(self, x: int, y: int, sprite: Callable[[Pen], Sprite]) -> None:
        super().__init__(Rect(x, y, 0, 0))
        self._sprite = sprite

    def draw(self, pen: Pen) -> None:
        pen.sprite(self.rect.x, self.rect.y, self._sprite(pen))


class Clickable(Gadget):
    """Acts on release, so that sliding off it cancels the press."""

    focusable = True

    def __init__(self, rect: Rect, action: Action, help: str = "") -> None:
        super().__init__(rect, help)
        self._action, self.pushed = action, False

    def press(self, pointer: Pointer) -> None:
        self.pushed = True

    def drag(self, pointer: Pointer) -> None:
        self.pushed = self.rect.inset(-2).holds(pointer.x, pointer.y)

    def release(self, pointer: Pointer) -> None:
        self.pushed = False
        if self.rect.inset(-2).holds(pointer.x, pointer.y):
            self.activate()

    def cancel(self) -> None:
        self.pushed = False

    def activate(self) -> None:
        self._action()


Face = str | Sprite | Callable[[Pen], str | Sprite]


class PushButton(Clickable):
    """A dimmed button still acts, so that it can say why it will not work."""

    def __init__(
        self,
        rect: Rect,
        face: Face,
        action: Action,
        help: str = "",
        *,
        fill: int = WHITE,
        chosen: Condition = never,
        dimmed: Condition = never,
    ) -> None:
        super().__init__(rect, action, help)
        self.face, self.fill, self._chosen, self._dimmed = face, fill, chosen, dimmed

    @property
    def default(self) -> bool:
        return self.fill == CREAM

    def draw(self, pen: Pen) -> None:
        chosen = self._chosen()
        pen.box(self.rect, GREY if self.pushed else SKY if chosen else self.fill)
        if chosen:
            pyxel.rectb(*self.rect.inset(1), NAVY)
            pyxel.rectb(*self.rect.inset(2), NAVY)
        pen.centred(
            self.rect,
            self.face(pen) if callable(self.face) else self.face,
            SILVER if self._dimmed() else None,
        )


class Repeater(PushButton):
    """Acts at once, and again and again while it is held."""

    focusable = False
    _again_at = 0

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._again_at = pointer.now + REPEAT_AFTER_MS
        self.activate()

    def drag(self, pointer: Pointer) -> None:
        super().drag(pointer)
        if self.pushed and pointer.now >= self._again_at:
            self._again_at = pointer.now + REPEAT_EVERY_MS
            self.activate()

    def release(self, pointer: Pointer) -> None:
        self.pushed = False


class Option(Clickable):
    """A square box with a star, or as a `radio` a diamond."""

    HEIGHT = 16

    def __init__(self, x: int, y: int, text: str, on: Condition, action: Action, *, radio: bool = False) -> None:
        super().__init__(Rect(x, y, 17 + GLYPH * len(text), self.HEIGHT), action)
        self.text, self.on, self._radio = text, on, radio

    def draw(self, pen: Pen) -> None:
        pen.sprite(self.rect.x + 2, self.rect.y + 3, (pen.skin.radio if self._radio else pen.skin.option)[self.on()])
        pen.text(self.rect.x + 15, self.rect.y + 4, self.text)


def radio_row(
    x: int, y: int, pitch: int, values: dict[T, str], chosen: Callable[[T], bool], choose: Callable[[T], object]
) -> list[Gadget]:
    return [
        Option(x + pitch * place, y, text, partial(chosen, value), partial(choose, value), radio=True)
        for place, (value, text) in enumerate(values.items())
    ]


class Icon(Clickable):
    """A sprite over its name, as on the icon bar."""

    def __init__(self, rect: Rect, sprite: Sprite, text: str, action: Action, help: str) -> None:
        super().__init__(rect, action, help)
        self._sprite, self.text = sprite, text

    def draw(self, pen: Pen) -> None:
        x, y, w, h = self.rect
        if self.pushed:
            pyxel.rect(x, y, w, h, SILVER)
        pen.centred(Rect(x, y + 1, w, 15) if self.text else self.rect, self._sprite)
        pen.centred(Rect(x, y + 17, w, GLYPH), self.text)
