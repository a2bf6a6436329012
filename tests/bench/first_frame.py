"""from `pyxel run` to the first frame, against an empty Pyxel program"""

import os
import tempfile
import time
from pathlib import Path

from .. import moves
from ..driver import Driver
from .report import figure, python

TURNS = 25
# `pyxel run`, which ends once the first frame has been shown: that is when the second update begins.
PYXEL_RUN = """
import os, sys, pyxel.cli
init, run, updates = pyxel.init, pyxel.run, [lambda: os._exit(0)]
if not os.environ.get("DISPLAY"):
    pyxel.init = lambda *size, **options: init(*size, **options, headless=True)
pyxel.run = lambda update, draw: (updates.append(update), run(lambda: updates.pop()(), draw))
pyxel.cli.run_python_script(os.environ["PROGRAM"])
"""
EMPTY = "import pyxel; pyxel.init(512, 352, fps=60); pyxel.run(lambda: None, lambda: pyxel.cls(0))"
MOVES_PLAYED = {"with no game in hand": 1000, "with a game in hand": 10}


def returning_player(home, most_moves):
    with Driver(home, "--preset", "gale", "--seed", 1) as driver:
        for _ in range(most_moves):
            if driver.game.status == "playing":
                driver.play(moves.next_move(driver.game))
        driver.wait(3000)
    return home


def run():
    """The programs take turns, and each counts at its quickest, since noise only ever adds."""
    with tempfile.TemporaryDirectory() as folder:
        # Python compiles the game once, on its first run. Let it keep the result, as it would for a player.
        env = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": "", "SDL_AUDIODRIVER": "dummy"}
        homes = {who: returning_player(f"{folder}/{count}", count) for who, count in MOVES_PLAYED.items()}
        Path(folder, "empty.py").write_text(EMPTY)
        starts = [{"PROGRAM": f"{folder}/empty.py"}]
        starts += [{"PROGRAM": "game.py", "STORMSWEEPER_HOME": home} for home in homes.values()]
        turns = [[ms_to_first_frame(env | start) for start in starts] for _ in range(TURNS)]
    empty, *games = map(min, *turns)
    window = bool(os.environ.get("DISPLAY"))
    figure(f"an empty program, {'in a window' if window else 'headless (the target is for a window)'}", empty, "ms")
    for who, ms in zip(homes, games, strict=True):
        figure(f"a returning player {who}, at {ms:.0f} ms", ms / empty, "×", at_most=1.7 if window else None)


def ms_to_first_frame(env):
    began = time.perf_counter()
    python(PYXEL_RUN, env=env)
    return 1000 * (time.perf_counter() - began)
