"""Games on given boards."""

from dataclasses import replace
from textwrap import dedent

from game.logic import Game, preset

MEADOW = """
    *#*#*#*#*#*#
    ############
    ............
    ............
    ............
    .....@......
    ............
    ............
    ............
    ...........$
    ##*###*#####
    *##*#####*#*
"""


def field(layout, **changes):
    return Game.from_layout(replace(preset("storm-easy"), **{"storm_seconds": 0} | changes), layout)


def walk(layout=MEADOW, ghosts=(), name="ghost-easy", seed=0, **changes):
    return Game.from_layout(replace(preset(name), **changes), layout, ghosts=ghosts, seed=seed)


def picture(text):
    return dedent(text).strip()


def kinds(events):
    return [event.kind for event in events]


def play(game, *moves):
    """Makes moves that must all be allowed, and returns their events."""
    events = []
    for move in moves:
        assert game.why_not(move) is None
        events += game.play(move)
    return events
