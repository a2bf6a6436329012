"""The pencil: marks for what a player only supposes. They are no part of the game, or of its record."""

from collections.abc import Callable, Collection

import pyxel

from ....logic import Game
from ....logic.field.cells import Cell
from ....wimp.colours import BLACK, NAVY, YELLOW
from ....wimp.geometry import Rect
from ...art import atlas
from ...art.sprites import stamp
from ..projection import Projection

DASH = 4  # pixels


class Pencil:
    def __init__(self) -> None:
        self.marks: dict[Cell, bool] = {}  # whether each is supposed to be a mine
        self.in_hand = False
        self.on_hold: Callable[[], None] = lambda: None  # the controls set this

    def hold(self, in_hand: bool) -> None:
        if in_hand != self.in_hand:
            self.in_hand = in_hand
            self.on_hold()

    def mark(self, cell: Cell, *, mine: bool) -> None:
        """The same mark again rubs it out."""
        if self.marks.pop(cell, None) is not mine:
            self.marks[cell] = mine

    def rub_out(self) -> None:
        self.marks = {}

    def drop_settled_marks(self, game: Game) -> None:
        self.marks = {cell: mine for cell, mine in self.marks.items() if can_mark(game, cell)}

    def draw_marks(self, projection: Projection, leave: Collection[Cell]) -> None:
        for cell in self.marks.keys() - leave:
            sprite = atlas.PENCILLED_MINE if self.marks[cell] else atlas.PENCILLED_SAFE
            stamp(*projection.rect(cell)[:2], sprite, projection.zoom)


def can_mark(game: Game, cell: Cell) -> bool:
    return game.ask.is_covered(cell) and not game.ask.is_shown_mine(cell)


def draw_supposed(cell: Rect, zoom: int, *, mine: bool) -> None:
    """What the game supposes, in a hint or for a guess. Its blue ground tells it from a player's mark."""
    pyxel.rect(*cell, NAVY)
    pyxel.rectb(*cell, BLACK)
    stamp(cell.x, cell.y, atlas.PENCILLED_MINE if mine else atlas.PENCILLED_SAFE, zoom)


def draw_border(board: Rect) -> None:
    """Dashes, so that the board looks different at a glance, and not by colour alone."""
    for rect in board.inset(-1), board:
        pyxel.rectb(*rect, BLACK)
    for x in range(board.x, board.right - DASH, 2 * DASH):
        for y in board.y - 1, board.bottom - 1:
            pyxel.rect(x, y, DASH, 2, YELLOW)
    for y in range(board.y, board.bottom - DASH, 2 * DASH):
        for x in board.x - 1, board.right - 1:
            pyxel.rect(x, y, 2, DASH, YELLOW)
