"""the walker bot on expeditions, and the oracle on their fields"""

from random import Random
from statistics import median

from game.logic import Expedition
from game.logic.expedition.rewards import PERKS

from ..bots import explorer
from ..logic.expedition.test_fair import needs_no_guess
from .report import figure

RUNS = 200
EARLY_REWARDS = "life", "field kit"
ORACLE_FIELDS = 70


def won(runs):
    return 100 * sum(run.status == "won" for run in runs) / len(runs)


def insisting_on(reward):
    """A way to choose that takes this before the Moor, where every perk acts. It takes no perk before that."""

    def choose(run):
        if run.field <= len(EARLY_REWARDS) + 1:
            run.offers = ((*EARLY_REWARDS, reward)[run.field - 1],)
        return int(Random(f"{run.seed}/{run.field}").random() * len(run.offers))

    return choose


def refusing(run):
    run.offers = ("nothing",)
    return 0


def by_chance():
    runs = [explorer.play(Expedition(seed)) for seed in range(RUNS)]
    minutes = [run.elapsed_ms / 60_000 for run in runs if run.status == "won"]
    figure("won, choosing rewards by chance", won(runs), "%", at_least=15, at_most=40)
    figure("got through two fields", 100 * sum(run.field > 2 for run in runs) / RUNS, "%", at_least=90)
    figure("the quickest win", min(minutes), "min", at_least=6)
    figure("the median win", median(minutes), "min")
    figure("the slowest win", max(minutes), "min", at_most=12)
    ignoring = [explorer.play(Expedition(seed), refusing, seeks_boxes=False) for seed in range(RUNS)]
    figure("won, ignoring boxes and rewards", won(ignoring), "%", at_most=won(runs) / 2)


def with_reward(reward):
    runs = [explorer.play(Expedition(seed), insisting_on(reward)) for seed in range(RUNS)]
    figure(f"won with {reward} as the third reward", won(runs), "%")


def fairness():
    perks = [Random(seed).sample(list(PERKS), seed % 9) for seed in range(ORACLE_FIELDS)]
    fair = sum(needs_no_guess(seed, 1 + seed % 7, perks[seed]) for seed in range(ORACLE_FIELDS))
    figure(f"of {ORACLE_FIELDS} fields with perks by chance, won by the oracle", fair, at_least=ORACLE_FIELDS)


def run():
    by_chance()
    for reward in "nothing", *PERKS, "bombs", "life":
        with_reward(reward)
    fairness()
