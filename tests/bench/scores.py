"""CPU time with 10,000 wins on one level: in a folder with its thread, and in a stand-in for a browser's storage"""

import tempfile
import time
from pathlib import Path
from random import Random

from game.logic import Game, preset
from game.player.files.backup import make_backup, restore_backup
from game.player.scores.results import Result
from game.store.browser_storage import BrowserStorage
from game.store.folder import Folder
from game.store.store import Store

from ..player.browser import Window
from ..player.sessions import hold, mines, profile_in
from .report import figure

LEVEL = "storm-easy"


def fill(storage):
    random = Random(1)
    for number in range(10_000):
        began = f"2026-01-01T00:00:00.{number:06}+00:00"
        result = Result(LEVEL, f"{number:08x}", True, began, "won", "Ada", random.randrange(999), 60_000 + number)
        storage.write(result.file, result.text(), durable=False)


def timed(action, *arguments):
    began = time.thread_time()
    action(*arguments)
    return (time.thread_time() - began) * 1000


def frame(current):
    current.autosave(16)
    current.profile.work(16)


def win(current, seed):
    current.begin(Game(preset(LEVEL), seed))
    return max(timed(current.play, f"detonate {mine}") + timed(frame, current) for mine in mines(current.game))


def open_scores(scores):
    return scores.table(LEVEL, True), scores.statistics(LEVEL, True), scores.presets_with_entries()


def measure(where, storage, in_background):
    fill(storage)
    store = Store(storage, in_background=in_background)
    figure(f"{where}: the first start of this release", timed(profile_in, store), "ms")
    figure(f"{where}: looking for a game to resume", timed(hold, store), "ms")
    current = hold(store, Game(preset(LEVEL), 0))
    figure(f"{where}: the first frame, which lists them", timed(frame, current), "ms")
    figure(f"{where}: a win before they are read", win(current, 1), "ms", at_most=16)
    frames = []
    while not current.profile.scores.ready:
        frames.append(timed(frame, current))
    figure(f"{where}: further frames until they are read", len(frames))
    figure(f"{where}: the longest share of those frames", max(frames), "ms", at_most=16)
    figure(f"{where}: the slowest frame of 10 wins", max(win(current, seed) for seed in range(2, 12)), "ms", at_most=16)
    figure(
        f"{where}: opening Scores", max(timed(open_scores, current.profile.scores) for _ in range(10)), "ms", at_most=16
    )
    store.close()
    return store


def run():
    with tempfile.TemporaryDirectory() as home:
        measure("folder", Folder(Path(home) / "full"), in_background=True)
        store = measure("browser's", BrowserStorage(Window()), in_background=False)
        figure("backing them up", timed(make_backup, store) / 1000, "s")
        empty = Store(Folder(Path(home) / "empty"))
        figure("restoring them to a folder", timed(restore_backup, empty, make_backup(store)) / 1000, "s")
