"""What makes one game differ from another: the rules, their limits and the presets."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import get_type_hints


class Kind(StrEnum):
    STORM = "storm"
    GHOST = "ghost"
    HAUNTED = "haunted"


TITLES = {Kind.STORM: "Stormsweeper", Kind.GHOST: "Ghost Mines", Kind.HAUNTED: "Haunted Storm"}
LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Raises ValueError, naming the limit, for a game that cannot be dealt."""

    kind: Kind = Kind.STORM
    width: int
    height: int
    mines: int
    storm_seconds: int = 0
    craters: bool = False
    fair: bool = True
    ghosts: int = 0
    restless: bool = False  # ghosts also step on a timer
    freeze_guns: int = 0
    radars: int = 0

    def __post_init__(self) -> None:
        if self.kind not in list(Kind):
            raise ValueError(f"The kind of game must be one of: {', '.join(Kind)}.")
        object.__setattr__(self, "kind", Kind(self.kind))
        for field in fields(self):
            if type(getattr(self, field.name)) is not _TYPES[field.name]:
                wanted = "true or false" if _TYPES[field.name] is bool else "a whole number"
                raise ValueError(f"The value of {field.name} must be {wanted}.")
        self._check_board()
        self._check_hazards()

    @property
    def walking(self) -> bool:
        return self.kind is not Kind.STORM

    @property
    def detonating(self) -> bool:
        """Whether the aim is to detonate every mine, rather than to clear every safe cell."""
        return self.kind is not Kind.GHOST

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def harder(self) -> bool:
        return self.craters or not self.fair

    def _check_board(self) -> None:
        shortest, longest = (8, 64) if self.walking else (4, 160)
        _within("The width", self.width, shortest, longest)
        _within("The height", self.height, shortest, longest)
        if self.walking:
            fewest, most, share = -(-self.cells * 8 // 100), self.cells // 4, "8% to 25% of the cells"
        elif self.fair:
            fewest, most, share = 1, self.cells // 4, "25% of the cells, with Fair on"
        else:
            fewest, most, share = 1, self.cells - 4, "all but the corners"
        _within("The number of mines", self.mines, fewest, most, f" ({share})")

    def _check_hazards(self) -> None:
        if self.kind is Kind.GHOST and self.storm_seconds:
            raise ValueError("Ghost Mines has no storms: the seconds between storms must be 0.")
        if self.kind is Kind.GHOST and self.craters:
            raise ValueError("Ghost Mines has no craters.")
        if self.storm_seconds:
            _within("The seconds between storms", self.storm_seconds, 3, 999, ", or 0 for none")
        if not self.walking and (self.ghosts or self.restless or self.freeze_guns or self.radars):
            raise ValueError("Stormsweeper has no ghosts or items: their number must be 0.")
        _within("The number of ghosts", self.ghosts, 0, 8)
        _within("The number of freeze guns", self.freeze_guns, 0, 9)
        _within("The number of radars", self.radars, 0, 9)


_TYPES = get_type_hints(Rules)


def _within(what: str, value: int, least: int, most: int, note: str = "") -> None:
    if not least <= value <= most:
        raise ValueError(f"{what} must be from {least} to {most}{note}.")


_GHOST_EASY = Rules(kind=Kind.GHOST, width=16, height=12, mines=20, ghosts=1, freeze_guns=1, radars=2)
_GHOST_MEDIUM = replace(_GHOST_EASY, ghosts=2, radars=1)
_GHOST_HARD = replace(_GHOST_EASY, mines=24, ghosts=3, restless=True, freeze_guns=2, radars=0)

PRESETS = {
    "storm-easy": Rules(width=16, height=12, mines=24, storm_seconds=15),
    "storm-medium": Rules(width=24, height=16, mines=80, storm_seconds=20, craters=True),
    "storm-hard": Rules(width=32, height=20, mines=145, storm_seconds=30, craters=True),
    "ghost-easy": _GHOST_EASY,
    "ghost-medium": _GHOST_MEDIUM,
    "ghost-hard": _GHOST_HARD,
    "haunted-easy": replace(_GHOST_EASY, kind=Kind.HAUNTED, storm_seconds=30),
    "haunted-medium": replace(_GHOST_MEDIUM, kind=Kind.HAUNTED, mines=26, storm_seconds=25, craters=True),
    "haunted-hard": replace(_GHOST_HARD, kind=Kind.HAUNTED, mines=32, storm_seconds=20, craters=True),
}
DEFAULT_PRESET = "storm-medium"


def preset(name: str) -> Rules:
    if name not in PRESETS:
        raise ValueError(f"There is no preset called {name!r}. Choose from: {', '.join(PRESETS)}.")
    return PRESETS[name]


def preset_name(rules: Rules) -> str | None:
    """The preset that these rules are, with Fair on or off, or None for a custom game."""
    as_if_fair = vars(rules) | {"fair": True}
    return next((name for name, known in PRESETS.items() if vars(known) == as_if_fair), None)
