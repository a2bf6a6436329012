"""A game as it is being shown: events go in, and what to draw, play and say comes out."""

from ..choices import Choices
from ..logic import Game
from ..logic.cells import Cell, steps_between
from ..logic.events import Event, Happening
from ..logic.hints import Hint
from ..logic.position import Status
from . import finale, narrator, sounds
from .atlas import Sound
from .effects import Effects
from .figures import Figures
from .ground import CORNER, Ground

NEWS_MS = 3500
RIPPLE_MS, LONGEST_RIPPLE_MS = 14, 280  # for each step from the move, and in all
CLOSING_IN_MS = range(200, 1250)  # of a storm

# Events that leave the board as it was, and so leave a hint true.
_IDLE = (
    Happening.WARNING,
    Happening.STEPPED,
    Happening.WAITED,
    Happening.CHASED,
    Happening.RESTED,
    Happening.HINT,
)


class Scene:
    def __init__(self, game: Game, choices: Choices, zoom: int, now: int) -> None:
        self.game, self.choices, self.now = game, choices, now
        self.figures, self.effects = Figures(game), Effects(choices)
        self.peeking = self.mines_shown = False
        self.hint: Hint | None = None
        self.spotlight: Cell | None = game.player  # wants to be scrolled into view
        self.finale_began: int | None = None
        self.news = self._verdict = ""
        self._news_until = 0
        self._refusal: str | None = None
        self.ground = Ground(self._rows(), zoom)
        if game.position.death:
            self._verdict, self.hint = narrator.inquest(game)
        elif game.layout.struck and not game.started:
            self.show([Event(Happening.LIGHTNING, game.layout.board.grid.listed(game.layout.struck))])

    @property
    def zoom(self) -> int:
        return self.ground.zoom

    @property
    def status(self) -> str:
        peek = "Peeking: the ghosts are still there. Peek again (C) to see them." if self.peeking else ""
        return self.news or peek or self._verdict or narrator.situation(self.game)

    def set_zoom(self, zoom: int) -> None:
        self.ground = Ground(self.ground.rows, zoom)

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking and self.game.player is not None

    def toggle_mines(self) -> None:
        self.mines_shown = not self.mines_shown
        self._repaint(None)

    def say(self, text: str) -> None:
        self.news, self._news_until = text, self.now + NEWS_MS

    @property
    def refused(self) -> bool:
        """Whether the news is of a move that was not made."""
        return self.news == self._refusal

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self._refusal = reason
        sounds.play(Sound.REFUSED, self.choices)

    def show(self, events: list[Event]) -> None:
        if not events:
            return
        kinds = {event.kind for event in events}
        if changed := kinds.difference(_IDLE):
            self.hint, self._verdict, self.mines_shown = None, "", False
        if kinds != {Happening.CHASED}:  # a restless ghost must not talk over the news
            self.news = ""
        self.figures.follow(self.now)
        for event in events:
            self._present(event)
        if kinds & {Happening.STORM, Happening.CALM}:
            self.ground.catch_up()
        if changed:
            acted_on = (event.cells[0] for event in events if event.cells and Happening.CALM not in kinds)
            self._repaint(next(acted_on, None))

    def tick(self, now: int) -> None:
        self.now = now
        self.ground.catch_up(now)
        self.effects.tick(now)
        if now >= self._news_until:
            self.news = ""
        lasts = finale.WIN_MS if self.game.status is Status.WON else finale.LOSS_MS
        if self.finale_began is not None and now >= self.finale_began + lasts:
            self.finale_began = None

    def _present(self, event: Event) -> None:
        self.effects.start(event, self.game, self.now)
        for sound in sounds.of(event, self.game):
            sounds.play(sound, self.choices)
        if event.hint:
            self.hint, self._verdict, self.spotlight = event.hint, event.hint.text, event.hint.cell
        elif news := narrator.news(event, self.game):
            self.say(news)
        if event.kind in (Happening.STEPPED, Happening.UNDONE, Happening.LIGHTNING):
            self.spotlight = self.game.player or next(iter(event.cells), None)
        if event.kind is Happening.UNDONE:
            self.finale_began = None
        if event.kind in (Happening.WON, Happening.LOST):
            self.finale_began = self.now if self.choices.end_animations else None
            self.news, self.peeking = "", False
        if event.kind is Happening.LOST:
            self._verdict, self.hint = narrator.inquest(self.game)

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
        game, board = self.game, self.game.position.board
        if game.storming:  # how the area shrinks follows from what the player saw, so it gives nothing away
            return board.shrunk(game.player).picture().splitlines()
        rows = (board.showing(board.mines).picture() if self.mines_shown else game.picture()).splitlines()
        for x, y in board.grid.listed(corners) if (corners := game.safe_corners) else ():
            rows[y] = rows[y][:x] + rows[y][x].replace("#", CORNER) + rows[y][x + 1 :]
        return rows
