"""The readouts at the top of the panel: mines, clock, score, storm and ghosts."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...logic import Game
from ...logic.ghosts import REST_EVERY
from ...logic.weather import Sky
from ...wimp.colours import BLACK, GREY, NAVY, PALE, RED, WHITE
from ...wimp.gadgets import Gadget
from ...wimp.geometry import Rect
from ...wimp.pen import Pen, Sprite
from ..art import atlas
from ..words import messages
from .buttons import LEFT, WIDTH

ROW = 11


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


class _WalkerReadout(Readout):
    """The number under the walker, and the moves to the ghosts' rest."""

    def __init__(self, top: int, game: Game) -> None:
        super().__init__(top, atlas.WALKER, str, "The number under you, and the moves until the ghosts rest (Z).")
        self._game = game

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        game, (x, y, _, _) = self._game, self.rect
        number = game.ask.number_at(game.player) if game.player else None
        if number == 0:
            pen.text(x + 12, y + 2, "0")
        else:
            pen.sprite(x + 12, y + 2, atlas.CRATER if number is None else atlas.NUMBERS[number])
        if game.ghosts:
            pyxel.rect(x + 22, y, 1, ROW, BLACK)
            to_rest = game.ask.moves_to_rest()
            for pip in range(REST_EVERY - 1):
                pen.box(Rect(x + 25 + 7 * pip, y + 3, 6, 6), NAVY if pip < REST_EVERY - to_rest else WHITE)
            if to_rest == 1:
                pyxel.rect(x + 47, y + 1, 11, ROW - 1, NAVY)
            pen.sprite(x + 49, y + 2, atlas.SNORE, WHITE if to_rest == 1 else GREY)


def readouts(game: Game) -> list[Gadget]:
    mines = "Mines left to detonate." if game.rules.detonating else "Mines in the field. Walk round them."
    rows: list[Callable[[int], Gadget]] = [
        lambda top: Readout(top, atlas.MINE_ICON, lambda: game.mines_left, mines),
        lambda top: Readout(
            top, atlas.CLOCK, lambda: messages.clock(game.elapsed_ms), "The clock. Each second costs a point."
        ),
        lambda top: Readout(top, atlas.CUP, lambda: game.score, "Your score. A win adds a bonus for speed."),
    ]
    if game.rules.storm_seconds:
        rows.append(partial(_Gauge, game=game))
    if game.player:
        rows.append(partial(_WalkerReadout, game=game))
    return [make(1 + ROW * n) for n, make in enumerate(rows)]
