"""The games and the expedition, with no screen, clock or file. These names are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from .dealing.catalogues import catalogue
from .game import Game
from .levels import preset
from .rules import Rules

if TYPE_CHECKING:
    from .expedition.run import Expedition
    from .puzzles.areas import book
    from .solving.exact.deduction import deduce

__all__ = ["Expedition", "Game", "Rules", "book", "catalogue", "deduce", "preset"]

# The first frame needs none of these, so each is loaded when it is first asked for.
_MODULE_OF = {"Expedition": ".expedition.run", "book": ".puzzles.areas", "deduce": ".solving.exact.deduction"}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULE_OF[name], __name__), name)
