"""Stormsweeper: minesweeper with storms and ghosts, on a RISC OS desktop."""

__version__ = "1.0.0"
