"""One game: it takes moves and time, and reports what they did."""

from collections.abc import Iterable
from copy import copy
from typing import Any, Self, assert_never

from . import ghosts, scoring
from .dealing import dealers
from .events import Event, EventKind, StormPictures
from .field.cells import Cell, Cells
from .ghosts import Ghost, Ghosts
from .loot import ITEMS
from .moves import SPENDING, Move, Verb, parse
from .questions import Questions
from .records import limits, record
from .records.playback import Playback
from .records.position_check import check_of
from .records.stored_json import parse_json, to_json
from .rules import Rules
from .sheep import Flock, Forecast, Gust
from .state.position import Position, Status, first_position, hunt_of
from .state.setup import Layout, Setup
from .storms.schedule import Sky, Weather
from .turns import referee
from .turns.guesses import Guesses
from .turns.hint_costs import HintCosts
from .turns.outcomes import Outcomes
from .turns.storm_turn import StormInProgress, storm_brought, storm_on
from .turns.turn import Turn
from .turns.undo import MOST_UNDONE_CELLS, UndoHistory

BREWING_MS = 30  # a frame does as much work on a storm by moves as this long does on one by the clock


class Game:
    """docs/architecture.md lists the members that outside programs may rely on."""

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        self._begin(dealers.deal(rules, seed), Outcomes(seed))

    @classmethod
    def from_layout(
        cls,
        rules: Rules,
        text: str,
        ghosts: Iterable[tuple[Cell, int]] = (),
        seed: int = 0,
        *,
        sheep: Iterable[Cell] = (),
        forecast: Iterable[tuple[Cell, int]] = (),
    ) -> Self:
        """A game on a given board, which sets the size and the numbers of mines, ghosts and sheep in `rules`.

        `#` is covered, `*` a covered mine, `.` clear, `o` a crater, `=` water, `|` a wall, `@` the walker and `$`
        the first box. Zeros spread. Each ghost is a cell and a freeze, each sheep a cell, and each storm of the
        forecast a wind and a force. The dealers' limits of size and density do not apply.
        """
        given = tuple(Ghost((x, y), frozen) for (x, y), frozen in ghosts)
        gusts = tuple(Gust((dx, dy), force) for (dx, dy), force in forecast)
        layout = Layout.read(text, given, tuple((x, y) for x, y in sheep), gusts)
        return cls.from_setup(Setup.given(rules, layout, seed))

    @classmethod
    def from_setup(cls, setup: Setup, outcomes: Outcomes | None = None) -> Self:
        """A game at its start, on a board that is already laid out."""
        game = cls.__new__(cls)
        game._begin(setup, outcomes or Outcomes(setup.seed))
        return game

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        """Raises ValueError, with the cause, if the text is damaged or from a newer release."""
        return cls.read(parse_json(text, record.FORMAT))

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        """From what `as_data` gave. Raises ValueError, as `loads` does."""
        return Playback(record.read(data), cls.from_setup).finish()

    def _begin(self, setup: Setup, outcomes: Outcomes) -> None:
        self.setup, self.rules, self.seed = setup, setup.rules, setup.seed
        self.elapsed_ms = 0
        self.started = self.practice = False
        self._queries: Cells = 0
        self._last_cell = 0, 0
        self._outcomes = outcomes
        self._history = UndoHistory()
        self._hint_costs = HintCosts(outcomes)
        self._guesses = Guesses(outcomes, strict=setup.rules.strict)
        self._blowing: StormInProgress | None = None
        self._brewing: tuple[Position, StormInProgress] | None = None  # that a move to this position would bring
        # Before the last death that cost only a life, and at it.
        self._survived: tuple[Position, Position] | None = None
        self._went_on_to: Position | None = None  # in a copy that stands at that death
        self._writer = record.Writer(setup, outcomes.so_far)
        self.position: Position = first_position(setup)
        turn = self._turn()
        turn.begin()
        self.position = turn.position

    # What the player can see

    @property
    def status(self) -> Status:
        return self.position.status

    @property
    def weather(self) -> Weather:
        return self.position.schedule.weather(self.elapsed_ms)

    @property
    def storming(self) -> bool:
        return self.weather.sky is Sky.STORM

    @property
    def moves_left(self) -> int | None:
        """Before the next storm, where storms go by moves."""
        return self.position.schedule.moves_left

    @property
    def wind(self) -> Cell | None:
        """The way toward which the next or present storm blows."""
        return self.setup.wind(self.weather.storms)

    @property
    def forecast(self) -> Forecast:
        """The storms to come, next first, where they were listed from the start."""
        return self.setup.layout.forecast[self.weather.storms :]

    @property
    def sheep(self) -> Flock:
        return self.position.sheep

    @property
    def threatened(self) -> frozenset[Cell]:
        """The cells that the wind would take, as the board stands."""
        return self.ask.threatened()

    @property
    def mines_left(self) -> int:
        return self.position.board.mines.bit_count()

    @property
    def player(self) -> Cell | None:
        """The walker's cell."""
        return self.position.walker

    @property
    def ghosts(self) -> Ghosts:
        return self.position.ghosts

    @property
    def box(self) -> Cell | None:
        return self.position.box

    @property
    def items(self) -> dict[str, int]:
        return self.position.bag.counts()

    @property
    def scoresheet(self) -> scoring.Score:
        aids = self._history.undos, self._hint_costs.paid, self.guesses
        return scoring.score(self.setup, self.position, self.elapsed_ms, *aids)

    @property
    def score(self) -> int:
        return self.scoresheet.total

    @property
    def guesses(self) -> int:
        """How many moves Strict has stopped. An undo takes none back."""
        return self._guesses.count

    @property
    def aids(self) -> int:
        """How many hints, undos and guesses there have been."""
        return self._hint_costs.taken + self._history.undos + self.guesses

    @property
    def aided(self) -> bool:
        return self.aids > 0

    @property
    def ask(self) -> Questions:
        return Questions(self.setup, self.position, self._history.last, self.elapsed_ms, self._last_cell, self._queries)

    def picture(self) -> str:
        return self.position.board.picture(self._queries)

    def at_last_lost_life(self) -> Self | None:
        """A copy, to look at, that stands lost at the last death which play has gone on from."""
        if not self._survived:
            return None
        still = copy(self)
        still._history, (before, still.position) = UndoHistory(), self._survived
        still._history.remember(before)
        still._went_on_to = self.position
        return still

    # Moves

    def why_not(self, move: str) -> str | None:
        """The reason that a move would be refused, or None. Raises ValueError for text that is no move."""
        return self._refusal(parse(move))

    def play(self, move: str) -> list[Event]:
        """A move that is refused changes nothing and returns no events."""
        parsed = parse(move)
        if self._refusal(parsed):
            return []
        self._writer.add_move(self.elapsed_ms, parsed.text)
        if parsed.verb is not Verb.QUERY:
            self.started = True
        match parsed.verb:
            case Verb.QUERY:
                return [self._query(parsed.at)]
            case Verb.UNDO:
                return [self._undo()]
            case Verb.HINT:
                return [self._hint()]
            case Verb.CLEAR | Verb.DETONATE | Verb.RECHECK | Verb.STEP | Verb.WAIT | Verb.USE:
                return self._make(parsed)
            case _:
                assert_never(parsed.verb)

    def _refusal(self, move: Move) -> str | None:
        if move.verb is Verb.UNDO and self.setup.modifiers.lives:
            return "There is no undo here: you have lives instead."
        if self.status is Status.WON or (self.status is Status.LOST and move.verb is not Verb.UNDO):
            return "The game is over."
        if too_long := self._too_long():
            return too_long
        if self.storming:
            return "Wait for the storm to pass."
        if move.verb is Verb.UNDO and not self.started:
            return "There is nothing to undo."
        if move.verb is Verb.UNDO and self._history.last is None:
            return "Undo goes back only as far as the last storm or radar."
        if move.verb is Verb.UNDO and not self._history.may_go_back(self.position):
            return f"Undo has reached its limit: {MOST_UNDONE_CELLS:,} cells in one game."
        return referee.refusal(self.setup, self.position, move) or self._guesses.refusal(self.position, move)

    def _too_long(self) -> str | None:
        """Play stops, clock and all, before its record grows too long to open."""
        limit = None if self._outcomes.replaying else self._writer.limit_reached(self.weather.storms, self.elapsed_ms)
        return limit and f"This game has stopped at the limit of {limit}."

    def _make(self, move: Move) -> list[Event]:
        if move.verb is not Verb.RECHECK:
            self._last_cell = move.at
        if guess := self._guesses.stop(self.position, move):
            return [guess]
        self._history.remember(self.position)
        if move.verb is Verb.USE and not ITEMS[move.item].undoable:
            self._history.forget()
        storms, wind, moves_left = self.weather.storms, self.wind, self.moves_left
        turn = self._turn()
        turn.make(move)
        events = self._take(turn)
        if wind and self.weather.storms > storms:
            events += self._storm_at_once(wind)
        elif self.moves_left == 1 and moves_left != 1:
            events.append(Event(EventKind.WARNING))
        return events

    def _storm_at_once(self, wind: Cell) -> list[Event]:
        """It cannot be undone, or a different last move could be tried for a kinder storm."""
        blowing, self._brewing = self._storm_after(self.position), None
        before, during = self.picture(), blowing.storm.ground.picture(self._queries & blowing.storm.held)
        events = self._end_storm(blowing)
        return [Event(EventKind.STORM, storm=StormPictures(wind, before, during, self.picture())), *events]

    def begin_storm_of(self, move: str) -> bool:
        """Whether an allowed move would bring a storm that is not yet worked out. If so, `brew` does that work.

        A screen that waits for it drops no frame. The outcome is the same either way.
        """
        parsed = parse(move)
        if self.moves_left != 1 or parsed.verb not in SPENDING:
            return False
        if self._guesses.would_stop(self.position, parsed):  # or the wait would tell whether it was a lucky one
            return False
        from .lookahead.trial_moves import after_move, brings_storm  # loaded after the first frame

        made = after_move(self.setup, self.position, move)
        return brings_storm(self.position, made) and not self._storm_after(made).done

    def brew(self) -> bool:
        """A frame's share of the storm that was begun. Returns whether there was any left to do."""
        if not self._brewing or (storm := self._brewing[1]).done:
            return False
        storm.work_for(BREWING_MS)
        return True

    def _storm_after(self, made: Position) -> StormInProgress:
        if not self._brewing or self._brewing[0] != made:
            self._brewing = made, storm_brought(self.setup, made)
        return self._brewing[1]

    def _take(self, turn: Turn) -> list[Event]:
        """A turn that ends in a death is dropped, if there is a life to go on with."""
        if turn.position.death and turn.position.lives:
            self._survived = self.position, (fatal := turn.position)
            turn = self._turn()
            turn.survive(fatal)
        self.position = turn.position
        return turn.events

    def _query(self, cell: Cell) -> Event:
        self._queries ^= self.position.board.grid.only(cell)
        return Event(EventKind.QUERIED, (cell,))

    def _undo(self) -> Event:
        if self.status is Status.LOST:
            self.practice = True
        earlier = self._history.go_back(self.position)
        self.position = earlier._replace(ghosts=ghosts.with_timers_reset(earlier.ghosts, self.elapsed_ms))
        return Event(EventKind.UNDONE)

    def _hint(self) -> Event:
        if self._outcomes.replaying:  # a record says what each hint cost, so that loading needs no solver
            self._hint_costs.charge(self.position, free=False)
            return Event(EventKind.HINT)
        from .lookahead import guides  # loaded after the first frame

        hint = guides.hint(self.setup, self.position, self.ask.hint_request())
        self._hint_costs.charge(self.position, free=hint.free)
        return Event(EventKind.HINT, (hint.cell, *hint.numbers), hint=hint)

    def _turn(self) -> Turn:
        return Turn(self.setup, self.position, self._outcomes, self.elapsed_ms)

    # Time

    def advance(self, ms: int) -> list[Event]:
        """Let time pass. However it is split, the game comes out the same."""
        if type(ms) is not int or ms < 0:
            raise ValueError("Time passes in whole milliseconds, 0 or more.")
        events: list[Event] = []
        until = min(self.elapsed_ms + ms, limits.LONGEST_MS)
        while self.started and self.status is Status.PLAYING and not self._too_long():
            weather = self.weather
            ghost_due = ghosts.next_due(self.ghosts) if self.rules.restless and weather.sky is not Sky.STORM else None
            due = min((time for time in (weather.ends, ghost_due) if time is not None), default=None)
            if weather.sky is Sky.STORM and due is not None:
                self._work_on_storm(min(due, until) - self.elapsed_ms)
            if due is None or due > until:
                self.elapsed_ms = until
                break
            self.elapsed_ms = due
            if due == weather.ends:
                events += self._change_sky(weather.sky)
            else:
                events += self._step_timed_ghosts()
                self._skip_stuck_ghosts(min(until, weather.ends - 1) if weather.ends else until)
        return events

    def _change_sky(self, passing: Sky) -> list[Event]:
        match passing:
            case Sky.CALM:
                return [Event(EventKind.WARNING)]
            case Sky.WARNING:
                return [Event(EventKind.STORM)]
            case Sky.STORM:
                assert self._blowing, "time has passed in this storm"
                return self._end_storm(self._blowing)
            case _:
                assert_never(passing)

    def _work_on_storm(self, ms: int) -> None:
        if not self._blowing:
            storm = storm_on(self.setup, self.position, self.wind)
            self._blowing = StormInProgress(storm, self.seed, self.weather.storms + 1)
        if not self._outcomes.replaying:
            self._blowing.work_for(ms)

    def _end_storm(self, blowing: StormInProgress) -> list[Event]:
        turn = self._turn()
        turn.end_storm(blowing)
        self._queries &= blowing.storm.held
        self.position, self._blowing = turn.position, None
        self._history.forget()
        return turn.events

    def _step_timed_ghosts(self) -> list[Event]:
        turn = self._turn()
        turn.step_timed_ghosts()
        if turn.position.death and self._history.last is None:  # any death can be undone
            self._history.remember(self.position)
        return self._take(turn)

    def _skip_stuck_ghosts(self, until: int) -> None:
        """Ghosts that are stuck behind frozen ones would try again for as long as a record cares to wait."""
        if self.status is Status.PLAYING and ghosts.stuck(self.ghosts, hunt_of(self.setup, self.position)):
            self.position = self.position._replace(ghosts=ghosts.after_waiting(self.ghosts, until - self.elapsed_ms))

    # Records

    def as_data(self) -> dict[str, Any]:
        """The record as JSON's own types. It shares nothing with the game, so it can be encoded later."""
        return self._writer.as_data(self.elapsed_ms, self.position_check())

    def position_check(self) -> str:
        """Of the position that the record ends in."""
        return check_of(self._went_on_to or self.position, self.weather.storms, self.wind)

    def share_file_with(self, earlier: "Game") -> None:
        """The two records are stored together, so this one has only the room that the other leaves."""
        self._writer.follow(earlier._writer)

    def dumps(self) -> str:
        return to_json(self.as_data())
