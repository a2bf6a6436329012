"""The Help window."""

from typing import NamedTuple

import pyxel

from ...wimp.boxes import FOOT, button_row
from ...wimp.colours import BLACK, NAVY, OLIVE, WHITE
from ...wimp.desktop import ICON_BAR, Desktop
from ...wimp.devices import Key
from ...wimp.gadgets import Action
from ...wimp.geometry import SCREEN, Rect
from ...wimp.pen import GLYPH, LINE, Pen, Sprite, wrap
from ...wimp.scroll import BAR, View
from ...wimp.window import TITLE, Window
from ..art.sprites import stamp
from ..words.help_text import SECTIONS

WIDTH, COLUMNS, MARGIN = 312, 36, 6
PICTURE = 18


class _Line(NamedTuple):
    x: int
    y: int
    text: str
    heading: bool = False
    pictures: tuple[Sprite, ...] = ()


def _typeset() -> list[_Line]:
    lines, y = [], MARGIN
    for heading, passages in SECTIONS.items():
        lines.append(_Line(MARGIN, y, heading, heading=True))
        y += LINE + MARGIN
        for passage in passages:
            pictures, text = ((), passage) if isinstance(passage, str) else passage
            indent = PICTURE * len(pictures) + (4 if pictures else 0)
            rows = wrap(text, COLUMNS - -(-indent // GLYPH))
            lines.append(_Line(MARGIN, y, "", pictures=pictures))
            y += 4 if pictures and len(rows) == 1 else 0
            lines += [_Line(MARGIN + indent, y + LINE * n, row) for n, row in enumerate(rows)]
            y += LINE * len(rows) + MARGIN
        y += MARGIN
    return lines


class _Page(View):
    def __init__(self) -> None:
        super().__init__()
        self.lines = _typeset()

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect.inset(-1), WHITE)
        with pen.inside(self.rect, self.origin):
            for x, y, text, heading, pictures in self.lines:
                if -PICTURE < y - self.offset[1] < self.rect.h:
                    if heading:
                        pyxel.rect(0, y - 2, self.rect.w, LINE + 1, NAVY)
                    pen.text(x, y, text, WHITE if heading else BLACK)
                    for place, picture in enumerate(pictures):
                        pyxel.rect(x + PICTURE * place, y, 16, 16, OLIVE)
                        stamp(x + PICTURE * place, y, picture, 2)


class HelpWindow(Window):
    resizable = True

    def __init__(self, desktop: Desktop, lesson: Action) -> None:
        super().__init__(desktop, "Help", WIDTH, SCREEN.h - TITLE - ICON_BAR - 3)
        self.page, self._lesson = _Page(), lesson
        self.lay_out()

    def lay_out(self) -> None:
        height = SCREEN.h - TITLE - 1 - (0 if self.enlarged else ICON_BAR + 2)
        self.work = self.work._replace(y=TITLE if self.enlarged else self.work.y, h=height)
        extent = WIDTH - BAR, self.page.lines[-1].y + LINE + MARGIN
        self.gadgets = self.page.fit(Rect(0, 0, WIDTH, height - FOOT), extent)
        self.gadgets += button_row(WIDTH, height, {"Take the lesson": self._lesson, "Close": self.close})
        self.focus = None

    def key(self, key: Key) -> bool:
        page, whole = self.page.rect.h - LINE, self.page.extent[1]
        ways = {
            pyxel.KEY_UP: -2 * LINE,
            pyxel.KEY_DOWN: 2 * LINE,
            pyxel.KEY_PAGEUP: -page,
            pyxel.KEY_PAGEDOWN: page,
        }
        ways |= {pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER: -page, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER: page}
        if by := (ways | {pyxel.KEY_HOME: -whole, pyxel.KEY_END: whole}).get(key.code):
            self.page.scroll(0, by)
        return bool(by) or super().key(key)
