"""the logic's time, in CPU"""

import resource
import shutil
import subprocess
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean, median
from time import process_time

from game.logic import Game, Rules
from game.logic.levels import PRESETS

from ..bots import prover
from .report import figure, p99, python

LARGEST = """
from game.logic import Game, Rules
game = Game(Rules(width=160, height=160, mines=5120, craters=True, storm_seconds=3), 1)
game.play("hint")
game.advance(4500)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def timed(action, *arguments):
    began = process_time()
    result = action(*arguments)
    return (process_time() - began) * 1000, result


def run():
    against_tatham()
    within_a_frame()
    scaling()


def against_tatham():
    """The two take turns, so that a busy machine slows both."""
    mines = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    rules, ours, his = Rules(width=30, height=16, mines=99, craters=True), [], []
    for turn in range(7):
        ours.append(mean(timed(Game, rules, 200 * turn + seed)[0] for seed in range(200)))
        if mines:
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            subprocess.run([mines, "--generate", "200", "30x16n99"], check=True, capture_output=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            his.append((after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000 / 200)
    figure("deal 30×16, 99 mines, Fair, craters", median(ours), "ms")
    if not mines:
        print("  sgt-mines is not installed (Debian: sgt-puzzles), so there is no comparison")
        return
    figure("Simon Tatham's Mines, 30x16n99", median(his), "ms")
    figure("ratio (ours opens four corners, his one spot)", median(ours) / median(his), at_most=0.5)


class Timed(Game):
    """Also asks for a hint before every fifth move."""

    def __init__(self, rules, seed, times):
        super().__init__(rules, seed)
        self.times = times

    def play(self, move):
        if len(self.times["move"]) % 5 == 0:
            self.times["hint"].append(timed(super().play, "hint")[0])
        ms, events = timed(super().play, move)
        self.times["move"].append(ms)
        return events

    def advance(self, ms):
        ms, events = timed(super().advance, ms)
        self.times["storm"] += [ms] * any(event.kind == "calm" for event in events)
        return events


def within_a_frame():
    worst = defaultdict(float)
    for rules in PRESETS.values():
        times = defaultdict(list)
        for seed in range(60):
            prover.play(Timed(replace(rules, ghosts=0), seed, times), Random(seed), pace_ms=900)
        for what, each in times.items():
            worst[what] = max(worst[what], p99(each or [0]))
    for what in "move", "hint", "storm":
        figure(f"a {what}, 99th percentile on its slowest preset", worst[what], "ms", at_most=16)


def scaling():
    sizes, times = {(16, 16): 30, (64, 40): 8, (160, 160): 1}, defaultdict(list)
    for turn in range(20):
        for (width, height), games in sizes.items():
            rules = Rules(width=width, height=height, mines=width * height // 5, craters=True, storm_seconds=3)
            for seed in range(games):
                ms, game = timed(Game, rules, turn * games + seed)
                game.play("hint")
                times["deal", width].append(ms)
                times["storm", width].append(timed(game.advance, 4500)[0])
    for what in "deal", "storm":
        for small, large in (16, 64), (64, 160):
            label = f"{what} at 20% mines, ten times the cells: width {large} over {small}"
            figure(label, mean(times[what, large]) / mean(times[what, small]), "×", at_most=30)
        figure(f"{what} on 160×160, slowest of 20", max(times[what, 160]), "ms", at_most=1000)
    figure("peak memory for both (Linux)", int(python(LARGEST)) / 1024, "MB", at_most=200)
