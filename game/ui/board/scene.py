"""A game as it is being shown: events go in, and what to draw, play and say comes out."""

from collections.abc import Callable
from typing import NamedTuple

from ...logic import Game
from ...logic.cells import Cell, steps_between
from ...logic.events import Event, EventKind
from ...logic.solving.hints import Hint
from ...player.choices import Choices
from ..art import sounds
from ..art.atlas import Sound
from ..words import messages
from .effects import Effects
from .figures import Figures
from .finale import Finale
from .ground import CORNER, Ground

NEWS_MS = 3500
RIPPLE_MS, LONGEST_RIPPLE_MS = 14, 280  # for each step from the move, and in all
CLOSING_IN_MS = range(200, 1250)  # of a storm

# Events that leave the board as it was, and so leave a hint true.
_IDLE = (
    EventKind.WARNING,
    EventKind.STEPPED,
    EventKind.WAITED,
    EventKind.CHASED,
    EventKind.RESTED,
    EventKind.HINT,
)


class News(NamedTuple):
    text: str
    until: int
    refusal: bool = False  # it says why a move was not made


class Scene:
    def __init__(self, game: Game, choices: Choices, zoom: int, now: int) -> None:
        self.game, self.choices, self.now = game, choices, now
        self.figures, self.effects = Figures(game), Effects(choices)
        self.peeking = self.mines_shown = False
        self.hint: Hint | None = None
        self.bring_into_view: Callable[[Cell | None], None] = lambda cell: None  # a view of the scene sets this
        self.finale = Finale()
        self.news: News | None = None
        self._explanation = ""  # of a hint or a death: it stays until the board changes
        self.ground = Ground(self._rows(), zoom)
        self._explain_death()
        if not game.started and (struck := game.ask.lightning_at_start()):
            self.show([Event(EventKind.LIGHTNING, struck)])

    @property
    def zoom(self) -> int:
        return self.ground.zoom

    @property
    def status(self) -> str:
        if self.news:
            return self.news.text
        return messages.PEEKING if self.peeking else self._explanation or messages.situation(self.game)

    def set_zoom(self, zoom: int) -> None:
        self.ground = Ground(self.ground.rows, zoom)

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking and self.game.player is not None

    def toggle_mines(self) -> None:
        self.mines_shown = not self.mines_shown
        self._repaint(None)

    def say(self, text: str) -> None:
        self.news = News(text, self.now + NEWS_MS)

    def hush(self) -> None:
        self.news = None

    def refuse(self, reason: str) -> None:
        self.news = News(reason, self.now + NEWS_MS, refusal=True)
        sounds.play(Sound.REFUSED, self.choices)

    def show(self, events: list[Event]) -> None:
        if not events:
            return
        kinds = {event.kind for event in events}
        if changed := kinds.difference(_IDLE):
            self.hint, self._explanation, self.mines_shown = None, "", False
        if kinds != {EventKind.CHASED}:  # a restless ghost must not talk over the news
            self.hush()
        self.figures.follow(self.now)
        for event in events:
            self._present(event)
        if kinds & {EventKind.STORM, EventKind.CALM}:
            self.ground.catch_up()
        if changed:
            acted_on = (event.cells[0] for event in events if event.cells and EventKind.CALM not in kinds)
            self._repaint(next(acted_on, None))

    def tick(self, now: int) -> None:
        self.now = now
        self.ground.catch_up(now)
        self.effects.tick(now)
        if self.news and now >= self.news.until:
            self.hush()
        self.finale.tick(now)

    def _present(self, event: Event) -> None:
        self.effects.start(event, self.game, self.now)
        for sound in sounds.of(event, self.game):
            sounds.play(sound, self.choices)
        if event.hint:
            self.hint, self._explanation = event.hint, event.hint.text
            self.bring_into_view(event.hint.cell)
        elif news := messages.news(event, self.game):
            self.say(news)
        if event.kind in (EventKind.STEPPED, EventKind.UNDONE, EventKind.LIGHTNING):
            self.bring_into_view(self.game.player or next(iter(event.cells), None))
        if event.kind is EventKind.UNDONE:
            self.finale.skip()
        if event.kind in (EventKind.WON, EventKind.LOST):
            if self.choices.end_animations:
                self.finale.start(self.now, won=event.kind is EventKind.WON)
            self.news, self.peeking = None, False
            self._explain_death()

    def _explain_death(self) -> None:
        if analysis := self.game.ask.death_analysis():
            self._explanation, self.hint = messages.of_death(analysis), analysis.proof

    def _repaint(self, source: Cell | None) -> None:
        """Openings ripple out from `source`, and a storm closes in with the wind, from the right."""
        game, now = self.game, self.now

        def ripple(cell: Cell) -> int:
            return now + min(RIPPLE_MS * steps_between(cell, source or cell), LONGEST_RIPPLE_MS)

        def closing_in(cell: Cell) -> int:
            downwind = (game.rules.width - 1 - cell[0] + cell[1] * 3 % 4) / (game.rules.width + 3)
            return now + CLOSING_IN_MS[int(downwind * len(CLOSING_IN_MS))]

        self.ground.change(self._rows(), closing_in if game.storming else ripple)
        self.ground.catch_up(now)

    def _rows(self) -> list[str]:
        ask = self.game.ask
        if self.game.storming:
            return ask.picture_in_storm().splitlines()
        rows = (ask.picture_with_mines() if self.mines_shown else self.game.picture()).splitlines()
        for x, y in ask.safe_corners():
            rows[y] = rows[y][:x] + rows[y][x].replace("#", CORNER) + rows[y][x + 1 :]
        return rows
