"""A hunt's hint: the shortest way to draw a ghost over a proved mine. Like all foresight it goes by the screen."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..field.cells import Cell
from ..ghosts import on
from ..moves import DIRECTIONS, Move, ahead, parse
from ..solving import hints
from ..solving.advice import Hint
from ..state.aims import DEMON_BLASTS
from ..state.position import Position
from ..state.setup import Setup
from ..turns import box_turn, ghost_turn
from ..turns.outcomes import Outcomes
from ..turns.referee import line_of_fire
from ..turns.turn_state import TurnState
from .foresight import act

LONGEST = 5  # moves before the blast: they have to be remembered
MOST_POSITIONS = 120  # so that a hint does not hold up the screen

Lure = tuple[Move, ...]


def hint(setup: Setup, position: Position, request: hints.HintRequest) -> Hint:
    """With no lure in sight a safe cell comes before a mine, which would be wasted."""
    if (found := _Search(setup, position, request).lure()) and (proof := hints.explain(request, found[1])):
        return proof._replace(in_hunt=True, lure=found[0])
    digging = replace(request, detonating=False)
    return hints.advise(digging if hints.has_sure_move(digging) else request)._replace(in_hunt=True)


class _Search:
    def __init__(self, setup: Setup, position: Position, request: hints.HintRequest) -> None:
        self._setup, self._start, self._grid = setup, position, position.board.grid
        safe, mines = hints.all_proved(request)
        self._footing = position.board.footing | self._grid.of(safe | {position.box} if position.box else safe)
        self._mines = self._grid.of(mines)

    def lure(self) -> tuple[Lure, Cell] | None:
        """The moves, and the mine to detonate after them."""
        for moves, position in islice(self._nearest_first(), MOST_POSITIONS):
            if mine := self._best_blast(position):
                return moves, mine
        return None

    def _nearest_first(self) -> Iterator[tuple[Lure, Position]]:
        """None lies beyond a storm, which moves the mines."""
        longest = min(LONGEST, (self._start.schedule.moves_left or LONGEST + 1) - 1)
        queue: list[tuple[Lure, Position]] = [((), self._start)]
        seen = set()
        for moves, position in queue:
            yield moves, position
            for move, after in self._survivable(position) if len(moves) < longest else ():
                if (key := (after.walker, after.ghosts, after.moves)) not in seen:
                    seen.add(key)
                    queue.append(((*moves, move), after))

    def _best_blast(self, position: Position) -> Cell | None:
        """The mine that hits most ghosts, of those after which the walker is not trapped."""
        hits = {}
        for way in DIRECTIONS.values():
            if self._grid.has(self._mines, mine := line_of_fire(self._setup, position, way)):
                struck = on(position.ghosts, self._grid, ghost_turn.blast_cells(self._turn(position), mine))
                after = self._after(position, parse(f"detonate {mine[0]} {mine[1]}")) if struck else None
                if after and (after.wounds == DEMON_BLASTS or any(self._survivable(after))):
                    hits[mine] = len(struck)
        return max(hits, key=hits.__getitem__, default=None)

    def _survivable(self, position: Position) -> Iterator[tuple[Move, Position]]:
        assert position.walker
        footing = self._footing | position.board.footing
        ways = [name for name, way in DIRECTIONS.items() if self._grid.has(footing, ahead(position.walker, way))]
        for move in map(parse, ["wait", *(f"step {name}" for name in ways)]):
            if after := self._after(position, move):
                yield move, after

    def _after(self, position: Position, move: Move) -> Position | None:
        """None if the walker is caught."""
        act(turn := self._turn(position), move)
        if not turn.position.death and turn.position.wounds < DEMON_BLASTS:
            ghost_turn.answer_move(turn)
            box_turn.count_down(turn)
        return None if turn.position.death else turn.position

    def _turn(self, position: Position) -> TurnState:
        return TurnState(self._setup, position, Outcomes(self._setup.seed), 0)
