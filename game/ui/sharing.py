"""What goes in and out of the program: game codes, results, replays and backups."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..logic import Game, Rules
from ..logic.levels import preset_name
from ..logic.state.position import Status
from ..platform.browser import Browser
from ..platform.files import GivenFile
from ..platform.host import Host
from ..player.review.replays import open_replay
from ..player.scores.results import Result
from ..player.scores.scores import LAST_GAME
from ..player.session import Session
from ..player.shared_boards import link_time
from ..store.folder import read_file
from ..wimp.menu import Entry, Menu
from ..wimp.windows.dialogue import Note
from ..words import desktop, storage
from ..words.platform import exported
from ..words.scores import results
from .commands import Commands
from .dialogues.share_boxes import CodeBox, ShareBox
from .notices import show_error
from .requests import PlayPuzzle, Watch, WatchResult

T = TypeVar("T")


class Sharing:
    def __init__(self, commands: Commands, host: Host) -> None:
        self._commands, self._host = commands, host
        self._desktop, self._profile, self._store = commands.desktop, commands.profile, commands.profile.store

    def menu(self, playing: Session) -> Menu:
        code = playing.attempt.result().code
        entries = [
            Entry("Game code", partial(self.show_code, code), available=bool(code)),
            Entry("Result", self._commands.share_result, available=playing.playable.status is not Status.PLAYING),
            Entry("Replay last", partial(self._commands.open, WatchResult(None))),
            Entry("Open replay", partial(self._ask_for_file, "replay")),
            Entry("Open puzzle", partial(self._ask_for_file, "puzzle")),
            Entry(desktop.BACK_UP, self.back_up, ruled=True),
            Entry("Restore", partial(self._ask_for_file, "backup")),
        ]
        return Menu("Share", entries)

    # Codes and results

    def show_code(self, code: str) -> None:
        copiers = {"Copy": partial(self._host.copy_text, code)}
        if link := self._host.link(code=code):
            copiers["Copy link"] = partial(self._host.copy_text, link)
        self._desktop.open(CodeBox(self._desktop, code, copiers))

    def share_result(self, result: Result, rules: Rules) -> None:
        """Only a clean win against the clock sets a time to beat."""
        time = {"time": link_time(result.ms)} if result.clean_win and rules.has_clock else {}
        self.share_line(results.shared_line(result, rules), result.code, **time)

    def share_line(self, line: str, code: str, **more_in_link: str) -> None:
        if code:
            line += " " + (self._host.link(code=code, **more_in_link) or code)
        self._desktop.open(ShareBox(self._desktop, line, partial(self._host.copy_text, line)))

    # Files that come in

    def open_stored(self, file: str, parse: Callable[[str | bytes], T], show: Callable[[T], None]) -> None:
        """A replay. If it is damaged, the store says so."""

        def open_it() -> None:
            if replay := self._store.load(file, parse):
                show(replay)

        if self._store.has(file):
            self._desktop.after_hourglass(open_it)
        else:
            self._tell("Replay", storage.NO_LAST_GAME if file == LAST_GAME else storage.REPLAY_NOT_KEPT)

    def _ask_for_file(self, what: str) -> None:
        if isinstance(self._host, Browser):
            self._host.ask_for_file()
        else:
            self._tell(desktop.OPEN_A_FILE, storage.how_to_open(what))

    def open_file(self, file: Path | GivenFile) -> None:
        """A replay, a backup or a puzzle."""
        self._desktop.after_hourglass(partial(self._open_file, file))

    def _open_file(self, file: Path | GivenFile) -> None:
        from ..logic.puzzles.checking import checked_puzzle
        from ..logic.puzzles.puzzle_text import PuzzleError, looks_like_puzzle
        from ..player.files.backup import is_backup

        try:
            data = read_file(file) if isinstance(file, Path) else file.data
            if looks_like_puzzle(file.name, data):
                self._commands.open(PlayPuzzle(checked_puzzle(file.name, data)))
                return
            replay = None if is_backup(data) else open_replay(data)
        except PuzzleError as error:
            show_error(self._desktop, str(error))
        except OSError as error:
            show_error(self._desktop, storage.unreadable(error))
        except ValueError as error:
            show_error(self._desktop, storage.not_openable(error))
        else:
            self._commands.open(Watch(replay)) if replay else self._restore(data)

    def _restore(self, data: bytes) -> None:
        from ..player.files.backup import restore_backup

        self._commands.step_away()
        try:
            new = restore_backup(self._store, data)
        except ValueError as error:
            show_error(self._desktop, storage.not_restored(error))
            return
        self._profile.choices.reload(self._store)
        for window in self._desktop.windows:
            window.lay_out()
        self._tell("Restore", storage.restored(*new, stored=self._store.flush()))

    # Files that go out

    def back_up(self) -> None:
        """Not under the hourglass: some browsers allow a download only during the press that asks for it."""
        from ..player.files.backup import make_backup

        self._commands.step_away()
        try:
            text = make_backup(self._store)
        except ValueError as error:
            show_error(self._desktop, storage.not_backed_up(error))
        else:
            self._export("backup", f"stormsweeper-backup-{date.today()}.json", text)

    def export_results(self) -> None:
        from ..words.scores.spreadsheet import as_csv

        self._export("spreadsheet", f"stormsweeper-games-{date.today()}.csv", as_csv(self._profile.scores.every_game()))

    def save_replay(self, game: Game) -> None:
        self._export("replay", f"stormsweeper-{preset_name(game.rules) or 'custom'}-{game.score}.json", game.dumps())

    def _export(self, what: str, name: str, text: str) -> None:
        try:
            self._tell(what.capitalize(), exported(self._host.export(name, text)))
        except OSError as error:
            show_error(self._desktop, storage.not_saved(what, error))

    def _tell(self, title: str, text: str) -> None:
        self._desktop.open(Note(self._desktop, title, text))
