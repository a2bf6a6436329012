"""The levels of each game. Their names are the presets of the public interface."""

from dataclasses import replace
from typing import NamedTuple

from .rules import Kind, Rules


class Level(NamedTuple):
    name: str
    title: str
    rules: Rules


_GHOST_EASY = Rules(kind=Kind.GHOST, width=16, height=12, mines=20, ghosts=1, freeze_guns=1, radars=2)
_GHOST_MEDIUM = replace(_GHOST_EASY, ghosts=2, radars=1)
_GHOST_HARD = replace(_GHOST_EASY, mines=24, ghosts=3, restless=True, freeze_guns=2, radars=0)


def _haunted(rules: Rules, mines: int, storm_seconds: int, *, craters: bool) -> Rules:
    return replace(rules, kind=Kind.HAUNTED, mines=mines, storm_seconds=storm_seconds, craters=craters)


LEVELS = {
    level.name: level
    for level in (
        Level("storm-easy", "Easy", Rules(width=16, height=12, mines=24, storm_seconds=15)),
        Level("storm-medium", "Medium", Rules(width=24, height=16, mines=80, storm_seconds=20, craters=True)),
        Level("storm-hard", "Hard", Rules(width=32, height=20, mines=145, storm_seconds=30, craters=True)),
        Level("ghost-easy", "Easy", _GHOST_EASY),
        Level("ghost-medium", "Medium", _GHOST_MEDIUM),
        Level("ghost-hard", "Hard", _GHOST_HARD),
        Level("haunted-easy", "Easy", _haunted(_GHOST_EASY, 20, 30, craters=False)),
        Level("haunted-medium", "Medium", _haunted(_GHOST_MEDIUM, 26, 25, craters=True)),
        Level("haunted-hard", "Hard", _haunted(_GHOST_HARD, 32, 20, craters=True)),
    )
}
PRESETS = {name: level.rules for name, level in LEVELS.items()}
DEFAULT_PRESET = "storm-medium"
USUAL_LEVELS = {
    Kind.STORM: LEVELS["storm-medium"],
    Kind.GHOST: LEVELS["ghost-medium"],
    Kind.HAUNTED: LEVELS["haunted-medium"],
}


def preset(name: str) -> Rules:
    if name not in PRESETS:
        raise ValueError(f"There is no preset called {name!r}. Choose from: {', '.join(PRESETS)}.")
    return PRESETS[name]


def levels_of(kind: Kind) -> list[Level]:
    """Easiest first."""
    return [level for level in LEVELS.values() if level.rules.kind is kind]


def level_of(rules: Rules) -> Level | None:
    """The level that these rules are, with Fair on or off, or None for a custom game."""
    as_if_fair = vars(rules) | {"fair": True}
    return next((level for level in LEVELS.values() if vars(level.rules) == as_if_fair), None)


def preset_name(rules: Rules) -> str | None:
    level = level_of(rules)
    return level.name if level else None
