"""Where the game runs, a computer or a browser, and what each can do for it."""

import sys
from collections.abc import Callable
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

from .safe_store import Fault, SafeStore
from .storage import Folder, LocalStorage, data_folder


class Computer:
    touch = False

    def __init__(self, on_fault: Callable[[Fault], None]) -> None:
        self.store = SafeStore(Folder(data_folder()), on_fault, in_background=True)

    def export(self, name: str, text: str) -> str:
        """Save a file where the player will find it, over no other. Returns what to tell them."""
        downloads = Path.home() / "Downloads"
        folder = downloads if downloads.is_dir() else Path.home()
        names = (f"{name}-{n}.json" if n > 1 else f"{name}.json" for n in count(1))
        path = next(folder / name for name in names if not (folder / name).exists())
        Folder(folder).write(path.name, text)
        return f"Saved as {path}"


class Browser:
    """The other half of this is `stormsweeper`, in web/template.html."""

    def __init__(self, on_fault: Callable[[Fault], None]) -> None:
        self._window: Any = import_module("js")
        self._page = self._window.stormsweeper
        self.touch = bool(self._page.touch)
        self.store = SafeStore(LocalStorage(self._window), on_fault)

    def export(self, name: str, text: str) -> str:
        self._page.download(f"{name}.json", text)
        return f"Downloaded as {name}.json"

    def copy_link(self, code: str) -> None:
        self._page.copyLink(code)

    def take_code(self) -> str:
        """The code in the page's address, if any."""
        return str(self._page.takeCode())

    def ask_for_file(self) -> None:
        self._page.askForFile()

    def take_file(self) -> bytes | None:
        """The next file that the player chose or dropped."""
        return bytes(self._page.files.shift().to_py()) if self._page.files.length else None

    def when_hidden(self, callback: Callable[[], None]) -> None:
        self._page.onHidden = import_module("pyodide.ffi").create_proxy(callback)


Host = Computer | Browser


def find_host(on_fault: Callable[[Fault], None]) -> Host:
    return Browser(on_fault) if sys.platform == "emscripten" else Computer(on_fault)
