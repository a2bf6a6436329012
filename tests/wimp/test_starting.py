"""Opening the window, and what happens before its first frame shows."""

import ctypes
import os
import re
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import pyxel

from game.app import App
from game.wimp import display
from game.words.platform import NO_DISPLAY

from .. import moves
from ..bench.report import python
from ..driver import LEFT, Driver, screenshot

GAME = "--preset", "breeze", "--seed", 1


@pytest.mark.parametrize("frames_before", [0, 1], ids=["while loading", "while the first frame is made"])
@pytest.mark.parametrize("key", [LEFT, pyxel.KEY_H, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER])
def test_input_made_before_the_first_frame_shows_is_dropped(start, key, frames_before):
    driver = start(*GAME)
    covered = driver.pixel_of(divmod(driver.game.picture().index("#"), driver.game.rules.width + 1)[::-1])
    real_update, updates = App.update, []

    def update(app):
        pyxel.set_mouse_pos(*covered)
        if len(updates) == frames_before:
            pyxel.set_btn(key, True)
        updates.append(app)
        real_update(app)

    with patch.object(App, "update", update):
        driver = start(*GAME)
    driver.hold(key, False)
    assert not driver.game.started
    driver.press(key)
    assert driver.game.started


def test_the_window_says_that_the_game_is_starting_before_it_is_opened(start):
    real_init, screens = App.__init__, []

    def init(*arguments):
        screens.append(screenshot())
        real_init(*arguments)

    with patch.object(App, "__init__", init):
        start(*GAME)
    assert len(screens[0].getcolors()) == 2  # the backdrop and the words


@pytest.mark.parametrize(("work_area", "fits"), [((1280, 672), False), ((1536, 816), True)], ids=["150%", "125%"])
def test_on_windows_at_1080p_the_window_is_doubled_only_if_it_fits(work_area, fits):
    def ask(action, _, area, flags):
        area[2:] = work_area

    windll = SimpleNamespace(user32=SimpleNamespace(SystemParametersInfoW=ask))
    with patch.object(sys, "platform", "win32"), patch.object(ctypes, "windll", windll, create=True):
        assert display.can_open_at(1024, 704) == fits


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_a_wayland_session_whose_display_has_gone_is_told_so_in_one_line(tmp_path):
    env = {"XDG_SESSION_TYPE": "wayland", "SDL_AUDIODRIVER": "dummy"}
    env |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    with pytest.raises(subprocess.CalledProcessError) as ended:
        python("from game.start import start; start()", env=env, timeout=60)
    assert ended.value.stderr == f"stormsweeper: {NO_DISPLAY}\n"


LOADED_BY_FIRST_FRAME = """
import runpy, sys, pyxel
init = pyxel.init
pyxel.init = lambda *size, **options: init(*size, **options, headless=True)
pyxel.run = lambda update, draw: (update(), draw(), print(*sys.modules))
runpy.run_path("game.py")
"""
NOT_YET = (
    r"game\.(cli|logic\.(solving\.hints|shepherd|puzzles|expedition\.run|dealing\.(deep|flock))|"
    r"ui\.ways\.(?!free)\w+\.(?!way$))"
)


def test_a_returning_player_waits_for_no_other_way_and_no_reasoning(tmp_path):
    with Driver(tmp_path, "--preset", "gale", "--seed", 1) as driver:
        driver.play(moves.next_move(driver.game))
    env = os.environ | {"STORMSWEEPER_HOME": str(tmp_path)}
    loaded = python(LOADED_BY_FIRST_FRAME, env=env).split()
    assert "game.ui.ways.free.free_window" in loaded
    assert [module for module in loaded if re.match(NOT_YET, module)] == []


OPENING_THE_BOOK = """
import sys
from tests.driver import Driver

read = []
sys.addaudithook(lambda event, about: event == "open" and "fisher-" in str(about[0]) and read.append(about[0]))
with Driver(sys.argv[1], "--preset", "gale") as driver:
    driver.frame(20)
    assert not read
    loaded = set(sys.modules)
    driver.press("b")
    driver.open_puzzle("fisher-1")
    assert read
    print(*(module for module in set(sys.modules) - loaded if module.startswith("game.")))
"""


def test_the_books_code_is_loaded_before_it_is_opened_but_no_puzzle_is_read(tmp_path):
    assert python(OPENING_THE_BOOK.replace("sys.argv[1]", repr(str(tmp_path)))).split() == []
