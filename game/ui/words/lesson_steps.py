"""The lesson's boards and words. `lesson_window` runs them on the real engine."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...logic import Game, preset
from ...logic.cells import Cell
from ...logic.position import Status
from ...logic.solving.hints import Hint, HintKind

_STILL = replace(preset("storm-easy"), storm_seconds=0)
_WALK = replace(preset("ghost-easy"), freeze_guns=0, radars=0)

_FIRST_FIELD = """
    ........
    ........
    ...*#*##
    ...#####
    ...*##*#
"""
_CRATER_FIELD = """
    ........
    ..*##*..
    ..####..
    ..*#*#..
    ........
"""
_STORM_FIELD = """
    .......###
    .......*##
    .......##*
    .......*##
    .......###
    .......#*#
"""
_GRAVEYARD = """
    ##*#######*#
    #####*######
    *.........*#
    #.........##
    #.@....$..##
    #.........*#
    *.........##
    ###*###*####
"""

# How each thing is done: with a mouse or keys, and with Aim first.
HOW = {
    "query": ("Shift and click, or arrows then Q", "tap it, then the ? button"),
    "clear": ("left button, or arrows then Space", "tap it, then the spade"),
    "detonate": ("right button, or arrows then X", "tap it, then the red blast"),
    "recheck": ("click any clear cell, or press R", "tap any clear cell"),
    "walk": ("arrows, or click it", "tap it"),
    "bomb": ("press Z", "tap it in the panel"),
}


class LessonStep(NamedTuple):
    words: str
    done: Callable[[Game], bool]
    board: Callable[[], Game] | None = None  # None goes on with the board before
    pointer: Hint | None = None
    clock_runs: bool = True


def _point(advice: HintKind, cell: Cell, *numbers: Cell, mine: Cell | None = None) -> Hint:
    return Hint(advice, cell, "", numbers, (mine,) if mine else ())


def _shows(cell: Cell, symbols: str) -> Callable[[Game], bool]:
    return lambda game: game.picture().splitlines()[cell[1]][cell[0]] in symbols


_CLEAR = "012345678"
LESSON = (
    LessonStep(
        "A number counts the mines in the eight cells round it. The lit 1 touches only one covered cell: "
        "a mine. Mark it with a query ({query}).",
        _shows((3, 2), "?" + _CLEAR),
        lambda: Game.from_layout(_STILL, _FIRST_FIELD),
        _point(HintKind.MINE, (3, 2), (2, 1)),
    ),
    LessonStep(
        "This lit 1 touches that same mine, so its other cell is safe. Clear it ({clear}).",
        _shows((4, 2), _CLEAR),
        pointer=_point(HintKind.SAFE, (4, 2), (3, 1), mine=(3, 2)),
    ),
    LessonStep(
        "There are no flags here: you blow mines up, and a wrong blast kills. Detonate this one ({detonate}) "
        "and watch the numbers drop.",
        _shows((3, 2), _CLEAR),
        pointer=_point(HintKind.MINE, (3, 2)),
    ),
    LessonStep(
        "From Medium up, a blast leaves a crater, which shows no number until a storm. Detonate all four "
        "mines. Stuck? Try the hint bulb (H).",
        lambda game: game.status is Status.WON,
        lambda: Game.from_layout(replace(_STILL, craters=True), _CRATER_FIELD),
    ),
    LessonStep(
        "Now for the weather. Clear the marked cell to start the clock, then watch the gauge: a storm is on its way.",
        lambda game: game.weather.storms > 0,
        lambda: Game.from_layout(replace(_STILL, storm_seconds=5), _STORM_FIELD),
        _point(HintKind.SAFE, (7, 0)),
    ),
    LessonStep(
        "The mines have moved, and the wavy cells are stale. Your work is not lost: re-check ({recheck}) "
        "to win most of it back.",
        lambda game: not game.ask.first_stale_cell(),
        clock_runs=False,
    ),
    LessonStep(
        "In the other two games you walk, and each step clears a cell. The blue ghost thaws as you move. "
        "Walk to the loot box ({walk}).",
        lambda game: game.ask.boxes_taken() > 0,
        lambda: Game.from_layout(_WALK, _GRAVEYARD, ghosts=[((11, 7), 6)]),
    ),
    LessonStep(
        "You found a bomb! A ghost steps when you do. Wait (Space, or the hourglass) until it is next to you, "
        "then use the bomb ({bomb}).",
        lambda game: not game.ghosts,
    ),
)
FAREWELL = "That is all. With Fair on you never have to guess, and a hint will always show you why. Good sweeping!"
