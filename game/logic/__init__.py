"""The three games, with no screen, clock or file. These names are the public interface."""

from .game import Game
from .levels import preset
from .rules import Rules
from .solving.exact import deduce

__all__ = ["Game", "Rules", "deduce", "preset"]
