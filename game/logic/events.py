"""What the logic reports, for the screen to animate or a program to read."""

from dataclasses import dataclass
from enum import StrEnum

from .cells import Cell
from .loot import Item
from .solving.hints import Hint


class EventKind(StrEnum):
    CLEARED = "cleared"  # cells that became clear
    RENEWED = "renewed"  # stale cells that have their numbers back
    DETONATED = "detonated"
    QUERIED = "queried"  # marked or unmarked
    STEPPED = "stepped"  # the walker's new cell
    WAITED = "waited"
    CHASED = "chased"  # the new cells of the ghosts that stepped
    RESTED = "rested"
    KILLED = "killed"
    RETURNED = "returned"
    STOLEN = "stolen"  # the thieves' cells
    BOX = "box"  # one has appeared
    FOUND = "found"
    USED = "used"
    WARNING = "warning"
    STORM = "storm"
    CALM = "calm"  # the storm is over; the cells that it covered
    LIGHTNING = "lightning"
    UNDONE = "undone"
    HINT = "hint"  # the cell to act on, then the numbers that prove it
    WON = "won"
    LOST = "lost"  # the fatal cell


@dataclass(frozen=True, slots=True)
class Event:
    kind: EventKind
    cells: tuple[Cell, ...] = ()
    item: Item | None = None
    hint: Hint | None = None
