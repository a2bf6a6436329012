"""The clock, and the update/draw loop."""

import time
from importlib import import_module
from pathlib import Path

import pyxel

from .logic.records.record import Record
from .platform import clipboard
from .platform.browser import Browser
from .platform.files import FileTrouble
from .platform.host import Host
from .player.choices import Choices
from .player.profile import Profile
from .player.shared_boards import SharedBoard, read_shared, read_time
from .ui.art import atlas
from .ui.controls import steering
from .ui.dialogues.keeping_box import KeepingReminder
from .ui.notices import Notices, show_error
from .ui.page_manners import PageManners
from .ui.requests import PlayPuzzle, Request, Watch
from .ui.shell import Shell
from .ui.soundtrack import Soundtrack
from .ui.window_memory import WindowMemory
from .wimp import display
from .wimp.devices import Frame
from .wimp.doze import Doze
from .wimp.geometry import Screen
from .wimp.input.events import Source
from .wimp.input.page import PageSource
from .wimp.input.polled import PolledSource
from .wimp.input.reader import Reader
from .wimp.input.sdl import SdlSource
from .wimp.pen import Pen
from .words import platform as words

AWAY_MS = 1000  # a longer gap between frames means that nobody was playing
SLOW_MS = 25  # a longer update was busy with a deal, a storm or a hint

# What the first frame does without, but any game soon needs. One is loaded in each later frame, so that no move waits.
_SOON_NEEDED = (
    ".logic.solving.exact.deduction",
    ".logic.solving.deaths",
    ".logic.lookahead.guides",
    ".ui.board.aids.walkthrough",
    ".ui.panels.ending",
    ".ui.dialogues.game_boxes",
    # The book's code, each after what it imports. Its puzzles are not read until it is opened.
    ".logic.puzzles.puzzle_text",
    ".logic.puzzles.areas",
    ".logic.puzzles.advice",
    ".player.puzzles",
    ".words.ways.book",
    ".ui.ways.book.book_windows",
    ".ui.ways.book.puzzle_window",
)


def _input_source(host: Host) -> Source:
    if isinstance(host, Browser):
        return PageSource(host.take_input)
    return SdlSource(clipboard.read) if display.video_driver() else PolledSource(clipboard.read)


class Clock:
    """The player's time, from frame to frame."""

    def __init__(self) -> None:
        self.now = 0
        self._read()

    def _read(self) -> None:
        self._steady, self._wall = time.monotonic_ns() // 1_000_000, time.time_ns() // 1_000_000

    def tick(self) -> int | None:
        """Milliseconds since the last tick, or None after a long gap. Only the wall clock runs on in sleep."""
        steady, wall = self._steady, self._wall
        self._read()
        if max(self._steady - steady, self._wall - wall) > AWAY_MS:
            return None
        self.now += self._steady - steady
        return self._steady - steady

    def excuse_slow_work(self) -> None:
        if time.monotonic_ns() // 1_000_000 - self._steady > SLOW_MS:
            self._read()


class App:
    def __init__(
        self,
        host: Host,
        notices: Notices,
        choices: Choices,
        screen: Screen,
        deal: Request | None,
        replay: Record | None,
        memory: WindowMemory | None,
    ) -> None:
        self._memory = memory
        self._host, self._pen = host, Pen(atlas.SKIN)
        self._input = Reader(
            _input_source(host),
            by_finger=host.touch,
            acts_as=lambda code: steering.acts_as(self.shell.desktop, choices, code),
        )
        self._drawn = self._input.listening = False
        self._notices, self._screen = notices, screen
        self._soundtrack = Soundtrack(choices)
        self._to_load = iter(_SOON_NEEDED)
        self._doze, self._needs_drawing = Doze(), True
        problem = None
        link = host.take_parameters("code", "time", "puzzle") if isinstance(host, Browser) else {}
        if "code" in link:
            try:
                deal = read_shared(link["code"])
                if isinstance(deal, SharedBoard):
                    deal = deal._replace(to_beat_ms=read_time(link.get("time", "")))
            except ValueError as error:
                problem = str(error)
        elif "puzzle" in link:
            deal = PlayPuzzle(link["puzzle"])
        self.shell = Shell(host, Profile(host.store, choices), screen)
        self.shell.start(deal)
        if problem:
            show_error(self.shell.desktop, problem)
        if replay:
            self.shell.open(Watch(replay))
        if isinstance(host, Browser):
            host.attach(on_gesture=self._catch_up, on_leaving=self._leave)
            self._reminder = KeepingReminder(self.shell.desktop, host, self.shell.sharing.back_up)
            self._manners = PageManners(self.shell, host)
        self._clock = Clock()

    def update(self) -> None:
        if (ms := self._clock.tick()) is None:
            self.shell.step_away()
        if self._memory:
            self._memory.notice_keys(self.shell.profile)
        resized = isinstance(self._host, Browser) and self._host.screen() != self._screen
        if ms is None or resized or pyxel.dropped_files:
            self._doze.wake()
        frames = self._doze.frames_to_run(self._input.read(self._clock.now), ms or 0)
        if not frames:
            return
        if isinstance(self._host, Browser):
            self._follow_page(self._host)
        else:
            self._follow_window()
        for frame, frame_ms in frames:
            self._run_frame(frame, frame_ms)
        # The update after the first draw brings the last of the input that was made with nothing to see.
        self._input.listening = self._drawn
        if self._drawn and (module := next(self._to_load, None)):
            import_module(module, __package__)
        self._notices.show_next(self.shell.desktop)
        if isinstance(self._host, Browser):
            self._manners.update()
        self._clock.excuse_slow_work()
        self._needs_drawing = True

    def _run_frame(self, frame: Frame, ms: int) -> None:
        self._soundtrack.notice(frame)
        self.shell.update(frame, ms)
        self._soundtrack.follow(self.shell.desktop.front, ms)
        if isinstance(self._host, Browser):
            self._reminder.update(frame, ms, between_games=self.shell.between_games)

    def draw(self) -> None:
        if self._needs_drawing:
            self.shell.desktop.draw(self._pen)
            self._doze.look_at_screen()
            self._drawn, self._needs_drawing = True, False

    def close(self) -> None:
        self._host.store.close()
        self.shell.step_away()
        if self._memory:
            self._memory.close(self.shell.profile)

    def _leave(self) -> None:
        self.shell.step_away()
        self._soundtrack.stop()
        self._doze.wake()

    def _follow_window(self) -> None:
        if self._memory:
            self._memory.follow(self.shell.profile.choices)
        if self.shell.mode != (pyxel.width, pyxel.height):
            pyxel.resize(*self.shell.mode)
        for name in pyxel.dropped_files[:1]:
            self.shell.sharing.open_file(Path(name))

    def _follow_page(self, browser: Browser) -> None:
        if (screen := Screen(*browser.screen())) != self._screen:
            self._screen = screen
            self.shell.resize(screen)
        browser.deliver_answers()
        if isinstance(file := browser.take_file(), FileTrouble):
            show_error(self.shell.desktop, words.FILE_TROUBLES[file])
        elif file is not None:
            self.shell.sharing.open_file(file)

    def _catch_up(self) -> None:
        """Act on all input now, inside the browser's own event, when the clipboard and files may be used."""
        self.update()
        while self._input.behind:
            self.update()
