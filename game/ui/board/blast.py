"""A detonation: a flash, a fireball, a shock ring, flying turf, smoke, and the old numbers falling away."""

from math import cos, sin, tau
from random import Random

import pyxel

from ...wimp.colours import BLACK, CHARCOAL, GREY, OLIVE, ORANGE, RED, SILVER, WHITE, YELLOW
from ...wimp.pen import Sprite
from ..art.sprites import enlarged, ground_colour

FIRE_MS, DEBRIS_MS, DROP_MS = 300, 600, 420
RUN_MS = 3000  # detonations this close together make a run

_dice = Random("debris")
_THROWS = [(_dice.random() * 2 - 1, 0.4 + _dice.random()) for _ in range(37)]


def fire(power: float, flash: bool, x: int, y: int, zoom: int, age: float) -> None:
    """It is over quickly, because it hides the numbers that the player wants next."""
    reach = (7 + 3 * power) * zoom
    if flash and age < 0.14:
        pyxel.circ(x, y, reach, WHITE)
        return
    pyxel.circb(x, y, reach * (1 + 1.3 * age), WHITE if age < 0.6 else SILVER)
    swell = min(1, 0.6 + 2 * age)
    layers = (RED, ORANGE, YELLOW, WHITE) if age < 0.4 else (CHARCOAL, RED, ORANGE) if age < 0.7 else (GREY, SILVER)
    for depth, colour in enumerate(layers):
        for puff in range(5):
            angle, out = tau * puff / 5 + x + y, reach * swell * (0.55 - 0.13 * depth)
            radius = reach * swell * (1 - age**3) * (0.5 - 0.1 * depth)
            pyxel.circ(x + cos(angle) * out, y + sin(angle) * out - 5 * zoom * age, radius, colour)


def turf(power: float, x: int, y: int, zoom: int, age: float) -> None:
    debris((OLIVE, CHARCOAL, ORANGE, OLIVE, BLACK), round(12 + 8 * power), round(20 + 10 * power), x, y, zoom, age)


def debris(colours: tuple[int, ...], pieces: int, reach: int, x: int, y: int, zoom: int, age: float) -> None:
    for piece in range(pieces):
        across, up = _THROWS[(piece + x + 3 * y) % len(_THROWS)]
        side = zoom + 1 if piece % 3 == 0 and age < 0.7 else zoom
        rise = (2.4 * up - 2.6 * age) * age
        pyxel.rect(x + across * reach * zoom * age, y - rise * reach * zoom, side, side, colours[piece % len(colours)])


def drop(old_tile: Sprite, x: int, y: int, zoom: int, age: float) -> None:
    """The old digit hops, and falls off its cell as it fades."""
    size = old_tile.w * zoom
    pyxel.dither(min(1, 2 - 2 * age))
    top = y - size // 2 + size * age * (3.2 * age - 1.8)
    pyxel.blt(x - size // 2, top, enlarged(old_tile, zoom), 0, 0, size, size, ground_colour(old_tile))
    pyxel.dither(1)
