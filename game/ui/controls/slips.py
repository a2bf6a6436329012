"""A slip must not kill: every rule that stands between a press and a move.

Only one part is elsewhere: the desktop never passes on the press that dismisses a menu, nor the second half of a
double click on a box that has just closed.
"""

from ...logic import Game
from ...logic.cells import Cell
from ...logic.moves import Verb, ahead
from ...player.current_game import CurrentGame
from ...wimp.devices import Key, Pointer

CREEP = 5  # pixels that a click may wander


def asks_before_new_game(current: CurrentGame) -> bool:
    return current.in_progress


def only_aims(game: Game, cell: Cell, aim_first: bool) -> bool:
    return aim_first and game.ask.is_covered(cell)


def may_act(game: Game, tool: Verb, cursor: Cell, *, seen: bool) -> bool:
    """Until the cursor has been seen, a key acts on it only where that can do no harm."""
    return seen or game.ask.is_clear(cursor) or (tool is Verb.CLEAR and cursor in game.ask.safe_corners())


def reason_to_stop(game: Game, direction: Cell) -> str | None:
    """Why a held arrow, or a walk to a far cell, must stop before a step. Before a covered cell it is empty."""
    if game.player is None or not game.ask.is_clear(ahead(game.player, direction)):
        return ""
    return "Stopped: a ghost would catch you there." if game.ask.step_is_caught(direction) else None


class Guard:
    """Remembers how each press began. There is no long press: hesitating must not detonate."""

    def __init__(self) -> None:
        self._press: Pointer | None = None
        self._resumed_by: Pointer | None = None
        self._cell: Cell | None = None
        self._dragged = False
        self._held: int | None = None
        self._warned_of: tuple[Cell, int] | None = None  # a step, and at which move

    def interrupt(self) -> None:
        """A storm, a pause, a menu or a box: whatever is pressed now will do nothing to the board."""
        self._cell = self._held = self._warned_of = None

    def press(self, pointer: Pointer, cell: Cell | None, *, paused: bool) -> None:
        """A click on a paused board resumes play, so the second half of a double click must not count."""
        doubled = self._resumed_by is not None and pointer.doubles(self._resumed_by)
        self._press, self._cell, self._dragged = pointer, None if paused or doubled else cell, False
        self._resumed_by = pointer if paused else None

    def is_drag(self, pointer: Pointer) -> bool:
        if self._press and max(abs(pointer.x - self._press.x), abs(pointer.y - self._press.y)) > CREEP:
            self._dragged = True
        return self._dragged

    @property
    def pressed_cell(self) -> Cell | None:
        return None if self._dragged else self._cell

    def release(self) -> Cell | None:
        """The cell to act on, which is the one where the click began."""
        cell, self._cell = self.pressed_cell, None
        return cell

    def allows_arrow(self, key: Key) -> bool:
        if not key.repeat:
            self._held = key.code
        return self._held == key.code

    def stop_arrow(self) -> None:
        """Going on takes a new press."""
        self._held = None

    def allows_step(self, game: Game, cell: Cell) -> bool:
        """A step onto a shown mine takes a second press."""
        step, warned_of = (cell, game.ask.moves_made()), self._warned_of
        self._warned_of = step if game.ask.is_shown_mine(cell) and step != warned_of else None
        return self._warned_of is None
