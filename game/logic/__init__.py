"""The three games and the expedition, with no screen, clock or file. These names are the public interface."""

from .expedition.run import Expedition
from .game import Game
from .levels import preset
from .rules import Rules
from .solving.exact import deduce

__all__ = ["Expedition", "Game", "Rules", "deduce", "preset"]
