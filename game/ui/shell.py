"""The desktop as a whole: what the icons, the menu and the shortcuts open."""

from functools import partial

import pyxel

from ..logic import Game
from ..logic.state.position import Status
from ..platform.browser import Browser
from ..platform.host import Host
from ..platform.modes import Mode, mode_text
from ..player.profile import Profile
from ..player.saves import save_name
from ..player.shared_boards import read_shared
from ..wimp.desktop import Desktop
from ..wimp.devices import ACCEPT, PASTE, Frame, Key
from ..wimp.gadgets import Action
from ..wimp.geometry import Screen
from ..wimp.menu import Menu
from ..wimp.window import Window
from ..wimp.windows.dialogue import Note
from ..words import messages, storage
from ..words.scores.results import table_title
from . import icon_bar
from .art.backdrop import draw_backdrop
from .home import Home
from .main_menu import main_menu
from .notices import show_error
from .requests import FirstStart, OpenBook, Request
from .sharing import Sharing
from .ways.all_ways import WAYS
from .ways.way import IconSpec, SavedWay, Way


class Shell:
    """Windows that are seldom wanted are imported when they are, which brings the first frame sooner."""

    def __init__(self, host: Host, profile: Profile, screen: Screen) -> None:
        self.host, self.profile = host, profile
        self.desktop = Desktop(screen, self._menu, self._shortcut, draw_backdrop, touch=host.touch)
        self.sharing = Sharing(self, host)
        self._ways = [way(self) for way in WAYS]
        self._saved_ways = [way for way in self._ways if isinstance(way, SavedWay)]
        self._home = self.playing = self._saved_ways[0]
        self._game_was_open = False
        self.resize(screen)

    def start(self, request: Request | None) -> None:
        """With what was asked for, or the game that was last on the screen, or else the home Filer."""
        name = self.profile.choices.last_save
        if request is not None or not name:
            self.open(FirstStart() if request is None else request)
        elif not ((way := self._owner_of(name)) and way.resume(name)):
            self._home.take_in_hand()
            self.go_home()

    def update(self, frame: Frame, ms: int) -> None:
        self.desktop.update(frame, ms)
        self.profile.work(ms)
        for way in self._saved_ways:
            if way.window:
                way.session.autosave(ms)
        # Closing a game leads home. So does closing anything by touch, where there is no icon bar to open it from.
        if not self.desktop.windows and (self._game_was_open or self.desktop.touch):
            self.go_home()
        self._game_was_open = self.playing.window in self.desktop.windows

    def step_away(self) -> None:
        """Pause and save every game."""
        for way in self._saved_ways:
            if way.window:
                way.session.step_away()

    @property
    def game(self) -> Game:
        return self.playing.session.game

    @property
    def between_games(self) -> bool:
        """Whether the window in front shows a game that has ended. One that has not begun may be being studied."""
        return self.desktop.front is self.playing.window and self.playing.session.playable.status is not Status.PLAYING

    @property
    def closable(self) -> int:
        """How many things a browser's Back can close, one after another."""
        desktop = self.desktop
        windows = max(0, len(desktop.windows) - 1) if desktop.touch else len(desktop.windows)
        return windows + 1 if desktop.menu else windows

    # The screen

    @property
    def mode(self) -> Mode:
        return self.desktop.screen.w, self.desktop.screen.h

    def resize(self, screen: Screen) -> None:
        self.desktop.resize(screen)
        self.desktop.icon_bar.gadgets = icon_bar.icons(self)

    def _set_mode(self, mode: Mode) -> None:
        self.profile.choices.mode = mode_text(mode)
        self.profile.save_choices()
        self.resize(Screen(*mode))

    # The ways

    def open(self, request: Request) -> None:
        if not self.offer(request, but=self._home):
            self._home.accept(request)

    def offer(self, request: Request, *, but: Way) -> bool:
        return any(way.accept(request) for way in self._ways if way is not but)

    def show(self, way: SavedWay) -> None:
        assert way.window
        self._close_windows(but=way.window)
        self.playing = way
        self.desktop.open(way.window)
        if self.profile.choices.last_save != way.save_name:
            self.profile.choices.last_save = way.save_name
            self.profile.save_choices()

    def go_home(self) -> None:
        if not (home := next((window for window in self.desktop.windows if isinstance(window, Home)), None)):
            came_from = self.playing.window if self.playing.window in self.desktop.windows else None
            home = Home(self, self._icons, came_from)
        self._close_windows(but=home)
        self.desktop.open(home)

    def _icons(self) -> list[IconSpec]:
        """The latest way's come first on their shelf."""
        return [icon for way in reversed(self._ways) for icon in way.icons()]

    def _close_windows(self, *, but: Window) -> None:
        for window in list(self.desktop.windows):
            if window is not but and not window.modal:
                window.close()

    def show_game(self) -> None:
        self.show(self.playing)

    def new_game(self) -> None:
        self.playing.new_game()

    def retry(self) -> None:
        self.playing.retry()

    def share_result(self) -> None:
        self.playing.share_result()

    def take_up(self, file: str) -> None:
        if not ((way := self._owner_of(save_name(file) or "")) and way.take_up(file)):
            self.open_window(Note(self.desktop, "Other games", storage.SAVE_HAS_GONE))

    def _owner_of(self, name: str) -> SavedWay | None:
        return next((way for way in self._saved_ways if way.owns(name)), None)

    def open_code(self, text: str) -> None:
        try:
            shared = read_shared(text)
        except ValueError as error:
            show_error(self.desktop, str(error) if text else messages.NOTHING_PASTED)
        else:
            self.open(shared)

    # The menu and the keys

    def _menu(self) -> Menu:
        ways = self._ways[:1] if self.desktop.touch else self._ways
        of_ways = [entry for way in ways for entry in way.menu_entries()]
        assert self.playing.window
        share = self.sharing.menu(self.playing.session)
        menu = main_menu(self, of_ways, self.playing.window, share, can_quit=not isinstance(self.host, Browser))
        return menu._replace(title=table_title(self.playing.table)) if self.playing.table else menu

    def _shortcut(self, key: Key) -> None:
        actions: dict[int, Action] = {
            pyxel.KEY_F1: self.help,
            pyxel.KEY_G: self.go_home,
            PASTE: partial(self.open_code, key.typed),
        }
        for way in self._ways:
            actions |= way.shortcuts()
        if action := actions.get(key.code):
            action()
        elif key.code in ACCEPT and not self.desktop.windows:
            self.show_game()

    # Windows and boxes

    def open_window(self, window: Window) -> None:
        for other in list(self.desktop.windows):
            if type(other) is type(window):
                other.close()
        self.desktop.open(window)

    def about(self) -> None:
        from .dialogues.program_boxes import AboutBox

        self.open_window(AboutBox(self.desktop))

    def choices(self) -> None:
        from .dialogues.program_boxes import ChoicesBox

        self.open_window(
            ChoicesBox(self.desktop, self.profile, None if isinstance(self.host, Browser) else self._set_mode)
        )

    def help(self) -> None:
        from .dialogues.help_window import HelpWindow

        heading = self.playing.help_heading if self.playing.window in self.desktop.windows else ""
        self.open_window(HelpWindow(self.desktop, partial(self.open, OpenBook()), heading))

    def scores(self) -> None:
        self.show_table(self.playing.table)

    def show_table(self, table: str | None) -> None:
        from .scores.scores_window import ScoresWindow

        tables = [table for way in self._ways for table in way.tables()]
        self.open_window(ScoresWindow(self, self.sharing, tables, table))
