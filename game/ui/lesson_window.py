"""Runs the lesson: a step at a time, forgiving every mistake."""

import pyxel

from ..choices import Choices
from ..logic.moves import Verb
from ..logic.position import Status
from ..sitting import Sitting
from ..vault import Vault
from ..wimp.colours import CREAM, WHITE
from ..wimp.desktop import Desktop
from ..wimp.devices import ACCEPT, ACTIVATE, Key
from ..wimp.gadgets import Gadget
from ..wimp.menu import Entry, Menu
from .lesson import FAREWELL, HOW, STEPS
from .panel import Control
from .play_window import PlayWindow

ADMIRE_MS = 1100  # before a finished board is taken away
FORGIVE_MS = 6000  # to read what went wrong, unless a press comes sooner


class LessonWindow(PlayWindow):
    def __init__(self, desktop: Desktop, choices: Choices) -> None:
        assert STEPS[0].board
        super().__init__(desktop, Sitting(Vault(None), choices, STEPS[0].board()))
        self.status.fill = CREAM
        self._begin(0)

    @property
    def finished(self) -> bool:
        return self.step == len(STEPS)

    @property
    def clock_runs(self) -> bool:
        return super().clock_runs and not self.finished and STEPS[self.step].clock_runs

    def _begin(self, step: int) -> None:
        self.step, self._waited, self.sitting.tool = step, 0, Verb.CLEAR
        if not self.finished and (board := STEPS[step].board):
            self.sitting.begin(board())
            self.show_new_game()
        self.scene.news = ""

    def _skip_board(self) -> None:
        self._begin(next((step for step in range(self.step + 1, len(STEPS)) if STEPS[step].board), len(STEPS)))

    def _forgive(self) -> None:
        self._waited = 0
        self.controls.play("undo")
        self.scene.news = ""

    def tick(self, now: int, ms: int) -> None:
        game = self.sitting.game
        self.scene.finale_began = None
        if game.status is Status.LOST:
            self._waited += ms
            if self._waited >= FORGIVE_MS:
                self._forgive()
        elif not self.finished and (STEPS[self.step].done(game) or game.status is Status.WON):
            self._waited += ms
            same_board = game.status is Status.PLAYING and self.step + 1 < len(STEPS) and not STEPS[self.step + 1].board
            if same_board:
                self._begin(self.step + 1)
            elif self._waited >= ADMIRE_MS:
                self._skip_board()
        self._point()
        self.title = "Lesson: the end" if self.finished else f"Lesson: {self.step + 1} of {len(STEPS)}"
        super().tick(now, ms)

    def _point(self) -> None:
        """Mark the step's cell while it waits, unless a hint or a death has something to show."""
        game, scene = self.sitting.game, self.scene
        if scene.hint is None or not scene.hint.text:
            pointer = None if self.finished or self._waited else STEPS[self.step].pointer
            waiting = pointer and not game.storming and game.position.board.number(pointer.cell) is None
            scene.hint = pointer if waiting and game.status is Status.PLAYING else None

    def words(self) -> str:
        scene, game = self.scene, self.sitting.game
        if game.status is Status.LOST:
            return f"{scene.status} No harm done: try again."
        if self.finished:
            return FAREWELL
        if self.sitting.paused or game.storming or scene.refused or (scene.hint and scene.hint.text):
            return super().words()
        return STEPS[self.step].words.format(
            **{verb: ways[self.sitting.choices.aim_first] for verb, ways in HOW.items()}
        )

    def pressed(self, gadget: Gadget) -> None:
        if self.sitting.game.status is Status.LOST and gadget is self.view:
            self._waited = FORGIVE_MS

    def key(self, key: Key) -> bool:
        if key.code == pyxel.KEY_ESCAPE or (self.finished and key.code in (*ACCEPT, *ACTIVATE)):
            self.close()
        elif self.sitting.game.status is Status.LOST and not key.repeat:
            self._forgive()
        else:
            return super().key(key)
        return True

    def panel_state(self) -> object:
        return self.finished

    def last_buttons(self) -> list[Control]:
        text, fill = ("Done", CREAM) if self.finished else ("Leave", WHITE)
        return [Control(text, self.close, "Leave the lesson (Escape). It is always under Help.", fill=fill)]

    def menu(self) -> Menu:
        skip = Entry("Skip board", self._skip_board, available=not self.finished)
        return Menu("Lesson", [skip, *self.view_entries(), Entry("Leave", self.close, ruled=True)])
