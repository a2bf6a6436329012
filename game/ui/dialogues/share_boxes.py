"""A game code, or a result, as a line to send."""

from collections.abc import Callable, Mapping
from functools import partial

from ...wimp.colours import NAVY
from ...wimp.desktop import Desktop
from ...wimp.gadgets import Action
from ...wimp.pen import GLYPH
from ...wimp.windows.dialogue import Dialogue
from ...wimp.windows.form import Form
from ...words import desktop as words
from ...words import flock

LONGEST_SHOWN = 240  # a page's own address may be of any length

Copier = Callable[[Callable[[bool], None]], None]
"""Copies something to the clipboard, and tells the function that it is given whether that worked."""


class _CopyingBox(Dialogue):
    advice: str

    def copying(self, copier: Copier) -> Action:
        return partial(copier, self._copied)

    def _copied(self, worked: bool) -> None:
        self.advice = words.copied(worked)
        self.lay_out()


class CodeBox(_CopyingBox):
    advice = words.HOW_TO_USE_CODE

    def __init__(self, desktop: Desktop, code: str, copiers: Mapping[str, Copier]) -> None:
        """Each of `copiers` is a button."""
        super().__init__(desktop, "Game code")
        self._code, self._copiers = code, copiers

    def fill_in(self, form: Form) -> None:
        form.text(self._code, NAVY, indent=max(0, form.inner - GLYPH * len(self._code)) // 2)
        form.text(self.advice)
        form.buttons({text: self.copying(copier) for text, copier in self._copiers.items()} | {"OK": self.close})


class ShareBox(_CopyingBox):
    advice = words.SPOILS_NOTHING

    def __init__(self, desktop: Desktop, line: str, copy: Copier) -> None:
        super().__init__(desktop, words.SHARE_TITLE)
        self.line, self._copy = line, copy

    def fill_in(self, form: Form) -> None:
        line = flock.without_signs(self.line)
        form.text(line if len(line) <= LONGEST_SHOWN else f"{line[:LONGEST_SHOWN]}...", NAVY)
        form.text(self.advice)
        form.buttons({"Close": self.close, "Copy": self.copying(self._copy)})
