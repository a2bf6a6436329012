"""Runs the lesson: a step at a time, forgiving every mistake."""

import pyxel

from ...logic.moves import Verb
from ...logic.position import Status
from ...player.choices import Choices
from ...player.current_game import CurrentGame
from ...player.safe_store import SafeStore
from ...wimp.colours import CREAM, WHITE
from ...wimp.desktop import Desktop
from ...wimp.devices import ACCEPT, ACTIVATE, Key, Pointer
from ...wimp.gadgets import Gadget
from ...wimp.menu import Entry, Menu
from ...wimp.window import Window
from ..controls.play import Play
from ..panels.buttons import ButtonSpec
from ..panels.display import WINDOW_SIZE, GameDisplay
from ..panels.play_panel import play_panel
from ..words.lesson_steps import FAREWELL, HOW, LESSON

ADMIRE_MS = 1100  # before a finished board is taken away
FORGIVE_MS = 6000  # to read what went wrong, unless a press comes sooner


class LessonWindow(Window):
    resizable = True

    def __init__(self, desktop: Desktop, choices: Choices) -> None:
        assert LESSON[0].board
        super().__init__(desktop, "Lesson", *WINDOW_SIZE)
        self.current = CurrentGame(SafeStore(None), choices, LESSON[0].board())
        self.play = Play(desktop, self, self.current)
        self.display = GameDisplay(desktop, self, self.play.view, self._panel)
        self.display.status.fill = CREAM
        self._begin(0)

    @property
    def finished(self) -> bool:
        return self.step == len(LESSON)

    def _begin(self, step: int) -> None:
        self.step, self._waited, self.current.tool = step, 0, Verb.CLEAR
        if not self.finished and (board := LESSON[step].board):
            self.current.begin(board())
            self.display.view = self.play.begin()
            self.lay_out()
        self.display.scene.hush()

    def _skip_board(self) -> None:
        self._begin(next((step for step in range(self.step + 1, len(LESSON)) if LESSON[step].board), len(LESSON)))

    def _forgive(self) -> None:
        self._waited = 0
        self.play.controls.play("undo")
        self.display.scene.hush()

    def tick(self, now: int, ms: int) -> None:
        game = self.current.game
        self.display.scene.finale.skip()
        if game.status is Status.LOST:
            self._waited += ms
            if self._waited >= FORGIVE_MS:
                self._forgive()
        elif not self.finished and (LESSON[self.step].done(game) or game.status is Status.WON):
            self._waited += ms
            same_board = (
                game.status is Status.PLAYING and self.step + 1 < len(LESSON) and not LESSON[self.step + 1].board
            )
            if same_board:
                self._begin(self.step + 1)
            elif self._waited >= ADMIRE_MS:
                self._skip_board()
        self._point()
        self.title = "Lesson: the end" if self.finished else f"Lesson: {self.step + 1} of {len(LESSON)}"
        self.play.tick(now, ms if not self.finished and LESSON[self.step].clock_runs else 0)
        self.display.show(self._words(), self.finished)

    def _point(self) -> None:
        """Mark the step's cell while it waits, unless a hint or a death has something to show."""
        game, scene = self.current.game, self.display.scene
        if scene.hint is None or not scene.hint.text:
            pointer = None if self.finished or self._waited else LESSON[self.step].pointer
            waiting = pointer and not game.storming and game.ask.number_at(pointer.cell) is None
            scene.hint = pointer if waiting and game.status is Status.PLAYING else None

    def _words(self) -> str:
        scene, game = self.display.scene, self.current.game
        if game.status is Status.LOST:
            return f"{scene.status} No harm done: try again."
        if self.finished:
            return FAREWELL
        if (
            self.current.paused
            or game.storming
            or (scene.news and scene.news.refusal)
            or (scene.hint and scene.hint.text)
        ):
            return self.play.words()
        return LESSON[self.step].words.format(
            **{verb: ways[self.current.choices.aim_first] for verb, ways in HOW.items()}
        )

    def pressed(self, gadget: Gadget) -> None:
        if self.current.game.status is Status.LOST and gadget is self.play.view:
            self._waited = FORGIVE_MS

    def key(self, key: Key) -> bool:
        if key.code == pyxel.KEY_ESCAPE or (self.finished and key.code in (*ACCEPT, *ACTIVATE)):
            self.close()
        elif self.current.game.status is Status.LOST and not key.repeat:
            self._forgive()
        else:
            return self.play.key(key)
        return True

    def lay_out(self) -> None:
        self.display.lay_out()

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        self.display.hover(gadget, pointer)
        self.play.hover(gadget, pointer)

    def _panel(self) -> list[Gadget]:
        text, fill = ("Done", CREAM) if self.finished else ("Leave", WHITE)
        leave = ButtonSpec(text, self.close, "Leave the lesson (Escape). It is always under Help.", fill=fill)
        return play_panel(self.play.controls, [leave], self.display.panel_bottom)

    def menu(self) -> Menu:
        skip = Entry("Skip board", self._skip_board, available=not self.finished)
        return Menu("Lesson", [skip, *self.display.menu_entries(), Entry("Leave", self.close, ruled=True)])
