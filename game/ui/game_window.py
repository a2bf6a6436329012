"""The window that shows a game: board, panel and status lines. Playing, the lesson and replays build on it."""

from functools import partial

from ..logic import Rules
from ..logic.position import Status
from ..wimp.colours import WHITE
from ..wimp.desktop import ICON_BAR, Desktop
from ..wimp.devices import Pointer
from ..wimp.gadgets import Gadget
from ..wimp.geometry import SCREEN, Rect
from ..wimp.menu import Entry, Menu
from ..wimp.pen import LINE, Pen, wrap
from ..wimp.window import TITLE, Window
from . import atlas
from .board_view import BoardView
from .panel import Control
from .scene import NEWS_MS, Scene

BOARD = Rect(0, 0, 256, 192)
STATUS_HEIGHT, COLUMNS, MOST_LINES = 23, 39, 5
ZOOMS = 1, 2, 3
SLOW_CELLS = 4000  # on a larger board, a deal or a storm takes long enough to notice


def first_zoom(rules: Rules, *, touch: bool) -> int:
    """The largest at which the board fits, though never too small for a finger."""
    fits = min(BOARD.w // rules.width, BOARD.h // rules.height) // atlas.CELL
    return min(ZOOMS[-1], max(fits, 2 if touch else 1))


class _Status(Gadget):
    def __init__(self) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self.lines: list[str] = []
        self.fill = WHITE

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, self.fill)
        pitch = {3: LINE + 1, 4: LINE + 1, MOST_LINES: LINE - 1}.get(len(self.lines), LINE)
        for row, line in enumerate(self.lines):
            pen.text(3, self.rect.y + 3 + pitch * row, line)


class GameWindow(Window):
    resizable = True

    def __init__(self, desktop: Desktop, title: str, view: BoardView) -> None:
        super().__init__(desktop, title, SCREEN.w - 2, BOARD.h + 1 + STATUS_HEIGHT)
        self.view, self.status = view, _Status()
        self._laid_out_for: object = None
        self._lines = 2
        self._pointed_at = self._help = self._said = ""
        self._pointer_was, self._help_since = desktop.pointer[:2], 0

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def panel_bottom(self) -> int:
        return BOARD.h - 2 + ICON_BAR * (self.enlarged and self._lines == 2)

    def panel(self) -> list[Gadget]:
        raise NotImplementedError

    def menu_button(self) -> Control:
        return Control(atlas.MENU, self.desktop.open_menu, "The menu (M, or the middle button).")

    def words(self) -> str:
        return self.scene.status

    def lay_out(self) -> None:
        """Enlarged, the board grows over the icon bar. Otherwise that is where long words go, hiding no cell."""
        extra = ICON_BAR if self._lines > 2 else 0
        board = BOARD._replace(h=BOARD.h + ICON_BAR * self.enlarged)
        height = board.h + 1 + STATUS_HEIGHT + extra * (not self.enlarged)
        self.work = self.work._replace(h=height)
        self.status.rect = Rect(-1, height - STATUS_HEIGHT - extra - 1, SCREEN.w, STATUS_HEIGHT + extra + 2)
        image = self.scene.ground.image
        self.gadgets = [*self.view.fit(board, (image.width, image.height)), *self.panel(), self.status]

    def toggle_size(self) -> None:
        self.move_to(1, TITLE)
        super().toggle_size()

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        """Help comes when the pointer goes to a thing, not when a thing appears under it."""
        help, where = gadget.help if gadget else "", self.desktop.pointer[:2]
        if help != self._pointed_at:
            self._help, self._help_since = help * (where != self._pointer_was), pointer.now
        elif self.desktop.touch and pointer.now > self._help_since + NEWS_MS:  # a finger never moves off
            self._help = ""
        self._pointed_at, self._pointer_was = help, where

    def tick(self, now: int, ms: int) -> None:
        scene, game = self.scene, self.scene.game
        scene.tick(now)
        words = self.words()
        if words != self._said:  # whichever is newer is shown: what happened, or what is pointed at
            self._said, self._help = words, ""
        self._lines = MOST_LINES if len(wrap(words, COLUMNS)) > 2 and self.desktop.front is self else 2
        self.status.lines = wrap(self._help or words, COLUMNS)[: self._lines]
        if (shape := (scene, scene.zoom, game.status, self._lines, self.panel_state())) != self._laid_out_for:
            self._laid_out_for = shape
            self.lay_out()
        if scene.spotlight:
            self.view.follow(scene.spotlight)
            scene.spotlight = None
        ends = game.weather.ends if game.storming and not self.view.hidden else None
        self.desktop.hourglass |= game.rules.cells > SLOW_CELLS and ends is not None and ends - game.elapsed_ms < 100

    def panel_state(self) -> object:
        """When this changes, the panel is built again."""
        return None

    def set_zoom(self, zoom: int) -> None:
        """Keeps the walker, or the middle of the view, in view."""
        view, before = self.view, self.scene.zoom
        middle = [(offset + view.length(axis) // 2) * zoom // before for axis, offset in enumerate(view.offset)]
        self.scene.set_zoom(zoom)
        self.lay_out()
        view.scroll(*(middle[axis] - view.length(axis) // 2 - view.offset[axis] for axis in (0, 1)))
        self.scene.spotlight = self.scene.game.player

    def view_entries(self) -> list[Entry]:
        scene = self.scene
        zooms = [Entry(f"{zoom}×", partial(self.set_zoom, zoom), ticked=zoom == scene.zoom) for zoom in ZOOMS]
        entries = [Entry("Zoom", Menu("Zoom", zooms), ruled=True)]
        if scene.game.status is Status.LOST:
            entries.append(Entry("Show mines", scene.toggle_mines, ticked=scene.mines_shown))
        if scene.game.player:
            entries.append(Entry("Peek", scene.toggle_peek, ticked=scene.peeking))
        return entries
