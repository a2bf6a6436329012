"""A view of something larger than itself, and its scroll bars."""

import pyxel

from .colours import GREY, PALE, SILVER
from .devices import Pointer
from .gadgets import Gadget, Repeater
from .geometry import Rect, clamp
from .pen import Pen

BAR = 11
NUDGE = 16
ACROSS, DOWN = 0, 1


class View(Gadget):
    """Subclasses draw the content, measured from `origin`. Dragging it pans."""

    def __init__(self) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self.extent, self.offset = (0, 0), [0, 0]
        self._grip = 0, 0

    def fit(self, room: Rect, extent: tuple[int, int], *, bars: bool = True) -> list[Gadget]:
        """Take up `room`. Returns this and the scroll bars, which appear only where the content overflows.

        A finger pans instead, and needs no `bars`.
        """
        down = bars and extent[DOWN] > room.h - (BAR if extent[ACROSS] > room.w else 0)
        across = bars and extent[ACROSS] > room.w - (BAR if down else 0)
        self.rect, self.extent = (
            Rect(room.x, room.y, room.w - (BAR if down else 0), room.h - (BAR if across else 0)),
            extent,
        )
        self.scroll(0, 0)
        return [self, *(_bar(self, ACROSS) if across else ()), *(_bar(self, DOWN) if down else ())]

    def length(self, axis: int) -> int:
        return self.rect.h if axis == DOWN else self.rect.w

    @property
    def origin(self) -> tuple[int, int]:
        """Where the content's corner is. Content that is too small is centred."""
        x, y = (max(0, self.length(axis) - self.extent[axis]) // 2 - self.offset[axis] for axis in (ACROSS, DOWN))
        return self.rect.x + x, self.rect.y + y

    def scroll(self, dx: int, dy: int) -> None:
        for axis, by in enumerate((dx, dy)):
            self.offset[axis] = clamp(self.offset[axis] + by, 0, self.extent[axis] - self.length(axis))

    def slide(self, axis: int, by: int) -> None:
        self.scroll(*((by, 0) if axis == ACROSS else (0, by)))

    def reveal(self, part: Rect) -> None:
        """Scroll no further than brings part of the content into view."""
        x, y = self.offset
        self.scroll(clamp(x, part.right - self.rect.w, part.x) - x, clamp(y, part.bottom - self.rect.h, part.y) - y)

    def wheel(self, dx: int, dy: int) -> None:
        """A plain wheel has only one way to turn, so it goes across if there is nowhere to go down."""
        across = not dx and self.extent[DOWN] <= self.rect.h
        self.scroll(*((dy, 0) if across else (dx, dy)))

    @property
    def overflows(self) -> bool:
        return self.extent[ACROSS] > self.rect.w or self.extent[DOWN] > self.rect.h

    def press(self, pointer: Pointer) -> None:
        self._grip = self.offset[ACROSS] + pointer.x, self.offset[DOWN] + pointer.y

    def drag(self, pointer: Pointer) -> None:
        self.scroll(self._grip[0] - pointer.x - self.offset[ACROSS], self._grip[1] - pointer.y - self.offset[DOWN])


def _span(view: View, axis: int, start: int, length: int) -> Rect:
    """A stretch of the bar along one edge of a view. It shares its outline with its neighbours."""
    if axis == DOWN:
        return Rect(view.rect.right, view.rect.y - 1 + start, BAR + 1, length)
    return Rect(view.rect.x - 1 + start, view.rect.bottom, length, BAR + 1)


def _bar(view: View, axis: int) -> list[Gadget]:
    def arrow(start: int, sprite: int, by: int) -> Gadget:
        rect = _span(view, axis, start, BAR + 1)
        return Repeater(rect, lambda pen: pen.skin.arrows[sprite], lambda: view.slide(axis, by), fill=SILVER)

    back = 0 if axis == DOWN else 2
    return [_Trough(view, axis), arrow(0, back, -NUDGE), arrow(view.length(axis) + 1 - BAR, back + 1, NUDGE)]


class _Trough(Gadget):
    def __init__(self, view: View, axis: int) -> None:
        super().__init__(_span(view, axis, BAR, view.length(axis) + 2 - 2 * BAR))
        self._view, self._axis = view, axis
        room = view.length(axis) - 2 * BAR - 2
        self._slider_length = max(8, room * view.length(axis) // view.extent[axis])
        self._travel, self._overflow = (
            max(1, room - self._slider_length),
            view.extent[axis] - view.length(axis),
        )
        self._grip: tuple[int, int] | None = None

    def _slider(self) -> Rect:
        start = self._view.offset[self._axis] * self._travel // self._overflow
        return _span(self._view, self._axis, BAR + start, self._slider_length + 4).inset(2)

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, GREY)
        pen.box(self._slider(), PALE)
        if self._grip:
            pyxel.rect(*self._slider().inset(1), SILVER)

    def press(self, pointer: Pointer) -> None:
        slider, axis = self._slider(), self._axis
        along = (pointer.x, pointer.y)[axis]
        if slider.inset(-2).holds(pointer.x, pointer.y):
            self._grip = along, self._view.offset[axis]
        else:
            self._view.slide(axis, (self._view.length(axis) - NUDGE) * (1 if along > slider[axis] else -1))

    def drag(self, pointer: Pointer) -> None:
        if self._grip:
            moved = ((pointer.x, pointer.y)[self._axis] - self._grip[0]) * self._overflow // self._travel
            self._view.slide(self._axis, self._grip[1] + moved - self._view.offset[self._axis])

    def release(self, pointer: Pointer) -> None:
        self.cancel()

    def cancel(self) -> None:
        self._grip = None
