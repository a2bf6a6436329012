"""the walker bot on expeditions, and the oracle on their fields"""

from random import Random
from statistics import median

from game.logic import Expedition
from game.logic.expedition.fields import FIELDS
from game.logic.expedition.rewards import PERKS, SUPPLIES

from ..bots import explorer
from ..logic.expedition.test_fair import needs_no_guess
from .report import figure

RUNS = 200
ORACLE_FIELDS = 70


def won(runs):
    return 100 * sum(run.status == "won" for run in runs) / len(runs)


def insisting_on(reward):
    """A way to choose that takes this reward once, before the first field where it acts, and else only supplies."""

    def choose(run):
        acts = reward in PERKS and reward not in run.chosen and PERKS[reward].acts_under(FIELDS[run.field].rules)
        run.offers = (reward if acts else Random(f"{run.seed}/{run.field}").choice(list(SUPPLIES)),)
        return 0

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


def with_perk(perk):
    runs = [explorer.play(Expedition(seed), insisting_on(perk)) for seed in range(RUNS)]
    figure(f"won with supplies and {perk or 'no perk'}", won(runs), "%")


def fairness():
    perks = [Random(seed).sample(list(PERKS), seed % 9) for seed in range(ORACLE_FIELDS)]
    fair = sum(needs_no_guess(seed, 1 + seed % 7, perks[seed]) for seed in range(ORACLE_FIELDS))
    figure(f"of {ORACLE_FIELDS} fields with perks by chance, won by the oracle", fair, at_least=ORACLE_FIELDS)


def run():
    by_chance()
    for perk in None, *PERKS:
        with_perk(perk)
    fairness()
