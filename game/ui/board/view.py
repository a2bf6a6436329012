"""Draws a scene in a window."""

from typing import NamedTuple

import pyxel

from ...logic.cells import Cell
from ...logic.moves import Verb
from ...logic.position import Cause, Death, Status
from ...logic.solving.hints import Hint, HintKind
from ...wimp.colours import BLACK, CHARCOAL, CREAM, RED, SLATE, WHITE, YELLOW
from ...wimp.devices import Pointer
from ...wimp.geometry import Rect
from ...wimp.pen import Pen
from ...wimp.scroll import View
from ..art import atlas
from ..art.sprites import stamp
from . import finale, sky
from .scene import Scene

MARGIN = 2  # cells kept in view round the walker or the cursor
_MARKS = {
    HintKind.SAFE: atlas.MARK_SAFE,
    HintKind.RECHECK: atlas.MARK_SAFE,
    HintKind.MINE: atlas.MARK_MINE,
    HintKind.GUESS: atlas.MARK_GUESS,
}
_OUTLINES = {Verb.DETONATE: RED, Verb.QUERY: YELLOW}


class Cursor(NamedTuple):
    cell: Cell
    tool: Verb | None = None


class BoardView(View):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.cursors: list[Cursor] = []
        self.armed = self.hidden = False
        self._wanted = scene.game.player or next(iter(scene.game.ask.lightning_at_start()), None)
        scene.bring_into_view = self.bring_into_view

    def cell_rect(self, cell: Cell) -> Rect:
        """Within the content."""
        size = self.scene.ground.size
        return Rect(cell[0] * size, cell[1] * size, size, size)

    def cell_at(self, pointer: Pointer) -> Cell | None:
        (x, y), size = self.origin, self.scene.ground.size
        cell = (pointer.x - x) // size, (pointer.y - y) // size
        return cell if self.scene.game.ask.on_board(cell) else None

    def bring_into_view(self, cell: Cell | None) -> None:
        """It scrolls in `catch_up`, once the frame's layout is known."""
        self._wanted = cell

    def catch_up(self) -> None:
        if self._wanted:
            self.reveal(self.cell_rect(self._wanted).inset(-MARGIN * self.scene.ground.size))
            self._wanted = None

    def draw(self, pen: Pen) -> None:
        scene, game, (x, y) = self.scene, self.scene.game, self.origin
        pyxel.rectb(*self.rect.inset(-1), BLACK)
        if self.hidden:
            self._draw_paused(pen)
            return
        with pen.inside(self.rect, (x + scene.effects.shake(scene.now), y)):
            view, weather = self.rect.moved(-x, -y), game.weather
            for colour, darker in sky.shade(weather, game.elapsed_ms, flashes=scene.choices.flashes).items():
                pyxel.pal(colour, darker)
            pyxel.rect(*view.inset(-4), SLATE)
            pyxel.rectb(*Rect(0, 0, *self.extent).inset(-1), BLACK)
            pyxel.blt(0, 0, scene.ground.image, 0, 0, *self.extent)
            pyxel.pal()
            self._draw_marks(pen, view)
            scene.effects.draw(scene.zoom, scene.now)
            if game.status is Status.PLAYING:
                sky.draw(view, weather, game.elapsed_ms, flashes=scene.choices.flashes)
            self._draw_finale(pen, view)

    def _draw_marks(self, pen: Pen, view: Rect) -> None:
        scene, death = self.scene, self.scene.game.ask.death()
        if scene.hint:
            self._draw_hint(scene.hint, view)
        if not scene.peeking:
            scene.figures.draw(pen, scene.zoom, scene.now, armed=self.armed)
        if death:
            self._draw_death(death)
        for cell, tool in self.cursors:
            rect = self.cell_rect(cell)
            pyxel.rectb(*rect.inset(-1), BLACK)
            pyxel.rectb(*rect, _OUTLINES.get(tool, WHITE) if tool else WHITE)
            if tool:
                stamp(rect.x + scene.zoom, rect.y + scene.zoom, atlas.BADGES[tool], scene.zoom)

    def _draw_hint(self, hint: Hint, view: Rect) -> None:
        zoom, rows = self.scene.zoom, self.scene.ground.rows
        numbers = [cell for cell in hint.numbers if view.overlap(self.cell_rect(cell)).w]
        for cell in numbers:
            pyxel.rect(*self.cell_rect(cell).inset(-1), BLACK)
        pyxel.pal(CREAM, YELLOW)
        for x, y in numbers:
            stamp(*self.cell_rect((x, y))[:2], atlas.TILES[rows[y][x]], zoom)
        pyxel.pal()
        for cells, mark in (hint.proved_mines, atlas.PROVED_MINE), (hint.proved_safe, atlas.PROVED_SAFE):
            for cell in cells:
                stamp(*self.cell_rect(cell)[:2], mark, zoom)
        target = self.cell_rect(hint.cell)
        stamp(target.x, target.y, _MARKS[hint.kind], zoom)
        pyxel.rectb(*target.inset(-1 - self.scene.now // 400 % 2), BLACK)

    def _draw_death(self, death: Death) -> None:
        rect = self.cell_rect(death.cell)
        if not death.cause.by_ghost:
            stamp(
                rect.x,
                rect.y,
                atlas.FATAL_MINE if death.cause is Cause.MINE else atlas.FATAL_BLANK,
                self.scene.zoom,
            )
        pyxel.rectb(*rect.inset(-1), WHITE)
        pyxel.rectb(*rect.inset(-2), BLACK)

    def _draw_finale(self, pen: Pen, view: Rect) -> None:
        scene, death = self.scene, self.scene.game.ask.death()
        if scene.finale.began is None:
            return
        if death:
            finale.draw_loss(pen, view, scene.now - scene.finale.began, caught=death.cause.by_ghost)
        else:
            finale.draw_win(pen, view, scene.now - scene.finale.began)

    def _draw_paused(self, pen: Pen) -> None:
        pyxel.rect(*self.rect, CHARCOAL)
        x, y = self.rect.centre
        stamp(x - 30, y - 55, atlas.STORM_ICON, 3)
        pen.centred(Rect(x, y + 6, 0, 8), "Paused", WHITE)
