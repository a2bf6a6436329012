"""A game in a window: board, panel and status lines. A game, a puzzle and the replay viewer each have one."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...logic.state.position import Status
from ...wimp.desktop import ICON_BAR, Desktop
from ...wimp.devices import Pointer
from ...wimp.gadgets import Gadget
from ...wimp.geometry import Rect, clamp
from ...wimp.menu import Entry, Menu
from ...wimp.pen import LINE
from ...wimp.window import Window
from ...words import messages
from ...words import panel as panel_words
from ..board.scene import NEWS_MS, Scene
from ..board.tones import Tone
from ..board.view import BoardView
from .arrangement import Arrangement, Needs, Room, arrange, tool_size
from .readouts import readouts_of
from .status import Balloon, TextBox

if TYPE_CHECKING:
    from ..board.aids.walkthrough import Walkthrough

Panel = Callable[[Arrangement], list[Gadget]]
FORECAST = 29  # the height of the band under a board that has sheep
LONGEST_DROP = ICON_BAR + LINE


class GameDisplay:
    def __init__(
        self, desktop: Desktop, window: Window, view: BoardView, panel: Panel, *, wordy: bool = False, strip: int = 0
    ) -> None:
        """`panel` makes all that stands round the board but the status lines. `Needs` explains the options."""
        self._desktop, self._window, self._panel, self._wordy, self.strip = desktop, window, panel, wordy, strip
        self.view = view
        self.status, self.balloon = TextBox(self._toggle_balloon), Balloon(self._toggle_balloon)
        self.help = ""  # of the gadget under the pointer
        self._zoom: int | None = None  # as the player chose it
        self._fitting_zoom = 1
        self._folded = False
        self._let_down = 0  # how far the status lines reach below their place
        self._laid_out_for: object = None
        self._status = view.scene.game.status  # in the last frame
        self._pointed_at = ""
        self._said = "", 0
        self._pointer_was, self._help_since = desktop.pointer[:2], 0

    @property
    def scene(self) -> Scene:
        return self.view.scene

    def show_view(self, view: BoardView) -> None:
        """Another game. On a board of another size, the window starts afresh."""
        same_size = view.scene.projection[:2] == self.scene.projection[:2]
        self.view, self._status = view, view.scene.game.status
        if not self._window.work.w:  # it has yet to be opened
            return
        if same_size:
            self.lay_out()
        else:
            self._zoom = None
            self._window.centre()

    def lay_out(self) -> None:
        desktop, window, game = self._desktop, self._window, self.scene.game
        self._let_down_by(0)
        optional = [readout.optional for readout in readouts_of(self.scene)]
        band = FORECAST if game.sheep else 0
        needs = Needs(
            game.rules.width,
            game.rules.height,
            optional.count(False),
            optional.count(True),
            vane=game.wind is not None,
            items=len(game.items) if game.player else 0,
            strip=self.strip + band,
            wordy=self._wordy,
            zoom=self._zoom,
        )
        if desktop.touch:
            places = arrange(needs, Room(desktop.screen.w, desktop.screen.h, tool_size(desktop.screen), True))
            window.fill_screen()
        else:
            places = arrange(needs, Room(*window.largest_work, fill=window.enlarged))
            window.resize(*places.size)
        self._fitting_zoom, self.status.rect = places.fitting_zoom, places.status
        self.scene.project(places.projection)
        self.scene.touch = desktop.touch
        board = self.view.fit(places.board, places.projection.extent, bars=not desktop.touch)
        if band:
            from .forecast import ForecastBand

            strip = places.strip
            board.append(ForecastBand(strip._replace(h=band + 1), self.view))
            places = places._replace(strip=strip._replace(y=strip.y + band, h=strip.h - band))
        window.gadgets = [*board, self.status, *self._panel(places), self.balloon]

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        """Help comes when the pointer goes to a thing, not when a thing appears under it."""
        help, where = gadget.help if gadget else "", self._desktop.pointer[:2]
        if help != self._pointed_at:
            self.help, self._help_since = help if where != self._pointer_was else "", pointer.now
        elif self._desktop.touch and pointer.now > self._help_since + NEWS_MS:  # a finger never moves off
            self.help = ""
        self._pointed_at, self._pointer_was = help, where

    def show(self, words: str, panel_state: object = None, tone: Tone | None = None) -> None:
        """Once a frame, usually in the scene's tone. The panel is built again whenever `panel_state` changes."""
        scene = self.scene
        busy, self._status = scene.game.status is not self._status, scene.game.status  # with a death or its undo
        if (shape := (scene, scene.over, scene.pencil.in_hand, panel_state)) != self._laid_out_for and not busy:
            self._laid_out_for = shape
            self.lay_out()
        self.view.catch_up()
        walkthrough = scene.walkthrough if scene.page and scene.page.text in words and not self.view.hidden else None
        said = words, walkthrough.words_read if walkthrough else 0
        if said != self._said:  # whichever is newer is shown: what happened, or what is pointed at
            if self._help_since != self._desktop.pointer.now or scene.news:
                self.help = ""
            self._folded = self._folded and words == self._said[0]
            self._said = said
        self.balloon.hide()
        self.status.tone = self.balloon.tone = Tone.PLAIN if self.view.hidden else tone or scene.tone
        self._make_room_for(words)
        if walkthrough:
            words = self._show_page(words, walkthrough)
        elif not self.status.holds(words) and not self._folded and not self.view.hidden:
            self.balloon.open_over(self.view.rect, words.rstrip(), self._spoken_of(), scene.projection.size)
            words = self._situation()
        if self.view.alert or (self.balloon.lines and scene.warning and scene.game.status is Status.PLAYING):
            self.status.tone = Tone.DANGER
        elif self.help or self.balloon.lines:
            self.status.tone = Tone.PLAIN
        self.status.show(self._with_alert(self.help or words))
        self.view.overlaid = self.balloon.rect

    def _make_room_for(self, words: str) -> None:
        """Rather than cover the board, the status lines reach down over the icon bar. A click draws them up."""
        wanted = not (self.fits(words) or self._folded or self.view.hidden) and self.fits_off_board(words)
        attended = self._window.in_front or self._desktop.modal
        self._let_down_by(self._room_below if wanted and attended else 0)

    @property
    def _room_below(self) -> int:
        below = self._desktop.screen.h - self._window.frame.bottom + self._let_down
        buttons_below = self.status.rect.bottom < self._window.work.h
        return 0 if self._desktop.touch or buttons_below else clamp(below, 0, LONGEST_DROP)

    def _let_down_by(self, drop: int) -> None:
        if change := drop - self._let_down:
            window, status, self._let_down = self._window, self.status, drop
            status.rect = status.rect._replace(h=status.rect.h + change)
            if window.work.w:  # or it is about to be placed afresh
                window.work = window.work._replace(h=window.work.h + change)

    def _show_page(self, words: str, walkthrough: "Walkthrough") -> str:
        """A proof hides no cell that it speaks of. With too little room it comes in parts. Returns the status lines."""
        if walkthrough.words_read:
            words = "..." + " ".join(words.split()[walkthrough.words_read :])
        box = self.status
        if not self.status.holds(words) and not self._folded:
            self.balloon.open_clear_of(self.view.rect, words, self._spoken_of(), self.scene.projection.size)
            if self.balloon.holds(words) or self.balloon.most_characters > self.status.most_characters:
                box = self.balloon
        more = walkthrough.for_more(touch=self._desktop.touch)
        words, walkthrough.words_shown = box.first_part(words, more)
        if box is self.status:
            self.balloon.hide()
            return words
        self.balloon.show(words)
        return self._situation()

    def _situation(self) -> str:
        if not self.scene.scored and self.scene.game.status is not Status.PLAYING:
            return messages.GAME_OVER
        return messages.situation(self.scene.game, self.scene.wind_on_screen)

    def _with_alert(self, words: str) -> str:
        """Where both do not fit the words give way, since a balloon must not spring up over a board in play."""
        if self.view.alert in words:
            return words
        both = f"{self.view.alert} {words}"
        return both if self.status.holds(both) else self._situation()

    def fits(self, words: str) -> bool:
        """In the status lines, at their usual height."""
        return self.status.holds(words, -self._let_down)

    def fits_off_board(self, words: str) -> bool:
        return self.status.holds(words, self._room_below - self._let_down)

    def _spoken_of(self) -> list[Rect]:
        """The cells that a message must leave in view, the most needed first."""
        cells = [*self.scene.spoken_of, self.scene.game.player]
        return [self.view.cell_rect(cell).moved(*self.view.origin) for cell in cells if cell]

    def _toggle_balloon(self) -> None:
        self._folded = not self._folded

    def set_zoom(self, zoom: int) -> None:
        """Keeps the walker, or the middle of the view, in view."""
        view, before = self.view, self.scene.projection.zoom
        middle = [(offset + view.length(axis) // 2) * zoom // before for axis, offset in enumerate(view.offset)]
        self._zoom = None if zoom == self._fitting_zoom and not self._desktop.touch else zoom
        self.lay_out()
        view.scroll(*(middle[axis] - view.length(axis) // 2 - view.offset[axis] for axis in (0, 1)))
        view.bring_into_view(self.scene.game.player)

    def menu_entries(self) -> list[Entry]:
        scene = self.scene
        zooms = [
            Entry(f"{zoom}×", partial(self.set_zoom, zoom), ticked=zoom == scene.projection.zoom)
            for zoom in range(1, max(3, self._fitting_zoom) + 1)
        ]
        entries = [Entry(panel_words.ZOOM, Menu(panel_words.ZOOM, zooms), ruled=True)]
        if scene.game.status is Status.LOST and not scene.game.ask.lives():
            entries.append(Entry(panel_words.SHOW_MINES, scene.toggle_mines, ticked=scene.mines_shown))
        if scene.game.player:
            entries.append(Entry(panel_words.PEEK.caption, scene.toggle_peek, ticked=scene.peeking))
        return entries
