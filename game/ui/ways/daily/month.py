"""A month of daily boards, with what became of each."""

from collections.abc import Callable, Hashable
from datetime import date

import pyxel

from ....logic.dealing.catalogues import FIRST_DAY
from ....player import daily
from ....player.daily_history import DAY, DailyHistory
from ....player.scores.results import Result
from ....wimp.colours import BLACK, CREAM, GREY, NAVY, PALE, SILVER, SKY, WHITE
from ....wimp.devices import ARROWS, Key, Pointer
from ....wimp.gadgets import Action, Gadget
from ....wimp.geometry import Rect
from ....wimp.pen import Pen
from ...art import atlas
from ...scores.result_list import badge

HEADING = 11
_WEEKDAYS = "Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"


class Month(Gadget):
    focusable = True

    def __init__(
        self, rect: Rect, chosen: date, history: DailyHistory, choose: Callable[[date], None], confirm: Action
    ) -> None:
        super().__init__(rect)
        self._chosen, self._choose, self._confirm = chosen, choose, confirm
        self._today, self._last, first = daily.today(), history.last_day(), chosen.replace(day=1)
        self._monday = first - first.weekday() * DAY
        days = (first + n * DAY for n in range(31))
        self.results = {day: history.result(day) for day in days if day.month == first.month}

    def rect_of(self, day: date) -> Rect:
        week, weekday = divmod((day - self._monday).days, 7)
        (x, y, w, h), weeks = self.rect, (max(self.results) - self._monday).days // 7 + 1
        top, bottom = (HEADING + (h - HEADING - 1) * row // weeks for row in (week, week + 1))
        left, right = ((w - 1) * column // 7 for column in (weekday, weekday + 1))
        return Rect(x + left, y + top, right - left + 1, bottom - top + 1)

    def _on_offer(self, day: date) -> bool:
        return FIRST_DAY <= day <= self._last

    def look(self, pen: Pen) -> Hashable:
        """Another month is made for any change."""
        return self, self._chosen

    def draw(self, pen: Pen) -> None:
        pen.box(self.rect, SILVER)
        for weekday, name in enumerate(_WEEKDAYS):
            pen.centred(self.rect_of(self._monday + weekday * DAY)._replace(y=self.rect.y, h=HEADING + 1), name)
        for day, result in self.results.items():
            self._draw_day(pen, day, result)

    def _draw_day(self, pen: Pen, day: date, result: Result | None) -> None:
        """Today's number is underlined. A day that was played late has an L beside its badge."""
        rect, offered = self.rect_of(day), self._on_offer(day)
        on_time = result is not None and not result.late
        pen.box(rect, SKY if day == self._chosen else CREAM if on_time else WHITE if offered else PALE)
        if day == self._chosen:
            pyxel.rectb(*rect.inset(1), NAVY)
        pen.text(rect.x + 3, rect.y + 3, str(day.day), BLACK if offered else GREY)
        if day == self._today:
            pyxel.rect(rect.x + 3, rect.y + 11, 8 * len(str(day.day)) - 1, 2, NAVY)
        if result:
            x, y = rect.right - 12, rect.bottom - 12
            pen.sprite(x, y, badge(result))
            if result.late:
                pen.sprite(x - 8, rect.bottom - 8, atlas.LATE)

    def release(self, pointer: Pointer) -> None:
        for day in filter(self._on_offer, self.results):
            if self.rect_of(day).holds(pointer.x, pointer.y):
                self._choose(day)

    def key(self, key: Key) -> bool:
        """Up and down leave the month for the buttons, at its edges."""
        across, down = ARROWS.get(key.code, (0, 0))
        day = self._chosen + (across + 7 * down) * DAY
        if moved := day != self._chosen and self._on_offer(day) and (not down or day in self.results):
            self._choose(day)
        return moved

    def activate(self) -> None:
        self._confirm()
