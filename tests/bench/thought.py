"""how much thought each level asks for, and what its storms take"""

from statistics import mean, median

from game.logic import Game, preset

from ..bots import thinker
from .report import figure

GAMES = 100
# The fewest hard steps a game, and the most that the blind bot and the one-number bot may win, in per cent.
TARGETS = {"breeze": (None, None, None), "gale": (8, 2, 10), "tempest": (15, 1, 5), "hurricane": (19, 1, 5)}


def run():
    for name, (hard_steps, blind, one_number) in TARGETS.items():
        games = [Game(preset(name), seed) for seed in range(GAMES)]
        notes = [thinker.play(game, thinker.REASONER) for game in games]
        ground = [change for each in notes for change in each.ground]
        usual_ms = median(game.elapsed_ms for game in games)
        figure(f"{name}: the reasoner won, in a median {usual_ms / 1000:.0f} s", _won(games), "%", at_least=100)
        figure(f"{name}: hard steps a game", mean(each.hard_steps for each in notes), at_least=hard_steps)
        for bot, ways, most in ("blind", thinker.BLIND, blind), ("one-number", thinker.ONE_NUMBER, one_number):
            games = [Game(preset(name), seed) for seed in range(GAMES)]
            for game in games:
                thinker.play(game, ways, give_up_ms=2 * usual_ms)
            figure(f"{name}: the {bot} bot won", _won(games), "%", at_most=most)
        figure(f"{name}: ground, over {len(ground)} storms", mean(ground), at_most=hard_steps and -4)
        gave = 100 * mean(change > 0 for change in ground)
        figure(f"{name}: storms that gave ground", gave, "%", at_most=hard_steps and 10)
        figure(f"{name}: storms with lightning", 100 * sum(n.lightning for n in notes) / len(ground), "%", at_most=5)


def _won(games):
    return 100 * sum(game.status == "won" for game in games) / len(games)
