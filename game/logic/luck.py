"""The outcomes of chance in one game: rolled in play, and read back from a record."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from .cells import Cell
from .dice import Dice

T = TypeVar("T", bound=str | Cell)


class Luck:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self.outcomes: list[str] = []
        self.script: deque[str] | None = None  # while a record is being played back, its outcomes to come

    def outcome(self, name: str, stream: object, roll: Callable[[Dice], str]) -> str:
        """The same name and stream give the same dice, so an undo does not change the luck."""
        if self.script is None:
            result = roll(Dice(self._seed, f"{name}/{stream}"))
        else:
            recorded, _, result = (self.script.popleft() if self.script else "").partition(" ")
            if recorded != name:
                raise ValueError(f"The outcome of a {name} is missing.")
        self.outcomes.append(f"{name} {result}")
        return result

    def pick(self, name: str, stream: object, options: Sequence[T]) -> T:
        result = self.outcome(name, stream, lambda dice: _written(dice.pick(options)))
        for option in options:
            if _written(option) == result:
                return option
        raise ValueError(f"The outcome of a {name} is impossible.")


def _written(option: str | Cell) -> str:
    return str(option) if isinstance(option, str) else f"{option[0]} {option[1]}"
