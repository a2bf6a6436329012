"""update and draw together, in the CPU time of every thread"""

import tempfile
import time
from random import Random

import pyxel

from game.logic.levels import LEVELS, OFFERED

from ..driver import Driver
from ..logic.strategies import some_move
from .report import figure, p99

FRAMES = 4000
MOVE_EVERY = 15  # frames: four moves a second

LARGEST = {
    "160×160 at 25%": "--width 160 --height 160 --mines 6400 --storm 3",
    "64×64 at 30%, with wind": "--preset gale --width 64 --height 64 --mines 1228 --storm 3",
    "Haunted 64×64 at 25%": "--preset haunted-medium --width 64 --height 64 --mines 1024 --storm 3",
    "the same with wind": "--preset haunted-breeze --width 64 --height 64 --mines 1024 --storm 3",
}


def frame_times(driver, frames=FRAMES):
    """A fast player's game, with the real storms. A finished game is dealt again, outside the timing."""
    random, times = Random(1), []
    rules = driver.game.rules
    for frame in range(frames):
        if frame % 600 == 0 and driver.game.status != "playing":
            driver.deal(rules, frame)
            driver.frame(4)
        while driver.desktop.modal:
            driver.press("escape")
        move = next_move(driver.game, random) if frame % MOVE_EVERY == 0 else None
        times.append(timed_frame(driver, move))
    return times


def timed_move(driver, move):
    """Each frame until it has been made."""
    times = [timed_frame(driver, move)]
    while driver.controls.waiting:
        times.append(timed_frame(driver))
    return times


def timed_frame(driver, move=None, ms=17):
    driver.time.ms += ms
    began = time.process_time()
    if move:
        driver.controls.play(move)
    driver.app.update()
    driver.app.draw()
    taken = (time.process_time() - began) * 1000
    pyxel.flip()
    return taken


def next_move(game, random):
    """Any move that is allowed."""
    return next((move for _ in range(50) if not game.why_not(move := some_move(game, random))), None)


def run():
    for name in OFFERED:
        times = list(map(min, *(level_times(name) for _ in range(2))))  # since noise only ever adds
        figure(f"{name}, 99th percentile", p99(times), "ms", at_most=4)
        figure(f"{name}, worst frame", max(times), "ms", at_most=16)
    for name in (name for name in OFFERED if LEVELS[name].rules.storm_seconds):
        figure(f"{name}, worst frame of a storm", worst_storm_frame("--preset", name), "ms", at_most=8)
    for what, flags in LARGEST.items():
        figure(f"{what}, worst frame of a storm", worst_storm_frame(*flags.split(), storms=2), "ms", at_most=33)


def level_times(name):
    with tempfile.TemporaryDirectory() as home, Driver(home, "--preset", name, "--seed", 1) as driver:
        return frame_times(driver)


def worst_storm_frame(*flags, storms=8):
    """From its first frame to the one after its last. The least of three runs, since noise only ever adds."""
    runs = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as home, Driver(home, *flags, "--seed", 1) as driver:
            game, random, times = driver.game, Random(1), []
            driver.press("return", "z", "h")
            while game.weather.storms < storms and game.status == "playing":
                for _ in range(10):
                    driver.controls.play(safe_move(game, random))
                driver.wait_until(lambda game=game: game.weather.storm_in < 950 or game.status != "playing", ms=900)
                driver.wait_until(lambda game=game: game.weather.storm_in < 50 or game.status != "playing", ms=17)
                times += [timed_frame(driver) for _ in range(96)]
            runs.append(times)
    return max(map(min, *runs))


def safe_move(game, random):
    """A walker stands still, so that the ghosts are slow to end the game."""
    if game.player:
        return "use freeze"
    x, y = random.randrange(game.rules.width), random.randrange(game.rules.height)
    return f"{'query' if game.position.board.grid.has(game.position.board.mines, (x, y)) else 'clear'} {x} {y}"
