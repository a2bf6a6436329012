"""autosave an hour into 160×160, with 25% mines, a storm every 3 s and a move a second"""

import tempfile
import time
from pathlib import Path
from random import Random

from game.logic import Game, Rules
from game.player.session import LARGE_SAVE, SAVE_EVERY_MS
from game.store.folder import Folder
from game.store.store import Store

from ..player.sessions import hold
from .report import figure


def run():
    # Fair off only makes the hour quicker to set up: a storm's record is as long either way.
    game, random = Game(Rules(width=160, height=160, mines=6400, storm_seconds=3, fair=False), 1), Random(1)
    while game.elapsed_ms < 3_600_000:
        x, y = random.randrange(160), random.randrange(160)
        if not game.position.board.grid.has(game.position.board.mines, (x, y)):
            game.play(f"clear {x} {y}")
            game.advance(1000)
    with tempfile.TemporaryDirectory() as home:
        store = Store(Folder(Path(home)), in_background=True)
        current = hold(store, game)
        current.save()
        stalls = []
        for _ in range(20):
            game.advance(1)
            began = time.perf_counter()
            current.save()
            stalls.append(time.perf_counter() - began)
            # Keep busy, as a frame would, and see how long the writing thread ever holds this one up.
            while (before := time.perf_counter()) < began + SAVE_EVERY_MS / 1000:
                stalls[-1] = max(stalls[-1], time.perf_counter() - before)
        store.close()
        figure("size of the save", (Path(home) / "game.json").stat().st_size / 1e6, "MB")
        figure("longest hold-up of the game's thread in 20 saves", max(stalls) * 1000, "ms")
        every_ms = SAVE_EVERY_MS * (1 + current.saves.size // LARGE_SAVE)
        figure(f"as a share of the {every_ms / 1000} s between saves", 100_000 * max(stalls) / every_ms, "%", at_most=1)
        began = time.perf_counter()
        hold(Path(home))
        figure("resuming it", time.perf_counter() - began, "s")
