"""The game in hand: pause, autosave, resume, and entry to the score tables."""

import json
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any

from .choices import Choices
from .logic import Game, Rules, codes, record
from .logic.events import Event, Happening
from .logic.loot import Item
from .logic.moves import Verb
from .logic.position import Status
from .logic.rules import Kind
from .scores import Result, Scores
from .vault import Vault

FILE, FORMAT = "game.json", 1
LAST_GAME = "last-game.json"
SAVE_EVERY_MS = 400  # with the time that a write takes, a killed process loses under a second
TOOLS = Verb.CLEAR, Verb.DETONATE, Verb.QUERY

Replay = dict[str, Any]


def fresh_seed() -> int:
    return SystemRandom().randrange(codes.SHORT_SEEDS)


def daily(kind: Kind) -> tuple[Rules, int]:
    return codes.daily(kind, datetime.now(UTC).date())


def open_replay(text: str | bytes) -> Replay:
    """A record that is known to play to its end. Raises ValueError with the cause."""
    data = record.parse_json(text, record.FORMAT)
    Game.from_record(data)
    return data


class Sitting:
    def __init__(self, vault: Vault, choices: Choices, game: Game) -> None:
        self.vault, self.choices, self.scores = vault, choices, Scores(vault)
        self.begin(game)

    @classmethod
    def resume(cls, vault: Vault, choices: Choices) -> "Sitting | None":
        # Checked now, so that a damaged one is set aside before the next game's end overwrites it.
        vault.load(LAST_GAME, lambda text: record.read(record.parse_json(text, record.FORMAT)))
        return vault.load(FILE, lambda text: cls._parse(text, vault, choices))

    @classmethod
    def _parse(cls, text: str | bytes, vault: Vault, choices: Choices) -> "Sitting":
        data = record.parse_json(text, FORMAT)
        tool, item = record.take(data, "tool", str), record.take(data, "item", str)
        if tool not in TOOLS or item not in list(Item):
            raise ValueError("It names an unknown tool or item.")
        sitting = cls(vault, choices, Game.from_record(record.take(data, "record", dict)))
        sitting.tool, sitting.item, sitting.ranked = Verb(tool), Item(item), record.take(data, "ranked", bool)
        sitting.paused = sitting.in_progress
        sitting._saved = sitting._state()
        return sitting

    def begin(self, game: Game) -> None:
        self.game = game
        self.paused = False
        self.tool, self.item = Verb.CLEAR, Item.FREEZE
        self.ranked = False  # settled by the first move
        self.entry: tuple[Result, int] | None = None  # after a win that made a table, with its place
        self._moves = 0
        self._saved: tuple[object, ...] = ()
        self._since_save = SAVE_EVERY_MS

    @property
    def in_progress(self) -> bool:
        return self.game.started and self.game.status is Status.PLAYING

    def why_not(self, move: str) -> str | None:
        return "The game is paused." if self.paused else self.game.why_not(move)

    def play(self, move: str) -> list[Event]:
        started = self.game.started
        events = [] if self.paused else self.game.play(move)
        self._moves += bool(events)
        if self.game.started and not started:
            self.ranked = self.scores.begin(self.game)
        return self._noted(events)

    def advance(self, ms: int) -> list[Event]:
        return [] if self.paused else self._noted(self.game.advance(ms))

    def autosave(self, ms: int) -> None:
        self._since_save += ms
        if self._since_save >= SAVE_EVERY_MS:
            self.save()

    def save(self) -> None:
        if self._saved != self._state():
            self._saved, self._since_save = self._state(), 0
            own = json.dumps({"format": FORMAT, "ranked": self.ranked, "tool": self.tool, "item": self.item})
            self.vault.save(FILE, own.removesuffix("}"), ', "record": ', *self.game.record_pieces(), "}\n")

    def keep_as_last_game(self) -> None:
        self.vault.save(LAST_GAME, *self.game.record_pieces())

    def _state(self) -> tuple[object, ...]:
        return self._moves, self.game.elapsed_ms, self.tool, self.item

    def _noted(self, events: list[Event]) -> list[Event]:
        if any(event.kind in (Happening.WON, Happening.LOST) for event in events):
            if self.ranked:
                self.entry, self.ranked = self.scores.finish(self.game, self.choices.name), False
            self.save()
            self.keep_as_last_game()
        return events
