"""The game in a real window, under a window manager, with the X server's own mouse, keyboard and clipboard."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import pyxel

from game.wimp.devices import NOTCH, PASTE

from ..x11 import display, eventually, need, running

# Prints each frame in which something happened, in place of acting on it. The C key copies.
WATCHED_GAME = """
import ctypes, itertools, json, sys, pyxel
from game import cli, start
from game.platform import clipboard
from game.wimp.desktop import Desktop
frames = itertools.count(1)
def update(desktop, frame, ms):
    started = next(frames) == 10
    seen = {"pressed": [[button.name, *frame.pointer[:2]] for button in frame.pressed],
            "keys": [[key.code, key.typed] for key in frame.keys], "scroll": [frame.scroll] * any(frame.scroll),
            "cancelled": [True] * frame.cancelled, "started": [True] * started, "copied": []}
    if any(key.code == pyxel.KEY_C for key in frame.keys):
        seen["copied"] = [clipboard.write("Zo\\u00eb's code")]
    seen["may sleep"] = [ctypes.CDLL(None).SDL_IsScreenSaverEnabled()] * started
    if any(seen.values()):
        print(json.dumps(seen), flush=True)
Desktop.update, start.FPS = update, 20  # Xvfb draws in software
cli.main(["--mode", sys.argv[1]])
"""
CLICKING_AT_THE_START = """
import subprocess
from game.app import App
def clicking_once_before(real):
    scripts = ["xdotool mousemove 400 300 sleep 0.3 click 1 key h sleep 0.1"]
    def method(*arguments):
        if scripts:
            subprocess.run(scripts.pop().split(), check=True)
        real(*arguments)
    return method
