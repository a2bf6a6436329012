"""The error box, and the faults of storage that are told in it when no other box is open."""

from collections import deque

from ..store.store import Fault
from ..wimp.desktop import Desktop
from ..wimp.windows.dialogue import ErrorBox
from ..words import storage
from ..words.desktop import PROGRAM


def show_error(desktop: Desktop, text: str) -> None:
    desktop.open(ErrorBox(desktop, PROGRAM, text))


class Notices:
    def __init__(self) -> None:
        self._damaged: deque[Fault] = deque()
        self._others: deque[Fault] = deque()

    def add(self, fault: Fault) -> None:
        """May be called from any thread, and before there is a desktop."""
        (self._damaged if fault.file else self._others).append(fault)

    def show_next(self, desktop: Desktop) -> None:
        if desktop.modal:
            return
        if self._damaged:
            first, others = self._damaged.popleft(), len(self._damaged)
            self._damaged.clear()
            show_error(desktop, storage.of_fault(first, others))
        elif self._others:
            show_error(desktop, storage.of_fault(self._others.popleft()))
