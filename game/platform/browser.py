"""What a browser does for the game."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..store.browser_storage import BrowserStorage
from ..store.store import Fault, Store
from . import page_modes
from .files import Export, FileTrouble, GivenFile, Route
from .keeping import Remedy, Reminder

LONGEST_PARAMETER = 500


class Browser:
    """The other half of this is `stormsweeper`, in web/scripts.

    Safari allows the clipboard, downloads and file choosers only during the player's own click or key press. So
    call for them in the update that brings the press, and not from work that is put off until later.
    """

    def __init__(self, on_fault: Callable[[Fault], None]) -> None:
        self._page: Any = import_module("js").stormsweeper
        self.touch = bool(self._page.touch)
        self.store = Store(BrowserStorage(self._page.storage), on_fault)
        self._room = ""
        self._screen = 0, 0, 0.0
        self._awaited: dict[int, Callable[[Any], None]] = {}

    # The screen and the devices

    def canvas_size(self) -> tuple[int, int]:
        """The size to start Pyxel at, straight after this call."""
        size = page_modes.canvas_size(self.touch)
        self._page.prepareCanvas(*size)
        return size

    def screen(self) -> tuple[int, int, float]:
        """The width, height and scale that fill the window now. The page shows that much of the canvas."""
        if (room := self._page.room()) != self._room:
            w, h, density = json.loads(room)
            self._room, self._screen = room, page_modes.fit(page_modes.Viewport(w, h, density, self.touch))
            self._page.show(*self._screen)
        return self._screen

    def take_input(self) -> list[list[Any]]:
        reports: list[list[Any]] = json.loads(self._page.takeInput())
        return reports

    def attach(self, *, on_gesture: Callable[[], None], on_leaving: Callable[[], None]) -> None:
        """Start taking input. The page calls back inside each click or key press, and before it is hidden or closed."""
        keep = import_module("pyodide.ffi").create_proxy
        self._page.attach(keep(on_gesture), keep(on_leaving))

    def set_closable(self, count: int) -> None:
        """So many presses of Back come to the game as keys. The next leaves the page."""
        self._page.setClosable(count)

    def wants_less_motion(self) -> bool:
        return bool(self._page.wantsLessMotion())

    def announce(self, text: str) -> None:
        """To a screen reader."""
        self._page.announce(text)

    # Links and the clipboard

    def take_parameters(self, *names: str) -> dict[str, str]:
        """Those of these `?` parameters that the address has. They are taken out of it, so that a reload resumes."""
        found = {name: str(self._page.takeParameter(name))[:LONGEST_PARAMETER] for name in names}
        return {name: "".join(filter(str.isprintable, value)) for name, value in found.items() if value}

    def link(self, **parameters: str) -> str | None:
        """An address that opens the game with these parameters. None in a local file or another site's frame."""
        return str(self._page.link(json.dumps(parameters))) or None

    def copy_text(self, text: str, done: Callable[[bool], None]) -> None:
        self._awaited[self._page.copyText(text)] = done

    def paste_text(self, done: Callable[[str], None]) -> None:
        """For a Paste button. The text is empty if the clipboard is, or if the browser refuses."""
        self._awaited[self._page.pasteText()] = done

    def deliver_answers(self) -> None:
        """Call back for each copy or paste that has finished."""
        if self._awaited:
            for ticket, answer in json.loads(self._page.takeAnswers()):
                self._awaited.pop(ticket)(answer)

    # Files

    def export(self, name: str, text: str) -> Export:
        return Export(Route(self._page.export(name, text)), name)

    def ask_for_file(self) -> None:
        self._page.askForFile()

    def take_file(self) -> GivenFile | FileTrouble | None:
        """The next file that the player chose or dropped, or what went wrong with one."""
        if not self._page.files.length:
            return None
        file = self._page.files.shift()
        return FileTrouble(file) if isinstance(file, str) else GivenFile(str(file.name), bytes(file.data.to_py()))

    # Keeping the player's games

    def remedy(self) -> Remedy | None:
        """None if the browser has promised to keep them, or has not yet answered."""
        remedy = self._page.remedy()
        return Remedy(remedy) if remedy else None

    def install(self) -> None:
        self._page.install()

    def last_reminder(self) -> Reminder | None:
        return Reminder.parse(self._page.lastReminder())

    def note_reminder(self, reminder: Reminder) -> None:
        self._page.noteReminder(reminder.text())
