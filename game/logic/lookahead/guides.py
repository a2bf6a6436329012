"""Which hint a game gives: the one that serves its goal."""

from ..shepherd import guidance
from ..solving import hints
from ..solving.advice import Hint
from ..state.position import Position
from ..state.setup import Setup
from . import lures


def hint(setup: Setup, position: Position, request: hints.HintRequest) -> Hint:
    if position.sheep:
        return guidance.hint(setup, position, request)
    if setup.modifiers.aim:
        return lures.hint(setup, position, request)
    return hints.advise(request)
