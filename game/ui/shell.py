"""The desktop as a whole: what the icons, the menu and the shortcuts open."""

from functools import partial
from pathlib import Path

import pyxel

from ..host import Browser, Host
from ..logic import Game, Rules, codes, preset
from ..logic.deal import DEALER
from ..logic.rules import Kind, preset_name
from ..scores import Result
from ..sitting import LAST_GAME, Replay, Sitting, open_replay
from ..storage import read_file
from ..wimp.boxes import Question
from ..wimp.desktop import Desktop
from ..wimp.devices import Frame, Key
from ..wimp.gadgets import Action
from ..wimp.window import Window
from . import menus, slips
from .dialogues import AboutBox, ChoicesBox, CodeBox, StoryBox, complain
from .game_window import SLOW_CELLS
from .help_window import HelpWindow
from .lesson_window import LessonWindow
from .main_window import MainWindow
from .new_game import NewGameBox
from .replay_window import ReplayWindow
from .scores_window import ScoresWindow


class Shell:
    def __init__(self, host: Host, sitting: Sitting) -> None:
        self.host, self.sitting = host, sitting
        self.desktop = Desktop(partial(menus.main_menu, self), self._shortcut, touch=host.touch)
        self.desktop.icon_bar.gadgets = menus.icons(self)
        self.main = MainWindow(self)
        self.desktop.open(self.main)

    def update(self, frame: Frame, ms: int) -> None:
        self.desktop.update(frame, ms)
        self.sitting.autosave(ms)
        if not self.desktop.modal and (notice := self.sitting.vault.notice()):
            complain(self.desktop, notice)

    def pause(self) -> None:
        """The player has been away."""
        self.sitting.paused |= self.sitting.in_progress
        self.sitting.save()

    def _shortcut(self, key: Key) -> None:
        if key.code == pyxel.KEY_F1:
            self.help()
        elif key.code == pyxel.KEY_N:
            self.new_game()
        elif key.code == pyxel.KEY_RETURN and not self.desktop.windows:
            self.desktop.open(self.main)

    def _open(self, window: Window) -> None:
        """In place of any other of its kind."""
        self._close(type(window))
        self.desktop.open(window)

    def _close(self, *kinds: type[Window]) -> None:
        for window in [window for window in self.desktop.windows if isinstance(window, kinds)]:
            window.close()

    # New games

    def choose(self, kind: Kind) -> None:
        rules = self.sitting.game.rules
        if kind is rules.kind and self.desktop.front is not self.main:
            self.desktop.open(self.main)
        else:
            self.new_game(rules if kind is rules.kind else preset(f"{kind}-medium"))

    def new_game(self, rules: Rules | None = None) -> None:
        self._ask_first(lambda: self._open(NewGameBox(self.desktop, rules or self.sitting.game.rules, self._deal)))

    def start(self, rules: Rules, seed: int) -> None:
        self._ask_first(partial(self._deal, rules, seed))

    def retry(self) -> None:
        self._ask_first(lambda: self._begin(self.sitting.game.again()))

    def _ask_first(self, action: Action) -> None:
        if slips.asks_before_new_game(self.sitting):
            text = "A game is in progress. Give it up for a new one? N says yes."
            self._open(Question(self.desktop, "New game", text, "New game", action, pyxel.KEY_N))
        else:
            action()

    def _deal(self, rules: Rules, seed: int) -> None:
        def deal() -> None:
            self._begin(Game(rules, seed))
            self.tell_story()

        if rules.cells > SLOW_CELLS:
            self.desktop.after_hourglass(deal)
        else:
            deal()

    def _begin(self, game: Game) -> None:
        self.sitting.begin(game)
        self.main.show_new_game()
        self._close(LessonWindow, ReplayWindow, ScoresWindow, HelpWindow)
        self.desktop.open(self.main)

    def tell_story(self) -> None:
        if self.sitting.game.rules.walking and self.sitting.choices.story:
            self._open(StoryBox(self.desktop, self.sitting))

    # Windows and boxes

    def about(self) -> None:
        self._open(AboutBox(self.desktop))

    def choices(self) -> None:
        self._open(ChoicesBox(self.desktop, self.sitting))

    def help(self) -> None:
        self._open(HelpWindow(self.desktop, self.lesson))

    def lesson(self) -> None:
        self.main.offering_lesson = False
        self._close(HelpWindow)
        self._open(LessonWindow(self.desktop, self.sitting.choices))

    def scores(self) -> None:
        self._open(ScoresWindow(self.desktop, self.sitting.scores, self.sitting.game.rules, self._replay_entry))

    # Codes and replays

    def code(self) -> str | None:
        game = self.sitting.game
        return (
            codes.encode(game.rules, game.seed) if game.dealer == DEALER and 0 <= game.seed < codes.SEED_LIMIT else None
        )

    def show_code(self) -> None:
        if code := self.code():
            self._open(CodeBox(self.desktop, code, self.host.copy_link if isinstance(self.host, Browser) else None))

    def replay_last_game(self) -> None:
        self._replay_stored(LAST_GAME, "No game has ended yet, so there is none to replay.")

    def _replay_entry(self, result: Result) -> None:
        self._replay_stored(result.replay_file, "The replay of that game has not been kept.")

    def _replay_stored(self, file: str, if_missing: str) -> None:
        def open_it() -> None:
            if replay := self.sitting.vault.load(file, open_replay):  # if it is damaged, the vault says so
                self.watch(replay)

        if file in self.sitting.vault.names():
            self.desktop.after_hourglass(open_it)
        else:
            complain(self.desktop, if_missing)

    def open_file(self, file: Path | bytes) -> None:
        def open_it() -> None:
            try:
                self.watch(open_replay(read_file(file) if isinstance(file, Path) else file))
            except OSError as error:
                complain(self.desktop, f"That file cannot be read: {error.strerror}.")
            except ValueError as error:
                complain(self.desktop, f"That is not a replay that can be shown. {error}")

        self.desktop.after_hourglass(open_it)

    def watch(self, replay: Replay) -> None:
        window = ReplayWindow(self.desktop, replay, self.sitting.choices, self._save_replay)
        self.sitting.scores.begin(window.playback.game, watched=True)
        self._open(window)

    def _save_replay(self, game: Game) -> None:
        try:
            message = self.host.export(f"stormsweeper-{preset_name(game.rules) or 'custom'}-{game.score}", game.dumps())
        except OSError as error:
            message = f"The replay cannot be saved: {error.strerror}."
        complain(self.desktop, message)
