"""The game in hand: pause, autosave, resume, and entry to the score tables."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from random import SystemRandom

from ..logic import Game, Rules
from ..logic.events import Event, EventKind
from ..logic.loot import Item
from ..logic.moves import Verb
from ..logic.position import Status
from ..logic.records import codes, record
from ..logic.records.stored_json import parse_json, take
from ..logic.rules import Kind
from .choices import Choices
from .replays import start_playback
from .safe_store import SafeStore
from .scores import Result, Scores

FILE, FORMAT = "game.json", 1
LAST_GAME = "last-game.json"
SAVE_EVERY_MS = 400  # with the time that a write takes, a killed process loses under a second
TOOLS = Verb.CLEAR, Verb.DETONATE, Verb.QUERY


def fresh_seed() -> int:
    return SystemRandom().randrange(codes.SHORT_SEEDS)


def daily(kind: Kind) -> tuple[Rules, int]:
    return codes.daily(kind, datetime.now(UTC).date())


class CurrentGame:
    def __init__(self, store: SafeStore, choices: Choices, game: Game) -> None:
        self.store, self.choices, self.scores = store, choices, Scores(store)
        self.on_high_score: Callable[[Result, int], None] = lambda result, place: None
        self.begin(game)

    @classmethod
    def resume(cls, store: SafeStore, choices: Choices) -> "CurrentGame | None":
        # Checked now, so that a damaged one is set aside before the next game's end overwrites it.
        store.load(LAST_GAME, record.parse)
        return store.load(FILE, lambda text: cls._parse(text, store, choices))

    @classmethod
    def _parse(cls, text: str | bytes, store: SafeStore, choices: Choices) -> "CurrentGame":
        data = parse_json(text, FORMAT)
        tool, item = take(data, "tool", str), take(data, "item", str)
        if tool not in TOOLS or item not in list(Item):
            raise ValueError("It names an unknown tool or item.")
        current = cls(store, choices, start_playback(record.read(take(data, "record", dict))).finish())
        current.tool, current.item, current.ranked = Verb(tool), Item(item), take(data, "ranked", bool)
        current._paused = current.in_progress
        current._saved = current._state()
        return current

    def begin(self, game: Game) -> None:
        self.game = game
        self._paused = False
        self.tool, self.item = Verb.CLEAR, Item.FREEZE
        self.ranked = False  # settled by the first move
        self._moves = 0
        self._saved: tuple[object, ...] = ()
        self._since_save = SAVE_EVERY_MS

    @property
    def in_progress(self) -> bool:
        return self.game.started and self.game.status is Status.PLAYING

    @property
    def paused(self) -> bool:
        return self._paused

    def toggle_pause(self) -> None:
        self._paused = not self._paused and self.game.status is Status.PLAYING

    def unpause(self) -> None:
        self._paused = False

    def step_away(self) -> None:
        """The player has left, or cannot see the game."""
        self._paused = self._paused or self.in_progress
        self.save()

    def why_not(self, move: str) -> str | None:
        return "The game is paused." if self.paused else self.game.why_not(move)

    def play(self, move: str) -> list[Event]:
        started = self.game.started
        events = [] if self.paused else self.game.play(move)
        if events:
            self._moves += 1
        if self.game.started and not started:
            self.ranked = self.scores.begin(self.game)
        return self._record_ending(events)

    def advance(self, ms: int) -> list[Event]:
        return [] if self.paused else self._record_ending(self.game.advance(ms))

    def autosave(self, ms: int) -> None:
        self._since_save += ms
        if self._since_save >= SAVE_EVERY_MS:
            self.save()

    def save(self) -> None:
        if self._saved != self._state():
            self._saved, self._since_save = self._state(), 0
            own = json.dumps({"format": FORMAT, "ranked": self.ranked, "tool": self.tool, "item": self.item})
            self.store.save(FILE, own.removesuffix("}"), ', "record": ', *self.game.record_pieces(), "}\n")

    def keep_as_last_game(self) -> None:
        self.store.save(LAST_GAME, *self.game.record_pieces())

    def _state(self) -> tuple[object, ...]:
        return self._moves, self.game.elapsed_ms, self.tool, self.item

    def _record_ending(self, events: list[Event]) -> list[Event]:
        if any(event.kind in (EventKind.WON, EventKind.LOST) for event in events):
            if self.ranked:
                self.ranked = False
                if entry := self.scores.finish(self.game, self.choices.name):
                    self.on_high_score(*entry)
            self.save()
            self.keep_as_last_game()
        return events
