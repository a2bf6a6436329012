"""Leads the player to install the game or to back up, where a browser will not promise to keep their games."""

from datetime import date
from functools import partial

from ...platform.browser import Browser
from ...platform.keeping import Remedy, Reminder
from ...player.scores.results import FILE as RESULT_FILE
from ...wimp.desktop import Desktop
from ...wimp.devices import Frame
from ...wimp.gadgets import Action
from ...wimp.windows.dialogue import Dialogue
from ...wimp.windows.form import Form
from ...words import platform as words

QUIET_MS = 3000  # with no input, so that the box breaks no run of presses


class KeepingBox(Dialogue):
    width = 272

    def __init__(self, desktop: Desktop, text: str, actions: dict[str, Action]) -> None:
        super().__init__(desktop, words.KEEPING_TITLE)
        self.text, self._actions = text, actions

    def fill_in(self, form: Form) -> None:
        form.text(self.text)
        buttons = {name: partial(self._close_and_do, action) for name, action in self._actions.items()}
        form.buttons({words.NOT_NOW: self.close, **buttons})

    def _close_and_do(self, action: Action) -> None:
        self.close()
        action()


class KeepingReminder:
    """Opens the box in a quiet moment between games, and at most once in a visit."""

    def __init__(self, desktop: Desktop, browser: Browser, back_up: Action) -> None:
        self._desktop, self._browser, self._back_up = desktop, browser, back_up
        self._quiet_ms = 0
        self._looked = False  # since the last game; to count the games takes a while if there are many
        self._shown = False

    def update(self, frame: Frame, ms: int, *, between_games: bool) -> None:
        if not between_games:
            self._looked = False
        busy = frame.pressed or frame.held or frame.keys or self._desktop.modal or self._desktop.menu
        self._quiet_ms = self._quiet_ms + ms if between_games and not busy else 0
        if self._quiet_ms >= QUIET_MS and not (self._looked or self._shown):
            self._looked = True
            if remedy := self._browser.remedy():
                self._show_if_due(remedy)

    def _show_if_due(self, remedy: Remedy) -> None:
        reminder = Reminder(date.today(), len(list(filter(RESULT_FILE.fullmatch, self._browser.store.names()))))
        if not reminder.is_due(self._browser.last_reminder()):
            return
        self._shown = True
        self._browser.note_reminder(reminder)
        actions = {words.BACK_UP: self._back_up}
        if remedy is Remedy.INSTALL:
            actions[words.INSTALL] = self._browser.install
        self._desktop.open(KeepingBox(self._desktop, words.keeping(remedy), actions))
