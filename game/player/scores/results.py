"""What is stored of each board that was played. One small file each, so a bad one costs only itself."""

import json
import re
import zlib
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import lru_cache
from weakref import WeakKeyDictionary

from ...logic import Game
from ...logic.dealing.catalogues import entry_of
from ...logic.levels import preset_name
from ...logic.records.stored_json import parse_json, take
from ...logic.state.position import Status
from ..stored_values import filled_in

FORMAT = 1
OTHER = "other"  # in place of a preset: a board that entered no table
RUN_TABLES = {1: "expedition", 2: "expedition-2"}  # by edition
FILE = re.compile(r"result-[a-z0-9-]{1,40}-[0-9a-f]{8}\.json")

_CODE = re.compile(r"([0-9A-Z][-0-9A-Z]{0,49})?")
_FURTHEST_AHEAD = timedelta(days=366)  # that a daily board can have been played, on a clock that was put back
_board_names: WeakKeyDictionary[Game, str] = WeakKeyDictionary()


@dataclass(frozen=True)
class Result:
    """Of the first attempt at a board."""

    preset: str  # names its table: a level's, or that of a way of playing
    board: str
    fair: bool = True
    began: str = "1970-01-01T00:00:00+00:00"
    status: str = Status.PLAYING.value
    name: str = ""
    score: int = 0
    ms: int = 0
    aided: bool = False
    aids: int = 0  # hints, undos and guesses
    given_up: bool = False
    practice: bool = False  # its board was seen elsewhere before it ended
    code: str = ""
    daily: str = ""  # the date whose daily board it is
    late: bool = False  # it began after that date, by the calendar that the player then had
    field: int = 0  # how far a run got. A run enters its table won or lost
    sheep: int = 0  # how many were saved
    ended_at: int = 0  # in milliseconds since 1970, and later than any that ended before it, whatever the clock says

    @property
    def file(self) -> str:
        return result_file(self.preset, self.board)

    @property
    def replay_file(self) -> str:
        return f"replay-{self.board}.json"

    @property
    def ended(self) -> bool:
        return self.status != Status.PLAYING

    @property
    def in_hand(self) -> bool:
        """Whether it may yet end, and count."""
        return not (self.ended or self.given_up or self.practice)

    @property
    def enters_table(self) -> bool:
        if self.practice or self.preset == OTHER:
            return False
        return self.status == Status.WON or (self.ended and self.field > 0)

    @property
    def clean_win(self) -> bool:
        return self.status == Status.WON and not self.aided and not self.practice

    @property
    def end_time(self) -> int:
        """`ended_at`, or failing that the earliest that it can have been."""
        return self.ended_at or epoch_ms(self.began) + self.ms

    @property
    def day(self) -> date:
        return self.local_time.date()

    @property
    def local_time(self) -> datetime:
        """When it began, by the player's own clock."""
        began = datetime.fromisoformat(self.began)
        try:
            return began.astimezone()
        except (OverflowError, OSError, ValueError):  # a year that the system has no time zone for
            return began

    def text(self) -> str:
        return json.dumps({"format": FORMAT} | vars(self))


@lru_cache(maxsize=8)  # that of the game in hand is read again and again, in case another copy has changed it
def parse_result(file: str, text: str | bytes) -> Result:
    data = parse_json(text, FORMAT)
    result = filled_in(Result(take(data, "preset", str), take(data, "board", str)), data)
    try:
        began = datetime.fromisoformat(result.began).date()
        daily = date.fromisoformat(result.daily) if result.daily else began
        Status(result.status)
    except ValueError:
        raise ValueError("Its date or its status makes no sense.") from None
    if not _CODE.fullmatch(result.code):
        raise ValueError("Its game code makes no sense.")
    if result.file != file or min(result.ms, result.aids, result.field, result.sheep) < 0:
        raise ValueError("It does not match its name, or a count in it is negative.")
    # A seed may only happen to spell a date.
    return replace(result, daily="", late=False) if daily - began > _FURTHEST_AHEAD else result


def result_file(preset: str, board: str) -> str:
    return f"result-{preset}-{board}.json"


def board_name(game: Game) -> str:
    """Names the mines as dealt, so that other rules over the same mines are still the same board."""
    if game not in _board_names:
        level = preset_name(game.rules) if game.setup.dealer else None
        if level and (entry := entry_of(level, game.seed)) is not None:
            _board_names[game] = entry_name(level, entry)
        else:
            _board_names[game] = short_name(game.setup.mine_map())
    return _board_names[game]


def entry_name(level: str, entry: int) -> str:
    """A catalogue's board goes by its place, so that it is the same board when it is mirrored."""
    return short_name(f"{level} {entry}")


def board_of(file: str) -> str:
    return file.removesuffix(".json").rpartition("-")[2]


def short_name(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def epoch_ms(stored_time: str) -> int:
    time = datetime.fromisoformat(stored_time)
    since = time.replace(tzinfo=None) - datetime(1970, 1, 1) - (time.utcoffset() or timedelta())
    return since // timedelta(milliseconds=1)
