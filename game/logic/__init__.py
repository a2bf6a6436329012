"""The three games, with no screen, clock or file. These names are the public interface."""

from .exact import deduce
from .game import Game
from .rules import Rules, preset

__all__ = ["Game", "Rules", "deduce", "preset"]
