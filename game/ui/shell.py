"""The desktop as a whole: what the icons, the menu and the shortcuts open."""

from functools import partial
from pathlib import Path

import pyxel

from ..logic import Game, Rules
from ..logic.levels import FIRST_LEVELS, LEVELS, level_of
from ..logic.position import Status
from ..logic.records import codes
from ..logic.records.record import Record
from ..logic.rules import Kind
from ..player.choices import Choices
from ..player.current_game import CurrentGame, fresh_seed
from ..player.host import Browser, Host
from ..player.modes import Mode, mode_text
from ..wimp.boxes import Note, Question
from ..wimp.desktop import Desktop
from ..wimp.devices import ACCEPT, PASTE, Frame, Key
from ..wimp.gadgets import Action
from ..wimp.geometry import Screen
from ..wimp.menu import Menu
from ..wimp.window import Window
from .controls import slips
from .sharing import Sharing
from .windows import icon_bar, menus
from .windows.dialogues import AboutBox, ChoicesBox, StoryBox, show_error
from .windows.help_window import HelpWindow
from .windows.lesson_window import ChaptersBox, LessonWindow
from .windows.main_window import MainWindow
from .windows.new_game import NewGameBox
from .windows.replay_window import ReplayWindow
from .windows.scores_window import ScoresWindow
from .words import messages
from .words.stories import STORIES

SLOW_CELLS = 2000  # a larger board takes long enough to deal for the hourglass to be shown


