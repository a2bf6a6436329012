"""The replay viewer."""

from collections.abc import Callable

import pyxel

from ...logic import Game
from ...logic.events import Event, EventKind
from ...logic.moves import parse
from ...logic.position import Status
from ...logic.records.record import Record
from ...player.choices import Choices
from ...player.replays import start_playback
from ...wimp.desktop import Desktop
from ...wimp.devices import ACTIVATE, CANCEL, Key, Pointer
from ...wimp.gadgets import Action, Gadget
from ...wimp.menu import Entry, Menu
from ...wimp.window import Window
from ..art import atlas
from ..board.scene import Scene
from ..board.view import BoardView, Cursor
from ..panels.arrangement import Arrangement
from ..panels.buttons import ButtonSpec, button_grid, menu_button
from ..panels.display import GameDisplay
from ..panels.readouts import place_readouts, readouts_of
from ..words import messages

SPEEDS = 1, 2, 4, 8
OPENING_MS = 700  # to see the board before the first move, which is made at 0
MOVES_A_FRAME = 20
_ACTS = EventKind.DETONATED, EventKind.QUERIED, EventKind.CLEARED, EventKind.RENEWED, EventKind.LOST


class ReplayWindow(Window):
    resizable = True

    def __init__(self, desktop: Desktop, replay: Record, choices: Choices, save: Callable[[Game], None]) -> None:
        super().__init__(desktop, f"Replay of {messages.title(replay.setup.rules)}")
        self._desktop, self._replay, self._choices = desktop, replay, choices
        self._save: Action = lambda: save(start_playback(replay).finish())
        self.speed = 1
        self.display = GameDisplay(desktop, self, self._rewind(), self._panel)

    def _rewind(self) -> BoardView:
        self.playback = start_playback(self._replay)
        self.playing, self._opening = True, OPENING_MS
        game = self.playback.game
        return BoardView(Scene(game, self._choices, self._desktop.pointer.now))

    def restart(self) -> None:
        self.display.show_view(self._rewind())

    def lay_out(self) -> None:
        self.display.lay_out()

    def hover(self, gadget: Gadget | None, pointer: Pointer) -> None:
        self.display.hover(gadget, pointer)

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
        if self.playing and self.in_front:
            self._opening -= ms
            if self._opening <= 0:
                self._run(ms * self.speed)
        self.display.scene.tick(now)
        self.display.show(self.display.scene.status)

    def _run(self, ms: int) -> None:
        playback = self.playback
        until = playback.game.elapsed_ms + ms
        for _ in range(MOVES_A_FRAME):
            if playback.finished:
                self.playing = False
            elif playback.next_ms <= until:
                self._show(playback.step())
                continue
            self.display.scene.show(playback.wait(until - playback.game.elapsed_ms))
            break

    def _show(self, events: list[Event]) -> None:
        self.display.scene.show(events)
        if not self.display.scene.game.player and any(event.kind in _ACTS for event in events):
            _, move = self.playback.record.moves[self.playback.moves_made - 1]
            cell = parse(move).at
            self.display.view.bring_into_view(cell)
            self.display.view.cursors = [Cursor(cell)] if self.display.scene.game.status is Status.PLAYING else []

    def key(self, key: Key) -> bool:
        self.display.scene.finale.skip()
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
                *self.display.menu_entries(),
                Entry("Save", self._save, ruled=True),
                Entry("Close", self.close),
            ],
        )

    def _panel(self, places: Arrangement) -> list[Gadget]:
        buttons = [
            ButtonSpec(
                lambda pen: atlas.PAUSE if self.playing else atlas.PLAY, "Play", self.toggle_play, "or pause.", "Space"
            ),
            ButtonSpec(atlas.NEXT, "Step", self.step, "to the next move.", "right arrow"),
            ButtonSpec(lambda pen: f"{self.speed}×", "Speed", self.change_speed, "of the replay.", "up, down"),
            ButtonSpec(atlas.AGAIN, "Restart", self.restart, "back to the start.", "left arrow"),
            ButtonSpec(atlas.DISC, "Save", self._save, "this replay as a file.", "S"),
            menu_button(self._desktop),
            ButtonSpec(atlas.LEAVE, "Close", self.close, "the replay.", "Escape"),
        ]
        readouts = place_readouts(places.readouts, readouts_of(self.display.scene))
        return readouts + button_grid(places.buttons, buttons, touch=self._desktop.touch)
