"""A game as JSON text, which serves as both save and replay. docs/formats.md describes it."""

import json
import re
from dataclasses import dataclass, fields
from typing import Any

from .ghosts import Ghost
from .layout import Layout
from .rules import Rules
from .weather import weather_at

FORMAT = 1
MOST_CHARACTERS = 32_000_000
MOST_MOVES = 100_000
MOST_UNDONE_CELLS = 2_000_000  # else a small file could clear and undo a large board for hours

_TIMED_MOVE = re.compile(r"([0-9]{1,15}) (.+)")


@dataclass(frozen=True)
class Record:
    rules: Rules
    seed: int
    dealer: int | None  # None for a given layout
    layout: Layout
    moves: list[tuple[int, str]]
    outcomes: list[str]
    elapsed_ms: int


class Writer:
    """Writes one game over and over as it grows, encoding each move only once."""

    def __init__(self, rules: Rules, seed: int, dealer: int | None, layout: Layout) -> None:
        self._start = {"format": FORMAT, "rules": vars(rules), "seed": seed, "dealer": dealer}
        self._layout, self._head = layout, ""
        self._moves, self._outcomes = _GrowingList(), _GrowingList()

    def pieces(self, moves: list[str], outcomes: list[str], elapsed_ms: int) -> list[str]:
        """The record, to be joined. Joining megabytes takes time, which a caller may spend elsewhere."""
        if not self._head:
            ghosts = [[*ghost.cell, ghost.frozen] for ghost in self._layout.ghosts]
            start = self._start | {"ghosts": ghosts}
            self._head = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in start.items())
            self._head += f'"board": {json.dumps(self._layout.text().splitlines(), indent=0)},\n'
        return [
            f'{{\n{self._head}"elapsed_ms": {elapsed_ms},\n"moves": [',
            *self._moves.pieces(moves),
            '\n],\n"outcomes": [',
            *self._outcomes.pieces(outcomes),
            "\n]\n}\n",
        ]


class _GrowingList:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._count = 0

    def pieces(self, lines: list[str]) -> list[str]:
        if fresh := lines[self._count :]:
            separator = ",\n" if self._count else "\n"
            self._pieces.append(separator + ",\n".join(map(json.dumps, fresh)))
            self._count = len(lines)
        return self._pieces


def parse_json(text: str | bytes, newest_format: int) -> dict[str, Any]:
    """Any of our stored formats, in any of JSON's encodings. Raises only ValueError."""
    if not isinstance(text, str | bytes):
        raise ValueError("It is not text.")
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"It is larger than the limit of {MOST_CHARACTERS // 1_000_000} MB.")
    if not text.strip():
        raise ValueError("It is empty.")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise ValueError("It is nested too deeply.") from None
    except UnicodeError:
        raise ValueError("It is not text.") from None
    except ValueError:
        raise ValueError("It is cut short, or is not JSON.") from None
    return versioned(data, newest_format)


def versioned(data: object, newest_format: int) -> dict[str, Any]:
    if not isinstance(data, dict) or type(data.get("format")) is not int or data["format"] < 1:
        raise ValueError("It has no format number, so Stormsweeper did not write it.")
    if data["format"] > newest_format:
        raise ValueError("It comes from a newer release of Stormsweeper.")
    return data


def take(data: dict[str, Any], key: str, *kinds: type) -> Any:
    """A value that must be there, and of one of these types."""
    if key not in data or type(data[key]) not in kinds:
        raise ValueError(f'Its "{key}" is missing or of the wrong kind.')
    return data[key]


def read(data: dict[str, Any]) -> Record:
    """Check a record's shape. Only playing it shows whether it is consistent."""
    rules = take(data, "rules", dict)
    if set(rules) != {field.name for field in fields(Rules)}:
        raise ValueError('Its "rules" lack a rule, or have an unknown one.')
    ghosts = _list_of(data, "ghosts", list)
    if any([type(part) for part in ghost] != [int] * 3 for ghost in ghosts):
        raise ValueError("Each of its ghosts must be a column, a row and a freeze.")
    rules, rows = Rules(**rules), _list_of(data, "board", str)
    if len(rows) != rules.height or any(len(row) != rules.width for row in rows) or len(ghosts) != rules.ghosts:
        raise ValueError("Its board or its ghosts do not match its rules.")
    layout = Layout.read("\n".join(rows), tuple(Ghost((x, y), frozen) for x, y, frozen in ghosts))
    elapsed_ms = take(data, "elapsed_ms", int)
    moves = _timed(_list_of(data, "moves", str), elapsed_ms)
    seed, dealer = take(data, "seed", int), take(data, "dealer", int, type(None))
    outcomes = _list_of(data, "outcomes", str)
    if sum(line.startswith("storm ") for line in outcomes) != weather_at(elapsed_ms, rules.storm_seconds).storms:
        raise ValueError("Its clock does not match its number of storms.")
    return Record(rules, seed, dealer, layout, moves, outcomes, elapsed_ms)


def _list_of(data: dict[str, Any], key: str, kind: type) -> list[Any]:
    values: list[Any] = take(data, key, list)
    if len(values) > MOST_MOVES:
        raise ValueError(f"It has more {key} than the limit of {MOST_MOVES:,}.")
    if any(type(value) is not kind for value in values):
        raise ValueError(f'Its "{key}" holds something of the wrong kind.')
    return values


def _timed(lines: list[str], elapsed_ms: int) -> list[tuple[int, str]]:
    moves = []
    for number, line in enumerate(lines, start=1):
        if not (parts := _TIMED_MOVE.fullmatch(line)):
            raise ValueError(f"Move {number} is not a time and a move.")
        moves.append((int(parts[1]), parts[2]))
    times = [0, *(time for time, _ in moves), elapsed_ms]
    if times != sorted(times):
        raise ValueError("Its clock runs backwards.")
    return moves
