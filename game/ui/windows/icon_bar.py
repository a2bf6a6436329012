"""The icon bar: the games and their windows on the left, and the program's own icon on the right."""

from functools import partial
from typing import NamedTuple

from ...logic.rules import KINDS
from ...wimp.desktop import ICON_BAR, Desktop
from ...wimp.gadgets import Action, Gadget, Icon
from ...wimp.geometry import Rect
from ...wimp.pen import GLYPH, Sprite
from ..art import atlas
from .commands import Commands

PROGRAM_WIDTH = 30


class _IconSpec(NamedTuple):
    sprite: Sprite
    name: str
    action: Action
    help: str


def icons(commands: Commands, desktop: Desktop) -> list[Gadget]:
    """They lose their names if those would not all fit."""
    specs = [
        *(
            _IconSpec(atlas.KIND_ICONS[kind], game.short_title, partial(commands.choose, kind), f"Play {game.title}.")
            for kind, game in KINDS.items()
        ),
        _IconSpec(atlas.SCORES_ICON, "Scores", commands.scores, "Scores: the tables, and their replays."),
        _IconSpec(atlas.HELP_ICON, "Help", commands.help, "Help (F1): the rules, the controls and the lesson."),
    ]
    right = desktop.screen.w - PROGRAM_WIDTH - 2
    named = sum(GLYPH * len(spec.name) + 7 for spec in specs) < right
    gadgets: list[Gadget] = []
    x = 1
    for sprite, name, action, help in specs:
        width = GLYPH * len(name) + 7 if named else sprite.w + 8
        gadgets.append(Icon(Rect(x, 0, width, ICON_BAR), sprite, name if named else "", action, help))
        x += width
    return [
        *gadgets,
        Icon(Rect(right, 0, PROGRAM_WIDTH, ICON_BAR), atlas.PROGRAM_ICON, "", desktop.open_menu, "The menu."),
    ]
