"""What is known of the display. SDL, the library under Pyxel, is within reach on Linux only."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache
from threading import Thread

_CENTRED = 0x2FFF0000  # SDL's word for a window's position
_VIDEO = 0x20  # SDL_INIT_VIDEO
_TITLE_BAR = 32
_GET_WORK_AREA = 0x30  # SPI_GETWORKAREA, of Windows


@cache
def _sdl() -> ctypes.CDLL | None:
    if sys.platform != "linux" or not hasattr(sdl := ctypes.CDLL(None), "SDL_GetCurrentVideoDriver"):
        return None
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    return sdl


def load_driver_during(work: Callable[[], object]) -> None:
    """Most of `pyxel.init` is loading the graphics driver, and no Python can run meanwhile. By ctypes some can.

    SDL must have the main thread, so the work goes to another. Where SDL is out of reach, neither is done.
    """
    if not (sdl := _sdl()):
        return
    if os.environ.get("XDG_SESSION_TYPE") == "wayland":  # as Pyxel would choose
        sdl.SDL_SetHint(b"SDL_VIDEODRIVER", b"wayland,x11,offscreen")
    worker = Thread(target=work)
    worker.start()
    sdl.SDL_InitSubSystem(_VIDEO)  # if either fails, so will Pyxel's own try, which reports it
    sdl.SDL_GL_LoadLibrary(None)
    worker.join()


def video_driver() -> str | None:
    """What SDL opened the window with. None if there is no window, or SDL is out of reach."""
    sdl = _sdl()
    return sdl.SDL_GetCurrentVideoDriver().decode() if sdl and sdl.SDL_GL_GetCurrentWindow() else None


def can_open_at(width: int, height: int) -> bool:
    """Whether a window this large will show whole. Linux can be asked only later, by `size_window`."""
    if sys.platform == "win32":
        # The desktop less the taskbar, in the units that the window has: 1280×672 at 1080p and 150%.
        area = (ctypes.c_int * 4)()
        ctypes.windll.user32.SystemParametersInfoW(_GET_WORK_AREA, 0, area, 0)
        left, top, right, bottom = area
        return width <= right - left and height + _TITLE_BAR <= bottom - top
    return sys.platform == "darwin"  # which shrinks a window that is too large


def size_window(width: int, height: int, *, may_shrink: bool) -> None:
    """If the display has the room."""
    if not ((sdl := _sdl()) and video_driver()):
        return
    room, now = (ctypes.c_int * 4)(), ctypes.c_int()
    window = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())
    sdl.SDL_GetWindowSize(window, ctypes.byref(now), None)
    sdl.SDL_GetDisplayUsableBounds(0, room)
    if (may_shrink or now.value < width) and width <= room[2] and height + _TITLE_BAR <= room[3]:
        sdl.SDL_SetWindowSize(window, width, height)
        sdl.SDL_SetWindowPosition(window, _CENTRED, _CENTRED)
