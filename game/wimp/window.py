"""Windows: a title bar with its tools, a work area of gadgets, and the focus among them."""

from typing import Protocol

import pyxel

from .colours import CREAM, PALE, SILVER
from .devices import ACCEPT, ACTIVATE, ARROWS, CANCEL, Key, Pointer
from .gadgets import Action, Face, Gadget, PushButton
from .geometry import SCREEN, Rect, clamp
from .menu import Menu
from .pen import GLYPH, Pen

TITLE = 12
TOOL = 11
ALWAYS_IN_REACH = 60  # pixels of the title bar that stay on the screen


class WindowStack(Protocol):
    """What a window needs of the desktop."""

    @property
    def front(self) -> "Window | None": ...

    def close(self, window: "Window") -> None: ...

    def send_back(self, window: "Window") -> None: ...


class Window:
    modal = False  # nothing else can be used while it is open
    resizable = False  # it has the Toggle size tool

    def __init__(self, stack: WindowStack, title: str, width: int, height: int) -> None:
        """Sizes are those of the work area. The window starts in the middle of the screen."""
        self._stack, self.title = stack, title
        self.gadgets: list[Gadget] = []
        self.focus: Gadget | None = None
        self.enlarged = False
        self.work = Rect((SCREEN.w - width) // 2, max(TITLE, (SCREEN.h - height - 16) // 2), width, height)
        self.furniture = self._furnish() if title else []

    def _furnish(self) -> list[Gadget]:
        def tool(x: int, face: Face, action: Action, help: str) -> Gadget:
            return PushButton(Rect(x, -TITLE, TOOL + 1, TITLE), face, action, help, fill=SILVER)

        tools, left, right = [], -1, self.work.w + 1
        if not self.modal:
            tools.append(tool(left, lambda pen: pen.skin.back, self.send_back, "Put this window behind the others."))
            left += TOOL
        tools.append(tool(left, lambda pen: pen.skin.close, self.close, "Close this window."))
        if self.resizable:
            right -= TOOL
            tools.append(tool(right - 1, lambda pen: pen.skin.toggle, self.toggle_size, "Toggle this window's size."))
        return [_TitleBar(Rect(left + TOOL, -TITLE, right - left - TOOL, TITLE), self), *tools]

    @property
    def frame(self) -> Rect:
        top = TITLE if self.furniture else 1
        return Rect(self.work.x - 1, self.work.y - top, self.work.w + 2, self.work.h + top + 1)

    @property
    def in_front(self) -> bool:
        return self._stack.front is self

    def move_to(self, x: int, y: int) -> None:
        x = clamp(x, ALWAYS_IN_REACH - self.work.w, SCREEN.w - ALWAYS_IN_REACH)
        self.work = self.work._replace(x=x, y=clamp(y, TITLE, SCREEN.h))

    def close(self) -> None:
        self._stack.close(self)

    def send_back(self) -> None:
        self._stack.send_back(self)

    def toggle_size(self) -> None:
        if self.frame.w == SCREEN.w:
            self.move_to(1, TITLE)
        self.enlarged = not self.enlarged
        self.lay_out()

    def lay_out(self) -> None:
        """Place the gadgets afresh, in a window whose size or contents change."""

    def menu(self) -> Menu | None:
        """None leaves it to the desktop."""
        return None

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        """Called every frame, with the gadget under the pointer if it is this window's or the icon bar's."""

    def pressed(self, gadget: Gadget) -> None:
        """Called just before one of this window's gadgets is told of a press."""

    def tick(self, now: int, ms: int) -> None:
        """Called every frame, after input."""

    def gadget_at(self, x: int, y: int) -> Gadget | None:
        return next((gadget for gadget in reversed(self.gadgets + self.furniture) if gadget.rect.holds(x, y)), None)

    def draw(self, pen: Pen) -> None:
        pen.box(self.frame, PALE)
        with pen.inside(self.frame, (self.work.x, self.work.y)):
            for gadget in self.gadgets + self.furniture:
                gadget.draw(pen)
            if self.focus and self.in_front:
                self.focus.draw_focus(pen)

    def key(self, key: Key) -> bool:
        """Returns whether the key was used."""
        if self.focus and self.focus.key(key):
            return True
        if key.code in CANCEL:
            self.close()
        elif key.code in ACTIVATE and self.focus:
            self.focus.activate()
        elif key.code in (*ACCEPT, *ACTIVATE):
            self._accept()
        elif key.code == pyxel.KEY_TAB or key.code in ARROWS:
            self._move_focus(key)
        else:
            return False
        return True

    def _accept(self) -> None:
        """Press the button that has the focus, or else the default one."""
        defaults = (gadget for gadget in self.gadgets if isinstance(gadget, PushButton) and gadget.default)
        if button := self.focus if isinstance(self.focus, PushButton) else next(defaults, None):
            button.activate()

    def _move_focus(self, key: Key) -> None:
        stops = [gadget for gadget in self.gadgets if gadget.focusable]
        if self.focus is None or self.focus not in stops:
            self.focus = next(iter(stops), None)
        elif key.code == pyxel.KEY_TAB:
            self.focus = stops[(stops.index(self.focus) + (-1 if key.shift else 1)) % len(stops)]
        else:
            ways = [(cost, stop) for stop in stops if (cost := _distance(self.focus.rect, stop.rect, ARROWS[key.code]))]
            self.focus = min(ways, key=lambda way: way[0])[1] if ways else self.focus


def _distance(start: Rect, end: Rect, direction: tuple[int, int]) -> int:
    """How far one gadget is from another for an arrow key, or 0 if it does not lie that way."""
    dx, dy = end.centre[0] - start.centre[0], end.centre[1] - start.centre[1]
    if direction[0]:
        return abs(dx) if dx * direction[0] > 0 and abs(dy) < GLYPH else 0
    return 20 * abs(dy) + abs(dx) if dy * direction[1] >= GLYPH else 0


class _TitleBar(Gadget):
    def __init__(self, rect: Rect, window: Window) -> None:
        super().__init__(rect)
        self._window, self._grip = window, (0, 0)

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, CREAM if self._window.in_front else SILVER)
        pen.centred(self.rect, self._window.title[: self.rect.w // GLYPH])

    def press(self, pointer: Pointer) -> None:
        self._grip = pointer.x, pointer.y

    def drag(self, pointer: Pointer) -> None:
        work = self._window.work
        self._window.move_to(work.x + pointer.x - self._grip[0], work.y + pointer.y - self._grip[1])
