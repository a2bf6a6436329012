"""the walker bot on expeditions, and the oracle on their fields"""

from collections import Counter
from multiprocessing import get_context
from random import Random
from statistics import median

from game.logic import Expedition
from game.logic.expedition.rewards import PERKS

from ..bots import explorer
from ..logic.expedition.test_fair import needs_no_guess
from .report import figure

RUNS = 200
EARLY_REWARDS = "life", "field kit"
THIRD_REWARDS = "nothing", *PERKS, "bombs", "life"
ORACLE_FIELDS = 70


def won(statuses):
    return 100 * statuses.count("won") / len(statuses)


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


def play_by_chance(seed):
    run = explorer.play(Expedition(seed))
    return run.status, run.field, run.elapsed_ms / 60_000


def play_ignoring(seed):
    return explorer.play(Expedition(seed), refusing, seeks_boxes=False).status


def play_with_each_reward(seed):
    start = explorer.play(Expedition(seed), insisting_on(None), last_field=len(EARLY_REWARDS) + 1).dumps()
    return [explorer.play(Expedition.loads(start), insisting_on(reward)).status for reward in THIRD_REWARDS]


def by_chance(pool):
    statuses, fields, _ = zip(*(runs := pool.map(play_by_chance, range(RUNS))), strict=True)
    minutes = [minutes for status, _, minutes in runs if status == "won"]
    figure("won, choosing rewards by chance", won(statuses), "%", at_least=15, at_most=40)
    figure("got through two fields", 100 * sum(field > 2 for field in fields) / RUNS, "%", at_least=90)
    print("  lost in each field:", dict(sorted(Counter(field for status, field, _ in runs if status != "won").items())))
    figure("the quickest win", min(minutes), "min", at_least=6)
    figure("the median win", median(minutes), "min")
    figure("the slowest win", max(minutes), "min", at_most=12)
    figure("won, ignoring boxes and rewards", won(pool.map(play_ignoring, range(RUNS))), "%", at_most=won(statuses) / 2)


def by_reward(pool):
    for reward, *statuses in zip(THIRD_REWARDS, *pool.map(play_with_each_reward, range(RUNS), 1), strict=True):
        figure(f"won with {reward} as the third reward", won(statuses), "%")


def fairness():
    perks = [Random(seed).sample(list(PERKS), seed % 9) for seed in range(ORACLE_FIELDS)]
    fair = sum(needs_no_guess(seed, 1 + seed % 7, perks[seed]) for seed in range(ORACLE_FIELDS))
    figure(f"of {ORACLE_FIELDS} fields with perks by chance, won by the oracle", fair, at_least=ORACLE_FIELDS)


def run():
    with get_context("spawn").Pool() as pool:
        by_chance(pool)
        by_reward(pool)
    fairness()
