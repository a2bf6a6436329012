import gc
import sys
from random import Random
from threading import Thread

import pytest
import pyxel

from .monkey import rampage


@pytest.mark.parametrize("touch", [False, True])
def test_random_input_never_crashes(start, monkeypatch, touch):
    monkeypatch.setattr(pyxel, "quit", lambda: None)
    monkeypatch.setattr("game.player.current_game.SystemRandom", lambda: Random(1))
    seen = rampage(start("--seed", 1, touch=touch), seed=touch, frames=8000)
    assert all(seen[name] for name in ("storm", "ghost", "haunted", "storming", "lost", "NewGameBox", "HelpWindow"))


def test_no_image_is_left_for_another_thread_to_free(start, monkeypatch):
    driver, complaints = start(), []
    monkeypatch.setattr(sys, "unraisablehook", complaints.append)
    driver.choose("Help", "Lesson")
    driver.press("escape")
    driver.choose("New game", "Storm", "Easy")
    collector = Thread(target=gc.collect)
    collector.start()
    collector.join()
    assert complaints == []
