from random import Random

import pytest
import pyxel

from .monkey import rampage


@pytest.mark.parametrize("touch", [False, True])
def test_random_input_never_crashes(start, monkeypatch, touch):
    monkeypatch.setattr(pyxel, "quit", lambda: None)
    monkeypatch.setattr("game.sitting.SystemRandom", lambda: Random(1))
    seen = rampage(start("--seed", 1, touch=touch), seed=touch, frames=8000)
    assert all(seen[name] for name in ("storm", "ghost", "haunted", "storming", "lost", "NewGameBox", "HelpWindow"))
