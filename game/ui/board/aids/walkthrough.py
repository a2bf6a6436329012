"""A hint as it is being read, a page at a time."""

from ....logic.field.cells import Cell
from ....logic.solving.advice import Hint
from ....words import flock
from ....words.proofs import hints, lures
from ....words.proofs.pages import MARKED, Page


class Walkthrough:
    """A hint that was asked for opens with where to look. Then come the answer and its proof, round and round."""

    def __init__(
        self, hint: Hint, *, asked_for: bool = False, called: str = MARKED, beside: Cell | None = None
    ) -> None:
        """`called` is the word for the hint's cell. The words before its answer may speak of a cell `beside` it."""
        self.beside = beside
        self.hint, self.asked_for, self._called = hint, asked_for, called
        self.nudging = asked_for and bool(hint.steps)
        self.place = 0  # in the proof, counting from 1; or 0 for the answer
        self.length = len(hints.proof(hint))
        self.words_read = 0  # of a page that has to be shown in parts
        self.words_shown: int | None = None  # set by the display, while the rest of a page does not fit
        self._page: tuple[object, Page] | None = None

    @property
    def at_answer(self) -> bool:
        return not self.nudging and not self.place

    def turn(self) -> None:
        if self.words_shown:
            self.words_read += self.words_shown
        else:
            self.place = 0 if self.nudging else (self.place + 1) % (self.length + 1)
            self.nudging, self.words_read = False, 0
        self.words_shown = None

    def page(self, *, turned: bool, touch: bool) -> Page:
        """Remembered, since it is asked for in every frame."""
        key = self.nudging, self.place, turned, touch
        if not self._page or self._page[0] != key:
            text, marks = self._make_page(turned)
            purpose = "" if self.place else flock.purpose_of(self.hint) or lures.purpose_of(self.hint, turned=turned)
            self._page = key, Page(f"{purpose} {text} {self._way_on(touch)}".strip(), marks)
        return self._page[1]

    def for_more(self, *, touch: bool) -> str:
        """What ends each part of a page that is shown in parts."""
        return hints.for_more(hints.how_to_go_on(asked_for=self.asked_for, touch=touch))

    def _way_on(self, touch: bool) -> str:
        press = hints.how_to_go_on(asked_for=self.asked_for, touch=touch)
        if self.nudging:
            return hints.for_the_cell(press)
        if self.place == self.length:
            return ""
        return hints.for_more(press) if self.place else hints.for_the_proof(press, self.length)

    def _make_page(self, turned: bool) -> Page:
        if self.nudging:
            return hints.nudge(self.hint, turned=turned)
        if self.place:
            text, marks = hints.proof(self.hint, self._called, turned=turned)[self.place - 1]
            return Page(hints.numbered(text, self.place, self.length), marks)
        return hints.answer(self.hint, self._called, turned=turned, named=not self.asked_for)
