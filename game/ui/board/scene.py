"""A game as it is being shown: events go in, and what to draw, play and say comes out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ...logic import Game
from ...logic.events import Event, EventKind
from ...logic.field.cells import NEIGHBOURS, Cell, steps_between
from ...logic.moves import ahead
from ...logic.solving.advice import DeathAnalysis, Hint, Mistake
from ...logic.state.position import Status
from ...logic.storms.schedule import Sky, Weather
from ...player.choices import Choices
from ...words import messages
from ...words.panel import ReadoutWords
from ...words.proofs.pages import MARKED, RINGED, Marks, Page
from ..art import atlas, sounds
from ..art.atlas import Sound
from . import blast
from .aids.guess import Guess
from .aids.pencil import Pencil
from .effects import Effects
from .figures import Figures
from .finale import Award, Finale
from .flock.herd import Herd
from .ground import Ground, Timing
from .projection import Projection
from .storm_picture import SETTLE_MS, StormPicture
from .tiles import CORNER, GRASS, Threat, Turf, in_bloom
from .tones import Tone, tone_of

if TYPE_CHECKING:
    from .aids.walkthrough import Walkthrough

NEWS_MS = 3500
RIPPLE_MS, LONGEST_RIPPLE_MS = 14, 280  # for each step from the move, and in all
BLOOM_MS, LONGEST_BLOOM_MS = 55, 1200  # the same, as a field that is won turns green
CLOSING_IN_MS = range(200, 1250)  # of a storm

# Events that leave the board as it was, and so leave a hint true.
_IDLE = (
    EventKind.WARNING,
    EventKind.STEPPED,
    EventKind.WAITED,
    EventKind.CHASED,
    EventKind.RESTED,
    EventKind.BOX_GONE,
    EventKind.BOX_TAKEN,
    EventKind.HINT,
)


class News(NamedTuple):
    text: str
    until: int
    tone: Tone
    refusal: bool = False  # it says why a move was not made


class Scene:
    def __init__(self, game: Game, choices: Choices, now: int, turf: Turf = GRASS) -> None:
        self.game, self.choices, self.now = game, choices, now
        self.figures, self.effects = Figures(game), Effects(choices)
        self.herd = Herd(game)
        self.peeking = self.mines_shown = False
        self.touch = False  # the display sets this
        self.earlier_score = 0  # from the fields before this one
        self.for_medal = False  # a win would earn one, if it were good enough
        self.walkthrough: Walkthrough | None = None
        self.standing_marks: Marks | None = None  # for when no hint shows
        self.scored = True  # a puzzle has no points and no time
        self.moves_readout: ReadoutWords | None = None  # where they are counted against a par
        self.moves_made = ""
        self.bring_into_view: Callable[[Cell | None], None] = lambda cell: None  # a view of the scene sets this
        self.finale, self.pencil = Finale(), Pencil()
        self.award: Award | None = None  # it hangs over a field that is won
        self.guess: Guess | None = None
        self.storm_picture: StormPicture | None = None
        self._settles = 0
        self.changes = 0  # counts them, for whatever is worked out from the game and kept
        self.news: News | None = None
        self._death: DeathAnalysis | None = None
        self.projection = Projection(game.rules.width, game.rules.height)
        self.turf = turf  # it can be changed until the ground is first painted
        self._ground: Ground | None = None
        self._run, self._run_ends = 0, 0  # of quick detonations
        self._explain_death()
        if not game.started and (struck := game.ask.lightning_at_start()):
            self._present([Event(EventKind.LIGHTNING, struck)])

    @property
    def ground(self) -> Ground:
        """Painted when it is first needed, which is after the window has chosen a projection."""
        if self._ground is None:
            self._ground = Ground(self._rows(), self.projection, self.turf)
            self._mark_threat(lambda cell: self.now)
            self._ground.catch_up()
        return self._ground

    def project(self, projection: Projection) -> None:
        if projection != self.projection:
            self.projection, self._ground = projection, None

    @property
    def _wind(self) -> Cell | None:
        return self.storm_picture.wind if self.storm_picture else self.game.wind

    @property
    def wind_on_screen(self) -> Cell | None:
        return self._wind and self.projection.on_screen(self._wind)

    @property
    def weather(self) -> tuple[Weather, int]:
        """As it is drawn, and the time on the clock that it goes by."""
        if self.storm_picture and self.storm_picture.broken:
            return self.storm_picture.weather, self.now
        return self.game.weather, self.game.elapsed_ms

    @property
    def warning(self) -> bool:
        return self.game.weather.sky is Sky.WARNING or self.game.moves_left == 1

    @property
    def storming(self) -> bool:
        """No move is taken during a storm or its picture, nor until the board that it leaves has been seen."""
        return self.game.storming or self.storm_picture is not None or self.now < self._settles

    @property
    def over(self) -> bool:
        """Whether the game has been seen to end. A storm that ends it is shown first."""
        return self.game.status is not Status.PLAYING and self.storm_picture is None

    @property
    def pencil_at_work(self) -> bool:
        return self.pencil.in_hand and self.game.status is Status.PLAYING

    @property
    def hint(self) -> Hint | None:
        return self.walkthrough.hint if self.walkthrough else None

    @property
    def page(self) -> Page | None:
        return self.walkthrough.page(turned=self.projection.turned, touch=self.touch) if self.walkthrough else None

    @property
    def marks(self) -> Marks | None:
        if self.page:
            return self.page.marks
        return Marks(dotted=frozenset(cells)) if (cells := self.herd.shelter) else self.standing_marks

    @property
    def spoken_of(self) -> list[Cell]:
        """The cells that the words speak of, the most needed first. They count the covered cells round a lit number."""
        if self.guess:
            return self.guess.cells
        ask, marks = self.game.ask, self.marks or Marks()
        if self.walkthrough:
            first = self.walkthrough.beside if self.walkthrough.at_answer else None
        else:
            first = self._death.death.cell if self._death else None
        neighbours = (ahead(number, offset) for number in marks.lit for offset in NEIGHBOURS)
        return [*([first] if first else []), *marks.cells, *filter(ask.is_covered, neighbours)]

    @property
    def status(self) -> str:
        if self.news:
            return self.news.text
        if self.storm_picture:
            return messages.storm_picture(self.wind_on_screen)
        if self.guess:
            return messages.of_guess(self.guess.cell, self.guess.arrangement, self.game, scored=self.scored)
        proof = self.page.text if self.page else ""
        if self._death and (not self.walkthrough or self.walkthrough.at_answer):
            return messages.of_death(self._death, proof, self.game)
        return proof or (messages.PEEKING if self.peeking else "") + messages.situation(self.game, self.wind_on_screen)

    @property
    def tone(self) -> Tone:
        """That of `status`."""
        if self.news:
            return self.news.tone
        if self.game.status is Status.WON and not self.storm_picture:
            return Tone.GOOD
        if self.storm_picture or (self._death and (not self.walkthrough or self.walkthrough.at_answer)):
            return Tone.DANGER
        if self.guess or self.walkthrough:
            return Tone.ADVICE
        if self.warning or self.game.storming:
            return Tone.DANGER
        return Tone.ADVICE if not self.game.player and self.game.ask.first_stale_cell() else Tone.PLAIN

    def shows_query(self, cell: Cell) -> bool:
        return self.game.ask.on_board(cell) and self.ground.rows[cell[1]][cell[0]] == "?"

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking and self.game.player is not None

    def toggle_mines(self) -> None:
        self.mines_shown = not self.mines_shown
        self._repaint(None)

    def turn_page(self) -> None:
        if self.walkthrough:
            self.walkthrough.turn()
            self.guess = None
            self.hush()
            sounds.play(Sound.QUERY, self.choices)

    def explain(self, walkthrough: "Walkthrough | None") -> None:
        """A proof that needs a re-check is shown on the board as that would leave it."""
        before, self.walkthrough = self._rechecked, walkthrough
        if self._rechecked != before and self._ground:
            self._repaint(None)

    @property
    def _rechecked(self) -> str | None:
        return self.hint.rechecked if self.hint else None

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.news = News(text, self.now + NEWS_MS, tone)

    def hush(self) -> None:
        self.news = None

    def refuse(self, reason: str, tone: Tone = Tone.ADVICE) -> None:
        self.news = News(reason, self.now + NEWS_MS, tone, refusal=True)
        sounds.play(Sound.REFUSED, self.choices)

    def show(self, events: list[Event]) -> None:
        if not events:
            return
        self.skip_storm()
        for place, event in enumerate(events):
            if event.storm:
                self.storm_picture = StormPicture(event.storm, events[place:], self.game.weather.storms, self.now)
                self._take_in(events[:place])
                return
        self._take_in(events)

    def skip_storm(self) -> None:
        """End a storm's picture, if one is playing."""
        if picture := self.storm_picture:
            self.storm_picture, self._settles = None, self.now + SETTLE_MS
            self._take_in(picture.aftermath)

    def _play_storm(self, picture: StormPicture) -> None:
        if self.now >= picture.ends:
            self.skip_storm()
        elif self.now >= picture.breaks and not picture.broken:
            picture.broken, news = True, self.news
            self._take_in([picture.breaking])
            self.news = news  # the move's own has had no time to be read

    def _take_in(self, events: list[Event]) -> None:
        kinds = {event.kind for event in events}
        self.changes += 1
        if kinds & {EventKind.STORM, EventKind.CALM}:
            self.pencil.rub_out()
        self.pencil.drop_settled_marks(self.game)
        changed = kinds.difference(_IDLE)
        if changed - {EventKind.QUERIED}:
            self.walkthrough, self._death, self.mines_shown = None, None, False
        if kinds != {EventKind.CHASED}:  # a restless ghost must not talk over the news
            self.hush()
            self.guess = None
        self.figures.follow(self.now)
        self.herd.follow(events, self.storm_picture, self.now)
        self._present(events)
        if kinds & {EventKind.STORM, EventKind.CALM}:
            self.ground.catch_up()
        if EventKind.WARNING in kinds:
            self._mark_threat(lambda cell: self.now)
        if changed:
            acted_on = (event.cells[0] for event in events if event.cells and EventKind.CALM not in kinds)
            self._repaint(next(acted_on, None))

    def tick(self, now: int) -> None:
        self.now = now
        if self.storm_picture:
            self._play_storm(self.storm_picture)
        self.ground.catch_up(now)
        self.effects.tick(now)
        if self.news and now >= self.news.until:
            self.hush()
        self.finale.tick(now)

    def _present(self, events: list[Event]) -> None:
        if news := messages.news(events, self.game, scored=self.scored):
            self.say(news, tone_of(events))
        for event in events:
            self._animate(event)

    def _animate(self, event: Event) -> None:
        if event.kind is EventKind.DETONATED:
            self._detonate(event.cells[0])
        self.effects.start(event, self.game, self.now)
        for sound in sounds.of(event, self.game, self._run):
            sounds.play(sound, self.choices)
        if event.hint:
            from .aids.walkthrough import Walkthrough

            self.walkthrough = Walkthrough(event.hint, asked_for=True)
        if event.kind in (EventKind.STEPPED, EventKind.UNDONE, EventKind.LIGHTNING):
            self.bring_into_view(self.game.player or next(iter(event.cells), None))
        if event.arrangement:
            self.guess = Guess(event.cells[0], event.arrangement)
        if event.kind is EventKind.UNDONE:
            self.finale.skip()
        if event.kind in (EventKind.WON, EventKind.LOST):
            if self.choices.end_animations:
                self.finale.start(self.now, won=event.kind is EventKind.WON)
            self.news, self.peeking = None, False
            self._explain_death()

    def _detonate(self, cell: Cell) -> None:
        self._run = self._run + 1 if self.now < self._run_ends else 0
        self._run_ends = self.now + blast.RUN_MS
        rows, neighbours = self.ground.rows, (ahead(cell, offset) for offset in NEIGHBOURS)
        symbols = {(x, y): rows[y][x] for x, y in neighbours if self.game.ask.on_board((x, y))}
        old_numbers = {there: atlas.TILES[symbol] for there, symbol in symbols.items() if symbol.isdigit()}
        self.effects.detonate(cell, old_numbers, self._run, self.now)

    def _explain_death(self) -> None:
        if analysis := self.game.ask.death_analysis():
            from .aids.walkthrough import Walkthrough

            self._death, called = analysis, RINGED if analysis.mistake is Mistake.MISREAD else MARKED
            proof, cell = analysis.proof, analysis.death.cell
            self.explain(Walkthrough(proof, called=called, beside=cell) if proof else None)

    def _repaint(self, source: Cell | None) -> None:
        """Openings ripple out from `source`, and a storm sweeps across the way that its wind blows."""
        game, now = self.game, self.now
        width, height, (dx, dy) = game.rules.width, game.rules.height, self._wind or (-1, 0)

        def ripple(cell: Cell) -> int:
            if source and game.status is Status.WON and self.choices.end_animations:
                return now + min(BLOOM_MS * steps_between(cell, source), LONGEST_BLOOM_MS)
            return now + min(RIPPLE_MS * steps_between(cell, source), LONGEST_RIPPLE_MS) if source else now

        def sweep(cell: Cell) -> int:
            along, across, length = (cell[0], cell[1], width) if dx else (cell[1], cell[0], height)
            downwind = along if dx + dy > 0 else length - 1 - along
            ragged = across * 3 % 4
            return now + CLOSING_IN_MS[len(CLOSING_IN_MS) * (downwind + ragged) // (length + 3)]

        timing = sweep if self.weather[0].sky is Sky.STORM else ripple
        self.ground.change(self._rows(), timing)
        self._mark_threat(timing)
        self.ground.catch_up(now)

    def _mark_threat(self, timing: Timing) -> None:
        game, (weather, _) = self.game, self.weather
        if self.storm_picture and not self.storm_picture.broken:  # the game already tells of the storm after this one
            return
        cells = game.threatened if game.status is Status.PLAYING and weather.sky is not Sky.STORM else frozenset()
        wind = self.wind_on_screen
        self.ground.threaten(cells, Threat(wind, self.warning or weather.sky is Sky.STORM) if wind else None, timing)

    def _rows(self) -> list[str]:
        ask = self.game.ask
        if self.storm_picture:
            return self.storm_picture.rows
        if self.game.storming:
            return ask.picture_in_storm().splitlines()
        if self.game.status is Status.WON:
            return in_bloom(ask.picture_with_mines().splitlines())
        rows = (ask.picture_with_mines() if self.mines_shown else self._rechecked or self.game.picture()).splitlines()
        for x, y in ask.safe_corners():
            rows[y] = rows[y][:x] + rows[y][x].replace("#", CORNER) + rows[y][x + 1 :]
        return rows
