"""The home Filer: every game and way of playing, with how each stands at a glance."""

from collections.abc import Callable
from itertools import groupby
from math import ceil

from ..player import daily
from ..wimp.geometry import Rect
from ..wimp.pen import GLYPH, LINE, Pen
from ..wimp.window import Window
from ..wimp.windows.filer import HEADING, PAD, PICTURE_HEIGHT, Filer, FilerIcon, IconGrid
from ..words import desktop as words
from .art.backdrop import stand_aside
from .commands import Commands
from .ways.way import Glance, IconSpec, Shelf

WIDTH = 4 * 76 + 2 * PAD  # four icons, each with room for nine letters
ROW_HEIGHT = PICTURE_HEIGHT + 2 * LINE + 2 * PAD


class Home(Filer):
    def __init__(self, commands: Commands, specs: Callable[[], list[IconSpec]], parent: Window | None) -> None:
        super().__init__(commands.desktop, words.PROGRAM, self._filer_icons, parent)
        self.grid = _Shelves(self._open_icon)
        self._commands, self._specs = commands, specs
        self._drawn = self._glancing = self._was_covered = False

    def _filer_icons(self) -> list[FilerIcon]:
        headings = {Shelf.GAMES: words.GAMES, Shelf.TODAY: words.today(daily.today()), Shelf.MORE: words.MORE}
        icons = []
        for spec in sorted(self._specs(), key=lambda spec: spec.shelf):
            note, marks, badge = spec.glance() if self._glancing else Glance()
            heading = headings[spec.shelf]
            icons.append(FilerIcon(spec.picture, spec.name, spec.action, spec.help, note, marks, badge, heading))
        return icons

    def lay_out(self) -> None:
        unplaced = not self.work.w
        super().lay_out()
        if unplaced:
            stand_aside(self, self.desktop.screen)

    def go_back(self) -> None:
        self.close()
        if self.parent:
            self._commands.show_game()

    def tick(self, now: int, ms: int) -> None:
        """The figures need the scores and the saves, so the first frame does without them."""
        uncovered, self._was_covered = self._was_covered and self.in_front, not self.in_front
        if self._drawn and self._commands.profile.scores.ready and (uncovered or not self._glancing):
            self._glancing = True
            self.lay_out()

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        self._drawn = True


class _Shelves(IconGrid):
    """The icons under each heading are spread across the window. The figures move nothing when they come."""

    def arrange(self, width: int, most_across: int, least_columns: int) -> tuple[int, int]:
        width, top = min(width, WIDTH), PAD
        self._places, self._headings = [], {}
        for heading, shelf in groupby(self.icons, lambda icon: icon.heading):
            names = [icon.name for icon in shelf]
            least_width = GLYPH * max(len(word) for name in names for word in name.split()) + PAD
            rows = ceil(len(names) / max(1, (width - 2 * PAD) // least_width))
            across = ceil(len(names) / rows)
            each = (width - 2 * PAD) // across
            self._headings[top] = heading
            for place in range(len(names)):
                row, column = divmod(place, across)
                self._places.append(Rect(PAD + each * column, top + HEADING + ROW_HEIGHT * row, each, ROW_HEIGHT))
            top += HEADING + ROW_HEIGHT * rows
        self._columns = min(10, (width - 2 * PAD) // GLYPH)
        return width, top + PAD
