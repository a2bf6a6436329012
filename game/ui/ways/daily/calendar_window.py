"""The calendar of the daily boards."""

from collections.abc import Callable
from datetime import date
from functools import partial

import pyxel

from ....logic.dealing.catalogues import FIRST_DAY
from ....logic.kinds import Kind
from ....player import daily, saves
from ....player.daily import Daily
from ....player.daily_history import DailyHistory
from ....wimp.colours import NAVY
from ....wimp.devices import Key
from ....wimp.gadgets import Action, Label, PushButton, radios
from ....wimp.geometry import Rect
from ....wimp.pen import GLYPH, LINE
from ....wimp.windows.dialogue import FormWindow
from ....wimp.windows.form import GAP, Form
from ....words.scores import results
from ....words.ways import daily as words
from ...commands import Commands
from ...requests import WatchResult
from ...sharing import Sharing
from .month import Month

BESIDE_WIDTH, BELOW_WIDTH = 500, 272
TALLEST_MONTH = 150
_MONTH_KEYS: dict[tuple[int, ...], int] = {
    (pyxel.KEY_PAGEUP, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER): -1,
    (pyxel.KEY_PAGEDOWN, pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER): 1,
}


class CalendarWindow(FormWindow):
    def __init__(self, commands: Commands, sharing: Sharing, chosen: Daily, play: Callable[[Daily], None]) -> None:
        super().__init__(commands.desktop, "Daily boards")
        self._commands, self._sharing, self.chosen, self._play = commands, sharing, chosen, play
        self._shown_for: object = None

    def _read(self) -> None:
        self.history = DailyHistory(self._commands.profile.scores, self.chosen.kind)
        self._unfinished = set(map(saves.save_name, saves.unfinished(self._commands.profile.store)))

    def tick(self, now: int, ms: int) -> None:
        """It may have been left open over midnight, or behind a game."""
        if (state := (daily.today(), self.in_front)) != self._shown_for:
            self._shown_for = state
            self.lay_out()

    @property
    def _beside(self) -> bool:
        """Whether the month goes beside the rest, on a screen too low for fingers otherwise."""
        return self.desktop.touch and self.desktop.screen.w > self.desktop.screen.h

    def lay_out(self) -> None:
        self.width = BESIDE_WIDTH if self._beside else BELOW_WIDTH
        first = not self.gadgets
        self._read()
        super().lay_out()
        if first and not self.desktop.pointer_used and not self.desktop.touch:
            self.focus = self.month

    def fill_in(self, form: Form) -> None:
        rest = Form(form.width // 2, self.desktop.finger) if self._beside else form
        kinds = {kind: kind.traits.short_title for kind in Kind}
        rest.grid(radios(kinds, self.chosen.kind.__eq__, self._choose_kind))
        below = 0 if self._beside else 2 * LINE + GAP + form.foot
        self._add_month(form, form.inner - (rest.width if self._beside else 0), self.largest_work[1] - below)
        top = rest.y
        rest.text(self.words, NAVY)
        rest.y = max(rest.y, form.y - rest.foot if self._beside else top + 2 * LINE + GAP)
        rest.buttons(self._actions())
        if self._beside:
            for gadget in rest.gadgets:
                gadget.rect = gadget.rect.moved(form.width - rest.width, 0)
            form.gadgets += rest.gadgets

    def _add_month(self, form: Form, width: int, bottom: int) -> None:
        day, size = self.chosen.day, form.row_height
        top, name = form.block(size - GAP + 2).y, f"{results.MONTHS[day.month - 1]} {day.year}"
        for x, way, face in (GAP, -1, "<"), (GAP + width - size - 8, 1, ">"):
            dimmed = partial(lambda way: self._month_after(way) == self.chosen.day, way)
            form.gadgets.append(PushButton(Rect(x, top, size + 8, size), face, partial(self._turn, way), dimmed=dimmed))
        form.gadgets.append(Label(GAP + (width - GLYPH * len(name)) // 2, top + (size - LINE) // 2, name))
        room = form.block(min(TALLEST_MONTH + 3 * self.desktop.finger, bottom - form.y - GAP))._replace(w=width)
        self.month = Month(room, day, self.history, self._choose_day, self._focus_on_buttons)
        form.gadgets.append(self.month)

    def _focus_on_buttons(self) -> None:
        """A gamepad has no Tab, and its arrows would choose other days on the way."""
        self.focus = self.gadgets[-1]

    @property
    def words(self) -> str:
        return words.of_day(self.chosen, self.history.result(self.chosen.day), self.history.streak())

    def _actions(self) -> dict[str, Action]:
        result, board = self.history.result(self.chosen.day), self.chosen
        actions: dict[str, Action] = {"Close": self.close}
        if result and result.ended:
            actions["Review"] = partial(self._commands.open, WatchResult(result))
            actions["Share"] = partial(self._sharing.share_result, result, board.deal[0])
        play = "Go on" if board.save_name in self._unfinished else "Again" if result else "Play"
        return actions | {play: partial(self._play, board)}

    def key(self, key: Key) -> bool:
        if way := key.look_up(_MONTH_KEYS):
            self._turn(way)
        return bool(way) or super().key(key)

    def _choose_kind(self, kind: Kind) -> None:
        self.chosen = self.chosen._replace(kind=kind)
        self._read()
        self._choose_day(self._nearest(self.chosen.day))

    def _choose_day(self, day: date) -> None:
        self.chosen = self.chosen._replace(day=day)
        self.lay_out()

    def _turn(self, way: int) -> None:
        self._choose_day(self._month_after(way))

    def _month_after(self, way: int) -> date:
        day = self.chosen.day
        year, month = divmod(12 * day.year + day.month - 1 + way, 12)
        other = self._nearest(date(year, month + 1, min(day.day, 28)))
        return other if (other.year, other.month) != (day.year, day.month) else day

    def _nearest(self, day: date) -> date:
        return min(max(FIRST_DAY, day), self.history.last_day())
