"""The replay viewer."""

from collections.abc import Callable

import pyxel

from ..choices import Choices
from ..logic import Game
from ..logic.events import Event, Happening
from ..logic.moves import parse
from ..logic.position import Status
from ..sitting import Replay
from ..wimp.desktop import Desktop
from ..wimp.devices import ACTIVATE, CANCEL, Key
from ..wimp.gadgets import Action, Gadget
from ..wimp.menu import Entry, Menu
from . import atlas, narrator, panel
from .board_view import BoardView, Cursor
from .game_window import GameWindow, first_zoom
from .panel import Control
from .scene import Scene

SPEEDS = 1, 2, 4, 8
OPENING_MS = 700  # to see the board before the first move, which is made at 0
MOVES_A_FRAME = 20
_ACTS = Happening.DETONATED, Happening.QUERIED, Happening.CLEARED, Happening.RENEWED, Happening.LOST


class ReplayWindow(GameWindow):
    def __init__(self, desktop: Desktop, replay: Replay, choices: Choices, save: Callable[[Game], None]) -> None:
        self._replay, self._choices = replay, choices
        self._save: Action = lambda: save(Game.from_record(replay))
        self.speed = 1
        self._rewind(desktop)
        super().__init__(desktop, f"Replay of {narrator.title(self.playback.game.rules)}", self.view)

    def _rewind(self, desktop: Desktop) -> None:
        self.playback = Game.playback(self._replay)
        game = self.playback.game
        zoom = first_zoom(game.rules, touch=desktop.touch)
        self.view = BoardView(Scene(game, self._choices, zoom, desktop.pointer.now))
        self.playing, self._opening = True, OPENING_MS

    def restart(self) -> None:
        self._rewind(self.desktop)

    def toggle_play(self) -> None:
        if self.playback.finished:
            self.restart()
        else:
            self.playing = not self.playing

    def step(self) -> None:
        self.playing, self._opening = False, 0
        if not self.playback.finished:
            self._show(self.playback.step())

    def change_speed(self, way: int = 1) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + way) % len(SPEEDS)]

    def tick(self, now: int, ms: int) -> None:
        if self.playing and self.desktop.front is self:
            self._opening -= ms
            if self._opening <= 0:
                self._run(ms * self.speed)
        super().tick(now, ms)

    def _run(self, ms: int) -> None:
        playback = self.playback
        until = playback.game.elapsed_ms + ms
        for _ in range(MOVES_A_FRAME):
            if playback.finished:
                self.playing = False
            elif playback.next_ms <= until:
                self._show(playback.step())
                continue
            self.scene.show(playback.wait(until - playback.game.elapsed_ms))
            break

    def _show(self, events: list[Event]) -> None:
        self.scene.show(events)
        if not self.scene.game.player and any(event.kind in _ACTS for event in events):
            _, move = self.playback.record.moves[self.playback.moves_made - 1]
            self.scene.spotlight = cell = parse(move).at
            self.view.cursors = [Cursor(cell)] * (self.scene.game.status is Status.PLAYING)

    def key(self, key: Key) -> bool:
        self.scene.finale_began = None
        actions: dict[tuple[int, ...], Action] = {
            (*ACTIVATE, pyxel.KEY_P): self.toggle_play,
            (pyxel.KEY_RIGHT,): self.step,
            (pyxel.KEY_UP,): self.change_speed,
            (pyxel.KEY_DOWN,): lambda: self.change_speed(-1),
            (pyxel.KEY_LEFT, pyxel.KEY_R): self.restart,
            (pyxel.KEY_S, pyxel.GAMEPAD1_BUTTON_Y): self._save,
            CANCEL: self.close,
        }
        action = key.look_up(actions)
        if action and (not key.repeat or key.code == pyxel.KEY_RIGHT):
            action()
        return action is not None

    def menu(self) -> Menu:
        entries = [
            Entry("Play", self.toggle_play, ticked=self.playing),
            Entry("Step", self.step),
            Entry("Restart", self.restart),
        ]
        return Menu(
            "Replay",
            [
                *entries,
                *self.view_entries(),
                Entry("Save", self._save, ruled=True),
                Entry("Close", self.close),
            ],
        )

    def panel(self) -> list[Gadget]:
        playback = self.playback
        gadgets = panel.readouts(playback.game)
        moves = len(playback.record.moves)
        progress = panel.Readout(
            gadgets[-1].rect.bottom - 1, atlas.CHOSEN, lambda: playback.moves_made, f"Moves made, of {moves}."
        )
        rows = [
            [
                Control(
                    lambda pen: atlas.PAUSE if self.playing else atlas.PLAY,
                    self.toggle_play,
                    "Play or pause (Space).",
                ),
                Control(atlas.NEXT, self.step, "Step to the next move (right arrow)."),
            ],
            [
                Control(lambda pen: f"{self.speed}×", self.change_speed, "Speed (up and down arrows)."),
                Control(atlas.AGAIN, self.restart, "Back to the start (left arrow)."),
            ],
            [
                Control(atlas.DISC, self._save, "Save this replay as a file (S)."),
                self.menu_button(),
            ],
            [Control("Close", self.close, "Close the replay (Escape).")],
        ]
        return [*gadgets, progress, *panel.buttons(progress.rect.bottom + 1, self.panel_bottom, rows)]
