"""The window stack, and who gets each press and key."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from .colours import BACKDROP
from .devices import MENU, Button, Frame, Key, Pointer
from .gadgets import Action, Gadget
from .geometry import SCREEN, Rect
from .menu import FINGER_ROW, ROW, Menu, OpenMenu
from .pen import Pen
from .scroll import View
from .window import Window

ICON_BAR = 27


class _Capture(NamedTuple):
    """Who was pressed. With no window, the menu."""

    window: Window | None
    gadget: Gadget | None
    pointer: Pointer


class Desktop:
    def __init__(self, menu: Callable[[], Menu], shortcut: Callable[[Key], object], *, touch: bool) -> None:
        """`menu` and `shortcut` serve wherever the window in front has none of its own."""
        self._default_menu, self._shortcut, self.touch = menu, shortcut, touch
        self.icon_bar = Window(self, "", 0, 0)
        self.icon_bar.work = Rect(0, SCREEN.h - ICON_BAR, SCREEN.w, ICON_BAR)
        self.windows: list[Window] = []  # back to front
        self._menu: OpenMenu | None = None
        self.pointer = Pointer(-1, -1, 0)
        self.pointer_used = False
        self.hourglass = False
        self._capture: _Capture | None = None
        self._last_press: _Capture | None = None
        self._work: list[Action | None] = []

    @property
    def front(self) -> Window | None:
        return self.windows[-1] if self.windows else None

    @property
    def menu(self) -> OpenMenu | None:
        return self._menu if self._menu and self._menu.panes else None

    @property
    def modal(self) -> bool:
        return bool(self.front and self.front.modal)

    def open(self, window: Window) -> None:
        """Bring a window to the front, though behind any dialogue box unless it is one."""
        self.close(window)
        self.windows.append(window)
        self.windows.sort(key=lambda window: window.modal)
        if self.menu:
            self.menu.panes.clear()
        self.cancel_press()

    def cancel_press(self, among: list[Gadget] | None = None) -> None:
        """Whatever is held down, or whichever of these gadgets is, will do nothing when it is let go."""
        if self._capture and (gadget := self._capture.gadget) and (among is None or gadget in among):
            gadget.cancel()
            self._capture = None

    def close(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)

    def send_back(self, window: Window) -> None:
        self.close(window)
        self.windows.insert(0, window)

    def open_menu(self, at: tuple[int, int] | None = None) -> None:
        window = self.front
        x, y = at or (self.pointer.x, self.pointer.y)
        row = FINGER_ROW if self.touch else ROW
        self._menu = OpenMenu(lambda: (window and window.menu()) or self._default_menu(), x, y, row)

    def after_hourglass(self, work: Action) -> None:
        """Do slow work once the hourglass has been drawn. A late update can skip its draw, so wait a few."""
        self._work += [None, None, work]

    def update(self, frame: Frame, ms: int) -> None:
        moved = frame.pointer[:2] != self.pointer[:2] and self.pointer.now > 0
        self.pointer = frame.pointer
        self.pointer_used = not frame.keys and (self.pointer_used or moved or bool(frame.pressed))
        self.hourglass = False
        if self._work:
            if work := self._work.pop(0):
                work()
            return
        for key in frame.keys:
            self._key(key)
        self._point(frame, moved)
        self._hover(frame)
        for window in list(self.windows):
            window.tick(frame.pointer.now, ms)

    def draw(self, pen: Pen) -> None:
        pyxel.cls(BACKDROP)
        stack = [self.icon_bar, *self.windows]
        for place, window in enumerate(stack, start=1):
            if not any(above.frame.overlap(window.frame) == window.frame for above in stack[place:]):
                window.draw(pen)
        if self.menu:
            self.menu.draw(pen)
        if self._work or self.hourglass:
            pen.sprite(self.pointer.x - 4, self.pointer.y - 6, pen.skin.hourglass)
        elif self.pointer_used and not self.touch:
            pen.sprite(self.pointer.x, self.pointer.y, pen.skin.pointer)

    def _key(self, key: Key) -> None:
        if self.menu:
            self.menu.key(key)
        elif (self.front and self.front.key(key)) or self.modal:
            pass
        elif key.code in MENU:
            self.open_menu((SCREEN.w // 3, SCREEN.h // 8))
        else:
            self._shortcut(key)

    def _point(self, frame: Frame, moved: bool) -> None:
        if self.menu and moved:
            self.menu.point(frame.pointer)
        if frame.pressed and not self._capture:
            self._press(frame.pointer._replace(button=frame.pressed[0]))
        if not self._capture:
            return
        window, gadget, began = self._capture
        pointer = frame.pointer._replace(button=began.button, shift=began.shift)
        if released := began.button not in frame.held:
            self._capture = None
        if window and gadget and window in (*self.windows, self.icon_bar):
            gadget.drag(_relative(pointer, window))
            if released:
                gadget.release(_relative(pointer, window))
        elif released and self.menu and not window:
            self.menu.click(pointer)

    def _press(self, pointer: Pointer) -> None:
        if self.menu and self.menu.point(pointer):
            self._last_press = self._capture = _Capture(None, None, pointer)
        elif pointer.button is Button.MENU and not self.modal:
            self.open_menu()
        elif self.menu:
            self._menu = None
        elif (window := self._window_at(pointer)) and not self._falls_through(pointer, window):
            inside = _relative(pointer, window)
            gadget = window.gadget_at(inside.x, inside.y)
            self._last_press = _Capture(window, gadget, pointer)
            if window not in (self.front, self.icon_bar):
                self.open(window)
                if gadget not in window.furniture:  # the press only brings it to the front
                    return
            if gadget and pointer.button is not Button.MENU:
                self._capture = self._last_press
                window.pressed(gadget)
                gadget.press(inside)

    def _falls_through(self, pointer: Pointer, window: Window) -> bool:
        """Whether this is the second half of a double click on a box or menu that the first half closed."""
        last = self._last_press
        return last is not None and last.window not in (window, *self.windows) and pointer.doubles(last.pointer)

    def _window_at(self, pointer: Pointer) -> Window | None:
        stack = self.windows[-1:] if self.modal else [self.icon_bar, *self.windows]
        return next((window for window in reversed(stack) if window.frame.holds(pointer.x, pointer.y)), None)

    def _hover(self, frame: Frame) -> None:
        under = None if self.menu or not (self.pointer_used or frame.wheel) else self._window_at(frame.pointer)
        inside = _relative(frame.pointer, under) if under else frame.pointer
        gadget = under.gadget_at(inside.x, inside.y) if under else None
        if under and frame.wheel:
            for view in under.gadgets:
                if isinstance(view, View):
                    view.wheel(frame.wheel, inside.shift)
        for window in self.windows:
            window.hover(gadget if under in (window, self.icon_bar) else None, inside)


def _relative(pointer: Pointer, window: Window) -> Pointer:
    return pointer._replace(x=pointer.x - window.work.x, y=pointer.y - window.work.y)
