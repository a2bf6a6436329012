"""The window of the game in hand: it adds the end of a game, the menu and the offer of the lesson."""

from functools import partial
from typing import TYPE_CHECKING

import pyxel

from ..logic.position import Status
from ..wimp.colours import CREAM, WHITE
from ..wimp.devices import ACCEPT, Key
from ..wimp.gadgets import Gadget, PushButton
from ..wimp.geometry import Rect
from . import atlas, narrator, panel
from .dialogues import NameBox
from .panel import Control
from .play_window import PlayWindow
from .score_panel import score_lines

if TYPE_CHECKING:
    from .shell import Shell

OFFER = "New here? There are no flags.\nTry the two-minute lesson (L)."


class MainWindow(PlayWindow):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell.desktop, shell.sitting)
        self._shell = shell
        self.offering_lesson = False
        self._greet()

    def show_new_game(self) -> None:
        self.offering_lesson = False
        super().show_new_game()
        self._greet()

    def _greet(self) -> None:
        """Work out what to say until the first move."""
        game, code = self.sitting.game, self._shell.code()
        if not game.started and self.sitting.scores.played_before(game):
            advice = "Played before, so it enters no table."
        elif self.sitting.choices.aim_first:
            advice = "Tap a cell, then press a tool."
        elif game.player:
            advice = "Step with the arrows, or click a cell."
        else:
            advice = "Left button clears, right detonates."
        self._greeting = advice + (f"\nCode {code}" if code and len(code) < 35 else "")

    def words(self) -> str:
        if self.sitting.game.started or self.sitting.paused or self.scene.news:
            return super().words()
        return OFFER if self.offering_lesson else self._greeting

    def panel_state(self) -> bool:
        """Whether the offer is on show. Any other words need its button's room."""
        return self.status.lines == OFFER.splitlines()

    def lay_out(self) -> None:
        super().lay_out()
        self.status.fill = CREAM if self.panel_state() else WHITE
        if self.panel_state():
            self.gadgets.append(
                PushButton(Rect(panel.LEFT, self.status.rect.y + 2, panel.WIDTH, 21), "Lesson", self._shell.lesson)
            )

    def tick(self, now: int, ms: int) -> None:
        game = self.sitting.game
        self.title = narrator.title(game.rules) + (
            ", practice" if game.practice else ", Fair off" * (not game.rules.fair)
        )
        self.offering_lesson &= not game.started
        super().tick(now, ms)
        if self.sitting.entry and self.scene.finale_began is None:
            (result, place), self.sitting.entry = self.sitting.entry, None
            self.desktop.open(NameBox(self.desktop, self.sitting, result, place))

    def key(self, key: Key) -> bool:
        over = self.sitting.game.status is not Status.PLAYING and self.scene.finale_began is None
        if over and key.code in ACCEPT:
            self._shell.new_game()
        elif self.offering_lesson and key.code == pyxel.KEY_L:
            self._shell.lesson()
        else:
            return super().key(key)
        return True

    def panel(self) -> list[Gadget]:
        game, shell, scene = self.sitting.game, self._shell, self.scene
        if game.status is Status.PLAYING:
            return super().panel()
        if game.status is Status.LOST:
            undo = "Undo (U): go on as practice. The game stays on record as lost."
            first = [
                Control(atlas.UNDO, partial(self.controls.play, "undo"), undo),
                Control(atlas.SHOW_MINES, scene.toggle_mines, "Show the other mines.", lambda: scene.mines_shown),
            ]
        else:
            first = [
                Control(atlas.FILM, shell.replay_last_game, "Watch a replay of this game."),
                Control(atlas.AGAIN, shell.retry, "Retry this board, outside the tables."),
            ]
        rows = [
            first,
            [Control(atlas.SCORES, shell.scores, "The score tables."), self.menu_button()],
            [Control("New", shell.new_game, "Start a new game (N).", fill=CREAM)],
        ]
        lines = score_lines(game)
        return lines + panel.buttons(lines[-1].rect.bottom + 1, self.panel_bottom, rows)
