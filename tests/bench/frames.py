"""update and draw together, in the CPU time of every thread, and the first frame"""

import os
import tempfile
import time
from random import Random
from statistics import median

import pyxel

from game.logic.levels import PRESETS

from ..driver import Driver
from ..logic.strategies import some_move
from .report import figure, p99, python

FRAMES = 9000
MOVE_EVERY = 15  # frames: four moves a second

FIRST_FRAME = """
import os, sys, pyxel
init, run = pyxel.init, pyxel.run
if not os.environ.get("DISPLAY"):
    pyxel.init = lambda *size, **options: init(*size, **options, headless=True)
pyxel.run = lambda update, draw: run(update, lambda: (draw(), os._exit(0)))
if sys.argv[1] == "game":
    from game.cli import main
    main([])
else:
    pyxel.init(320, 256, fps=60)
    pyxel.run(lambda: None, lambda: pyxel.cls(0))
"""


def frame_times(driver, frames=FRAMES):
    """A fast player's game, with the real storms. A finished game is dealt again, outside the timing."""
    random, times = Random(1), []
    rules = driver.game.rules
    for frame in range(frames):
        if frame % 600 == 0 and driver.game.status != "playing":
            driver.shell.start(rules, frame)
            driver.frame(4)
        while driver.desktop.modal:
            driver.press("escape")
        move = next_move(driver.game, random) if frame % MOVE_EVERY == 0 else None
        driver.time.ms += 17
        began = time.process_time()
        if move:
            driver.controls.play(move)
        driver.app.update()
        driver.app.draw()
        times.append((time.process_time() - began) * 1000)
        pyxel.flip()
    return times


def next_move(game, random):
    """Any move that is allowed."""
    return next((move for _ in range(50) if not game.why_not(move := some_move(game, random))), None)


def run():
    for name in PRESETS:
        with tempfile.TemporaryDirectory() as home, Driver(home, "--preset", name, "--seed", 1) as driver:
            figure(f"{name}, 99th percentile", p99(frame_times(driver)), "ms", at_most=2)
    for seconds in 20, 3:
        flags = "--width", 160, "--height", 160, "--mines", 5120, "--storm", seconds, "--seed", 1
        with tempfile.TemporaryDirectory() as home, Driver(home, *flags) as driver:
            figure(f"160×160, storms every {seconds} s, 99th percentile", p99(frame_times(driver)), "ms", at_most=4)
    first_frame()


def first_frame():
    times = {"game": [], "empty": []}
    with tempfile.TemporaryDirectory() as home:
        # Python compiles the game once, on its first run. Let it keep the result, as it would for a player.
        env = {"STORMSWEEPER_HOME": home, "PYTHONPYCACHEPREFIX": home, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(15):
            for program, each in times.items():
                began = time.perf_counter()
                python(FIRST_FRAME, program, env=os.environ | env | {"SDL_AUDIODRIVER": "dummy"})
                each.append((time.perf_counter() - began) * 1000)
    window = bool(os.environ.get("DISPLAY"))
    figure(
        f"first frame, {'in a window' if window else 'headless (the target is for a window)'}",
        median(times["game"]),
        "ms",
    )
    figure(
        "over that of an empty Pyxel program",
        median(times["game"]) / median(times["empty"]),
        "×",
        at_most=2 if window else None,
    )
