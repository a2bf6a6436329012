"""Draws a scene in a window."""

from collections.abc import Hashable
from typing import NamedTuple

import pyxel

from ...logic.field.cells import Cell
from ...logic.moves import Verb
from ...logic.state.position import Cause, Death, Status
from ...wimp.colours import BLACK, CHARCOAL, RED, SLATE, WHITE, YELLOW
from ...wimp.devices import Pointer
from ...wimp.geometry import Rect
from ...wimp.pen import Pen
from ...wimp.scroll import View
from ...words import messages
from ...words.proofs.pages import Page
from ..art import atlas
from ..art.sprites import stamp
from . import finale, proof_marks, sky
from .aids import pencil
from .aids.preview import Preview
from .scene import Scene

MARGIN = 2  # cells kept in view round the walker or the cursor
_OUTLINES: dict[Verb | None, int] = {Verb.DETONATE: RED, Verb.QUERY: YELLOW}


class Cursor(NamedTuple):
    cell: Cell
    tool: Verb | None = None


class BoardView(View):
    wants_cross = True

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.cursors: list[Cursor] = []
        self.preview = Preview()
        self.armed = self.hidden = False
        self.alert = ""  # what the status lines must say, whatever else they do
        self.overlaid: Rect | None = None  # the part of the view that a long message covers
        self._wanted = scene.game.player or next(iter(scene.game.ask.lightning_at_start()), None)
        self._turning_from: Pointer | None = None
        self._page_shown: Page | None = None
        scene.bring_into_view = self.bring_into_view

    def cell_rect(self, cell: Cell) -> Rect:
        """Within the content."""
        return self.scene.projection.rect(cell)

    def cell_at(self, pointer: Pointer) -> Cell | None:
        x, y = self.origin
        return self.scene.projection.cell_at(pointer.x - x, pointer.y - y)

    def shows(self, cell: Cell) -> bool:
        middle = self.cell_rect(cell).moved(*self.origin).centre
        return self.rect.holds(*middle) and not (self.overlaid and self.overlaid.holds(*middle))

    def bring_into_view(self, cell: Cell | None) -> None:
        """It scrolls in `catch_up`, once the frame's layout is known."""
        self._wanted = cell

    def catch_up(self) -> None:
        if self.scene.page is not self._page_shown:
            self._page_shown = self.scene.page
            for cell in reversed(self.scene.spoken_of if self._page_shown else ()):
                self.reveal(self.cell_rect(cell))
        if self._wanted:
            self.reveal(self.cell_rect(self._wanted).inset(-MARGIN * self.scene.projection.size))
            self._wanted = None

    def meaning(self, pointer: Pointer) -> Hashable:
        return self.cell_at(pointer), self.hidden, self.scene.game.status

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self._turning_from = pointer if self.scene.walkthrough and not self.scene.walkthrough.asked_for else None

    def release(self, pointer: Pointer) -> None:
        """Where there is no move to make, a click turns the page of a proof."""
        pressed, self._turning_from = self._turning_from, None
        if pressed and max(abs(pointer.x - pressed.x), abs(pointer.y - pressed.y)) <= atlas.CELL:
            self.scene.turn_page()

    def draw(self, pen: Pen) -> None:
        scene, game, (x, y) = self.scene, self.scene.game, self.origin
        pyxel.rectb(*self.rect.inset(-1), BLACK)
        if self.hidden:
            self._draw_paused(pen)
            return
        shake, flashes = scene.effects.shake(scene.now), scene.choices.flashes
        with pen.inside(self.rect, (x + shake, y), scrolling=True):
            view, board, (weather, clock) = self.rect.moved(-x, -y), Rect(0, 0, *self.extent), scene.weather
            for colour, darker in sky.shade(weather, clock, flashes=flashes).items():
                pyxel.pal(colour, darker)
            if not board.contains(view.moved(-shake, 0)):
                pyxel.rect(*view.inset(-4), SLATE)
                pyxel.rectb(*board.inset(-1), BLACK)
            pyxel.blt(0, 0, scene.ground.image, 0, 0, *self.extent)
            pyxel.pal()
            if scene.over and game.status is Status.WON:
                finale.draw_sun(board.overlap(view))
            self._draw_marks(pen, view)
            scene.effects.draw(scene.projection, scene.now)
            if not scene.over:
                sky.draw(view, weather, clock, scene.wind_on_screen, flashes=flashes)
            if game.sheep:
                from .flock import sheep  # the first frame of any other game does without it

                sheep.draw(scene.herd, scene.projection, scene.storm_picture, scene.now)
            self._draw_finale(pen, view)
        if scene.pencil_at_work:
            pencil.draw_border(self.rect)

    def _draw_marks(self, pen: Pen, view: Rect) -> None:
        scene, zoom = self.scene, self.scene.projection.zoom
        if scene.game.sheep and not (scene.over or scene.storm_picture):
            from .flock import tracks

            tracks.draw(scene.herd.prospects, scene.herd.chosen, scene.ground)
        following = scene.marks and scene.marks.supposed  # a player's marks would be taken for the hint's
        if scene.game.status is Status.PLAYING and scene.pencil.marks and not following:
            marked = scene.guess or scene.marks
            scene.pencil.draw_marks(scene.projection, leave=marked.cells if marked else ())
        if marks := scene.marks:
            proof_marks.draw(marks, scene, view)
        if scene.guess:
            scene.guess.draw(scene.projection)
        if scene.peeking:
            scene.figures.draw_outlines(scene.projection)
        else:
            scene.figures.draw(pen, scene.ground, scene.now, armed=self.armed)
        if scene.game.status is Status.LOST and (death := scene.game.ask.death()):
            self._draw_death(death)
        for cell, tool in self.cursors:
            rect = self.cell_rect(cell)
            pyxel.rectb(*rect.inset(-1), BLACK)
            pyxel.rectb(*rect, _OUTLINES.get(tool, WHITE))
            if tool and cell not in self.preview.struck:
                stamp(rect.x + zoom, rect.y + zoom, atlas.BADGES[tool], zoom)
            elif scene.pencil_at_work and pencil.can_mark(scene.game, cell) and cell not in scene.pencil.marks:
                stamp(rect.x + zoom, rect.y + zoom, atlas.PENCIL_BADGE, zoom)
        self.preview.draw(scene.projection)

    def _draw_death(self, death: Death) -> None:
        """The ring is how the words tell the fatal cell from one that a hint marks."""
        rect, zoom = self.cell_rect(death.cell), self.scene.projection.zoom
        if not death.cause.by_ghost:
            stamp(rect.x, rect.y, atlas.FATAL_MINE if death.cause is Cause.MINE else atlas.FATAL_BLANK, zoom)
        for out, colour in enumerate((BLACK, WHITE, WHITE, BLACK)):
            pyxel.ellib(*rect.inset(-zoom - out), colour)

    def _draw_finale(self, pen: Pen, view: Rect) -> None:
        scene = self.scene
        if scene.finale.began is None:
            if scene.award and scene.game.status is Status.WON:
                finale.draw_award(pen, view, scene.award)
        elif scene.game.status is Status.LOST:
            finale.draw_loss(pen, view, scene.now - scene.finale.began, scene.game.ask.death())
        else:
            finale.draw_win(pen, view, scene.now - scene.finale.began, scene.award)

    def _draw_paused(self, pen: Pen) -> None:
        pyxel.rect(*self.rect, CHARCOAL)
        x, y = self.rect.centre
        stamp(x - 30, y - 40, atlas.STORM_ICON, 3)
        pen.centred(Rect(x, y + 16, 0, 8), messages.PAUSED_BANNER, WHITE)
