"""The Help window."""

from typing import NamedTuple

import pyxel

from ...wimp.colours import BLACK, CREAM, NAVY, OLIVE, WHITE
from ...wimp.desktop import Desktop
from ...wimp.devices import Key
from ...wimp.gadgets import Action
from ...wimp.geometry import Rect
from ...wimp.pen import GLYPH, LINE, Pen, Sprite, wrap
from ...wimp.scroll import BAR, View
from ...wimp.windows.dialogue import FormWindow
from ...wimp.windows.form import GAP, Form
from ...words import help_text
from ...words.help_text import Passage
from ..art import atlas
from ..art.sprites import stamp
from ..board.tiles import Threat, tile

PICTURE, TERM = 18, 12 * GLYPH
HEIGHT = 270  # unless it is enlarged

_SYMBOLS = {sprite: symbol for symbol, sprite in atlas.TILES.items()}
_SPRITES: dict[str, Sprite] = {
    **{str(number): sprite for number, sprite in enumerate(atlas.NUMBERS)},
    **{item.value: sprite for item, sprite in atlas.ITEMS.items()},
    **{kind.value: sprites.awake for kind, sprites in atlas.GHOSTS.items()},
    "alarm": atlas.ALARM,
    "ask": atlas.ASK,
    "boot": atlas.BOOT,
    "box": atlas.BOX,
    "cover": atlas.COVER,
    "crater": atlas.CRATER,
    "detonate": atlas.DETONATE,
    "dots": atlas.DOTS,
    "eye": atlas.EYE,
    "fatal blank": atlas.FATAL_BLANK,
    "fatal mine": atlas.FATAL_MINE,
    "ghost": atlas.GHOST,
    "ghost icy": atlas.GHOST_ICY,
    "ghost resting": atlas.GHOST_RESTING,
    "hint": atlas.HINT,
    "mark guess": atlas.MARK_GUESS,
    "mark mine": atlas.MARK_MINE,
    "mark safe": atlas.MARK_SAFE,
    "menu": atlas.MENU,
    "mine": atlas.MINE,
    "pause": atlas.PAUSE,
    "peg": atlas.PEG,
    "pencil": atlas.PENCIL,
    "proved mine": atlas.PROVED_MINE,
    "proved safe": atlas.PROVED_SAFE,
    "query": atlas.QUERY,
    "recheck": atlas.RECHECK,
    "rubber": atlas.RUBBER,
    "safe corner": atlas.SAFE_CORNER,
    "skull": atlas.SKULL,
    "safe landing": atlas.SAFE_LANDING,
    "sheep": atlas.SHEEP,
    "spade": atlas.SPADE,
    "stale": atlas.STALE,
    "stripes": atlas.STRIPES,
    "struck": atlas.STRUCK,
    "suppose mine": atlas.SUPPOSE_MINE,
    "suppose safe": atlas.SUPPOSE_SAFE,
    "undo": atlas.UNDO,
    "wall": atlas.WALL,
    "water": atlas.WATER,
    "wait": atlas.WAIT,
    "walker": atlas.WALKER,
}


class _Block(NamedTuple):
    top: int
    indent: int
    lines: list[str]
    passage: Passage | None  # None for a heading


class _Page(View):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[_Block] = []

    def typeset(self, width: int, *, touch: bool) -> int:
        """Returns its height."""
        self.blocks, y = [], GAP
        for heading, passages in help_text.sections(touch=touch).items():
            self.blocks.append(_Block(y, 0, [heading], None))
            y += LINE + GAP
            for passage in passages:
                indent = TERM if passage.term else PICTURE * len(passage.pictures) + 4 if passage.pictures else 0
                lines = wrap(passage.text, (width - 2 * GAP - indent) // GLYPH)
                self.blocks.append(_Block(y, indent, lines, passage))
                y += max(LINE * len(lines), 14 if passage.pictures else 0) + (2 if passage.term else GAP)
            y += GAP
        return y

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect.inset(-1), WHITE)
        with pen.inside(self.rect, self.origin, scrolling=True):
            for block in self.blocks:
                if -LINE * len(block.lines) - PICTURE < block.top - self.offset[1] < self.rect.h:
                    self._draw_block(pen, block)

    def _draw_block(self, pen: Pen, block: _Block) -> None:
        top, indent, lines, passage = block
        if passage is None:
            pyxel.rect(0, top - 2, self.rect.w, LINE + 1, NAVY)
            pen.text(GAP, top, lines[0], WHITE)
            return
        pen.text(GAP, top, passage.term, NAVY)
        for place, name in enumerate(passage.pictures):
            picture, frame = _SPRITES[name], Rect(GAP + PICTURE * place, top, 16, 16)
            if picture.w > atlas.CELL:
                pen.centred(frame, picture)
            elif picture in _SYMBOLS:
                threat = Threat((1, 0), urgent=False) if passage.threatened else None
                pyxel.blt(frame.x, top, tile(_SYMBOLS[picture], 2, threat=threat), 0, 0, 16, 16)
            else:
                pyxel.rect(*frame, CREAM if picture in atlas.ITEMS.values() else OLIVE)
                stamp(frame.centre[0] - picture.w, frame.centre[1] - picture.h, picture, 2)
        first = top + (4 if passage.pictures and len(lines) == 1 else 0)
        for row, line in enumerate(lines):
            pen.text(GAP + indent, first + LINE * row, line, BLACK)


class HelpWindow(FormWindow):
    resizable = True
    width = 380

    def __init__(self, desktop: Desktop, open_book: Action, heading: str = "") -> None:
        """It opens at that heading, or else at the top."""
        self._heading = heading
        super().__init__(desktop, help_text.TITLE)
        self.page, self._open_book = _Page(), open_book

    def fill_in(self, form: Form) -> None:
        touch, tallest = self.desktop.touch, self.largest_work[1]
        height = (tallest if self.enlarged or touch else min(HEIGHT, tallest)) - form.foot - GAP
        width = form.width - (0 if touch else BAR)
        extent = width, self.page.typeset(width, touch=touch)
        form.gadgets += self.page.fit(Rect(0, 0, form.width, height), extent, bars=not touch)
        if top := next((block.top for block in self.page.blocks if block.lines == [self._heading]), None):
            self.page.scroll(0, top - GAP)
        self._heading = ""
        form.y = height + GAP
        form.buttons({help_text.LEARN: self._learn, help_text.CLOSE: self.close})

    def _learn(self) -> None:
        self.close()
        self._open_book()

    def key(self, key: Key) -> bool:
        page, whole = self.page.rect.h - LINE, self.page.extent[1]
        ways: dict[tuple[int, ...], int] = {
            (pyxel.KEY_UP,): -2 * LINE,
            (pyxel.KEY_DOWN,): 2 * LINE,
            (pyxel.KEY_PAGEUP, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER): -page,
            (pyxel.KEY_PAGEDOWN, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER): page,
            (pyxel.KEY_HOME,): -whole,
            (pyxel.KEY_END,): whole,
        }
        if by := key.look_up(ways):
            self.page.scroll(0, by)
        return bool(by) or super().key(key)
