"""Stored text that is never half written, never overwritten when damaged, and never stops play."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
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


class Vault:
    """A store whose faults become notices for the player. What cannot be written is kept in memory.

    With `in_background` a thread does the writing, so that a slow disk drops no frame. With no store, nothing
    outlives the vault.
    """

    def __init__(self, store: Store | None, *, in_background: bool = False) -> None:
        self._store = store
        self._unwritten: dict[str, Sequence[str]] = {}
        self._lock = Lock()
        self._untouchable: set[str] = set()  # damaged, and could not be set aside
        self._damaged: list[str] = []
        self._failure = ""
        self._failure_told = False
        self._queue: SimpleQueue[str | None] = SimpleQueue()
        self._writer = Thread(target=self._write_queued, daemon=True)
        if in_background:
            self._writer.start()

    def names(self) -> set[str]:
        with self._lock:
            names = set(self._unwritten)
        with suppress(OSError):
            names.update(self._store.names() if self._store else ())
        return names

    def load(self, name: str, parse: Callable[[str | bytes], T]) -> T | None:
        """None if there is no such file, or if `parse` raises ValueError, which sets the file aside."""
        pieces = self._unwritten.get(name)
        if pieces is None and (not self._store or name in self._untouchable):
            return None
        try:
            text = self._store.read(name) if pieces is None and self._store else "".join(pieces or ())
            return None if text is None else parse(text)
        except ValueError as error:
            self._set_aside(name, str(error))
        except OSError as error:
            self._set_aside(name, f"It cannot be read: {error.strerror}.")
        return None

    def save(self, name: str, *pieces: str) -> None:
        with self._lock:
            self._unwritten[name] = pieces
        if self._writer.is_alive():
            self._queue.put(name)
        else:
            self._write(name)

    def remove(self, name: str) -> None:
        with self._lock:
            self._unwritten.pop(name, None)
        if self._store and name not in self._untouchable:
            with suppress(OSError):
                self._store.remove(name)

    def close(self) -> None:
        """Finish writing, and try once more what failed before. Later saves are written at once."""
        if self._writer.is_alive():
            self._queue.put(None)
            self._writer.join()
        for name in list(self._unwritten):
            self._write(name)

    def notice(self) -> str | None:
        """Something that the player has not yet been told."""
        if self._damaged:
            (notice, *others), self._damaged = self._damaged, []
            return notice + (f" Other damaged files, also kept: {len(others)}." if others else "")
        if self._failure and not self._failure_told:
            self._failure_told = True
            return f"Nothing can be saved: {self._failure}. You can still play."
        return None

    def _write_queued(self) -> None:
        while name := self._queue.get():
            self._write(name)

    def _write(self, name: str) -> None:
        pieces = self._unwritten.get(name)
        if pieces is None or not self._store or name in self._untouchable:
            return
        try:
            self._store.write(name, "".join(pieces))
        except OSError as error:
            self._failure = error.strerror or str(error)
            return
        with self._lock:
            if self._unwritten.get(name) is pieces:
                del self._unwritten[name]

    def _set_aside(self, name: str, cause: str) -> None:
        if self._unwritten.pop(name, None) is not None or not self._store:
            return
        taken = self.names()
        new_name = next(spare for n in count(1) if (spare := f"{name}.aside-{n}") not in taken)
        try:
            self._store.rename(name, new_name)
            self._damaged.append(f"{name} could not be opened. {cause} It is kept as {new_name}.")
        except OSError:
            self._untouchable.add(name)
            self._damaged.append(f"{name} could not be opened. {cause} It is left as it is.")
