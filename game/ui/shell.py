"""The desktop as a whole: what the icons, the menu and the shortcuts open."""

from functools import partial
from pathlib import Path

import pyxel

from ..logic import Game, Rules, preset
from ..logic.levels import DEFAULT_PRESET, USUAL_LEVELS, preset_name
from ..logic.position import Status
from ..logic.records import codes
from ..logic.records.record import Record
from ..logic.rules import Kind
from ..player.choices import Choices
from ..player.current_game import LAST_GAME, CurrentGame, fresh_seed
from ..player.host import Browser, Host
from ..player.modes import Mode
from ..player.replays import open_replay
from ..player.scores import Result
from ..player.storage import read_file
from ..wimp.boxes import Question
from ..wimp.desktop import Desktop
from ..wimp.devices import Frame, Key
from ..wimp.gadgets import Action
from ..wimp.geometry import Screen
from ..wimp.menu import Menu
from ..wimp.window import Window
from .controls import slips
from .panels.display import SLOW_CELLS
from .windows import menus
from .windows.dialogues import AboutBox, ChoicesBox, CodeBox, StoryBox, show_error
from .windows.help_window import HelpWindow
from .windows.lesson_window import LessonWindow
from .windows.main_window import MainWindow
from .windows.new_game import NewGameBox
from .windows.replay_window import ReplayWindow
from .windows.scores_window import ScoresWindow
from .words.stories import STORIES


class Shell:
    def __init__(self, host: Host, current: CurrentGame, screen: Screen) -> None:
        self.screen = screen
        self.host, self.current = host, current
        self.desktop = Desktop(self._menu, self._shortcut, touch=host.touch)
        self.desktop.icon_bar.gadgets = menus.icons(self, self.desktop.open_menu)
        self.main = MainWindow(self.desktop, current, self)
        self.show_game()

    def update(self, frame: Frame, ms: int) -> None:
        self.desktop.update(frame, ms)
        self.current.autosave(ms)

    @property
    def mode(self) -> Mode:
        return self.screen.w, self.screen.h

    def resize(self, screen: Screen) -> None:
        self.screen = screen

    def show_game(self) -> None:
        self.desktop.open(self.main)

    def _menu(self) -> Menu:
        game_entries = self.main.menu_entries() if self.main.in_front else []
        return menus.main_menu(self, self.host, self.current.game, game_entries)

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
        rules = self.current.game.rules
        if kind is rules.kind and self.desktop.front is not self.main:
            self.desktop.open(self.main)
        else:
            self.new_game(rules if kind is rules.kind else USUAL_LEVELS[kind].rules)

    def new_game(self, rules: Rules | None = None) -> None:
        self._ask_first(lambda: self._open(NewGameBox(self.desktop, rules or self.current.game.rules, self._deal)))

    def start(self, rules: Rules, seed: int) -> None:
        self._ask_first(partial(self._deal, rules, seed))

    def retry(self) -> None:
        self._ask_first(lambda: self._begin(Game.from_setup(self.current.game.setup)))

    def _ask_first(self, action: Action) -> None:
        if slips.asks_before_new_game(self.current):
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
        self.current.begin(game)
        self.main.show_new_game()
        self._close(LessonWindow, ReplayWindow, ScoresWindow, HelpWindow)
        self.desktop.open(self.main)

    def tell_story(self) -> None:
        if self.current.game.rules.kind in STORIES and self.current.choices.story:
            self._open(StoryBox(self.desktop, self.current))

    # Windows and boxes

    def about(self) -> None:
        self._open(AboutBox(self.desktop))

    def choices(self) -> None:
        self._open(ChoicesBox(self.desktop, self.current))

    def help(self) -> None:
        self._open(HelpWindow(self.desktop, self.lesson))

    def lesson(self) -> None:
        self.main.offering_lesson = False
        self._close(HelpWindow)
        self._open(LessonWindow(self.desktop, self.current.choices))

    def scores(self) -> None:
        self._open(ScoresWindow(self.desktop, self.current.scores, self.current.game.rules, self._replay_entry))

    # Codes and replays

    def show_code(self) -> None:
        if code := codes.code_of(self.current.game.setup):
            self._open(CodeBox(self.desktop, code, self.host.copy_link if isinstance(self.host, Browser) else None))

    def replay_last_game(self) -> None:
        self._replay_stored(LAST_GAME, "No game has ended yet, so there is none to replay.")

    def _replay_entry(self, result: Result) -> None:
        self._replay_stored(result.replay_file, "The replay of that game has not been kept.")

    def _replay_stored(self, file: str, if_missing: str) -> None:
        def open_it() -> None:
            if replay := self.current.store.load(file, open_replay):  # if it is damaged, the store says so
                self.watch(replay)

        if file in self.current.store.names():
            self.desktop.after_hourglass(open_it)
        else:
            show_error(self.desktop, if_missing)

    def open_file(self, file: Path | bytes) -> None:
        def open_it() -> None:
            try:
                self.watch(open_replay(read_file(file) if isinstance(file, Path) else file))
            except OSError as error:
                show_error(self.desktop, f"That file cannot be read: {error.strerror}.")
            except ValueError as error:
                show_error(self.desktop, f"That is not a replay that can be shown. {error}")

        self.desktop.after_hourglass(open_it)

    def watch(self, replay: Record) -> None:
        window = ReplayWindow(self.desktop, replay, self.current.choices, self._save_replay)
        self.current.scores.begin(window.playback.game, watched=True)
        self._open(window)

    def _save_replay(self, game: Game) -> None:
        try:
            message = self.host.export(f"stormsweeper-{preset_name(game.rules) or 'custom'}-{game.score}", game.dumps())
        except OSError as error:
            message = f"The replay cannot be saved: {error.strerror}."
        show_error(self.desktop, message)


def open_shell(host: Host, choices: Choices, screen: Screen, deal: tuple[Rules, int] | None) -> Shell:
    """Resume the game in hand. Another that was asked for replaces it only as a new game would: by asking."""
    current = CurrentGame.resume(host.store, choices)
    if current and current.game.status is not Status.WON and (current.in_progress or deal is None):
        shell = Shell(host, current, screen)
        if deal and deal != (current.game.rules, current.game.seed):
            shell.start(*deal)
        return shell
    rules, seed = deal or (current.game.rules if current else preset(DEFAULT_PRESET), fresh_seed())
    shell = Shell(host, CurrentGame(host.store, choices, Game(rules, seed)), screen)
    shell.tell_story()
    if not choices.lesson_offered:
        shell.main.offering_lesson = choices.lesson_offered = True
        choices.save(host.store)
    return shell
