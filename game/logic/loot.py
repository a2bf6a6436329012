"""Items, and when loot boxes appear."""

from dataclasses import dataclass
from enum import StrEnum

FREEZE_MOVES = 10
BOXES = 4  # one at the start, and one at each further quarter of the way


class Item(StrEnum):
    FREEZE = "freeze"
    BOMB = "bomb"
    RADAR = "radar"


ITEM_NAMES = {Item.FREEZE: "freeze gun", Item.BOMB: "bomb", Item.RADAR: "radar"}


@dataclass(frozen=True, slots=True)
class Bag:
    items: tuple[Item, ...] = ()

    def plus(self, item: Item) -> "Bag":
        return Bag(tuple(sorted((*self.items, item))))

    def less(self, item: Item) -> "Bag":
        place = self.items.index(item)
        return Bag(self.items[:place] + self.items[place + 1 :])

    def counts(self) -> dict[str, int]:
        return {item.value: self.items.count(item) for item in Item}


def box_due(taken: int, done: int, to_do: int) -> bool:
    return taken < BOXES and done * BOXES >= taken * to_do


def box_holds(taken: int) -> tuple[Item, ...]:
    return tuple(Item) if taken else (Item.BOMB,)
