"""Where text is kept in a browser. web/scripts/storage.js does the keeping."""

from collections.abc import Callable
from typing import Any

from .backend import MOST_BYTES


class BrowserStorage:
    def __init__(self, page_storage: Any) -> None:
        self._storage = page_storage

    def names(self) -> list[str]:
        joined = _call(self._storage.names)
        return joined.split("\n") if joined else []

    def read(self, name: str, most: int = MOST_BYTES) -> str | None:
        text = _call(self._storage.read, name)
        return text[:most] if isinstance(text, str) else None

    def write(self, name: str, text: str, *, durable: bool = True) -> None:
        _call(self._storage.write, name, text)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or "")
        self.remove(name)

    def remove(self, name: str) -> None:
        _call(self._storage.remove, name)

    def tidy(self) -> None:
        """A browser writes an item whole or not at all."""


def _call(function: Callable[..., Any], *arguments: str) -> Any:
    try:
        return function(*arguments)
    except Exception as error:  # JavaScript's errors have no finer class here
        raise OSError(0, "the browser's storage is blocked or full") from error
