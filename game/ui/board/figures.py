"""The walker, the ghosts and the box. They glide to where the rules have already put them."""

import pyxel

from ...logic import Game
from ...logic.cells import Cell, steps_between
from ...logic.ghosts import Ghost
from ...logic.position import Status
from ...wimp.colours import BLACK, NAVY, WHITE
from ...wimp.pen import Pen
from ..art import atlas
from ..art.sprites import stamp

GLIDE_MS, BOB_MS = 70, 400
DEEPER_ICE = 5, 15  # moves of freeze, beyond which the blue darkens


class Figures:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._now_at = self._cells()
        self._glides: dict[int, tuple[Cell, int]] = {}  # by place in `_cells`: where from, and when

    def _cells(self) -> list[Cell]:
        return [self._game.player, *(ghost.cell for ghost in self._game.ghosts)] if self._game.player else []

    def follow(self, now: int) -> None:
        before, self._now_at = self._now_at, self._cells()
        if len(before) != len(self._now_at):
            self._glides.clear()
            before = before[:1]
        for place, (old, new) in enumerate(zip(before, self._now_at, strict=False)):
            if old != new:
                self._glides[place] = (old if steps_between(old, new) == 1 else new), now

    def draw(self, pen: Pen, zoom: int, now: int, *, armed: bool) -> None:
        game, size = self._game, atlas.CELL * zoom
        if game.box:
            stamp(game.box[0] * size, game.box[1] * size, atlas.BOX, zoom)
        if game.player:
            x, y = self._position(0, size, now)
            striding = (x, y) != (game.player[0] * size, game.player[1] * size)
            hop = zoom * 2 * (now // 170 % 2) if game.status is Status.WON else 0
            sprite = atlas.WALKER_ARMED if armed or hop else atlas.WALKER_STRIDE if striding else atlas.WALKER
            stamp(x, y - hop, sprite, zoom)
            underfoot = game.ask.number_at(game.player)
            if zoom > 1 and underfoot and game.status is Status.PLAYING:
                _count(pen, x + size - 5, y + size - 7, underfoot, WHITE, BLACK)
        for place, ghost in enumerate(game.ghosts, start=1):
            self._draw_ghost(pen, ghost, self._position(place, size, now), zoom, now // BOB_MS + place)

    def _draw_ghost(self, pen: Pen, ghost: Ghost, at: tuple[int, int], zoom: int, beat: int) -> None:
        (x, y), size = at, atlas.CELL * zoom
        if ghost.frozen:
            stamp(x, y, atlas.ICE[sum(ghost.frozen > moves for moves in DEEPER_ICE)], zoom)
            stamp(x, y - 1 if zoom > 1 else y, atlas.GHOST_ICY, zoom)
            moves = min(ghost.frozen, 99)
            _count(pen, x + size - 1 - 4 * len(str(moves)) + (1 if zoom == 1 else 0), y + size - 7, moves, NAVY, WHITE)
        elif self._game.ask.moves_to_rest() == 1 and self._game.status is Status.PLAYING:
            stamp(x, y, atlas.GHOST_RESTING, zoom)
            pen.sprite(x + size - 3, y - 5 - beat % 2, atlas.SNORE, WHITE)
            pen.sprite(x + size - 4, y - 6 - beat % 2, atlas.SNORE)
        else:
            stamp(x, y - beat % 2, atlas.GHOST_FLUTTER if beat % 2 else atlas.GHOST, zoom)

    def _position(self, place: int, size: int, now: int) -> tuple[int, int]:
        x, y = self._now_at[place]
        (from_x, from_y), began = self._glides.get(place, ((x, y), 0))
        left = size * max(0, GLIDE_MS - (now - began)) // GLIDE_MS
        return x * size + (from_x - x) * left, y * size + (from_y - y) * left


def _count(pen: Pen, x: int, y: int, number: int, paper: int, ink: int) -> None:
    digits = str(number)
    pyxel.rect(x, y, 4 * len(digits) + 1, 7, paper)
    for place, digit in enumerate(digits):
        pen.sprite(x + 1 + 4 * place, y + 1, atlas.SMALL_DIGITS[int(digit)], ink)