App.__init__, App.draw = clicking_once_before(App.__init__), clicking_once_before(App.draw)
"""
OTHER_WINDOW = "import pyxel; pyxel.init(60, 60, fps=5, display_scale=1); pyxel.show()"
MODE = 320, 256
ROOT = Path(__file__).parents[2]


class Desk:
    def __init__(self, environment, log, game):
        self.environment, self._log, self.game, self._skipped = environment, log, game, 0
        self.wait_for("started")
        self.window = self.find(game)

    def run(self, *command):
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=30).stdout

    def find(self, process):
        return self.run("xdotool", "search", "--sync", "--onlyvisible", "--pid", process.pid).split()[0]

    def do(self, script):
        """xdotool's commands, in which `to X Y` moves to one of the game's pixels."""
        sizes = dict(
            line.split("=") for line in self.run("xdotool", "getwindowgeometry", "--shell", self.window).split()
        )
        width, height = int(sizes["WIDTH"]), int(sizes["HEIGHT"])
        scale = min(width / MODE[0], height / MODE[1])
        words = ["xdotool"]
        for command in map(str.split, script.split(",")):
            if command[0] == "to":
                x = (width - MODE[0] * scale) / 2 + (int(command[1]) + 0.5) * scale
                y = (height - MODE[1] * scale) / 2 + (int(command[2]) + 0.5) * scale
                command = ["mousemove", "--window", self.window, int(x), int(y)]
            words += command
        self.run(*words)

    def seen(self, kind):
        lines = self._log.read_text().split("\n")[self._skipped : -1]
        return [each for line in lines if line.startswith("{") for each in json.loads(line)[kind]]

    def wait_for(self, kind, count=1):
        eventually(lambda: len(self.seen(kind)) >= count)
        return self.seen(kind)

    def forget(self):
        self._skipped = self._log.read_text().count("\n")


@pytest.fixture(scope="module")
def shared_desk(tmp_path_factory):
    need("Xvfb", "xdotool", "openbox", "setxkbmap", "xclip")
    home = tmp_path_factory.mktemp("desk")
    with (
        display(home) as environment,
        running("openbox", "--sm-disable", env=environment),
        (home / "log").open("w") as log,
        running(sys.executable, "-c", WATCHED_GAME, "320x256", env=environment, cwd=ROOT, stdout=log) as game,
    ):
        yield Desk(environment, home / "log", game)


@pytest.fixture
def desk(shared_desk):
    shared_desk.do(f"windowactivate --sync {shared_desk.window}, sleep 0.5")
    shared_desk.forget()
    return shared_desk


@pytest.mark.parametrize("size", ["640 512", "1100 700"])
def test_clicks_within_one_frame_are_each_placed_where_they_were_pressed(desk, size):
    desk.do(f"windowsize --sync {desk.window} {size}, sleep 0.3")
    desk.game.send_signal(signal.SIGSTOP)
    desk.do("to 30 40, click 1, to 200 100, click 3, to 300 200")
    desk.game.send_signal(signal.SIGCONT)
    assert desk.wait_for("pressed", 2) == [["SELECT", 30, 40], ["ADJUST", 200, 100]]


def test_ctrl_click_is_the_right_button(desk):
    desk.do("to 30 40, keydown ctrl, click 1, keyup ctrl")
    assert desk.wait_for("pressed") == [["ADJUST", 30, 40]]


def test_the_click_that_raises_the_window_is_not_a_press_and_losing_the_focus_calls_one_off(desk):
    with running(sys.executable, "-c", OTHER_WINDOW, env=desk.environment) as program:
        other = desk.find(program)
        for _ in range(3):
            desk.do(f"windowmove {other} 0 0, windowactivate --sync {other}, sleep 0.5, to 250 200, click 1, sleep 0.5")
        desk.do("to 251 201, mousedown 1")
        assert desk.wait_for("pressed") == [["SELECT", 251, 201]]
        desk.do(f"windowactivate --sync {other}, sleep 0.5, mouseup 1")
        assert desk.wait_for("cancelled") == [True]


def test_scrolling_goes_both_ways(desk):
    desk.do("to 30 40, click 5, sleep 0.3, click 7")
    assert desk.wait_for("scroll", 2) == [[0, NOTCH], [NOTCH, 0]]


@pytest.mark.parametrize(
    ("layout", "key", "wanted"),
    [
        ("ru", 53, [pyxel.KEY_X, "ч"]),
        ("gr", 24, [pyxel.KEY_Q, ";"]),
        ("fr", 38, [pyxel.KEY_Q, "q"]),
        ("fr", 58, [44, ","]),
    ],
)
def test_letters_are_found_on_other_layouts(desk, layout, key, wanted):
    desk.do("key shift")  # the first key from xdotool resets the layout
    desk.run("setxkbmap", layout)
    try:
        desk.do(f"sleep 0.3, key {key}")
        assert desk.wait_for("keys") == [wanted]
    finally:
        desk.run("setxkbmap", "us")


def test_copy_and_paste_reach_other_programs(desk):
    desk.do("key c")
    assert desk.wait_for("copied") == [True]
    assert desk.run("xclip", "-o", "-selection", "clipboard") == "Zoë's code"
    desk.forget()
    with running("xclip", "-quiet", "-selection", "clipboard", env=desk.environment, stdin=subprocess.PIPE) as owner:
        owner.stdin.write("“ABCD”\n".encode())
        owner.stdin.close()
        time.sleep(0.5)
        desk.do("keydown ctrl, key v, sleep 0.2, keyup ctrl")
        assert desk.wait_for("keys") == [[PASTE, "“ABCD”"]]


@pytest.mark.parametrize(("size", "window"), [("1366x768", "1024x704"), ("1024x600", "512x352")])
def test_on_a_laptop_the_window_opens_at_twice_the_mode_if_that_fits(tmp_path, size, window):
    need("Xvfb", "xdotool")
    command = sys.executable, "-c", WATCHED_GAME, "512x352"
    with (
        display(tmp_path, size) as environment,
        (tmp_path / "log").open("w") as log,
        running(*command, env=environment, cwd=ROOT, stdout=log) as game,
    ):
        desk = Desk(environment, tmp_path / "log", game)
        assert f"Geometry: {window}" in desk.run("xdotool", "getwindowgeometry", desk.window)


def test_clicks_and_keys_made_while_the_game_starts_are_dropped_and_the_display_may_sleep(tmp_path):
    need("Xvfb", "xdotool")
    command = sys.executable, "-c", CLICKING_AT_THE_START + WATCHED_GAME, "320x256"
    with (
        display(tmp_path, "800x600") as environment,
        (tmp_path / "log").open("w") as log,
        running(*command, env=environment, cwd=ROOT, stdout=log) as game,
    ):
        desk = Desk(environment, tmp_path / "log", game)
        desk.do("sleep 0.3, to 30 40, click 3")
        assert (desk.wait_for("pressed"), desk.seen("keys")) == ([["ADJUST", 30, 40]], [])
        assert desk.seen("may sleep") == [1]


def test_a_click_is_under_the_pointer_though_the_window_moved_and_the_mouse_did_not(desk):
    desk.do(f"windowmove --sync {desk.window} 100 100, sleep 0.3")
    desk.do("to 200 150, sleep 0.3")
    desk.do(f"windowmove --sync {desk.window} 220 100, sleep 0.5, click 1")
    desk.wait_for("pressed")
    desk.do("mousemove_relative 0 1, sleep 0.3, click 1")
    (_, still_x, _), (_, moved_x, _) = desk.wait_for("pressed", 2)
    assert abs(still_x - moved_x) <= 1
    assert moved_x < 180
