"""the longest that a storm holds up a frame, in CPU"""

from copy import deepcopy
from dataclasses import replace
from random import Random

from game.logic import Game, Rules
from game.logic.levels import PRESETS

from ..bots import prover
from .report import figure
from .speed import timed

FRAME_MS = 17
LEVEL_MS, LARGEST_MS = 6, 21  # of the 8 and 33 that a frame may take; the rest is for drawing

_POINTER = Rules(width=160, height=160, mines=6400, craters=True, storm_seconds=3)
_WALKER = Rules(kind="haunted", width=64, height=64, mines=1024, craters=True, storm_seconds=3)
LARGEST = {
    "160×160 at 25%": _POINTER,
    "160×160 at 25%, wind": replace(_POINTER, wind=True, tricky=True),
    "160×160 nearly all mines, Fair off": replace(_POINTER, mines=25_000, fair=False),
    "64×64 at 30%, wind": replace(_POINTER, width=64, height=64, mines=1228, wind=True, tricky=True),
    "64×64 on foot": _WALKER,
    "64×64 on foot, wind": replace(_WALKER, wind=True, tricky=True),
}


def run():
    for name, rules in PRESETS.items():
        if rules.storm_seconds:
            worst = max(worst_frame(replace(rules, ghosts=0), seed, moves=15) for seed in range(20))
            figure(name, worst, "ms", at_most=LEVEL_MS)
    for name, rules in LARGEST.items():
        worst = max(worst_frame(rules, seed, moves=0 if seed % 2 else 100) for seed in range(4))
        figure(name, worst, "ms", at_most=LARGEST_MS)


def worst_frame(rules, seed, moves):
    """Over four storms, with so many moves before each."""
    game, worst = Game(rules, seed), 0
    game.play("hint")
    for _ in range(4):
        prover.play(game, Random(seed), pace_ms=0, most_moves=moves)
        if game.status == "playing":
            game.advance(game.weather.storm_in)
            # A frame's work is the same each time, so the quicker of two runs leaves out the machine's own hiccups.
            worst = max(worst, *map(min, frames(deepcopy(game)), frames(game)))
    return worst


def frames(game):
    times = []
    while game.storming:
        times.append(timed(game.advance, FRAME_MS)[0])
    return times
