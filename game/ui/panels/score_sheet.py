"""The score line by line, which takes the panel's place when a game ends."""

from functools import partial

from ...logic import Game, scoring
from ...logic.position import Status
from ...wimp.colours import NAVY, PALE, RED, YELLOW
from ...wimp.gadgets import Gadget, Label
from ...wimp.pen import GLYPH, Sprite
from ..art import atlas
from .buttons import LEFT, WIDTH
from .readouts import ROW, Readout

_LINES: dict[str, tuple[Sprite | str, str]] = {
    "cells": (atlas.CELL_ICON, f"Cells cleared, at {scoring.CELL} points each."),
    "mines": (atlas.MINE_ICON, f"Mines, at {scoring.MINE} points each."),
    "boxes": (atlas.BOX, f"Loot boxes, at {scoring.BOX} points each."),
    "ghosts": (atlas.GHOST, f"Ghosts killed, at {scoring.GHOST} points each."),
    "seconds": (atlas.CLOCK, f"Seconds, at {scoring.SECOND} each."),
    "undos": ("U", f"Undos, at {scoring.UNDO} each."),
    "hints": ("H", f"Hints, at {scoring.HINT} each."),
    "bonus": ("+", "The bonus for a win: the sooner, the more."),
}


def score_lines(game: Game) -> list[Gadget]:
    sheet, won = game.scoresheet, game.status is Status.WON
    heading = "Proud!" if sheet.proud and not game.practice else "Won" if won else "Lost"
    gadgets: list[Gadget] = [Label(LEFT + (WIDTH - GLYPH * len(heading)) // 2, 3, heading, colour=NAVY if won else RED)]
    top = 13
    for name, points in sheet.lines.items():
        if game.rules.walking or name not in ("boxes", "ghosts"):
            icon, help = _LINES[name]
            gadgets.append(Readout(top, icon, partial(str, points), help))
            top += ROW
    proud = f"The most that could be scored. {sheet.maximum - scoring.PROUD_MARGIN:,} is one to be proud of."
    return [
        *gadgets,
        Readout(top + 2, atlas.CUP, lambda: sheet.total, "Your score.", YELLOW),
        Readout(top + 2 + ROW, "/", lambda: sheet.maximum, proud, PALE),
    ]
