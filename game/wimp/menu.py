"""Pop-up menus."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from .colours import BLACK, GREY, SILVER, WHITE
from .devices import ACCEPT, ACTIVATE, CANCEL, MENU, Button, Key, Pointer
from .gadgets import Action
from .geometry import SCREEN, Rect, clamp
from .pen import GLYPH, Pen

ROW, FINGER_ROW = 11, 17
HEADING, RULE, MARGIN = 12, 5, 10


class Entry(NamedTuple):
    text: str
    does: "Action | Menu"
    ticked: bool = False
    available: bool = True
    ruled: bool = False  # a dashed line above


class Menu(NamedTuple):
    title: str
    entries: list[Entry]


class _Pane:
    def __init__(self, menu: Menu, row: int) -> None:
        self.menu = menu
        self.lit: int | None = None
        rules = RULE * sum(entry.ruled for entry in menu.entries)
        self._row = min(row, (SCREEN.h - HEADING - rules - 2) // len(menu.entries))
        width = GLYPH * max(len(menu.title), *(len(entry.text) for entry in menu.entries)) + 2 * MARGIN + 2
        self.rect = Rect(0, 0, width, HEADING + self._row * len(menu.entries) + rules + 2)

    def place(self, x: int, y: int) -> "_Pane":
        w, h = self.rect.w, self.rect.h
        self.rect = Rect(clamp(x, 0, SCREEN.w - w), clamp(y, 0, SCREEN.h - h), w, h)
        return self

    def rows(self) -> list[Rect]:
        rows, y = [], self.rect.y + HEADING
        for entry in self.menu.entries:
            rows.append(Rect(self.rect.x, y + (RULE if entry.ruled else 0), self.rect.w, self._row))
            y = rows[-1].bottom
        return rows

    def draw(self, pen: Pen) -> None:
        heading = self.rect._replace(h=HEADING)
        pen.box(self.rect, WHITE)
        pen.box(heading, SILVER)
        pen.centred(heading, self.menu.title)
        for place, (entry, row) in enumerate(zip(self.menu.entries, self.rows(), strict=True)):
            lit, y = place == self.lit and entry.available, row.y + (row.h - 7) // 2
            if entry.ruled:
                pen.dashes(row.x + 2, row.y - 3, row.w - 4)
            if lit:
                pyxel.rect(row.x + MARGIN, row.y, row.w - 2 * MARGIN, row.h, BLACK)
            pen.text(row.x + MARGIN + 1, y, entry.text, WHITE if lit else BLACK if entry.available else GREY)
            if entry.ticked:
                pen.sprite(row.x + 2, y, pen.skin.tick)
            if isinstance(entry.does, Menu):
                pen.sprite(row.right - MARGIN + 1, y, pen.skin.submenu)


class OpenMenu:
    """A menu on the screen, with its open submenus. It has closed once `panes` is empty."""

    def __init__(self, build: Callable[[], Menu], x: int, y: int, row: int) -> None:
        self._build, self._row = build, row
        self.panes = [_Pane(build(), row).place(x - 30, y - HEADING // 2)]

    def draw(self, pen: Pen) -> None:
        for pane in self.panes:
            pane.draw(pen)

    def point(self, pointer: Pointer) -> bool:
        """Light the row under the pointer. Returns whether the pointer is over the menu."""
        for depth, pane in reversed(list(enumerate(self.panes))):
            if pane.rect.holds(pointer.x, pointer.y):
                lit = next((n for n, row in enumerate(pane.rows()) if row.holds(pointer.x, pointer.y)), None)
                if lit != pane.lit:
                    pane.lit = lit
                    del self.panes[depth + 1 :]
                if pane is self.panes[-1] and pointer.x >= pane.rect.right - MARGIN:
                    self._open_submenu()
                return True
        return False

    def click(self, pointer: Pointer) -> None:
        if self.point(pointer):
            self._choose(stay=pointer.button is Button.ADJUST)

    def key(self, key: Key) -> None:
        pane = self.panes[-1]
        if key.code in (pyxel.KEY_UP, pyxel.KEY_DOWN):
            self._light_next(pane, 1 if key.code == pyxel.KEY_DOWN else -1)
        elif key.code in (*ACCEPT, *ACTIVATE, pyxel.KEY_RIGHT):
            if self._open_submenu():
                self._light_next(self.panes[-1], 1)
            elif key.code != pyxel.KEY_RIGHT:
                self._choose(stay=False)
        elif key.code in CANCEL or (key.code == pyxel.KEY_LEFT and len(self.panes) > 1):
            self.panes.pop()
        elif key.code in MENU:
            self.panes.clear()

    @staticmethod
    def _light_next(pane: _Pane, way: int) -> None:
        entries = pane.menu.entries
        start = pane.lit if pane.lit is not None else -1 if way > 0 else 0
        places = ((start + way * step) % len(entries) for step in range(1, len(entries) + 1))
        pane.lit = next((place for place in places if entries[place].available), None)

    def _open_submenu(self) -> bool:
        pane = self.panes[-1]
        if pane.lit is None or not isinstance(menu := pane.menu.entries[pane.lit].does, Menu):
            return False
        child = _Pane(menu, self._row)
        fits_right = pane.rect.right + child.rect.w <= SCREEN.w + 2 * MARGIN or pane.rect.x < child.rect.w
        x = pane.rect.right - 1 if fits_right else pane.rect.x - child.rect.w + 1
        self.panes.append(child.place(x, pane.rows()[pane.lit].y - HEADING))
        return True

    def _choose(self, *, stay: bool) -> None:
        pane = self.panes[-1]
        if pane.lit is None or not (entry := pane.menu.entries[pane.lit]).available:
            return
        if isinstance(entry.does, Menu):
            self._open_submenu()
            return
        if not stay:
            self.panes.clear()
        entry.does()
        self._refresh()

    def _refresh(self) -> None:
        """Show the ticks and greyed rows as they now are."""
        menu: Action | Menu | None = self._build() if self.panes else None
        for pane in self.panes:
            if isinstance(menu, Menu) and len(menu.entries) == len(pane.menu.entries):
                pane.menu, menu = menu, menu.entries[pane.lit or 0].does
