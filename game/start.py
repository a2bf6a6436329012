"""From the command to the first frame: the code, the stored files, the window and the assets."""

import atexit
import gc
import os
import sys
from contextlib import nullcontext
from functools import cache, partial
from importlib import import_module
from typing import TYPE_CHECKING

import pyxel

from .platform.browser import Browser
from .platform.host import find_host
from .platform.modes import DEFAULT, Mode, remembered_mode, remembered_scale
from .wimp import display
from .wimp.colours import BACKDROP, WHITE
from .wimp.geometry import Screen
from .words import platform as words

if TYPE_CHECKING:
    from .app import App
    from .logic.records.record import Record
    from .ui.requests import Request

FPS = 60


class CannotStart(Exception):
    """Its message is one line, for the player."""


def start(request: "Request | None" = None, replay: "Record | None" = None, mode: Mode | None = None) -> None:
    gc.disable()  # nearly all that a start makes is code, which is never garbage
    try:
        app = _make_app(request, replay, mode)
    except CannotStart as error:
        sys.exit(f"stormsweeper: {error}")
    finally:
        _set_code_aside()
        gc.enable()
    atexit.register(app.close)
    pyxel.run(app.update, app.draw)


def _make_app(request: "Request | None", replay: "Record | None", mode: Mode | None) -> "App":
    # Pyxel asks SDL for the click that brings the window to the front. Only the environment can overrule it.
    os.environ["SDL_MOUSE_FOCUS_CLICKTHROUGH"] = "0"
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # or SDL keeps the display awake
    display.load_driver_during(partial(import_module, ".app", __package__))

    from .app import App
    from .player.choices import Choices
    from .player.files.startup import put_in_order
    from .ui.art import assets
    from .ui.notices import Notices
    from .ui.window_memory import WindowMemory

    notices = Notices()
    host = find_host(notices.add)  # before Pyxel changes the working directory
    put_in_order(host.store)
    choices = Choices.load(host.store, touch=host.touch)
    size = host.canvas_size() if isinstance(host, Browser) else mode or remembered_mode(choices.mode)
    memory = None if isinstance(host, Browser) else WindowMemory()
    try:
        resource = assets.find()
        with memory.watching() if memory else nullcontext():
            _open_window(size, remembered_scale(choices.window, size) if memory else None)
        assets.load(resource)
    except assets.AssetError as error:
        raise CannotStart(error) from None
    if isinstance(host, Browser):
        screen = Screen(*host.screen())
    else:
        _show_starting(screen := Screen(*size))
    return App(host, notices, choices, screen, request, replay, memory)


@cache
def _set_code_aside() -> None:
    """Once in a process. Else each full garbage collection goes through every module, which takes several frames."""
    gc.freeze()


def _open_window(size: tuple[int, int], remembered: float | None) -> None:
    from .words.desktop import PROGRAM

    # On a laptop Pyxel would show the default mode at 1×, which is tiny.
    wanted = remembered or 2
    window = round(wanted * size[0]), round(wanted * size[1])
    scale = int(wanted) if (remembered or size == DEFAULT) and display.can_open_at(*window) else None
    try:
        pyxel.init(*size, title=PROGRAM, fps=FPS, quit_key=pyxel.KEY_NONE, capture_sec=0, display_scale=scale)
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Pyxel's, which cannot be imported
            raise
        raise CannotStart(words.no_window(str(error))) from None
    # With no display, SDL falls back to drawing where nobody can see, unless that is what was asked for.
    if display.video_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise CannotStart(words.NO_DISPLAY)
    display.size_window(*window, may_shrink=remembered is not None)


def _show_starting(screen: Screen) -> None:
    """A large saved game takes a while to open. The page has a box of its own for this."""
    from .ui.art import atlas
    from .wimp.pen import Pen

    pen = Pen(atlas.SKIN)
    pen.begin(screen.rect)
    pyxel.cls(BACKDROP)
    pen.centred(screen.rect, words.STARTING, WHITE)
    pyxel.flip()
