"""Finding and loading the art, the sounds and the palette."""

import re
from functools import cache
from pathlib import Path

import pyxel

from ..wimp.colours import WHITE
from ..wimp.pen import Sprite
from . import atlas

PACKAGE = Path(__file__).resolve().parent.parent


class AssetError(Exception):
    """Its message is one line, for the player."""


def find() -> Path:
    """Checks what can be checked before a window opens. A wheel has the assets inside the package."""
    folder = PACKAGE if any(PACKAGE.glob("assets.pyx*")) else PACKAGE.parent
    resource, palette = folder / "assets.pyxres", folder / "assets.pyxpal"
    for path in resource, palette:
        if not path.is_file():
            raise AssetError(f"{path} is missing.")
    try:
        colours = palette.read_bytes().split()
    except OSError as error:
        raise AssetError(f"{palette} cannot be read: {error.strerror}.") from None
    if len(colours) != 16 or not all(re.fullmatch(b"[0-9a-fA-F]{6}", colour) for colour in colours):
        raise AssetError(f"{palette} is damaged: it must hold 16 colours such as 00bbff, one a line, in plain ASCII.")
    return resource


def load(resource: Path) -> None:
    try:
        pyxel.load(str(resource), exclude_tilemaps=True, exclude_musics=True)
    except Exception:  # Pyxel raises nothing finer
        raise AssetError(f"{resource} is damaged, or comes from a newer Pyxel.") from None
    if len(pyxel.sounds) < len(atlas.Sound) or not len(pyxel.images) or _blank(atlas.SKIN.pointer):
        raise AssetError(f"{resource} does not hold Stormsweeper's art and sounds.")
    pyxel.icon(["".join(f"{colour:x}" for colour in row) for row in _pixels(atlas.PROGRAM_ICON)], 3)


@cache
def enlarged(sprite: Sprite, zoom: int) -> pyxel.Image:
    """Made once, because Pyxel's own scaling is ten times slower than a plain copy."""
    image = pyxel.Image(sprite.w * zoom, sprite.h * zoom)
    for y, row in enumerate(_pixels(sprite)):
        for x, colour in enumerate(row):
            image.rect(x * zoom, y * zoom, zoom, zoom, colour)
    return image


def stamp(x: float, y: float, sprite: Sprite, zoom: int) -> None:
    pyxel.blt(x, y, enlarged(sprite, zoom), 0, 0, sprite.w * zoom, sprite.h * zoom, sprite.see_through)


def _pixels(sprite: Sprite) -> list[list[int]]:
    bank = pyxel.images[0]
    return [[bank.pget(sprite.u + x, sprite.v + y) for x in range(sprite.w)] for y in range(sprite.h)]


def _blank(sprite: Sprite) -> bool:
    return all(colour == WHITE for row in _pixels(sprite) for colour in row)
