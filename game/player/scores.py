"""Score tables and statistics, worked out from the results, and which games may enter them."""

from dataclasses import replace

from ..logic import Game
from ..logic.levels import PRESETS, preset_name
from ..logic.position import Status
from . import seeds
from .result_index import ResultIndex
from .results import OTHER, Result, board_name, now, result_file
from .safe_store import SafeStore
from .table import Statistics, Table

__all__ = ["NAME_LENGTH", "TABLE_LENGTH", "Result", "Scores", "Statistics", "table_name"]

TABLE_LENGTH = 10
NAME_LENGTH = 8


def table_name(game: Game) -> str | None:
    """The preset whose table a game is for, or None for a custom game."""
    return preset_name(game.rules) if game.setup.dealer else None


class Scores:
    def __init__(self, store: SafeStore) -> None:
        self._store, self._index = store, ResultIndex(store)

    @property
    def ready(self) -> bool:
        """Until then, to ask for a table or any figure stalls while the rest of the results are read."""
        return self._index.ready

    def read_some(self) -> None:
        """A frame's share of the reading."""
        self._index.read_some()

    # Entering

    def played_before(self, game: Game) -> bool:
        return seeds.seen(self._store, game) or self._has_result(game)

    def seen_elsewhere(self, game: Game) -> bool:
        """Whether a game that `begin` accepted has since been watched, or played or ended in another copy."""
        begun = self._begun(game)
        return seeds.seen_again(self._store, game) or (begun is not None and begun.status != Status.PLAYING)

    def given_up_later(self, game: Game) -> bool:
        """Whether a game is from before the point at which it was given up, as one from a backup may be."""
        begun = self._begun(game)
        return begun is not None and begun.given_up and begun.ms > game.elapsed_ms

    def begin(self, game: Game, *, watched: bool = False) -> bool:
        """Note that a board has been seen. Returns whether this game of it can enter a table."""
        again = watched or self.played_before(game)
        seeds.note(self._store, game, again=again)
        preset = None if again else table_name(game)
        if not self._has_result(game):
            self._index.save(Result(preset or OTHER, board_name(game), game.rules.fair, now()))
        return preset is not None

    def give_up(self, game: Game) -> None:
        if (begun := self._begun(game)) and begun.status == Status.PLAYING and not begun.given_up:
            self._index.save(replace(begun, given_up=True, ms=game.elapsed_ms))

    def finish(self, game: Game, name: str) -> Result:
        """Record how a game that `begin` accepted first ended."""
        begun = self._begun(game) or Result(table_name(game) or OTHER, board_name(game), game.rules.fair, now())
        result = replace(begun, status=game.status.value, name=name, given_up=False)
        result = replace(result, score=game.score, ms=game.elapsed_ms, aided=game.aided)
        self._index.save(result)
        # Results that are still unread can only push it further down.
        if result in self._index.tables[result.preset, result.fair].best_first[:TABLE_LENGTH]:
            self._store.save(result.replay_file, *game.record_pieces(), at_once=True)
        return result

    def place(self, result: Result) -> int | None:
        """Where a new result stands in its table, if it does. The replay that has lost its place is removed."""
        table = self.table(result.preset, result.fair)
        if result not in table:
            self._store.remove(result.replay_file)
            return None
        for pushed_out in self._whole(result.preset, result.fair).best_first[TABLE_LENGTH : 2 * TABLE_LENGTH]:
            self._store.remove(pushed_out.replay_file)
        return table.index(result) + 1

    def rename(self, result: Result, name: str) -> None:
        self._index.save(replace(result, name=name))

    def _begun(self, game: Game) -> Result | None:
        preset = table_name(game)
        return self._index.load(result_file(preset, board_name(game))) if preset else None

    def _has_result(self, game: Game) -> bool:
        board = board_name(game)
        return any(self._index.load(result_file(preset, board)) for preset in (*PRESETS, OTHER))

    # Looking up

    def table(self, preset: str, fair: bool) -> list[Result]:
        return self._whole(preset, fair).best_first[:TABLE_LENGTH]

    def history(self, preset: str, fair: bool) -> list[Result]:
        """Every game that was begun, oldest first."""
        return list(self._whole(preset, fair).oldest_first)

    def statistics(self, preset: str, fair: bool = True) -> Statistics:
        return self._whole(preset, fair).statistics()

    def presets_with_entries(self) -> set[str]:
        self._index.read_all()
        return {preset for (preset, _), table in self._index.tables.items() if table.best_first}

    def _whole(self, preset: str, fair: bool) -> Table:
        self._index.read_all()
        return self._index.tables[preset, fair]
