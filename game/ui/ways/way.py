"""What every way of playing is to the shell. docs/architecture.md says how to add one."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum, auto
from typing import Any, NamedTuple, Protocol

from ...logic import Game
from ...platform.host import Host
from ...player.attempt import Attempt
from ...player.playable import GAMES, Filing, Playable
from ...player.saves import Saves
from ...player.session import Session
from ...wimp.gadgets import Action
from ...wimp.menu import Entry
from ...wimp.pen import Sprite
from ...wimp.windows.dialogue import Question
from ...wimp.windows.filer import Painter
from ...words import desktop as words
from ..commands import Commands
from ..requests import Request
from ..session_window import SessionWindow
from ..sharing import Sharing


class Shelf(IntEnum):
    """The rows of the home Filer."""

    GAMES = auto()
    TODAY = auto()
    MORE = auto()


class Glance(NamedTuple):
    """How the thing behind an icon stands."""

    note: str = ""  # under its name, in about nine letters
    marks: tuple[Sprite, ...] = ()  # before the note
    badge: Sprite | None = None  # on the picture's corner


class IconSpec(NamedTuple):
    """An icon in the home Filer."""

    picture: Sprite | Painter  # at most 48×32. A small sprite is doubled
    name: str
    action: Action
    help: str
    glance: Callable[[], Glance] = Glance  # asked after the first frame, once the scores are read
    shelf: Shelf = Shelf.MORE


class Shell(Commands, Protocol):
    """What a way needs of the shell."""

    host: Host
    sharing: Sharing
    playing: "SavedWay"

    def show(self, way: "SavedWay") -> None:
        """Its window takes the place of every other."""

    def show_table(self, table: str | None) -> None:
        """In Scores. None for that of the level being played."""

    def offer(self, request: Request, *, but: "Way") -> bool:
        """To every other way. Returns whether one took it."""


class Way:
    """It offers nothing until it says otherwise. Its module is read at every start, so it imports its windows late."""

    table: str | None = None  # the name of a table of its own, in Scores

    def __init__(self, shell: Shell) -> None:
        self.shell, self.desktop, self.profile = shell, shell.desktop, shell.profile

    def tables(self) -> list[str]:
        """Those that Scores offers."""
        return [self.table] if self.table else []

    def icons(self) -> list[IconSpec]:
        """It must read nothing that is stored: that is for each icon's `glance`."""
        return []

    def menu_entries(self) -> list[Entry]:
        """A touch screen shows only those of the first way, since the home Filer does for the rest."""
        return []

    def shortcuts(self) -> dict[int, Action]:
        """By Pyxel's key."""
        return {}

    def accept(self, request: Request) -> bool:
        """Carry it out, if it is this way's. Returns whether it was."""
        return False


class SavedWay(Way):
    """One with a game in hand, which is saved, resumed and scored. It must give `save_name` and `deal`."""

    save_name: str
    help_heading = ""  # at which Help opens while its game is on the screen
    window: SessionWindow | None = None  # until it is first played

    def deal(self) -> Playable:
        """A new game."""
        raise NotImplementedError

    @property
    def filing(self) -> Filing[Any]:
        """Its games go in its own table, or with none in their levels'."""
        if table := self.table:
            return replace(GAMES, result=lambda game: replace(GAMES.result(game), preset=table, fair=True))
        return GAMES

    def make_window(self, session: Session) -> SessionWindow:
        return SessionWindow(self.shell, session)

    @property
    def session(self) -> Session:
        assert self.window, "only a way that has been played is asked"
        return self.window.session

    # Saves

    def owns(self, save_name: str) -> bool:
        return save_name == self.save_name

    def open_save(self, file: str | None = None) -> bool:
        """One file, or else the latest unless a game is already in hand. Returns whether there now is one."""
        if self.window and not file:
            return True
        if self.window:
            self.session.step_away()
        if session := Session.resume(self.profile, Saves(self.profile.store, self.save_name), self.filing, file):
            self.window = self.make_window(session)
        return session is not None

    def resume(self, save_name: str) -> bool:
        """At a start, go back to what was on the screen. Returns whether that was worth doing."""
        if found := self.open_save():
            self.show()
        return found

    def take_up(self, file: str) -> bool:
        """Change to one of the unfinished games. The one in hand waits in its turn. False if it is gone or damaged."""
        if found := self.open_save(file):
            self.show()
        return found

    # Playing

    def play(self) -> None:
        """Go on with the game in hand, or else start one."""
        if self.open_save():
            self.show()
        else:
            self.start(self.deal())

    def show(self) -> None:
        self.shell.show(self)

    def start(self, playable: Playable, to_beat_ms: int = 0) -> None:
        """It gives up the game in hand, with no question."""
        if self.window:
            self.session.begin(playable, to_beat_ms)
            self.window.follow()
        else:
            self._begin_session(playable, to_beat_ms)
        self.session.save()
        self.show()

    def take_in_hand(self) -> None:
        """The saved game or else a new one, without showing it."""
        if not self.open_save():
            self._begin_session(self.deal())

    def _begin_session(self, playable: Playable, to_beat_ms: int = 0) -> None:
        attempt = Attempt.fresh(self.filing, playable, to_beat_ms)
        self.window = self.make_window(Session(self.profile, Saves(self.profile.store, self.save_name), attempt))

    def ask_first(self, start: Action) -> None:
        """If that would give up a game, which is then shown behind the question."""
        if not (self.open_save() and self.session.unfinished):
            start()
            return
        if self.window not in self.desktop.windows:
            self.show()
        self.shell.open_window(Question(self.desktop, "New game", words.GIVE_UP, start))

    def new_game(self) -> None:
        self.ask_first(lambda: self.start(self.deal()))

    def retry(self) -> None:
        session = self.session
        self.ask_first(lambda: self.start(Game.from_setup(session.game.setup), session.attempt.to_beat_ms))

    def share_result(self) -> None:
        self.shell.sharing.share_result(self.session.result(), self.session.game.rules)
