"""provable moves in random order, with no ghosts"""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median
from unittest.mock import patch

from game.logic import Game, preset
from game.logic.dealing import fair
from game.logic.levels import PRESETS

from ..bots import peeler, prover
from ..logic.dealing.test_fair import EXTREMES
from .report import figure


class Counted(Game):
    def __init__(self, rules, seed, counts):
        super().__init__(replace(rules, ghosts=0), seed)
        self.counts = counts

    def advance(self, ms):
        events = super().advance(ms)
        self.counts.update(event.kind for event in events)
        return events


def wins(rules, games, counts, **style):
    return sum(
        prover.play(Counted(rules, seed, counts), Random(seed), **style).status == "won" for seed in range(games)
    )


def run():
    won = 0
    for name, rules in PRESETS.items():
        counts = Counter()
        won += wins(rules, 150, counts, pace_ms=900)
        struck = sum(bool(Game(rules, seed).setup.layout.struck) for seed in range(2000))
        figure(f"{name}: lightning in 2000 deals", struck / 20, "%", at_most=1)
        if counts["calm"]:
            figure(
                f"{name}: lightning in {counts['calm']} storms",
                100 * counts["lightning"] / counts["calm"],
                "%",
                at_most=5,
            )
    figure("won of 1350 on the presets", won, at_least=1350)
    style = {"pace_ms": 150, "idle_storms": 20}
    figure(
        "won of 500 at the extremes, idling through storms",
        sum(wins(r, 100, Counter(), **style) for r in EXTREMES),
        at_least=500,
    )
    with patch.object(fair, "work_budget", lambda rules: 0):
        won = sum(wins(rules, 25, Counter(), **style) for rules in [*PRESETS.values(), *EXTREMES])
    figure("won of 350 with no work budget", won, at_least=350)
    for name, most in ("storm-medium", 25), ("storm-hard", 10):
        hasty, patient = ([peeler.play(Game(preset(name), seed), patience=n) for seed in range(300)] for n in (0, 3))
        figure(f"{name}: won reading no digit", sum(game.status == "won" for game in hasty) / 3, "%", at_most=most)
        times = [game.elapsed_ms / 1000 for game in patient if game.status == "won"]
        figure(f"{name}: the same, waiting for storms when stuck", len(times) / 3, "%")
        figure(f"{name}: which takes", median(times), "s")
