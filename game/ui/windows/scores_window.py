"""The Scores window."""

from collections.abc import Callable
from functools import partial

import pyxel

from ...logic import Rules
from ...logic.levels import LEVELS, USUAL_LEVELS, Level, level_of
from ...logic.rules import KINDS
from ...player.results import Result
from ...player.scores import NAME_LENGTH, TABLE_LENGTH, Scores
from ...wimp.boxes import FormWindow, Note
from ...wimp.colours import BLACK, GREY, NAVY, SILVER, WHITE
from ...wimp.desktop import Desktop
from ...wimp.devices import Key, Pointer
from ...wimp.form import GAP, Form
from ...wimp.gadgets import Option, PushButton
from ...wimp.geometry import Rect
from ...wimp.menu import Entry, Menu
from ...wimp.pen import GLYPH, LINE, Pen
from ...wimp.scroll import View
from ..words import messages

ROW = 11
DATED_COLUMNS = 37  # a narrower table leaves out the date
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905 (strftime's follow the locale)


class _Table(View):
    focusable = True

    def __init__(self, results: list[Result], room: Rect, row: int, watch: Callable[[], None]) -> None:
        super().__init__()
        self.results, self.chosen, self._row, self._watch = results, 0, row, watch
        columns = None if room.w > GLYPH * DATED_COLUMNS + 4 else 26
        self._heading = "   Name      Score    Time       Date"[:columns]
        self.lines = [_line(place, result)[:columns] for place, result in enumerate(results, start=1)]
        body = Rect(room.x + 1, room.y + ROW + 1, room.w - 2, room.h - ROW - 2)
        self.fit(body, (body.w, max(body.h, row * len(results))), bars=False)

    def draw(self, pen: Pen) -> None:
        x, y, width, _ = outline = self.rect.inset(-1)
        pen.box(outline, WHITE)
        pen.box(Rect(x, y - ROW, width, ROW + 1), SILVER)
        pen.text(x + 3, y - ROW + 2, self._heading)
        with pen.inside(self.rect, self.origin, scrolling=True):
            for place, line in enumerate(self.lines):
                if chosen := place == self.chosen:
                    pyxel.rect(0, self._row * place, width, self._row, NAVY)
                pen.text(2, self._row * place + (self._row - 7) // 2, line, WHITE if chosen else BLACK)
        if not self.lines:
            pen.centred(self.rect, "No wins yet.", GREY)

    def press(self, pointer: Pointer) -> None:
        super().press(pointer)
        self.chosen = max(0, min((pointer.y - self.origin[1]) // self._row, len(self.lines) - 1))

    def key(self, key: Key) -> bool:
        chosen = self.chosen + {pyxel.KEY_DOWN: 1, pyxel.KEY_UP: -1}.get(key.code, 0)
        if moved := chosen != self.chosen and 0 <= chosen < len(self.lines):
            self.chosen = chosen
            self.reveal(Rect(0, self._row * chosen, 1, self._row))
        return moved

    def activate(self) -> None:
        self._watch()


def _line(place: int, result: Result) -> str:
    day, name, mark = result.day, result.name[:NAME_LENGTH], "*" if result.aided else " "
    date = f"{day.day} {_MONTHS[day.month - 1]} {day:%y}"
    return f"{place:2} {name:8}{result.score:7}{mark}{messages.clock(result.ms):>7}{date:>11}"


class ScoresWindow(FormWindow):
    width = 318

    def __init__(self, desktop: Desktop, scores: Scores, rules: Rules, watch: Callable[[Result], None]) -> None:
        super().__init__(desktop, "Scores")
        self._scores, self._watch, self._waiting = scores, watch, False
        level = level_of(rules)
        self.level, self._fair = (level, rules.fair) if level else (USUAL_LEVELS[rules.kind], True)

    def _on_offer(self, level: Level) -> bool:
        return not level.retired or level.name in self._scores.presets_with_entries()

    def fill_in(self, form: Form) -> None:
        self._waiting = not self._scores.ready
        if self._waiting:
            form.text("Reading the scores...")
            form.buttons({"Close": self.close})
            return
        if not self._on_offer(self.level):
            self.level = USUAL_LEVELS[self.level.rules.kind]
        name, fair = self.level.name, self._fair
        title = f"{self.level.rules.traits.short_title}: {self.level.title}..."
        chooser = PushButton(
            Rect(0, 0, 180, 0), title, partial(self.desktop.pop_up, self._level_menu), "Choose a level."
        )
        form.grid([[chooser, Option("Fair", lambda: fair, partial(self._show, self.level, not fair))]])
        row = max(ROW, self.desktop.finger)
        tallest = self.largest_work[1] - form.y - form.foot - 3 * LINE - 2 * GAP
        room = form.block(min(ROW + 2 + row * TABLE_LENGTH, tallest))
        self.table = _Table(self._scores.table(name, fair), room, row, self._replay)
        form.gadgets.append(self.table)
        figures = self._scores.statistics(name, fair)
        best = "" if figures.best_ms is None else f", best {messages.clock(figures.best_ms)}"
        form.text(
            f"Won {figures.won} of {figures.played}{best}.\nStreak {figures.streak}, longest {figures.best_streak}.\n"
            "* with a hint or an undo"
        )
        form.buttons({"Replay": self._replay, "Close": self.close})

    def tick(self, now: int, ms: int) -> None:
        if self._waiting and self._scores.ready:
            self.centre()

    def _level_menu(self) -> Menu:
        def entry(level: Level) -> Entry:
            return Entry(level.title, partial(self._show, level, level.rules.fair), ticked=level == self.level)

        levels = list(filter(self._on_offer, LEVELS.values()))
        games = [
            Entry(
                traits.title, Menu(traits.short_title, [entry(level) for level in levels if level.rules.kind is kind])
            )
            for kind, traits in KINDS.items()
        ]
        return Menu("Game", games)

    def _show(self, level: Level, fair: bool) -> None:
        self.level, self._fair = level, fair
        self.lay_out()

    def _replay(self) -> None:
        if self.table.results:
            self._watch(self.table.results[self.table.chosen])
        else:
            self.desktop.open(Note(self.desktop, "Scores", "This table has no game to replay yet."))
