"""What a setup may give a walker beyond the rules. Every default leaves the game as its rules make it."""

from dataclasses import dataclass, field, fields
from typing import Any

from ..ghosts import REST_EVERY
from ..loot import FREEZE_MOVES, Item
from .aims import Aim

MOST = 99  # of any number here, and of each item


@dataclass(frozen=True, kw_only=True)
class Modifiers:
    """Raises ValueError for a value that makes no sense. None of these takes from what can be known or reached."""

    aim: str = ""  # the value of an `Aim`, or none for the goal of the game's kind
    lives: int = 0  # with any, there is no undo, and play goes on after each death but the last
    respite: int = 5  # the moves for which the ghosts are frozen after a lost life, and one that is thrown back
    bag: tuple[Item, ...] = ()  # carried in, beside the items that the rules give
    freeze_moves: int = field(default=FREEZE_MOVES, metadata={"least": 1})  # of a freeze gun
    far_boxes: int = 0  # with any, so many boxes lie out in the covered ground for a while, in place of the usual ones
    box_steps: int = 0  # with any, those lie at the edge of the clear ground, about so far from the walker
    no_boxes: bool = False  # none is put out
    bomb_every: int = 0  # one storm in so many leaves a bomb, if the bag has none
    items_per_box: int = field(default=1, metadata={"least": 1})
    mines_per_box: int = 0  # the nearest hidden ones, which opening it shows
    reach: int = field(
        default=1, metadata={"least": 1}
    )  # of a detonation, over clear ground; it strikes all in its line
    blast_freeze: int = 0  # the moves for which a detonation freezes the ghosts next to the mine
    crater_freeze: int = 0  # the moves for which a ghost sticks in a crater
    shelter: int = field(default=1, metadata={"least": 1})  # how far round the walker the wind takes nothing
    storm_throws: bool = False  # a storm throws back the ghosts that are in that shelter
    rest_every: int = field(default=REST_EVERY, metadata={"least": 2})
    locked: bool = False  # nothing can be stolen, and a ghost that tries is thrown back
    wide_blast: bool = False  # a detonation also strikes the four cells beside the mine
    shoves: bool = False  # a step at a ghost pushes it on by one cell
    hit_freeze: int = 0  # the moves for which a blast that hits a ghost freezes all others
    mines_per_hit: int = 0  # the nearest hidden ones, which a blast that hits a ghost shows
    storm_strikes: bool = False  # a storm strikes the ghosts that are over craters or water

    def __post_init__(self) -> None:
        for each in fields(self):
            value, least = getattr(self, each.name), each.metadata.get("least", 0)
            if type(value) is not type(each.default) or (type(value) is int and not least <= value <= MOST):
                raise ValueError(f"The value of the modifier {each.name} makes no sense.")
        if self.aim and self.aim not in list(Aim):
            raise ValueError(f"The aim must be one of: {', '.join(Aim)}.")
        if any(item not in list(Item) for item in self.bag) or any(self.bag.count(item) > MOST for item in Item):
            raise ValueError(f"A bag holds only known items, and at most {MOST} of each.")
        object.__setattr__(self, "bag", tuple(sorted(map(Item, self.bag))))

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Modifiers":
        if not set(stored) <= {each.name for each in fields(cls)}:
            raise ValueError("It has an unknown modifier.")
        if type(stored.get("bag")) is list:
            stored = stored | {"bag": tuple(stored["bag"])}
        return cls(**stored)

    def as_data(self) -> dict[str, Any]:
        """Those that are not at their defaults, which is all that a record stores."""
        changed = {each.name: value for each in fields(self) if (value := getattr(self, each.name)) != each.default}
        return changed | ({"bag": [item.value for item in self.bag]} if self.bag else {})


NO_MODIFIERS = Modifiers()
