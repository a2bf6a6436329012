"""moves that a SAT solver proves, in random order, with no ghosts"""

from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

from game.logic import Game
from game.logic.dealing import dealer2, fair

from ..bots import prover
from ..logic.dealing.test_fair import EXTREMES, FAIR
from .balance import Counted
from .report import figure

GAMES, DEALS = 20, 500


def wins(rules, games, counts, **style):
    rules = replace(rules, ghosts=0)
    return sum(
        prover.play(Counted(rules, seed, counts), Random(seed), prove=prover.by_oracle, **style).status == "won"
        for seed in range(games)
    )


def run():
    won = 0
    for name, rules in FAIR.items():
        counts = Counter()
        won += wins(rules, GAMES, counts, pace_ms=1500)
        struck = sum(bool(Game(rules, seed).setup.layout.struck) for seed in range(DEALS))
        figure(f"{name}: lightning in {DEALS} deals", 100 * struck / DEALS, "%", at_most=1)
        if storms := counts["calm"]:
            figure(f"{name}: lightning in {storms} storms", 100 * counts["lightning"] / storms, "%", at_most=5)
    figure("won on the presets", won, at_least=GAMES * len(FAIR))
    style = {"pace_ms": 150, "idle_storms": 20}
    won = sum(wins(rules, GAMES, Counter(), **style) for rules in EXTREMES)
    figure("won at the extremes, idling through storms", won, at_least=GAMES * len(EXTREMES))
    everything = [*FAIR.values(), *EXTREMES]
    with patch.object(fair, "work_budget", lambda rules: 0), patch.object(dealer2, "MOST_SCATTERS", 0):
        won = sum(wins(rules, 4, Counter(), **style) for rules in everything)
    figure("won with no work budget", won, at_least=4 * len(everything))
