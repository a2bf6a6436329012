"""Dealing a field of the second edition. Codes rest on this: no draw may change."""

from collections.abc import Sequence
from dataclasses import replace

from ...dealing.fair import make_fair
from ...dealing.wind_storm import count_easy_mines
from ...dealing.work import finish
from ...dice import Dice
from ...field.board import Board
from ...field.cells import Cell, Cells, single, steps_between
from ...ghosts import Ghost, GhostKind, Ghosts
from ...kinds import Kind
from ...rules import Rules
from ...state.aims import Aim
from ...state.modifiers import Modifiers
from ...state.setup import Layout, Setup
from ..edition import FIELD_COUNT, Leg
from .places import PLACES
from .stages import FAIR_DEALS, STAGES

NEAREST = 3  # the steps from the walker at which a ghost starts, or for every second ghost one more
OPEN_PERCENT = range(12, 27)  # of the safe cells, at the start: room to dodge in, and plenty to work out
STEPS_PER_BOARD, STEPS_IN_ALL = 120, 250  # of the solver
FEWER_MINES = 3
# Longer lulls would be idle moves.
EVERY_FIELD = Modifiers(far_boxes=1, box_steps=3, rest_every=6, respite=2, freeze_moves=3)


def ground_of(seed: int, place: str) -> list[str]:
    """The rows of a place, as this seed mirrors it."""
    dice = Dice(seed, f"mirror/{place}")
    across, down = dice.pick((1, -1)), dice.pick((1, -1))
    return [row[::across] for row in PLACES[place].ground.split()[::down]]


def deal(seed: int, number: int, leg: Leg) -> Setup:
    """No choice changes the mines that a place has as that field of that seed. The first number is 1."""
    dice = Dice(seed, f"field/{number}/{leg.place}")
    stage, rows = STAGES[number], ground_of(seed, leg.place)
    bare = Layout.read("\n".join(rows).replace("#", "*"), ())
    assert bare.walker
    ground, walker, grid = bare.board, bare.walker, bare.board.grid
    rules = Rules(
        kind=Kind.HAUNTED,
        width=grid.width,
        height=grid.height,
        mines=ground.covered.bit_count() * stage.mine_percent // 100,
        ghosts=len(leg.ghosts),
        storm_moves=PLACES[leg.place].storm_moves,
        **dict.fromkeys(("craters", "wind", "tricky", "strict"), True),
    )
    boards = sorted(_fair_boards(rules, ground, walker, dice), key=_easy_mines, reverse=True)
    board, field_seed = boards[: stage.hardness + 1][-1], dice.below(2**53)
    ghosts = _ghosts(leg.ghosts, stage.thaw_gap, board, walker, dice)
    modifiers = replace(EVERY_FIELD, aim=(Aim.DEMON if number == FIELD_COUNT else Aim.HUNT).value)
    rules = replace(rules, mines=board.mines.bit_count())
    return Setup(rules, field_seed, None, Layout(board, walker=walker, ghosts=ghosts), modifiers)


def _ghosts(kinds: Sequence[GhostKind], thaw_gap: int, board: Board, walker: Cell, dice: Dice) -> Ghosts:
    """They wake one by one, since a whole pack at once could take a life whatever the walker did.

    The Demon is first, or he could be blasted in his sleep.
    """
    ghosts = []
    free = list(board.grid.listed(board.grid.all & ~board.terrain.solid))
    waking = sorted(dice.shuffled(list(kinds)), key=lambda kind: kind is not GhostKind.DEMON)
    for turn, kind in enumerate(waking):
        ring = [cell for cell in free if steps_between(cell, walker) == NEAREST + turn % 2]
        cell = dice.pick([cell for cell in ring if not board.number(cell)] or ring)  # it hides no number, if it can
        free.remove(cell)
        ghosts.append(Ghost(cell, turn * thaw_gap, kind=kind))
    return tuple(ghosts)


def _fair_boards(rules: Rules, ground: Board, walker: Cell, dice: Dice) -> list[Board]:
    """A field is dealt within one frame. So a board that is slow to mend is dropped, and fewer may have to do.

    If none has been found by then, each further try has fewer mines, which is quicker.
    """
    boards: list[Board] = []
    steps = 0
    while len(boards) < FAIR_DEALS and not (boards and steps > STEPS_IN_ALL):
        scatter = _Scatter(rules, ground, walker, dice)
        if scatter.opens_well():
            repair = finish(make_fair(rules, scatter, walker, dice, budget=STEPS_PER_BOARD))
            steps += repair.steps
            if not repair.struck and scatter.opens_well():
                boards.append(scatter.board(0))
            elif steps > STEPS_IN_ALL:
                rules = replace(rules, mines=max(rules.mines - FEWER_MINES, rules.cells // 8))
    return boards


def _easy_mines(board: Board) -> int:
    return finish(count_easy_mines(board, craters=True))


class _Scatter:
    """Mines on the covered ground, away from the walker, and apart while there is room, since a clump is easy."""

    def __init__(self, rules: Rules, ground: Board, walker: Cell, dice: Dice) -> None:
        grid = ground.grid
        self._ground, self._dice, self._start = ground, dice, grid.only(walker)
        self._allowed = ground.covered & ~grid.around(self._start)
        self.mines = 0
        for _ in range(rules.mines):
            free = self._allowed & ~self.mines
            self.mines |= single(dice.index_in((free & ~grid.around(self.mines)) or free))

    def board(self, struck: Cells) -> Board:
        return self._ground._replace(mines=self.mines).opened(self._start | struck)

    def move(self, mine: int, barred: Cells, preferred: Cells) -> None:
        free = self._allowed & ~self.mines & ~barred
        self.mines ^= single(mine) | single(self._dice.index_in((free & preferred) or free))

    def opens_well(self) -> bool:
        safe = self._ground.covered & ~self.mines
        return 100 * (self.board(0).clear & safe).bit_count() // safe.bit_count() in OPEN_PERCENT
