"""The board as one image, repainted only where it changes, and a little later if a change should be seen to travel."""

from collections.abc import Callable
from heapq import heappop, heappush

import pyxel

from ..logic.cells import Cell
from . import atlas
from .assets import enlarged

CORNER = "c"  # beside the symbols of a picture: covered, and marked as safe
_TILES = atlas.TILES | {CORNER: atlas.SAFE_CORNER}

Timing = Callable[[Cell], int]
"""When each changed cell is to be repainted."""


class Ground:
    def __init__(self, rows: list[str], zoom: int) -> None:
        self.rows, self.zoom, self.size = rows, zoom, atlas.CELL * zoom
        self.image = pyxel.Image(len(rows[0]) * self.size, len(rows) * self.size)
        self._due: list[tuple[int, Cell]] = []
        for y, row in enumerate(rows):
            for x in range(len(row)):
                self._paint(x, y)

    def change(self, rows: list[str], timing: Timing) -> None:
        for y, (old, new) in enumerate(zip(self.rows, rows, strict=True)):
            if old != new:
                for x in [x for x in range(len(new)) if old[x] != new[x]]:
                    heappush(self._due, (timing((x, y)), (x, y)))
        self.rows = rows

    def catch_up(self, now: int | None = None) -> None:
        """Paint what is due, or with no time given, everything."""
        while self._due and (now is None or self._due[0][0] <= now):
            self._paint(*heappop(self._due)[1])

    def _paint(self, x: int, y: int) -> None:
        symbol, size = self.rows[y][x], self.size
        tile = (
            atlas.TUFT
            if symbol == "#" and (x * x * 7 + y * y * 3 + x * y * 5 + x + y * 11) % 13 < 2
            else _TILES[symbol]
        )
        self.image.blt(x * size, y * size, enlarged(tile, self.zoom), 0, 0, size, size)
