"""The goals that a setup's modifiers may set in place of its kind's. Under either, a killed ghost stays dead."""

from collections.abc import Callable
from enum import StrEnum

from ..field.board import Board
from ..ghosts import HABITS, Ghosts

DEMON_BLASTS = 3


class Aim(StrEnum):
    HUNT = "hunt"
    DEMON = "demon"


_STILL_AT_LARGE: dict[str, Callable[[Ghosts], bool]] = {
    Aim.HUNT: bool,
    Aim.DEMON: lambda ghosts: any(HABITS[ghost.kind].immortal for ghost in ghosts),
}


def is_met(aim: str, board: Board, ghosts: Ghosts) -> bool:
    """With no mine left there would be nothing to hunt with, so that wins too."""
    return not _STILL_AT_LARGE[aim](ghosts) or not board.mines
