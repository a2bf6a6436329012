"""bots at a human pace, 200 games on each preset"""

from multiprocessing import get_context
from random import Random
from statistics import median

from game.logic import Game, preset
from game.logic.levels import levels_of
from game.logic.rules import Kind

from ..bots import prover, walker
from .report import figure

GAMES = 200
LEAST_WON = {"Easy": 90, "Hard": 20}


def seconds_to_win(name, seed):
    game = Game(preset(name), seed)
    walker.play(game) if game.player else prover.play(game, Random(seed), pace_ms=walker.THINK_MS)
    return game.elapsed_ms / 1000 if game.status == "won" else None


def run():
    with get_context("spawn").Pool() as pool:
        for kind in Kind:
            rates = []
            for name, level, _ in levels_of(kind):
                times = [time for time in pool.starmap(seconds_to_win, [(name, seed) for seed in range(GAMES)]) if time]
                rates.append(100 * len(times) / GAMES)
                figure(f"{name}: won, in a median {median(times):.0f} s", rates[-1], "%", at_least=LEAST_WON.get(level))
            if kind is not Kind.STORM:
                figure(
                    f"{kind}: each level is harder, by",
                    min(rates[0] - rates[1], rates[1] - rates[2]),
                    "%",
                    at_least=0.5,
                )
