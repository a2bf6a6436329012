"""bots at a human pace, on the levels where a game can be lost"""

from collections import Counter
from statistics import median

from game.logic import Game, preset

from ..bots import hinted, walker
from .report import figure

GAMES = 200
# The least and the most that the bot should win, in per cent.
TARGETS = {
    "ghost-easy": (90, 100),
    "ghost-medium": (55, 85),
    "ghost-hard": (15, 35),
    "haunted-breeze": (82, 98),
    "haunted-gale": (52, 68),
    "haunted-tempest": (17, 33),
    "1995": (80, 99),
}


class Counted(Game):
    def __init__(self, rules, seed, counts):
        super().__init__(rules, seed)
        self.counts = counts

    def advance(self, ms):
        events = super().advance(ms)
        self.counts.update(event.kind for event in events)
        return events


def run():
    for name, (least, most) in TARGETS.items():
        rules, counts = preset(name), Counter()
        bot = walker if rules.walking else hinted
        games = [bot.play(Counted(rules, seed, counts)) for seed in range(GAMES)]
        times = [game.elapsed_ms / 1000 for game in games if game.status == "won"]
        won = 100 * len(times) / GAMES
        figure(f"{name}: won, in a median {median(times):.0f} s", won, "%", at_least=least, at_most=most)
        if rules.fair and (storms := counts["calm"]):
            figure(f"{name}: lightning in {storms} storms", 100 * counts["lightning"] / storms, "%", at_most=5)
