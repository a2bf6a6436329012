"""Score tables and statistics.

Each board that was played has one small file of its own, and the tables are worked out from those. So two
copies of the game need no lock, a bad entry costs only itself, and no board can be entered twice.
"""

import json
import zlib
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import groupby

from ..logic import Game
from ..logic.levels import PRESETS, preset_name
from ..logic.position import Status
from ..logic.records.stored_json import parse_json, take_fields
from .safe_store import SafeStore

FORMAT = 1
TABLE_LENGTH = 10
NAME_LENGTH = 8
OTHER = "other"  # in place of a preset: a custom board, or one seen in a replay
# Every file has these. Any added since takes its default where it is missing.
_FIRST_FIELDS = "preset", "board", "fair", "began", "status", "name", "score", "ms", "aided"


@dataclass(frozen=True)
class Result:
    preset: str
    board: str
    fair: bool
    began: str
    status: str = Status.PLAYING.value
    name: str = ""
    score: int = 0
    ms: int = 0
    aided: bool = False

    @property
    def file(self) -> str:
        return _result_file(self.preset, self.board)

    @property
    def replay_file(self) -> str:
        return f"replay-{self.board}.json"


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    best_ms: int | None
    streak: int
    best_streak: int


class Scores:
    def __init__(self, store: SafeStore) -> None:
        self._store = store

    def played_before(self, game: Game) -> bool:
        board = _board(game)
        return any(self._load(_result_file(preset, board)) for preset in (*PRESETS, OTHER))

    def begin(self, game: Game, *, watched: bool = False) -> bool:
        """Note that a board has been seen. Returns whether this game of it can enter a table."""
        if self.played_before(game):
            return False
        preset = OTHER if watched or not game.setup.dealer else preset_name(game.rules) or OTHER
        self._save(Result(preset, _board(game), game.rules.fair, _now()))
        return preset != OTHER

    def finish(self, game: Game, name: str) -> tuple[Result, int] | None:
        """Record how a game that `begin` accepted first ended. Returns its entry and place, if it has one."""
        preset, board = preset_name(game.rules) or OTHER, _board(game)
        begun = self._load(_result_file(preset, board)) or Result(preset, board, game.rules.fair, _now())
        if begun.status != Status.PLAYING:
            return None
        result = replace(
            begun, status=game.status.value, name=name, score=game.score, ms=game.elapsed_ms, aided=game.aided
        )
        self._save(result)
        wins = self._wins(preset, result.fair) if game.status is Status.WON else []
        if result not in wins[:TABLE_LENGTH]:
            return None
        self._store.save(result.replay_file, *game.record_pieces())
        for pushed_out in wins[TABLE_LENGTH:]:
            self._store.remove(pushed_out.replay_file)
        return result, wins.index(result) + 1

    def rename(self, result: Result, name: str) -> None:
        self._save(replace(result, name=name))

    def table(self, preset: str, fair: bool) -> list[Result]:
        return self._wins(preset, fair)[:TABLE_LENGTH]

    def statistics(self, preset: str) -> Statistics:
        results = sorted(self._results(preset), key=lambda result: result.began)
        times = [result.ms for result in results if result.status == Status.WON]
        # A game that was abandoned breaks a streak, but the latest may still be in hand.
        ended = results[:-1] if results and results[-1].status == Status.PLAYING else results
        runs = [len(list(run)) if won else 0 for won, run in groupby(r.status == Status.WON for r in ended)] or [0]
        return Statistics(len(results), len(times), min(times, default=None), runs[-1], max(runs))

    def _wins(self, preset: str, fair: bool) -> list[Result]:
        wins = (result for result in self._results(preset) if result.status == Status.WON and result.fair == fair)
        return sorted(wins, key=lambda result: (-result.score, result.ms, result.began))

    def _results(self, preset: str) -> list[Result]:
        files = (
            name for name in self._store.names() if name.startswith(f"result-{preset}-") and name.endswith(".json")
        )
        return [result for file in files if (result := self._load(file))]

    def _load(self, file: str) -> Result | None:
        return self._store.load(file, lambda text: _parse(text, file))

    def _save(self, result: Result) -> None:
        self._store.save(result.file, json.dumps({"format": FORMAT} | vars(result)))


def _parse(text: str | bytes, file: str) -> Result:
    result = Result(**take_fields(parse_json(text, FORMAT), Result("", "", True, ""), _FIRST_FIELDS))
    try:
        datetime.fromisoformat(result.began)
        Status(result.status)
    except ValueError:
        raise ValueError("Its date or its status makes no sense.") from None
    if result.file != file or result.ms < 0:
        raise ValueError("It does not match its name, or its time is negative.")
    return result


def _result_file(preset: str, board: str) -> str:
    return f"result-{preset}-{board}.json"


def _board(game: Game) -> str:
    """Names the mines as dealt, so that other rules over the same mines are still the same board."""
    return f"{zlib.crc32(game.setup.mine_map().encode()):08x}"


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
