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
from ...wimp.gadgets import Gadget
from ...wimp.menu import Entry
from ...wimp.window import Window
from ..art import atlas
from ..controls.play import Play
from ..panels.arrangement import Arrangement
from ..panels.buttons import ButtonSpec, button_grid, menu_button
from ..panels.display import GameDisplay
from ..panels.play_panel import hint_button, pause_button, play_panel, undo_button
from ..panels.readouts import place_readouts, readouts_of
from ..panels.score_sheet import score_sheet
from ..words import messages
from .commands import Commands
from .dialogues import NameBox, PointsBox


class MainWindow(Window):
    resizable = True

    def __init__(self, desktop: Desktop, current: CurrentGame, commands: Commands) -> None:
        super().__init__(desktop, messages.game_title(current.game))
        self._desktop, self._current, self._commands = desktop, current, commands
        self.play = Play(desktop, self, current)
        self.display = GameDisplay(desktop, self, self.play.view, self._panel)
        self.offering_lesson = False
        current.on_high_score = self._ask_name

    def show_new_game(self) -> None:
        self.offering_lesson = False
        self.display.show_view(self.play.begin())

    def _ask_name(self, result: Result, place: int) -> None:
        self.display.scene.finale.then(lambda: self._desktop.open(NameBox(self._desktop, self._current, result, place)))

    def _words(self) -> str:
        current, game, words = self._current, self._current.game, self.play.words()
        if game.status is Status.WON and current.why_unranked:
            return f"{words} {current.why_unranked}"
        if game.started or self.play.prompt() or self.display.scene.news:
            return words
        if self.offering_lesson:
            return messages.lesson_offer(touch=self._desktop.touch)
        code, aim_first = codes.code_of(game.setup), current.choices.aim_first
        greetings = messages.greetings(game, code, current.why_unranked, aim_first=aim_first)
        return next(filter(self.display.fits, greetings), greetings[-1])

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
        self.display.status.fill = CREAM if self.offering_lesson else WHITE
        self.display.show(self._words(), self.offering_lesson)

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

    def _panel(self, places: Arrangement) -> list[Gadget]:
        if self._current.game.status is not Status.PLAYING:
            return self._end_panel(places)
        controls = self.play.controls
        lesson = ButtonSpec(atlas.HELP_ICON, "Lesson", self._commands.lesson, "learn by playing.", "L", fill=CREAM)
        commands = [
            lesson if self.offering_lesson else undo_button(controls),
            hint_button(controls),
            pause_button(self._current),
            menu_button(self._desktop),
        ]
        return play_panel(places, controls, commands, touch=self._desktop.touch)

    def _end_panel(self, places: Arrangement) -> list[Gadget]:
        game, commands, scene = self._current.game, self._commands, self.display.scene
        points = partial(self._desktop.open, PointsBox(self._desktop, game))
        buttons = [
            ButtonSpec(atlas.FILM, "Replay", commands.replay_last_game, "watch this game again."),
            ButtonSpec(atlas.AGAIN, "Retry", commands.retry, "this board again, outside the tables."),
            ButtonSpec(atlas.SHEET, "Points", points, "how the score adds up."),
            ButtonSpec(atlas.SCORES, "Scores", commands.scores, "the tables."),
            menu_button(self._desktop),
            ButtonSpec(atlas.NEW, "New", commands.new_game, "start a new game.", "N", fill=CREAM),
        ]
        if game.status is Status.LOST:
            buttons[:0] = [
                undo_button(self.play.controls)._replace(does="go on as practice. It still counts as lost."),
                ButtonSpec(
                    atlas.SHOW_MINES, "Mines", scene.toggle_mines, "show the rest.", chosen=lambda: scene.mines_shown
                ),
            ]
        sheet = score_sheet(game, places.above_buttons) or place_readouts(places.readouts, readouts_of(scene))
        return sheet + button_grid(places.buttons, buttons, touch=self._desktop.touch)
