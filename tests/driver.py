"""Runs the real command and the real update/draw loop with no display, on a clock that only frames move."""

import os
from contextlib import ExitStack
from functools import cache, lru_cache
from unittest.mock import patch

import pyxel
from PIL import Image

from game import app, cli, start
from game.logic import preset
from game.logic.codes import game_codes
from game.player import profile as profiles
from game.player import session
from game.ui.requests import PlayPuzzle
from game.wimp import display, doze
from game.wimp.devices import PASTE, Frame, Key
from game.wimp.geometry import Screen
from game.wimp.windows.dialogue import ErrorBox

FRAME_MS = 17
LEFT, MIDDLE, RIGHT = pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_MIDDLE, pyxel.MOUSE_BUTTON_RIGHT

# As the page chooses them in 390×844, 390×664 and 844×390.
PHONES = {
    "upright": Screen(260, 562, 1.5),
    "short": Screen(287, 490, 664 / 490),
    "sideways": Screen(623, 288, 390 / 288),
}

INJECTORS = "set_btn", "set_btnv", "set_input_text", "set_dropped_files"

_real_init = pyxel.init
_load_once = lru_cache(maxsize=1)(pyxel.load)  # the game never changes its assets, and they are most of a start


@cache
def init_headless():
    """Pyxel starts once in a process, and changes directory as it does."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    here = os.getcwd()  # noqa: PTH109
    # Pyxel's frame clock is a 32-bit float, and hangs once a frame is too short to add to it: after 35 minutes at
    # 10,000 frames a second, and 4½ hours at 1,000. It counts whole milliseconds, so the higher rate is no quicker.
    _real_init(320, 256, fps=1000, quit_key=pyxel.KEY_NONE, capture_sec=0, headless=True)
    os.chdir(here)


def resize(width, height):
    init_headless()
    pyxel.resize(width, height)


def screenshot():
    image = Image.frombytes("P", (pyxel.width, pyxel.height), bytes(pyxel.screen.data_ptr()))
    image.putpalette(b"".join(colour.to_bytes(3) for colour in pyxel.colors))
    return image


class FakeTime:
    def __init__(self):
        self.ms = self.slept_ms = 0

    def monotonic_ns(self):
        return self.ms * 1_000_000

    def time_ns(self):
        return (self.ms + self.slept_ms) * 1_000_000


class Driver:
    """Use it in a `with`, which ends as quitting would."""

    def __init__(self, home, *argv, touch=False, screen=None, dozing=False, newcomer=False, autosaving=True):
        """By touch the screen is an upright phone's, unless another is given.

        Most tests change the game from outside the loop, which would not wake it. So it dozes only if asked to.
        Most want a game, so an empty `home` leads into the book only for a `newcomer`.
        A long test that has nothing to do with saves is quicker without `autosaving`.
        """
        screen = screen or (PHONES["upright"] if touch else None)
        self.time, self.sounds, self._held = FakeTime(), [], set()
        self.music = []  # as each began: "tune", or the weather's list of sounds
        self._injected, self._drawn_state, self._undrawn = True, None, 0
        self.most_undrawn = 0 if dozing else 8  # frames in a row
        self._patches = ExitStack()
        for each in (
            patch.dict(os.environ, STORMSWEEPER_HOME=str(home)),
            patch.object(app, "time", self.time),
            patch.object(doze, "STILL_MS", doze.STILL_MS if dozing else float("inf")),
            patch.object(session, "SAVE_EVERY_MS", session.SAVE_EVERY_MS if autosaving else 60_000),
            patch.object(profiles, "has_never_played", profiles.has_never_played if newcomer else lambda *_: False),
            patch.object(start.atexit, "register", lambda close: None),
            patch("game.platform.computer.Computer.touch", touch),
            patch.object(display, "load_driver_during", lambda work: None),
            patch.object(pyxel, "init", lambda width, height, **_: resize(width, height)),
            patch.object(pyxel, "load", _load_once),
            patch.object(pyxel, "run", lambda update, draw: setattr(self, "app", update.__self__)),
            patch.object(pyxel, "play", self._hear),
            *(patch.object(pyxel, name, self._noting(getattr(pyxel, name))) for name in INJECTORS),
            patch.object(pyxel, "playm", lambda tune, loop: self.music.append("tune")),
        ):
            self._patches.enter_context(each)
        try:
            cli.main([str(word) for word in argv])
        except BaseException:
            self._patches.close()
            raise
        self._shell, self.desktop = self.app.shell, self.app.shell.desktop
        self.profile = profile = self._shell.profile
        self.store, self.choices, self.scores = profile.store, profile.choices, profile.scores
        if screen:
            self._shell.resize(screen)
        pyxel.set_mouse_pos(0, 0)
        self.frame()
        self.frame(ms=0)  # the game takes no input that was made before its first frame showed

    def _noting(self, inject):
        def noted(*arguments):
            self._injected = True
            inject(*arguments)

        return noted

    def _hear(self, channel, sound, loop=False):
        (self.music if isinstance(sound, list) else self.sounds).append(sound)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.quit()

    def quit(self):
        for key in list(self._held):
            self.set(key, False)
        pyxel.flip()
        self.app.close()
        self._patches.close()

    def kill(self):
        """It ends with no last save."""
        self.app.close = self.store.close

    # What is on the screen

    @property
    def game_window(self):
        """That of the game being played, even if it is closed or behind another."""
        return self._shell.playing.window

    @property
    def session(self):
        return self.game_window.session

    @property
    def playing(self):
        """Whether that window is in front."""
        return self.window is self.game_window

    @property
    def window(self):
        return self.desktop.front

    @property
    def game(self):
        """The one in the foremost window that shows a game."""
        return self.scene.game

    @property
    def scene(self):
        return self.view.scene

    @property
    def view(self):
        return self._game_window.display.view

    @property
    def controls(self):
        return self._game_window.play.controls

    @property
    def _game_window(self):
        return next((w for w in reversed(self.desktop.windows) if hasattr(w, "display")), self.game_window)

    @property
    def status(self):
        display = self._game_window.display
        return " ".join(display.balloon.lines or display.status.lines)

    @property
    def message(self):
        return self.window.text if isinstance(self.window, ErrorBox) else None

    def screen(self):
        self.app.draw()
        return screenshot()

    def pixel_of(self, cell):
        window = self._game_window
        (x, y), (left, top) = self.view.cell_rect(cell).centre, self.view.origin
        return window.work.x + left + x, window.work.y + top + y

    def gadget(self, name, window=None):
        """The middle of the gadget whose text is `name`, or whose help starts with it."""
        for each in [window] if window else [self.window, self.desktop.icon_bar]:
            for gadget in each.gadgets + each.furniture if each else ():
                texts = [getattr(gadget, kind, None) for kind in ("face", "text", "caption")]
                if gadget is name or (isinstance(name, str) and (name in texts or gadget.help.startswith(name))):
                    return gadget.rect.moved(each.work.x, each.work.y).centre
        raise LookupError(name)

    # Input

    def frame(self, count=1, ms=FRAME_MS):
        for _ in range(count):
            self.time.ms += ms
            self.app.update()
            self._draw_if_due()
            if self._injected:  # a flip ends a press's frame, but also sleeps until the next millisecond
                self._injected = False
                pyxel.flip()

    def _draw_if_due(self):
        """Drawing is half of a test's time. So, as Pyxel does when it is late, it skips some frames between changes."""
        front, self._undrawn = self.window, self._undrawn + 1
        state = front, self.desktop.menu, hasattr(front, "display") and front.display.scene.changes
        if state != self._drawn_state or self._undrawn > self.most_undrawn:
            self.app.draw()
            self._drawn_state, self._undrawn = state, 0

    def wait(self, ms):
        self.frame(ms // 100, 100)

    def wait_until(self, condition, ms=100):
        for _ in range(5000):
            if condition():
                return
            self.frame(ms=ms)
        raise TimeoutError

    def set(self, key, down):
        pyxel.set_btn(key, down)
        (self._held.add if down else self._held.discard)(key)

    def hold(self, key, down=True):
        self.set(key, down)
        self.frame()
        self._finish_move()

    def play(self, move):
        """As the controls would make it. Returns whether they did."""
        made = self.controls.play(move) or self.controls.waiting == move
        self._finish_move()
        return made

    def _finish_move(self):
        """One that brings a storm waits a few frames, which is less than anyone takes over the next."""
        while hasattr(self.window, "play") and self.window.play.controls.waiting:
            self.frame()

    def press(self, *keys):
        for key in keys:
            self.hold(getattr(pyxel, f"KEY_{key.upper()}") if isinstance(key, str) else key)
            self.hold(getattr(pyxel, f"KEY_{key.upper()}") if isinstance(key, str) else key, False)

    def pad(self, *buttons):
        names = (f"DPAD_{name}" if name in ("up", "down", "left", "right") else name for name in buttons)
        self.press(*(getattr(pyxel, f"GAMEPAD1_BUTTON_{name.upper()}") for name in names))

    def type(self, text):
        pyxel.set_input_text(text)
        self.frame()

    def move(self, pixel):
        pyxel.set_mouse_pos(*pixel)
        self.frame()

    def click_at(self, pixel, button=LEFT):
        self.move(pixel)
        self.press(button)

    def click(self, cell, button=LEFT):
        self.click_at(self.pixel_of(cell), button)

    def push(self, name, window=None):
        """A gadget, or failing that an icon of the home Filer."""
        try:
            self.click_at(self.gadget(name, window))
        except LookupError:
            self.go_home()
            self.open_icon(name)

    def show_table(self, table):
        self._shell.show_table(table)
        self.frame(4)

    def go_home(self):
        self._shell.go_home()
        self.frame(3)

    def icon(self, name):
        """The middle of an icon in the Filer window in front, which is scrolled to it."""
        grid = self.window.grid
        if not (place := grid.place_of(name)):
            raise LookupError(name)
        grid.reveal(place)
        return place.moved(*grid.origin).moved(*self.window.work[:2]).centre

    def open_icon(self, name, button=LEFT):
        """By a double click, or a tap."""
        window, at = self.window, self.icon(name)
        self.frame(ms=400)
        self.click_at(at, button)
        if self.window is window:
            self.click_at(at, button)
        self.frame(ms=400)

    def drag(self, start, end):
        self.move(start)
        self.hold(LEFT)
        self.move(end)
        self.hold(LEFT, False)

    def choose(self, *path, button=LEFT):
        """From the menu, by mouse."""
        if not self.desktop.menu:
            self.click_at((40, 40), MIDDLE)
        for depth, text in enumerate(path):
            pane = self.desktop.menu.panes[depth]
            pane.scroll(pane.rows()[[entry.text for entry in pane.entries].index(text)].y - pane.body.y)
            row = pane.rows()[[entry.text for entry in pane.entries].index(text)]
            aside = 20 * (depth % 2)  # or it would be a double click, where a submenu replaces its parent
            self.click_at((row.x + 14 + aside, row.centre[1]), button)
        self.frame(4)

    def resize(self, screen):
        self._shell.resize(screen)
        self.frame(ms=0)

    def paste(self, text):
        self.desktop.update(Frame(self.desktop.pointer, [], [], [Key(PASTE, text)]), 0)
        self.frame()

    def drop(self, file):
        pyxel.set_dropped_files([str(file)])
        self.frame(5)

    def back_to_game(self):
        """Close whatever is in front of it."""
        for _ in range(20):
            if self.playing and not self.desktop.menu:
                return self.wait(400)
            self.press("escape")
            self.frame(ms=300)
        raise TimeoutError(self.window and self.window.title)

    def deal(self, rules, seed=1):
        """A level, by name, or any rules, from a pasted code. Any game in progress is given up."""
        self.paste(game_codes.encode(preset(rules) if isinstance(rules, str) else rules, seed))
        if self.window.title == "New game":
            self.press("y")

    def take_up(self, file):
        """One of Other games, by its file."""
        self._shell.take_up(file)

    def open_puzzle(self, name):
        self._shell.open(PlayPuzzle(name))
        self.frame(3)

    def set_up(self, game):
        """Put a game with a given layout in hand."""
        self._shell.playing.start(game)
        self.frame()
