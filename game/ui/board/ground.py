"""The board as one image, repainted only where it changes, and a little later if a change should be seen to travel."""

from collections.abc import Callable
from heapq import heappop, heappush
from weakref import ref

import pyxel

from ...logic.cells import Cell
from ..art import atlas
from ..art.sprites import enlarged

CORNER = "c"  # beside the symbols of a picture: covered, and marked as safe
_TILES = atlas.TILES | {CORNER: atlas.SAFE_CORNER}

Timing = Callable[[Cell], int]
"""When each changed cell is to be repainted."""

# Pyxel's images must be freed by the thread that made them, but the thread that saves also collects garbage.
# So each is held here until a later Ground finds that its owner has gone.
_images: list[tuple["ref[Ground]", pyxel.Image]] = []


class Ground:
    def __init__(self, rows: list[str], zoom: int) -> None:
        self.rows, self.zoom, self.size = rows, zoom, atlas.CELL * zoom
        self.image = pyxel.Image(len(rows[0]) * self.size, len(rows) * self.size)
        _images[:] = [(ref(self), self.image), *((owner, image) for owner, image in _images if owner())]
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
        tile = atlas.TUFT if symbol == "#" and _tufted(x, y) else _TILES[symbol]
        self.image.blt(x * size, y * size, enlarged(tile, self.zoom), 0, 0, size, size)


def _tufted(x: int, y: int) -> bool:
    """A scatter that depends on place alone, so that it says nothing of the mines."""
    return (7 * x * x + 3 * y * y + 5 * x * y + x + 11 * y) % 13 < 2
