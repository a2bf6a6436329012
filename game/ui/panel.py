"""The panel beside the board: readouts, items and buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyxel

from ..logic import Game, ghosts
from ..logic.loot import FREEZE_MOVES, Item
from ..logic.weather import Sky
from ..sitting import Sitting
from ..wimp.colours import BLACK, CREAM, GREY, NAVY, PALE, RED, WHITE
from ..wimp.gadgets import Action, Clickable, Condition, Face, Gadget, PushButton, never
from ..wimp.geometry import Rect
from ..wimp.pen import Pen, Sprite
from . import atlas, narrator

LEFT, WIDTH = 258, 59
ROW = 11

_ITEM_HELP = {
    Item.FREEZE: f"Freeze gun: stops every ghost for {FREEZE_MOVES} more moves. W and S choose, Z uses.",
    Item.BOMB: "Bomb: kills every ghost next to you. W and S choose, Z uses.",
    Item.RADAR: "Radar: uncovers the cells round you, mines too. W and S choose, Z uses.",
}


class Control(NamedTuple):
    """A button that has yet to be given its place."""

    face: Face
    action: Action
    help: str
    chosen: Condition = never
    dimmed: Condition = never
    fill: int = WHITE


def buttons(top: int, bottom: int, rows: list[list[Control]]) -> list[Gadget]:
    """A grid whose buttons share their outlines."""
    gadgets: list[Gadget] = []
    for y, row in enumerate(rows):
        upper, lower = (top + (bottom - top) * n // len(rows) for n in (y, y + 1))
        for x, (face, action, help, chosen, dimmed, fill) in enumerate(row):
            wide = (WIDTH - 1) // len(row)
            rect = Rect(LEFT + wide * x, upper, wide + 1, lower - upper + 1)
            gadgets.append(PushButton(rect, face, action, help, chosen=chosen, dimmed=dimmed, fill=fill))
    return gadgets


class Readout(Gadget):
    def __init__(self, top: int, icon: Sprite | str, text: Callable[[], object], help: str, fill: int = WHITE) -> None:
        super().__init__(Rect(LEFT, top, WIDTH, ROW + 1), help)
        self._icon, self._text, self._fill = icon, text, fill

    def draw(self, pen: Pen) -> None:
        text, (x, y, _, _) = str(self._text()), self.rect
        pen.box(self.rect, self._fill)
        if len(text) <= 6 and self._icon:  # a longer figure needs the icon's room
            pen.centred(Rect(x + 2, y + 2, 8, 8), self._icon, NAVY if isinstance(self._icon, str) else None)
        pen.text_right(self.rect.right - 1, y + 2, text, RED if text.startswith("-") else BLACK)


class _Gauge(Readout):
    def __init__(self, top: int, game: Game) -> None:
        super().__init__(
            top,
            atlas.BOLT,
            str,
            f"The next storm. One comes after every {game.rules.storm_seconds} seconds of calm.",
        )
        self._game = game

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        weather, calm = self._game.weather, self._game.rules.storm_seconds * 1000
        bar = Rect(self.rect.x + 11, self.rect.y + 2, 46, 8)
        if weather.sky is Sky.WARNING:
            pen.box(bar.inset(-1), RED, RED)
            pen.centred(bar, f"! {-(-weather.storm_in // 1000)} !", WHITE)
        else:
            pen.box(bar, PALE)
            filled = (bar.w - 2) * (calm - weather.storm_in) // calm
            pyxel.rect(bar.x + 1, bar.y + 1, filled, bar.h - 2, RED if weather.sky is Sky.STORM else NAVY)


class _Footing(Readout):
    """The number under the walker, and the moves to the ghosts' rest."""

    def __init__(self, top: int, game: Game) -> None:
        super().__init__(top, atlas.WALKER, str, "The number under you, and the moves until the ghosts rest (Z).")
        self._game = game

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        game, (x, y, _, _) = self._game, self.rect
        number = game.position.board.number(game.player) if game.player else None
        if number == 0:
            pen.text(x + 12, y + 2, "0")
        else:
            pen.sprite(x + 12, y + 2, atlas.CRATER if number is None else atlas.NUMBERS[number])
        if game.ghosts:
            pyxel.rect(x + 22, y, 1, ROW, BLACK)
            to_rest = ghosts.moves_to_rest(game.position.moves)
            for pip in range(ghosts.REST_EVERY - 1):
                pen.box(Rect(x + 25 + 7 * pip, y + 3, 6, 6), NAVY if pip < ghosts.REST_EVERY - to_rest else WHITE)
            if to_rest == 1:
                pyxel.rect(x + 47, y + 1, 11, ROW - 1, NAVY)
            pen.sprite(x + 49, y + 2, atlas.SNORE, WHITE if to_rest == 1 else GREY)


def readouts(game: Game) -> list[Gadget]:
    mines = "Mines left to detonate." if game.rules.detonating else "Mines in the field. Walk round them."
    rows: list[Callable[[int], Gadget]] = [
        lambda top: Readout(top, atlas.MINE_ICON, lambda: game.mines_left, mines),
        lambda top: Readout(
            top, atlas.CLOCK, lambda: narrator.clock(game.elapsed_ms), "The clock. Each second costs a point."
        ),
        lambda top: Readout(top, atlas.CUP, lambda: game.score, "Your score. A win adds a bonus for speed."),
    ]
    if game.rules.storm_seconds:
        rows.append(partial(_Gauge, game=game))
    if game.player:
        rows.append(partial(_Footing, game=game))
    return [make(1 + ROW * n) for n, make in enumerate(rows)]


class _ItemRow(Clickable):
    def __init__(self, rect: Rect, sitting: Sitting, item: Item, use: Callable[[Item], None]) -> None:
        super().__init__(rect, partial(use, item), _ITEM_HELP[item])
        self._sitting, self.item = sitting, item

    def draw(self, pen: Pen) -> None:
        count, chosen = self._sitting.game.items[self.item], self._sitting.item is self.item
        x, y = self.rect.x, self.rect.centre[1] - 4
        pen.box(self.rect, GREY if self.pushed else CREAM if chosen else WHITE)
        if chosen:
            pen.sprite(x + 3, y, atlas.CHOSEN)
        pen.sprite(x + 13, y, atlas.ITEMS[self.item], None if count else GREY)
        pen.text(x + 27, y, f"×{count}", BLACK if count else GREY)


def items(top: int, bottom: int, sitting: Sitting, use: Callable[[Item], None]) -> list[Gadget]:
    pitch = (bottom - top) // len(Item)
    return [_ItemRow(Rect(LEFT, top + pitch * n, WIDTH, pitch + 1), sitting, item, use) for n, item in enumerate(Item)]
