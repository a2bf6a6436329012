"""Which board is whose day's."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ..logic import Game, Rules
from ..logic.codes import game_codes
from ..logic.dealing.catalogues import day_of
from ..logic.kinds import Kind
from ..logic.levels import USUAL_LEVELS
from .playable import GAMES, Filing
from .scores.results import Result

LAST_DAY = date(9000, 1, 1)  # so that the calendar has room to turn its pages
SAVE_PREFIX = "daily-"


class Daily(NamedTuple):
    kind: Kind
    day: date

    @property
    def deal(self) -> tuple[Rules, int]:
        return game_codes.daily(self.kind, self.day)

    @property
    def save_name(self) -> str:
        return f"{SAVE_PREFIX}{USUAL_LEVELS[self.kind].name}-{self.day}"

    @property
    def filing(self) -> Filing[Game]:
        return replace(
            GAMES, title=lambda game: f"Daily {game.rules.traits.short_title}: {self.day}", result=self._result
        )

    def _result(self, game: Game) -> Result:
        return replace(GAMES.result(game), daily=str(self.day), late=self.late)

    @property
    def late(self) -> bool:
        """Whether it would be, if it were begun now."""
        return today() > self.day

    @property
    def due(self) -> bool:
        """Whether its day has come somewhere, so that a friend there may have sent it."""
        return (self.day - today()).days <= 1


def today() -> date:
    """By the player's own calendar."""
    return date.today()


def todays(kind: Kind) -> Daily:
    return Daily(kind, today())


def daily_of(rules: Rules, seed: int) -> Daily | None:
    level = USUAL_LEVELS[rules.kind]
    day = day_of(level.name, seed)
    return Daily(rules.kind, day) if day and rules == level.rules else None


def daily_saved_as(save_name: str) -> Daily | None:
    with suppress(ValueError):
        day = date.fromisoformat(save_name[-len("YYYY-MM-DD") :])
        return next((daily for kind in Kind if (daily := Daily(kind, day)).save_name == save_name), None)
    return None
