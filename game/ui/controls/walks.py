"""A walk to a far cell: the moves that one click makes, and why it stops short."""

from typing import NamedTuple

from ...logic.field.cells import Cell
from ...logic.lookahead.walks import Stride
from ...logic.moves import Verb
from ...words import walking as words
from ..board.scene import Scene


class Walk(NamedTuple):
    strides: list[Stride]
    stop: str = ""  # why the last of them is not made, or why there are none

    @property
    def made(self) -> list[Stride]:
        return self.strides[:-1] if self.stop else self.strides


def walk_to(scene: Scene, goal: Cell, tool: Verb) -> Walk:
    """It steps on the goal, or with Detonate comes in reach and detonates it."""
    strides = scene.game.ask.walk_to(goal, detonate=tool is Verb.DETONATE)
    if not strides:
        return Walk([], words.NO_WAY)
    if strides[-1].foreseen.caught:
        return Walk(strides, words.GHOST_AHEAD)
    if strides[-1].cell != goal or tool is Verb.DETONATE:
        return Walk(strides)
    if is_taken_for_mine(scene, goal):
        return Walk(strides, words.MINE_AHEAD)
    return Walk(strides, words.QUERY_AHEAD if scene.shows_query(goal) else "")


def is_taken_for_mine(scene: Scene, cell: Cell) -> bool:
    return scene.game.ask.is_shown_mine(cell) or scene.pencil.marks.get(cell, False)
