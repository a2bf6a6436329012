"""Plays only provable moves, in random order. In a Fair game with no ghosts it must always win."""

from functools import lru_cache

from game.logic import deduce

from ..logic.oracle import by_sat
from .common import COVERED, beside, cells_of, recheck, routes, spend

_deduce = lru_cache(maxsize=2048)(deduce)  # many tests play the same game


def provable_moves(game):
    found = _deduce(game.picture(), game.mines_left)
    return _plans(game, found.safe, found.mines)


def by_oracle(game):
    """By SAT, sharing no code with the game. The count of mines is slow, so it is used only when it is needed."""
    picture = game.picture()
    return _plans(game, *by_sat(picture, None)) or _plans(game, *by_sat(picture, game.mines_left))


def _plans(game, safe, mines):
    """Each as the list of moves that makes it: for a walker, the walk comes first."""
    mines = mines if game.rules.detonating else ()
    if game.player is None:
        return [[f"{verb} {x} {y}"] for verb, cells in (("clear", safe), ("detonate", mines)) for x, y in sorted(cells)]
    clear = {cell for cell, symbol in cells_of(game).items() if symbol not in COVERED}
    plans = {}
    for cell, route in routes(game.player, clear).items():
        walk = [f"step {direction}" for direction in route]
        for direction, (x, y) in beside(cell).items():
            if (x, y) in safe:
                plans.setdefault((x, y), [*walk, f"step {direction}"])
            elif (x, y) in mines:
                plans.setdefault((x, y), [*walk, f"detonate {x} {y}"])
    return list(plans.values())


def play(game, random, pace_ms=400, idle_storms=0, most_moves=1_000_000, prove=provable_moves):
    """Stops early only if nothing is provable, or after `most_moves`. Now and then it idles through storms."""
    while game.status == "playing" and most_moves > 0:
        recheck(game)
        plans = prove(game)
        if not plans:
            break
        # A proof holds until the next storm, but a walk starts from one place.
        for plan in random.sample(plans, 1 if game.player else random.randint(1, len(plans)))[:most_moves]:
            most_moves -= 1
            blown_by_a_move = any(event.kind == "calm" for move in plan for event in game.play(move))
            if spend(game, pace_ms) or blown_by_a_move:
                break
        if idle_storms and random.random() < 0.2:
            spend(game, idle_storms * (game.rules.storm_seconds * 1000 + 1500))
            idle_storms //= 2
    return game
