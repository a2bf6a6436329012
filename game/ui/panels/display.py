"""A game in a window: board, panel and status lines. The game, the lesson and the replay viewer each have one."""

from collections.abc import Callable
from functools import partial

from ...logic import Rules
from ...logic.position import Status
from ...wimp.colours import WHITE
from ...wimp.desktop import ICON_BAR, Desktop
from ...wimp.devices import Pointer
from ...wimp.gadgets import Gadget
from ...wimp.geometry import SCREEN, Rect
from ...wimp.menu import Entry, Menu
from ...wimp.pen import LINE, Pen, wrap
from ...wimp.window import Window
from ..art import atlas
from ..board.scene import NEWS_MS, Scene
from ..board.view import BoardView
from .buttons import ButtonSpec

BOARD = Rect(0, 0, 256, 192)
STATUS_HEIGHT, COLUMNS, MOST_LINES = 23, 39, 5
WINDOW_SIZE = SCREEN.w - 2, BOARD.h + 1 + STATUS_HEIGHT
ZOOMS = 1, 2, 3
SLOW_CELLS = 4000  # on a larger board, a deal or a storm takes long enough to notice


def first_zoom(rules: Rules, *, touch: bool) -> int:
    """The largest at which the board fits, though never too small for a finger."""
    fits = min(BOARD.w // rules.width, BOARD.h // rules.height) // atlas.CELL
    return min(ZOOMS[-1], max(fits, 2 if touch else 1))


def menu_button(desktop: Desktop) -> ButtonSpec:
    return ButtonSpec(atlas.MENU, desktop.open_menu, "The menu (M, or the middle button).")


class _StatusLines(Gadget):
    def __init__(self) -> None:
        super().__init__(Rect(0, 0, 0, 0))
        self.lines: list[str] = []
        self.fill = WHITE

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, self.fill)
        pitch = {3: LINE + 1, 4: LINE + 1, MOST_LINES: LINE - 1}.get(len(self.lines), LINE)
        for row, line in enumerate(self.lines):
            pen.text(3, self.rect.y + 3 + pitch * row, line)


class GameDisplay:
    def __init__(self, desktop: Desktop, window: Window, view: BoardView, panel: Callable[[], list[Gadget]]) -> None:
        self._desktop, self._window, self._panel = desktop, window, panel
        self.view, self.status = view, _StatusLines()
        self.help = ""  # of the gadget under the pointer
        self._laid_out_for: object = None
        self._lines = 2
        self._pointed_at = self._said = ""
        self._pointer_was, self._help_since = desktop.pointer[:2], 0

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def panel_bottom(self) -> int:
        return BOARD.h - 2 + (ICON_BAR if self._window.enlarged and self._lines == 2 else 0)

    def lay_out(self) -> None:
        """The icon bar's strip of the screen goes to the board if the window is enlarged, or else to a long message."""
        window = self._window
        extra = ICON_BAR if self._lines > 2 else 0
        board = BOARD._replace(h=BOARD.h + ICON_BAR) if window.enlarged else BOARD
        height = board.h + 1 + STATUS_HEIGHT + (0 if window.enlarged else extra)
        window.work = window.work._replace(h=height)
        self.status.rect = Rect(-1, height - STATUS_HEIGHT - extra - 1, SCREEN.w, STATUS_HEIGHT + extra + 2)
        image = self.scene.ground.image
        window.gadgets = [*self.view.fit(board, (image.width, image.height)), self.status, *self._panel()]

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        """Help comes when the pointer goes to a thing, not when a thing appears under it."""
        help, where = gadget.help if gadget else "", self._desktop.pointer[:2]
        if help != self._pointed_at:
            self.help, self._help_since = help if where != self._pointer_was else "", pointer.now
        elif self._desktop.touch and pointer.now > self._help_since + NEWS_MS:  # a finger never moves off
            self.help = ""
        self._pointed_at, self._pointer_was = help, where

    def show(self, words: str, panel_state: object = None) -> None:
        """Once a frame. The panel is built again whenever `panel_state` changes."""
        scene, game = self.scene, self.scene.game
        if words != self._said:  # whichever is newer is shown: what happened, or what is pointed at
            self._said, self.help = words, ""
        self._lines = MOST_LINES if len(wrap(words, COLUMNS)) > 2 and self._desktop.front is self._window else 2
        self.status.lines = wrap(self.help or words, COLUMNS)[: self._lines]
        if (shape := (scene, scene.zoom, game.status, self._lines, panel_state)) != self._laid_out_for:
            self._laid_out_for = shape
            self.lay_out()
        self.view.catch_up()
        ends = game.weather.ends if game.storming and not self.view.hidden else None
        self._desktop.hourglass |= game.rules.cells > SLOW_CELLS and ends is not None and ends - game.elapsed_ms < 100

    def set_zoom(self, zoom: int) -> None:
        """Keeps the walker, or the middle of the view, in view."""
        view, before = self.view, self.scene.zoom
        middle = [(offset + view.length(axis) // 2) * zoom // before for axis, offset in enumerate(view.offset)]
        self.scene.set_zoom(zoom)
        self.lay_out()
        view.scroll(*(middle[axis] - view.length(axis) // 2 - view.offset[axis] for axis in (0, 1)))
        view.bring_into_view(self.scene.game.player)

    def menu_entries(self) -> list[Entry]:
        scene = self.scene
        zooms = [Entry(f"{zoom}×", partial(self.set_zoom, zoom), ticked=zoom == scene.zoom) for zoom in ZOOMS]
        entries = [Entry("Zoom", Menu("Zoom", zooms), ruled=True)]
        if scene.game.status is Status.LOST:
            entries.append(Entry("Show mines", scene.toggle_mines, ticked=scene.mines_shown))
        if scene.game.player:
            entries.append(Entry("Peek", scene.toggle_peek, ticked=scene.peeking))
        return entries
