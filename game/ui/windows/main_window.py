"""The window of the game in hand."""

from functools import partial

import pyxel

from ...logic.position import Status
from ...logic.records import codes
from ...player.current_game import CurrentGame
from ...player.scores import Result
from ...wimp.colours import CREAM, WHITE
from ...wimp.desktop import Desktop
from ...wimp.devices import ACCEPT, Key, Pointer
from ...wimp.gadgets import Gadget, PushButton
from ...wimp.geometry import Rect
from ...wimp.menu import Entry
from ...wimp.window import Window
from ..art import atlas
from ..controls.play import Play
from ..panels.buttons import LEFT, WIDTH, ButtonSpec, button_grid
from ..panels.display import WINDOW_SIZE, GameDisplay, menu_button
from ..panels.play_panel import pause_button, play_panel
from ..panels.score_sheet import score_lines
from ..words import messages
from .commands import Commands
from .dialogues import NameBox


class MainWindow(Window):
    resizable = True

    def __init__(self, desktop: Desktop, current: CurrentGame, commands: Commands) -> None:
        super().__init__(desktop, messages.game_title(current.game), *WINDOW_SIZE)
        self._desktop, self._current, self._commands = desktop, current, commands
        self.play = Play(desktop, self, current)
        self.display = GameDisplay(desktop, self, self.play.view, self._panel)
        self.offering_lesson = False
        self._greet()
        current.on_high_score = self._ask_name

    def show_new_game(self) -> None:
        self.offering_lesson = False
        self.display.view = self.play.begin()
        self.lay_out()
        self._greet()

    def _greet(self) -> None:
        current, game = self._current, self._current.game
        played_before = not game.started and current.scores.played_before(game)
        code = codes.code_of(game.setup)
        self._greeting = messages.greeting(game, code, played_before=played_before, aim_first=current.choices.aim_first)

    def _ask_name(self, result: Result, place: int) -> None:
        self.display.scene.finale.then(lambda: self._desktop.open(NameBox(self._desktop, self._current, result, place)))

    @property
    def _waiting_to_start(self) -> bool:
        return not (self._current.game.started or self._current.paused or self.display.scene.news)

    @property
    def _offer_shown(self) -> bool:
        return self.offering_lesson and self._waiting_to_start and not self.display.help

    def _words(self) -> str:
        if not self._waiting_to_start:
            return self.play.words()
        return messages.LESSON_OFFER if self.offering_lesson else self._greeting

    def lay_out(self) -> None:
        self.display.lay_out()

    def close(self) -> None:
        self._current.step_away()
        super().close()

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        self.display.hover(gadget, pointer)
        self.play.hover(gadget, pointer)

    def pressed(self, gadget: Gadget) -> None:
        self.display.scene.finale.skip()

    def tick(self, now: int, ms: int) -> None:
        self.title = messages.game_title(self._current.game)
        self.offering_lesson &= not self._current.game.started
        self.play.tick(now, ms)
        self.display.status.fill = CREAM if self._offer_shown else WHITE
        self.display.show(self._words(), self._offer_shown)

    def key(self, key: Key) -> bool:
        over = self._current.game.status is not Status.PLAYING and not self.display.scene.finale.running
        if over and key.code in ACCEPT:
            self._commands.new_game()
        elif self.offering_lesson and key.code == pyxel.KEY_L:
            self._commands.lesson()
        else:
            return self.play.key(key)
        return True

    def menu_entries(self) -> list[Entry]:
        controls, current = self.play.controls, self._current
        return [
            Entry("Undo", partial(controls.play, "undo"), available=not controls.refuses("undo"), ruled=True),
            Entry("Hint", partial(controls.play, "hint"), available=not controls.refuses("hint")),
            Entry(
                "Pause", current.toggle_pause, ticked=current.paused, available=current.game.status is Status.PLAYING
            ),
            *self.display.menu_entries(),
        ]

    def _panel(self) -> list[Gadget]:
        if self._current.game.status is not Status.PLAYING:
            return self._end_panel()
        last_row = [pause_button(self._current), menu_button(self._desktop)]
        gadgets = play_panel(self.play.controls, last_row, self.display.panel_bottom)
        if self._offer_shown:
            rect = Rect(LEFT, self.display.status.rect.y + 2, WIDTH, 21)
            gadgets.append(PushButton(rect, "Lesson", self._commands.lesson))
        return gadgets

    def _end_panel(self) -> list[Gadget]:
        game, commands, scene = self._current.game, self._commands, self.display.scene
        if game.status is Status.LOST:
            undo = "Undo (U): go on as practice. The game stays on record as lost."
            first = [
                ButtonSpec(atlas.UNDO, partial(self.play.controls.play, "undo"), undo),
                ButtonSpec(atlas.SHOW_MINES, scene.toggle_mines, "Show the other mines.", lambda: scene.mines_shown),
            ]
        else:
            first = [
                ButtonSpec(atlas.FILM, commands.replay_last_game, "Watch a replay of this game."),
                ButtonSpec(atlas.AGAIN, commands.retry, "Retry this board, outside the tables."),
            ]
        rows = [
            first,
            [ButtonSpec(atlas.SCORES, commands.scores, "The score tables."), menu_button(self._desktop)],
            [ButtonSpec("New", commands.new_game, "Start a new game (N).", fill=CREAM)],
        ]
        lines = score_lines(game)
        return lines + button_grid(lines[-1].rect.bottom + 1, self.display.panel_bottom, rows)
