"""Everything that an undo takes back, as one immutable value."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..field.board import Board
from ..field.cells import Cell, Cells
from ..ghosts import Ghosts, Hunt
from ..loot import Bag, Item
from ..sheep import Flock, SheepStatus, count, strayed
from ..storms.schedule import Schedule, schedule_of
from .setup import Setup


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Cause(Enum):
    MINE = auto()
    NO_MINE = auto()  # a safe cell was detonated
    WALKED_INTO_GHOST = auto()
    CAUGHT_AFTER_MOVE = auto()
    CAUGHT_BY_TIMER = auto()

    @property
    def by_ghost(self) -> bool:
        return self not in (Cause.MINE, Cause.NO_MINE)


class Death(NamedTuple):
    cause: Cause
    cell: Cell


class Position(NamedTuple):
    """A tuple, since every move makes several, and a frozen dataclass is slow to make."""

    board: Board
    schedule: Schedule
    dealt_clear: int  # how many cells the deal opened
    ever_clear: Cells
    walker: Cell | None = None
    ghosts: Ghosts = ()
    box: Cell | None = None
    bag: Bag = Bag()
    moves: int = 0
    boxes: int = 0
    kills: int = 0
    wounds: int = 0  # the blasts that the Demon has taken, where they count
    thefts: int = 0
    heading: Cell = (0, 0)  # the direction of the walker's last step
    box_stays: int | None = None  # for how many more moves, if not for good
    far_boxes: int = 0  # how many have been put out
    lives: int = 0
    sheep: Flock = ()
    won: bool = False
    death: Death | None = None

    def __deepcopy__(self, memo: object) -> "Position":
        return self

    @property
    def storms_by_moves(self) -> int:
        """How many have passed. A position has no clock, so it cannot count the other sort."""
        return self.schedule.weather(0).storms

    @property
    def status(self) -> Status:
        if self.death or (self.sheep and count(self.sheep, SheepStatus.LOST) == len(self.sheep)):
            return Status.LOST
        return Status.WON if self.won else Status.PLAYING


def first_position(setup: Setup) -> Position:
    rules, layout, clear = setup.rules, setup.layout, setup.layout.board.clear
    bag = Bag((Item.FREEZE,) * rules.freeze_guns + (Item.RADAR,) * rules.radars).plus(*setup.modifiers.bag)
    figures = layout.walker, layout.ghosts, layout.box
    lives, flock = setup.modifiers.lives, strayed(layout.board, layout.sheep, layout.forecast)
    return Position(layout.board, schedule_of(rules), clear.bit_count(), clear, *figures, bag, lives=lives, sheep=flock)


def hunt_of(setup: Setup, position: Position) -> Hunt:
    assert position.walker, "only a walker is hunted"
    board, modifiers = position.board, setup.modifiers
    # In a hunt thieves leave a dropped box alone: where it falls can rest on an opening, which no preview can see.
    box = None if modifiers.aim and position.box_stays is None else position.box
    seen = position.walker, position.heading, box, board.craters
    return Hunt(board.grid, *seen, modifiers.crater_freeze, modifiers.rest_every, board.terrain.solid)
