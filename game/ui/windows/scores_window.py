"""The Scores window."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import pyxel

from ...logic import Rules
from ...logic.levels import USUAL_LEVELS, Level, level_of, levels_of
from ...player.scores import NAME_LENGTH, TABLE_LENGTH, Result, Scores
from ...wimp.boxes import button_row
from ...wimp.colours import BLACK, GREY, NAVY, SILVER, WHITE
from ...wimp.desktop import Desktop
from ...wimp.devices import Key, Pointer
from ...wimp.gadgets import Gadget, Label, Option, radio_row
from ...wimp.geometry import Rect, clamp
from ...wimp.pen import Pen
from ...wimp.window import Window
from ..words import messages
from .dialogues import KIND_NAMES, show_error

ROW = 11
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905 (strftime's follow the locale)


class _Table(Gadget):
    focusable = True

    def __init__(self, results: list[Result], watch: Callable[[], None]) -> None:
        super().__init__(Rect(3, 38, 306, ROW * (TABLE_LENGTH + 1) + 3))
        self.results, self.chosen, self._watch = results, 0, watch
        self.lines = [_line(place, result) for place, result in enumerate(results, start=1)]

    def draw(self, pen: Pen) -> None:
        x, y, width, _ = self.rect
        pen.box(self.rect, WHITE)
        pen.box(Rect(x, y, width, ROW + 1), SILVER)
        pen.text(x + 3, y + 2, "   Name      Score    Time       Date")
        for row, line in enumerate(self.lines, start=1):
            if chosen := row - 1 == self.chosen:
                pyxel.rect(x + 1, y + 1 + ROW * row, width - 2, ROW, NAVY)
            pen.text(x + 3, y + 3 + ROW * row, line, WHITE if chosen else BLACK)
        if not self.lines:
            pen.centred(self.rect, "No wins yet.", GREY)

    def press(self, pointer: Pointer) -> None:
        self.chosen = clamp((pointer.y - self.rect.y - 1) // ROW - 1, 0, len(self.lines) - 1)

    def key(self, key: Key) -> bool:
        chosen = self.chosen + (key.code == pyxel.KEY_DOWN) - (key.code == pyxel.KEY_UP)
        if moved := chosen != self.chosen and 0 <= chosen < len(self.lines):
            self.chosen = chosen
        return moved

    def activate(self) -> None:
        self._watch()


def _line(place: int, result: Result) -> str:
    day = datetime.fromisoformat(result.began)
    name, mark = result.name[:NAME_LENGTH], "*" if result.aided else " "
    date = f"{day.day} {_MONTHS[day.month - 1]} {day:%y}"
    return f"{place:2} {name:8}{result.score:7}{mark}{messages.clock(result.ms):>7}{date:>11}"


class ScoresWindow(Window):
    def __init__(self, desktop: Desktop, scores: Scores, rules: Rules, watch: Callable[[Result], None]) -> None:
        super().__init__(desktop, "Scores", 312, 214)
        self._desktop, self._scores, self._watch = desktop, scores, watch
        self._show(level_of(rules) or USUAL_LEVELS[rules.kind], rules.fair)

    def _show(self, level: Level, fair: bool) -> None:
        place = self.gadgets.index(self.focus) if self.focus else None
        kind = level.rules.kind
        rank, titles = levels_of(kind).index(level), {each: each.title for each in levels_of(kind)}
        self.gadgets = radio_row(4, 2, 80, KIND_NAMES, kind.__eq__, lambda to: self._show(levels_of(to)[rank], fair))
        self.gadgets += radio_row(4, 19, 80, titles, level.__eq__, lambda each: self._show(each, fair))
        self.table = _Table(self._scores.table(level.name, fair), self._replay)
        figures = self._scores.statistics(level.name)
        best = "none" if figures.best_ms is None else messages.clock(figures.best_ms)
        summary = f"Played {figures.played}, won {figures.won}. Best time {best}.\n"
        summary += f"Streak {figures.streak}, longest {figures.best_streak}."
        self.gadgets += [
            Option(254, 19, "Fair", lambda: fair, partial(self._show, level, not fair)),
            self.table,
            Label(6, 166, summary),
            Label(6, 195, "* with hint or undo", colour=NAVY),
            *button_row(self.work.w, self.work.h, {"Replay": self._replay, "Close": self.close}),
        ]
        self.focus = None if place is None else self.gadgets[place]

    def _replay(self) -> None:
        if self.table.results:
            self._watch(self.table.results[self.table.chosen])
        else:
            show_error(self._desktop, "This table has no game to replay yet.")
