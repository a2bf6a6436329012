"""On a computer, the program's own window opens as the player last had it: as large, and full screen or not.

Pyxel cannot be asked for its window's size. But if a file is named as it starts, it writes each change there.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pyxel

from ..platform.data_folder import data_folder
from ..platform.modes import Mode, mode_text
from ..player.choices import Choices
from ..player.profile import Profile

FILE = "window.tmp"
FRAMES_TO_OPEN = 10  # by when Pyxel has written the file, if it is going to


class WindowMemory:
    def __init__(self) -> None:
        self._file = data_folder() / FILE
        self._full_screen = False
        self._opened_at: Mode | None = None
        self._frames = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Round `pyxel.init`, and no longer: Alt+R would take the variable to mean that `pyxel watch` is running."""
        if pyxel.WATCH_STATE_FILE_ENV in os.environ:
            yield
            return
        self._forget()  # or Pyxel would put the window where it was, perhaps on a display that has gone
        os.environ[pyxel.WATCH_STATE_FILE_ENV] = str(self._file)
        try:
            yield
        finally:
            del os.environ[pyxel.WATCH_STATE_FILE_ENV]

    def notice_keys(self, profile: Profile) -> None:
        """In every update. Alt+Return is Pyxel's own, and has already taken effect."""
        if pyxel.btn(pyxel.KEY_ALT) and pyxel.KEY_RETURN in pyxel.input_keys:
            profile.choices.full_screen = not profile.choices.full_screen
            profile.save_choices()

    def follow(self, choices: Choices) -> None:
        if not self._opened_at and self._frames < FRAMES_TO_OPEN:
            self._opened_at, self._frames = self._size(), self._frames + 1
        if choices.full_screen != self._full_screen:
            self._full_screen = choices.full_screen
            pyxel.fullscreen(choices.full_screen)

    def close(self, profile: Profile) -> None:
        """A size that the player has not changed is not kept, since it may suit only this run's mode."""
        if (size := self._size()) and size != self._opened_at:
            profile.choices.window = mode_text(size)
            profile.save_choices()
        self._forget()

    def _size(self) -> Mode | None:
        with suppress(OSError, ValueError):
            _left, _top, width, height = map(int, self._file.read_text().split())
            return width, height
        return None

    def _forget(self) -> None:
        with suppress(OSError):
            self._file.unlink()