class Shell:
    def __init__(self, host: Host, current: CurrentGame, screen: Screen) -> None:
        self.host, self.current = host, current
        self.desktop = Desktop(screen, self._menu, self._shortcut, touch=host.touch)
        self.sharing = Sharing(self.desktop, host, current, self.watch)
        self.main = MainWindow(self.desktop, current, self)
        self.resize(screen)
        self.show_game()

    def update(self, frame: Frame, ms: int) -> None:
        self.desktop.update(frame, ms)
        self.current.autosave(ms)
        if self.desktop.touch and not self.desktop.windows:  # there is no icon bar to open one from
            self.show_game()

    @property
    def mode(self) -> Mode:
        return self.desktop.screen.w, self.desktop.screen.h

    def resize(self, screen: Screen) -> None:
        self.desktop.resize(screen)
        self.desktop.icon_bar.gadgets = icon_bar.icons(self, self.desktop)

    def _set_mode(self, mode: Mode) -> None:
        self.current.choices.mode = mode_text(mode)
        self.current.choices.save(self.current.store)
        self.resize(Screen(*mode))

    def show_game(self) -> None:
        self.desktop.open(self.main)

    def _menu(self) -> Menu:
        game_entries = self.main.menu_entries() if self.main.in_front else []
        can_quit = not isinstance(self.host, Browser)
        return menus.main_menu(self, self.current, game_entries, self.sharing.menu(), can_quit=can_quit)

    def _shortcut(self, key: Key) -> None:
        if key.code == pyxel.KEY_F1:
            self.help()
        elif key.code == pyxel.KEY_N:
            self.new_game()
        elif key.code == PASTE:
            self.start_code(key.typed)
        elif key.code in ACCEPT and not self.desktop.windows:
            self.show_game()

    def _open(self, window: Window) -> None:
        """In place of any other of its kind."""
        self._close(type(window))
        self.desktop.open(window)

    def _close(self, *kinds: type[Window]) -> None:
        for window in [window for window in self.desktop.windows if isinstance(window, kinds)]:
            window.close()

    # New games

    def choose(self, kind: Kind) -> None:
        if kind is self.current.game.rules.kind and not self.main.in_front:
            self.show_game()
        else:
            self.start(_last_level(self.current.choices, kind), fresh_seed())

    def new_game(self) -> None:
        box = NewGameBox(self.desktop, self.current.game.rules, self._deal, self.host.paste_text)
        self._ask_first(partial(self._open, box))

    def start(self, rules: Rules, seed: int) -> None:
        self._ask_first(partial(self._deal, rules, seed))

    def start_code(self, text: str) -> None:
        try:
            self.start(*codes.decode(text))
        except ValueError as error:
            show_error(self.desktop, str(error) if text else messages.NOTHING_PASTED)

    def retry(self) -> None:
        self._ask_first(lambda: self._begin(Game.from_setup(self.current.game.setup)))

    def take_up(self, file: str) -> None:
        if self.current.take_up(file):
            self._show_new_game()
        else:
            self._open(Note(self.desktop, "Other games", "That game is no longer there."))

    def _ask_first(self, action: Action) -> None:
        if slips.asks_before_new_game(self.current):
            self._open(Question(self.desktop, "New game", "Give up the game in progress for a new one?", action))
        else:
            action()

    def _deal(self, rules: Rules, seed: int) -> None:
        def deal() -> None:
            self._begin(Game(rules, seed))
            self.introduce_game()

        if rules.cells > SLOW_CELLS:
            self.desktop.after_hourglass(deal)
        else:
            deal()

    def _begin(self, game: Game) -> None:
        self.current.begin(game)
        self._show_new_game()

    def _show_new_game(self) -> None:
        self.main.show_new_game()
        self._close(LessonWindow, ReplayWindow, ScoresWindow, HelpWindow)
        self.show_game()

    def introduce_game(self) -> None:
        """Remember a fresh game's level for its icon, and tell its story."""
        rules, choices = self.current.game.rules, self.current.choices
        if (level := level_of(rules)) and not level.retired:
            setattr(choices, f"{rules.kind}_level", level.name)
            choices.save(self.current.store)
        if rules.kind in STORIES and choices.story:
            self._open(StoryBox(self.desktop, self.current))

    # Windows and boxes

    def about(self) -> None:
        self._open(AboutBox(self.desktop))

    def choices(self) -> None:
        self._open(ChoicesBox(self.desktop, self.current, None if isinstance(self.host, Browser) else self._set_mode))

    def help(self) -> None:
        self._open(HelpWindow(self.desktop, self.chapters))

    def chapters(self) -> None:
        self._open(ChaptersBox(self.desktop, self.lesson))

    def lesson(self, chapter: int = 0) -> None:
        self.main.offering_lesson = False
        self._close(HelpWindow)
        self._open(LessonWindow(self.desktop, self.current.choices, chapter))

    def scores(self) -> None:
        self._open(ScoresWindow(self.desktop, self.current.scores, self.current.game.rules, self.sharing.replay_entry))

    def replay_last_game(self) -> None:
        self.sharing.replay_last_game()

    def open_file(self, file: Path | bytes) -> None:
        self.sharing.open_file(file)

    def watch(self, replay: Record) -> None:
        window = ReplayWindow(self.desktop, replay, self.current.choices, self.sharing.save_replay)
        self.current.scores.begin(window.playback.game, watched=True)
        self._open(window)


def _last_level(choices: Choices, kind: Kind) -> Rules:
    level = LEVELS.get(getattr(choices, f"{kind}_level"))
    return (level if level and level.rules.kind is kind else FIRST_LEVELS[kind]).rules


def open_shell(host: Host, choices: Choices, screen: Screen, deal: tuple[Rules, int] | None) -> Shell:
    """Resume the game in hand. Another that was asked for replaces it only as a new game would: by asking."""
    current = CurrentGame.resume(host.store, choices)
    if current and current.game.status is not Status.WON and (current.in_progress or deal is None):
        shell = Shell(host, current, screen)
        if deal and deal != (current.game.rules, current.game.seed):
            shell.start(*deal)
        return shell
    rules, seed = deal or (current.game.rules if current else _last_level(choices, Kind.STORM), fresh_seed())
    shell = Shell(host, CurrentGame(host.store, choices, Game(rules, seed)), screen)
    shell.introduce_game()
    if not choices.lesson_offered:
        shell.main.offering_lesson = choices.lesson_offered = True
        choices.save(host.store)
    return shell
