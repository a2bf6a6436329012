"""The buttons and the item rows of the panel beside the board."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ...logic.loot import ITEMS, Item
from ...player.current_game import CurrentGame
from ...wimp.colours import BLACK, CREAM, GREY, WHITE
from ...wimp.gadgets import Action, Clickable, Condition, Face, Gadget, PushButton, never
from ...wimp.geometry import Rect
from ...wimp.pen import Pen
from ..art import atlas
from ..words.items import ITEM_WORDS

LEFT, WIDTH = 258, 59


class ButtonSpec(NamedTuple):
    """A button that has yet to be given its place."""

    face: Face
    action: Action
    help: str
    chosen: Condition = never
    dimmed: Condition = never
    fill: int = WHITE


def button_grid(top: int, bottom: int, rows: list[list[ButtonSpec]]) -> list[Gadget]:
    """A grid whose buttons share their outlines."""
    gadgets: list[Gadget] = []
    for y, row in enumerate(rows):
        upper, lower = (top + (bottom - top) * n // len(rows) for n in (y, y + 1))
        for x, (face, action, help, chosen, dimmed, fill) in enumerate(row):
            wide = (WIDTH - 1) // len(row)
            rect = Rect(LEFT + wide * x, upper, wide + 1, lower - upper + 1)
            gadgets.append(PushButton(rect, face, action, help, chosen=chosen, dimmed=dimmed, fill=fill))
    return gadgets


class _ItemRow(Clickable):
    def __init__(self, rect: Rect, current: CurrentGame, item: Item, use: Callable[[Item], None]) -> None:
        super().__init__(
            rect,
            partial(use, item),
            f"{ITEMS[item].name.capitalize()}: {ITEM_WORDS[item].does}. W and S choose, Z uses.",
        )
        self._current, self.item = current, item

    def draw(self, pen: Pen) -> None:
        count, chosen = self._current.game.items[self.item], self._current.item is self.item
        x, y = self.rect.x, self.rect.centre[1] - 4
        pen.box(self.rect, GREY if self.pushed else CREAM if chosen else WHITE)
        if chosen:
            pen.sprite(x + 3, y, atlas.CHOSEN)
        pen.sprite(x + 13, y, atlas.ITEMS[self.item], None if count else GREY)
        pen.text(x + 27, y, f"×{count}", BLACK if count else GREY)


def item_rows(top: int, bottom: int, current: CurrentGame, use: Callable[[Item], None]) -> list[Gadget]:
    pitch = (bottom - top) // len(Item)
    return [_ItemRow(Rect(LEFT, top + pitch * n, WIDTH, pitch + 1), current, item, use) for n, item in enumerate(Item)]
