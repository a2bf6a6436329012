"""One game: its positions, its clock, and all else that an undo leaves alone."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from . import ghosts, hints, record, referee, scoring
from .cells import Cell, Cells
from .deal import DEALER, deal
from .events import Event, Happening
from .ghosts import Ghost, Ghosts
from .hints import Hint, Outlook
from .layout import Layout
from .loot import Bag, Item
from .luck import Luck
from .moves import Move, Verb, parse
from .playback import Playback
from .position import Position, Status
from .rules import Rules
from .turn import Turn
from .weather import Sky, Weather, weather_at


class Game:
    """docs/architecture.md lists the members that outside programs may rely on."""

    def __init__(self, rules: Rules, seed: int = 0) -> None:
        self._begin(rules, seed, DEALER, deal(rules, seed))

    @classmethod
    def from_layout(
        cls, rules: Rules, layout: str, *, ghosts: Iterable[tuple[Cell, int]] = (), seed: int = 0
    ) -> "Game":
        """A game on a given board, which sets the size and the numbers of mines and ghosts in `rules`.

        `#` is covered, `*` a covered mine, `.` clear, `@` the walker and `$` the first box. Zeros spread.
        Each ghost is a cell and a freeze.
        """
        given = Layout.read(layout, tuple(Ghost(cell, frozen) for cell, frozen in ghosts))
        grid, mines = given.board.grid, given.board.mines.bit_count()
        rules = replace(rules, width=grid.width, height=grid.height, mines=mines, ghosts=len(given.ghosts))
        return cls._laid_out(rules, seed, None, given)

    @classmethod
    def _laid_out(
        cls, rules: Rules, seed: int, dealer: int | None, layout: Layout, script: deque[str] | None = None
    ) -> "Game":
        board = layout.board
        if board.mines.bit_count() != rules.mines or (layout.walker is not None) != rules.walking:
            raise ValueError("The board's mines or walker do not match the rules.")
        if not rules.detonating and board.covered == board.mines:
            raise ValueError("The board is won before it starts.")
        game = cls.__new__(cls)
        game._begin(rules, seed, dealer, layout, script)
        return game

    def _begin(
        self, rules: Rules, seed: int, dealer: int | None, layout: Layout, script: deque[str] | None = None
    ) -> None:
        if type(seed) is not int:
            raise ValueError("The seed must be a whole number.")
        self.rules, self.seed, self.dealer, self.layout = rules, seed, dealer, layout
        self.elapsed_ms = 0
        self.started = self.practice = False
        self._queries: Cells = 0
        self._undoable: list[Position] = []
        self._undos = 0
        self._hinted: set[tuple[object, ...]] = set()
        self._hints = 0
        self._moves: list[str] = []
        self._last_cell = 0, 0
        self._writer = record.Writer(rules, seed, dealer, layout)
        self._luck = Luck(seed)
        self._luck.script = script
        clear = layout.board.clear
        bag = Bag((Item.FREEZE,) * rules.freeze_guns + (Item.RADAR,) * rules.radars)
        self.position = Position(layout.board, clear.bit_count(), clear, layout.walker, layout.ghosts, layout.box, bag)
        turn = self._turn()
        turn.place_box()
        self.position = turn.position

    def again(self) -> "Game":
        """This game's board as it was dealt, whichever release dealt it."""
        return self._laid_out(self.rules, self.seed, self.dealer, self.layout)

    # What the player can see

    @property
    def status(self) -> Status:
        return self.position.status

    @property
    def weather(self) -> Weather:
        return weather_at(self.elapsed_ms, self.rules.storm_seconds)

    @property
    def storming(self) -> bool:
        return self.weather.sky is Sky.STORM

    @property
    def mines_left(self) -> int:
        return self.position.board.mines.bit_count()

    @property
    def player(self) -> Cell | None:
        return self.position.player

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
        return scoring.score(self.rules, self.position, self.elapsed_ms, self._undos, self._hints)

    @property
    def score(self) -> int:
        return self.scoresheet.total

    @property
    def safe_corners(self) -> Cells:
        """The covered cells that are marked as safe."""
        board = self.position.board
        marked = self.dealer and not (self.rules.walking or self.rules.fair or self.weather.storms)
        return board.grid.corners & board.covered if marked else 0

    def picture(self) -> str:
        return self.position.board.picture(self._queries)

    def outlook(self) -> Outlook:
        """What the player has to go on, or after a death what they had."""
        position = self._undoable[-1] if self.position.death else self.position
        board, player = position.board, position.player
        return Outlook(
            board.picture(),
            board.mines.bit_count(),
            near=player or self._last_cell,
            detonating=self.rules.detonating,
            reach=board.grid.beside(board.reach(player)) if player else None,
            promised=self.safe_corners,
        )

    # Moves

    def why_not(self, move: str) -> str | None:
        """The reason that a move would be refused, or None. Raises ValueError for text that is no move."""
        return self._objection(parse(move))

    def play(self, move: str) -> list[Event]:
        """A move that is refused changes nothing and returns no events."""
        parsed = parse(move)
        if self._objection(parsed):
            return []
        self._moves.append(f"{self.elapsed_ms} {parsed.text}")
        if parsed.verb is Verb.QUERY:
            self._queries ^= self.position.board.grid.only(parsed.at)
            return [Event(Happening.QUERIED, (parsed.at,))]
        self.started = True
        if parsed.verb is Verb.UNDO:
            return [self._undo()]
        if parsed.verb is Verb.HINT:
            return [self._hint()]
        self._last_cell = parsed.at
        self._undoable.append(self.position)
        if parsed.verb is Verb.USE and parsed.item is Item.RADAR:
            self._undoable.clear()
        turn = self._turn()
        turn.make(parsed)
        self.position = turn.position
        return turn.events

    def _objection(self, move: Move) -> str | None:
        if self.status is Status.WON or (self.status is Status.LOST and move.verb is not Verb.UNDO):
            return "The game is over."
        if self.storming:
            return "Wait for the storm to pass."
        if move.verb is Verb.UNDO and not self._undoable:
            return (
                "Undo goes back only as far as the last storm or radar."
                if self.started
                else "There is nothing to undo."
            )
        return None if move.verb in (Verb.UNDO, Verb.HINT) else referee.objection(self.rules, self.position, move)

    def _undo(self) -> Event:
        self.practice |= self.status is Status.LOST
        self._undos += 1
        earlier = self._undoable.pop()
        self.position = replace(earlier, ghosts=ghosts.calmed(earlier.ghosts, self.elapsed_ms))
        return Event(Happening.UNDONE)

    def _hint(self) -> Event:
        board = self.position.board
        asked_at = board.mines, board.clear, board.stale, board.shown, self.player
        # A record says what each hint cost, so that loading needs no solver.
        hint: Hint | None = hints.advise(self.outlook()) if self._luck.script is None else None
        free = asked_at in self._hinted or (hint is not None and hint.free)
        cost = self._luck.outcome("hint", "", lambda _: "free" if free else "paid")
        if cost not in ("free", "paid"):
            raise ValueError("A hint must be free or paid.")
        self._hints += cost == "paid"
        self._hinted.add(asked_at)
        return Event(Happening.HINT, (hint.cell, *hint.numbers) if hint else (), hint=hint)

    @property
    def aided(self) -> bool:
        return bool(self._undos or self._hinted)

    def _turn(self) -> Turn:
        return Turn(self.rules, self.position, self._luck, self.elapsed_ms)

    # Time

    def advance(self, ms: int) -> list[Event]:
        """Let time pass. However it is split, the game comes out the same."""
        if type(ms) is not int or ms < 0:
            raise ValueError("Time passes in whole milliseconds, 0 or more.")
        events: list[Event] = []
        until = self.elapsed_ms + ms
        while self.started and self.status is Status.PLAYING:
            weather = self.weather
            ghost_due = ghosts.next_due(self.ghosts) if self.rules.restless and weather.sky is not Sky.STORM else None
            due = min((time for time in (weather.ends, ghost_due) if time is not None), default=None)
            if due is None or due > until:
                self.elapsed_ms = until
                break
            self.elapsed_ms = due
            events += self._change_sky(weather.sky) if due == weather.ends else self._hurry_ghosts()
        return events

    def _change_sky(self, passing: Sky) -> list[Event]:
        if passing is not Sky.STORM:
            return [Event(Happening.WARNING if passing is Sky.CALM else Happening.STORM)]
        turn = self._turn()
        turn.end_storm()
        self.position, self._queries = turn.position, 0
        self._undoable.clear()
        return turn.events

    def _hurry_ghosts(self) -> list[Event]:
        turn = self._turn()
        turn.tire_of_waiting()
        if turn.position.death and not self._undoable:  # any death can be undone
            self._undoable.append(self.position)
        self.position = turn.position
        return turn.events

    # Records

    def dumps(self) -> str:
        return "".join(self.record_pieces())

    def record_pieces(self) -> list[str]:
        return self._writer.pieces(self._moves, self._luck.outcomes, self.elapsed_ms)

    @classmethod
    def loads(cls, text: str | bytes) -> "Game":
        """Raises ValueError, with the cause, if the text is damaged or from a newer release."""
        return cls.from_record(record.parse_json(text, record.FORMAT))

    @classmethod
    def from_record(cls, data: dict[str, Any]) -> "Game":
        return cls.playback(data).finish()

    @classmethod
    def playback(cls, data: dict[str, Any]) -> Playback:
        """A parsed record, at its start."""
        recorded = record.read(record.versioned(data, record.FORMAT))
        script = deque(recorded.outcomes)
        game = cls._laid_out(recorded.rules, recorded.seed, recorded.dealer, recorded.layout, script)
        return Playback(recorded, game, game._luck)
