"""What has become of the daily boards: their results, and the streak."""

from datetime import date, timedelta

from ..logic.dealing.catalogues import FIRST_DAY
from ..logic.kinds import Kind
from ..logic.levels import LEVELS
from . import daily
from .daily import LAST_DAY
from .scores.results import Result
from .scores.scores import Scores

DAY = timedelta(days=1)


class DailyHistory:
    """The first attempts at one kind's daily boards, as they stand now."""

    def __init__(self, scores: Scores, kind: Kind) -> None:
        levels = [level for level in LEVELS.values() if level.rules.kind is kind]
        # Where a day has been played at two levels, the one that is still on offer comes last, and stands.
        levels.sort(key=lambda level: not level.retired)
        results = (result for level in levels for result in scores.history(level.name) if result.daily)
        by_day = {date.fromisoformat(result.daily): result for result in results}
        self._by_day = {day: result for day, result in by_day.items() if FIRST_DAY <= day <= LAST_DAY}

    def result(self, day: date) -> Result | None:
        return self._by_day.get(day)

    def last_day(self) -> date:
        """Today, unless the clock has been put back past a day that was played."""
        return max([daily.today(), *self._by_day])

    def streak(self) -> int:
        """Days in a row that were played on the day. It stands until today has been missed."""
        today = daily.today()
        ends = {today - DAY, today, *(day for day in self._by_day if day > today)}
        return max(map(self._days_up_to, ends))

    def _days_up_to(self, day: date) -> int:
        days = 0
        while (result := self.result(day - days * DAY)) and not result.late:
            days += 1
        return days
