"""Where text is kept: files on a computer, written atomically, and localStorage in a browser."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

MOST_BYTES = 32_000_001  # one more than any file may hold, so that a reader can tell


class Store(Protocol):
    """Any method may raise OSError."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str | bytes | None: ...

    def write(self, name: str, text: str) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...


def data_folder() -> Path:
    if chosen := os.environ.get("STORMSWEEPER_HOME"):
        return Path(chosen).absolute()
    usual = {
        "win32": os.environ.get("APPDATA") or "~/AppData/Roaming",
        "darwin": "~/Library/Application Support",
    }.get(sys.platform, os.environ.get("XDG_DATA_HOME") or "~/.local/share")
    return Path(usual).expanduser().absolute() / "stormsweeper"


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES)


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def names(self) -> list[str]:
        return [entry.name for entry in os.scandir(self._path)]

    def read(self, name: str) -> bytes | None:
        try:
            return read_file(self._path / name)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, text: str) -> None:
        draft = self._path / f".{os.getpid()}-{id(self)}.tmp"  # no other copy of the game writes to this
        try:
            try:
                _write_through(draft, text.encode())
            except FileNotFoundError:
                self._path.mkdir(parents=True, exist_ok=True)
                _write_through(draft, text.encode())
            draft.replace(self._path / name)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise

    def rename(self, name: str, new_name: str) -> None:
        (self._path / name).rename(self._path / new_name)

    def remove(self, name: str) -> None:
        (self._path / name).unlink(missing_ok=True)


def _write_through(path: Path, data: bytes) -> None:
    # Pyxel lets another thread make about one system call a frame, so make no more than are needed.
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o666)
    try:
        while data:
            data = data[os.write(file, data) :]
        os.fsync(file)
    finally:
        os.close(file)


class LocalStorage:
    """A browser's. Even to look at it can be forbidden, so it is asked for anew each time."""

    PREFIX = "stormsweeper/"

    def __init__(self, window: Any) -> None:
        self._window = window

    def names(self) -> list[str]:
        keys = self._try(lambda storage: list(self._window.Object.keys(storage)))
        return [key.removeprefix(self.PREFIX) for key in keys if key.startswith(self.PREFIX)]

    def read(self, name: str) -> str | None:
        with suppress(OSError):  # blocked storage holds nothing; the first write tells the player
            text = self._try(lambda storage: storage.getItem(self.PREFIX + name))
            return text if isinstance(text, str) else None
        return None

    def write(self, name: str, text: str) -> None:
        self._try(lambda storage: storage.setItem(self.PREFIX + name, text))

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or "")
        self.remove(name)

    def remove(self, name: str) -> None:
        self._try(lambda storage: storage.removeItem(self.PREFIX + name))

    def _try(self, action: Callable[[Any], T]) -> T:
        try:
            return action(self._window.localStorage)
        except Exception as error:  # JavaScript's errors have no finer class here
            raise OSError(0, "the browser's storage is blocked or full") from error
