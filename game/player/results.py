"""What is stored of each board that was played. One small file each, so a bad one costs only itself."""

import json
import zlib
from dataclasses import dataclass
from datetime import UTC, date, datetime
from weakref import WeakKeyDictionary

from ..logic import Game
from ..logic.position import Status
from ..logic.records.stored_json import parse_json, take_fields

FORMAT = 1
OTHER = "other"  # in place of a preset: a board that entered no table
# Every file has these. Any added since takes its default where it is missing.
_FIRST_FIELDS = "preset", "board", "fair", "began", "status", "name", "score", "ms", "aided"

_board_names: WeakKeyDictionary[Game, str] = WeakKeyDictionary()  # asked for in every frame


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
    given_up: bool = False

    @property
    def file(self) -> str:
        return result_file(self.preset, self.board)

    @property
    def replay_file(self) -> str:
        return f"replay-{self.board}.json"

    @property
    def day(self) -> date:
        """When it began, by the player's own calendar."""
        began = datetime.fromisoformat(self.began)
        try:
            return began.astimezone().date()
        except (OverflowError, OSError, ValueError):  # a year that the system has no time zone for
            return began.date()

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | vars(self))


_BLANK = Result("", "", True, "")


def parse_result(file: str, text: str | bytes) -> Result:
    result = Result(**take_fields(parse_json(text, FORMAT), _BLANK, _FIRST_FIELDS))
    try:
        datetime.fromisoformat(result.began)
        Status(result.status)
    except ValueError:
        raise ValueError("Its date or its status makes no sense.") from None
    if result.file != file or not result.board.isalnum() or result.ms < 0:
        raise ValueError("It does not match its name, or its time is negative.")
    return result


def result_file(preset: str, board: str) -> str:
    return f"result-{preset}-{board}.json"


def is_result_file(name: str) -> bool:
    return name.startswith("result-") and name.endswith(".json")


def board_name(game: Game) -> str:
    """Names the mines as dealt, so that other rules over the same mines are still the same board."""
    if game not in _board_names:
        _board_names[game] = f"{zlib.crc32(game.setup.mine_map().encode()):08x}"
    return _board_names[game]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
