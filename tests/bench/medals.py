"""each level's medal times, against the bots' times that they are set from"""

from statistics import median

from game.logic import Game

from ..bots import thinker, walker

GAMES = 100


def bot_seconds(rules):
    """The median of the bot's wins."""
    games = [Game(rules, seed) for seed in range(GAMES)]
    for game in games:
        for x, y in game.ask.safe_corners():  # where nothing is open at first
            game.play(f"clear {x} {y}")
        walker.play(game) if game.player else thinker.play(game, thinker.REASONER)
    return median(game.elapsed_ms / 1000 for game in games if game.status == "won")
