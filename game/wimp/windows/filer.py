"""A Filer window: a directory of large icons, with their names beneath."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import pyxel

from ..colours import BLACK, GREY, NAVY, PALE, SLATE, WHITE
from ..desktop import Desktop
from ..devices import ACCEPT, ACTIVATE, ARROWS, CANCEL, Button, Key, Pointer
from ..gadgets import Action, Gadget, PushButton
from ..geometry import Rect
from ..pen import GLYPH, LINE, Pen, Sprite, wrap
from ..scroll import BAR, View
from ..window import Window, distance

HOW_TO_OPEN = "Double-click an icon to open it."
PICTURE_WIDTH, PICTURE_HEIGHT = 48, 32
LEAST_COLUMNS, MOST_COLUMNS = 6, 12  # letters across an icon
PAD, HEADING = 2, 13
DRAG = 6  # pixels that a press may wander before it scrolls instead


Painter = Callable[[Pen, Rect], None]


class FilerIcon(NamedTuple):
    picture: Sprite | Painter  # at most 48×32. A sprite of 24×16 or less is drawn twice the size
    name: str
    action: Action
    help: str = ""
    note: str = ""  # a second line
    marks: tuple[Sprite, ...] = ()  # at most 9 high, before the note: stars, a medal
    badge: Sprite | None = None  # on the picture's corner
    heading: str = ""  # a new one starts a new row


class Filer(Window):
    """It asks for its icons whenever it is opened or brought to the front, so that they are up to date."""

    most_across = 5
    least_columns = LEAST_COLUMNS

    def __init__(
        self, desktop: Desktop, title: str, icons: Callable[[], list[FilerIcon]], parent: Window | None = None
    ) -> None:
        super().__init__(desktop, title)
        self.desktop, self.parent, self._icons = desktop, parent, icons
        self.grid, self._foot = IconGrid(self._open_icon), _Foot()

    def select(self, name: str) -> None:
        """The icon that Return opens."""
        self.grid.select(name)

    def go_back(self) -> None:
        self.close()
        if self.parent:
            self.desktop.open(self.parent)

    def close_with_adjust(self) -> None:
        self.go_back()

    def _open_icon(self, icon: FilerIcon, button: Button) -> None:
        if button is Button.ADJUST:
            self.close()
        icon.action()

    def opened(self) -> None:
        self.lay_out()

    def lay_out(self) -> None:
        grid, touch = self.grid, self.desktop.touch
        most_width, most_height = self.largest_work
        grid.icons = self._icons()
        foot = self.desktop.finger + 2 * PAD if touch else 2 * LINE + 2 * PAD
        most_across = len(grid.icons) if touch else self.most_across
        width, height = grid.arrange(most_width, most_across, self.least_columns)
        bar = 0
        if height + foot > most_height and not touch:
            width, height = grid.arrange(most_width - BAR, len(grid.icons), self.least_columns)
            bar = BAR if height + foot > most_height else 0
        # On an upright phone, a narrower one would leave slivers of the window behind it.
        least_width = most_width if touch and most_width < most_height else 26 * GLYPH
        room = Rect(0, 0, min(most_width, max(width + bar, least_width)), min(height, most_height - foot))
        self._foot.rect = Rect(-1, room.h, room.w + 2, foot + 1)
        self.gadgets = [*grid.fit(room, (width, height), bars=not touch), *(self._buttons() if touch else [self._foot])]
        self.resize(room.w, room.h + foot)
        grid.select(grid.selected)

    def _buttons(self) -> list[Gadget]:
        """A finger has no Close tool and no Menu button."""
        actions: dict[str, Action] = {"Back": self.go_back} if self.parent else {}
        actions["Menu"] = self.desktop.open_menu
        foot = self._foot.rect.inset(PAD + 1)
        width = foot.w // len(actions)
        return [
            PushButton(Rect(foot.x + width * place, foot.y, width - 1, foot.h + 1), text, action)
            for place, (text, action) in enumerate(actions.items())
        ]

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        icon = (self.grid.icon_at(pointer) if gadget is self.grid else None) or self.grid.selected_icon
        self._foot.text = "" if self.desktop.touch else icon.help if icon else HOW_TO_OPEN

    def key(self, key: Key) -> bool:
        if key.code in CANCEL:
            self.go_back()
            return True
        return self.grid.key(key)


class IconGrid(View):
    """A click selects an icon, and another opens it. A tap opens it at once."""

    def __init__(self, open_icon: Callable[[FilerIcon, Button], None]) -> None:
        super().__init__()
        self.icons: list[FilerIcon] = []
        self.selected = ""  # by name, which outlasts a change of icons
        self._open = open_icon
        self._places: list[Rect] = []
        self._headings: dict[int, str] = {}  # by their tops
        self._columns = self._name_lines = 0
        self._began: Pointer | None = None  # of a press that has not become a drag

    def arrange(self, width: int, most_across: int, least_columns: int) -> tuple[int, int]:
        """Place the icons in rows no wider than this. Returns their extent."""
        self._columns = min(MOST_COLUMNS, max(least_columns, *map(_columns_needed, self.icons), 0))
        self._name_lines = max((len(wrap(icon.name, self._columns)) for icon in self.icons), default=1)
        noted = any(icon.note or icon.marks for icon in self.icons)
        w, h = (
            GLYPH * self._columns + 2 * PAD,
            PICTURE_HEIGHT + LINE * (self._name_lines + (1 if noted else 0)) + 3 * PAD,
        )
        across = max(1, min(most_across, len(self.icons), (width - 2 * PAD) // w))
        self._places, self._headings = [], {}
        column, top, heading = across, PAD - h, ""
        for icon in self.icons:
            if column == across or icon.heading != heading:
                column, top = 0, top + h
            if icon.heading != heading:
                heading = self._headings[top] = icon.heading
                top += HEADING
            self._places.append(Rect(PAD + w * column, top, w, h))
            column += 1
        return max((place.right for place in self._places), default=0) + PAD, top + h + PAD

    def place_of(self, name: str) -> Rect | None:
        """Within the content."""
        return next((place for icon, place in zip(self.icons, self._places, strict=True) if icon.name == name), None)

    def icon_at(self, pointer: Pointer) -> FilerIcon | None:
        x, y = pointer.x - self.origin[0], pointer.y - self.origin[1]
        return next((icon for icon, place in zip(self.icons, self._places, strict=True) if place.holds(x, y)), None)

    @property
    def selected_icon(self) -> FilerIcon | None:
        return next((icon for icon in self.icons if icon.name == self.selected), None)

    def select(self, name: str) -> None:
        self.selected = name
        if place := self.place_of(name):
            self.reveal(Rect(place.x, place.y - HEADING - PAD, place.w, place.h + HEADING + 2 * PAD))

    # Input

    def meaning(self, pointer: Pointer) -> Hashable:
        return (icon := self.icon_at(pointer)) and icon.name

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._began = pointer

    def drag(self, pointer: Pointer) -> None:
        if self._began and max(abs(pointer.x - self._began.x), abs(pointer.y - self._began.y)) > DRAG:
            self._began = None
        if not self._began:
            super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        if not (self._began and (icon := self.icon_at(self._began))):
            return
        opens = pointer.by_finger or pointer.button is Button.ADJUST or icon.name == self.selected
        self.selected = icon.name
        if opens:
            self._open(icon, pointer.button)

    def key(self, key: Key) -> bool:
        if key.code not in (*ARROWS, *ACCEPT, *ACTIVATE, pyxel.KEY_TAB) or not self.icons:
            return False
        if not (icon := self.selected_icon):
            self.select(self.icons[0].name)
        elif key.code == pyxel.KEY_TAB:
            self.select(self.icons[(self.icons.index(icon) + (-1 if key.shift else 1)) % len(self.icons)].name)
        elif key.code in ARROWS:
            here = self._places[self.icons.index(icon)]
            costs = [distance(here, place, ARROWS[key.code]) for place in self._places]
            if any(costs):
                self.select(self.icons[costs.index(min(filter(None, costs)))].name)
        elif not key.repeat:
            self._open(icon, Button.SELECT)
        return True

    # Drawing

    def draw(self, pen: Pen) -> None:
        with pen.inside(self.rect, self.origin, scrolling=self.overflows):
            for top, heading in self._headings.items():
                pen.text(2 * PAD, top + 3, heading, SLATE)
                left = GLYPH * len(heading) + 4 * PAD
                pen.dashes(left, top + 6, self.extent[0] - left - 2 * PAD, GREY)
            in_view = Rect(self.offset[0], self.offset[1], self.rect.w, self.rect.h)
            for icon, place in zip(self.icons, self._places, strict=True):
                if place.overlaps(in_view):
                    look = icon.picture, icon.name, icon.note, icon.marks, icon.badge, icon.name == self.selected
                    pen.reuse(look, place, partial(self._draw_icon, icon, place))

    def _draw_icon(self, icon: FilerIcon, place: Rect, pen: Pen) -> None:
        picture, middle = icon.picture, place.centre[0]
        frame = Rect(middle - PICTURE_WIDTH // 2, place.y + PAD, PICTURE_WIDTH, PICTURE_HEIGHT)
        if isinstance(picture, Sprite):
            zoom = 2 if 2 * picture.w <= frame.w and 2 * picture.h <= frame.h else 1
            pen.enlarged(middle - picture.w * zoom // 2, frame.bottom - picture.h * zoom, picture, zoom)
        else:
            picture(pen, frame)
        if badge := icon.badge:
            pen.sprite(frame.right - badge.w, frame.bottom - badge.h, badge)
        selected, y = icon.name == self.selected, frame.bottom + PAD
        for line in wrap(icon.name, self._columns):
            x = middle - GLYPH * len(line) // 2
            pyxel.rect(x - 1, y - 1, GLYPH * len(line) + 2, LINE, BLACK if selected else PALE)
            pen.text(x, y, line, WHITE if selected else BLACK)
            y += LINE
        marks_width = sum(mark.w + 1 for mark in icon.marks)
        note = icon.note[: (place.w - marks_width) // GLYPH]
        x = middle - (marks_width + GLYPH * len(note)) // 2
        for mark in icon.marks:
            pen.sprite(x, y + (GLYPH - mark.h + 1) // 2, mark)
            x += mark.w + 1
        pen.text(x, y + 1, note, NAVY)


def _columns_needed(icon: FilerIcon) -> int:
    return max(len(icon.name), len(icon.note) + sum(mark.w + 1 for mark in icon.marks) // GLYPH)


class _Foot(Gadget):
    """Says what the icon under the pointer is, or else the selected one."""

    def __init__(self) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self.text = ""

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, WHITE)
        for row, line in enumerate(wrap(self.text, (self.rect.w - 6) // GLYPH)[:2]):
            pen.text(self.rect.x + 4, self.rect.y + PAD + 2 + LINE * row, line)
