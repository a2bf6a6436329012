"""The moves that Strict stops in one game. `strict.py` has the reasoning, which is loaded when first needed."""

from ..events import Arrangement, Event, EventKind
from ..field.cells import Cell
from ..moves import Move, Verb, ahead
from ..state.position import Position
from .outcomes import Outcomes
from .verdicts import Verdict


class Guesses:
    """Each verdict is kept as an outcome, so that loading needs no solver, and a better one changes no record."""

    def __init__(self, outcomes: Outcomes, *, strict: bool) -> None:
        self._outcomes, self._strict = outcomes, strict
        self.count = 0

    def refusal(self, position: Position, move: Move) -> str | None:
        """A guess is not refused, or asking `why_not` would be a way to try cells for nothing."""
        cell = self._cell_to_judge(position, move)
        if cell and not self._outcomes.replaying and _verdict(position, cell) is Verdict.TOO_HARD:
            return "Strict cannot work out whether that cell is settled. Try another: this is not counted."
        return None

    def would_stop(self, position: Position, move: Move) -> bool:
        cell = self._cell_to_judge(position, move)
        return cell is not None and _verdict(position, cell) is Verdict.GUESS

    def stop(self, position: Position, move: Move) -> Event | None:
        """The event of a move that is a guess, which is then counted. A replay's event has no arrangement."""
        if not (cell := self._cell_to_judge(position, move)):
            return None
        verdict = self._outcomes.outcome("verdict", "", lambda _: _verdict(position, cell))
        if verdict == Verdict.SETTLED:
            return None
        if verdict != Verdict.GUESS:
            raise ValueError("A verdict must be settled or guess.")
        self.count += 1
        arrangement = None if self._outcomes.replaying else fatal_arrangement(position, move)
        return Event(EventKind.GUESSED, (cell,), arrangement=arrangement)

    def _cell_to_judge(self, position: Position, move: Move) -> Cell | None:
        return covered_cell(position, move) if self._strict else None


def fatal_arrangement(position: Position, move: Move) -> Arrangement | None:
    """How a move could be fatal, if it is a guess."""
    from . import strict

    cell = covered_cell(position, move)
    if not cell or _verdict(position, cell) is not Verdict.GUESS:
        return None
    return strict.fatal_arrangement(strict.screen_of(position), cell, mine=move.verb is not Verb.DETONATE)


def _verdict(position: Position, cell: Cell) -> Verdict:
    from . import strict

    return strict.verdict(strict.screen_of(position), cell)


def covered_cell(position: Position, move: Move) -> Cell | None:
    """The one that a move would clear or detonate."""
    if move.verb not in (Verb.CLEAR, Verb.DETONATE, Verb.STEP):
        return None
    cell = ahead(position.walker, move.at) if position.walker and move.verb is Verb.STEP else move.at
    return cell if position.board.grid.has(position.board.covered, cell) else None
