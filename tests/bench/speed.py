"""the logic's time, in CPU"""

import resource
import shutil
import subprocess
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean
from time import process_time

from game.logic import Game, Rules, preset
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
    against_tatham(preset("hurricane"), games=100, most=1)
    against_tatham(Rules(width=30, height=16, mines=99, craters=True), games=100, most=0.5)
    within_a_frame()
    scaling()


def against_tatham(rules, games, most):
    """The two take turns, so that a busy machine slows both."""
    mines = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    size, ours, his = f"{rules.width}x{rules.height}n{rules.mines}", [], []
    for turn in range(7):
        ours.append(mean(timed(Game, rules, games * turn + seed)[0] for seed in range(games)))
        if mines:
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            subprocess.run([mines, "--generate", str(games), size], check=True, capture_output=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            his.append((after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000 / games)
    figure(f"deal {size}, Fair, craters", mean(ours), "ms")
    if not mines:
        print("  sgt-mines is not installed (Debian: sgt-puzzles), so there is no comparison")
        return
    figure(f"Simon Tatham's Mines, {size}", mean(his), "ms")
    figure("ratio (ours opens four corners, his one spot)", mean(ours) / mean(his), at_most=most)


class Timed(Game):
    """Also asks for a hint, and whether the step is hard, before every other move."""

    def __init__(self, rules, seed, times):
        super().__init__(rules, seed)
        self.times = times

    def play(self, move):
        if len(self.times["move"]) % 2 == 0:
            self.times["test for a hard step"].append(timed(self.ask.is_hard_step)[0])
            self.times["hint"].append(timed(super().play, "hint")[0])
        if not self.why_not(move) and self.begin_storm_of(move):  # as the controls do, in frames of its own
            while self.brew():
                pass
        ms, events = timed(super().play, move)
        self.times["move"].append(ms)
        return events


def within_a_frame():
    worst = defaultdict(float)
    for rules in PRESETS.values():
        times = defaultdict(list)
        for seed in range(10):
            prover.play(Timed(replace(rules, ghosts=0), seed, times), Random(seed), pace_ms=900)
        for what, each in times.items():
            worst[what] = max(worst[what], p99(each or [0]))
    for what in "move", "hint", "test for a hard step":
        figure(f"a {what}, 99th percentile on its slowest preset", worst[what], "ms", at_most=16)


def scaling():
    sizes, times = {(16, 16): 30, (64, 40): 8, (160, 160): 1}, defaultdict(list)
    for turn in range(8):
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
        figure(f"{what} on 160×160, slowest of 8", max(times[what, 160]), "ms", at_most=1000)
    for side, share in (64, 30), (160, 25):
        rules = replace(preset("gale"), width=side, height=side, mines=side * side * share // 100)
        slowest = max(timed(Game, rules, seed)[0] for seed in range(5))
        figure(f"deal on {side}×{side} at {share}% mines, tricky, slowest of 5", slowest, "ms", at_most=1500)
    figure("peak memory for a deal and a storm on 160×160 (Linux)", int(python(LARGEST)) / 1024, "MB", at_most=200)
