"""What the controls need of a game in hand, whether it stands alone or is a field of an expedition."""

from typing import Protocol

from ..logic import Game
from ..logic.events import Event
from ..logic.loot import Item
from ..logic.moves import Verb
from .choices import Choices


class InHand(Protocol):
    choices: Choices
    tool: Verb
    item: Item

    @property
    def game(self) -> Game: ...

    @property
    def in_progress(self) -> bool: ...

    @property
    def paused(self) -> bool: ...

    def toggle_pause(self) -> None: ...

    def unpause(self) -> None: ...

    def why_not(self, move: str) -> str | None: ...

    def play(self, move: str) -> list[Event]: ...

    def advance(self, ms: int) -> list[Event]: ...
