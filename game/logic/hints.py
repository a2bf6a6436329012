"""Choosing the simplest provable move, from the picture alone. `reasons` puts it into words."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import combinations

from . import reasons
from .cells import Cell, Cells, Grid, steps_between
from .clues import Budget
from .exact import prove
from .sight import Sight, read
from .solver import STEPS, Proved, Step, mine_count, one_number, two_numbers

SEARCH_STEPS = 20_000  # about a frame's worth


class Advice(Enum):
    SAFE = auto()
    MINE = auto()
    RECHECK = auto()
    GUESS = auto()


@dataclass(frozen=True)
class Hint:
    advice: Advice
    cell: Cell
    text: str
    numbers: tuple[Cell, ...] = ()
    proved_mines: tuple[Cell, ...] = ()
    proved_safe: tuple[Cell, ...] = ()
    free: bool = False


@dataclass(frozen=True)
class Outlook:
    """What a player has to go on."""

    picture: str
    mines_left: int
    near: Cell  # of equally simple moves, the nearest to here is shown
    detonating: bool
    reach: Cells | None = None  # the cells that a walker can act on
    promised: Cells = 0  # covered cells that are marked as safe


def advise(outlook: Outlook) -> Hint:
    sight, shown = read(outlook.picture, outlook.mines_left)
    grid, covered = sight.grid, sight.unknown
    if outlook.reach is None and (stale := grid.find(outlook.picture.splitlines(), "~")):
        return Hint(Advice.RECHECK, _nearest(grid, stale, outlook.near), reasons.RECHECK)
    at_hand = covered if outlook.reach is None else covered & outlook.reach
    wanted = at_hand, at_hand if outlook.detonating else 0
    if shown & wanted[1]:
        return Hint(Advice.MINE, _nearest(grid, shown & at_hand, outlook.near), reasons.SHOWN)
    proof = _Proof(sight, outlook.promised, shown)
    if hint := proof.of_any(wanted, outlook.near):
        return hint
    if outlook.promised:
        return Hint(Advice.SAFE, _nearest(grid, outlook.promised, outlook.near), reasons.CORNER, free=True)
    cell = _safest(proof.sight, at_hand & proof.sight.unknown or at_hand, outlook.near)
    return Hint(Advice.GUESS, cell, reasons.GUESS if proof.complete else reasons.TOO_HARD, free=True)


def explain(outlook: Outlook, cell: Cell) -> Hint | None:
    """Why one covered cell is safe, or a mine, if that can be proved."""
    sight, shown = read(outlook.picture, outlook.mines_left)
    if sight.grid.has(shown, cell):
        return Hint(Advice.MINE, cell, reasons.SHOWN)
    if sight.grid.has(outlook.promised, cell):
        return Hint(Advice.SAFE, cell, reasons.CORNER)
    only = sight.grid.only(cell)
    return _Proof(sight, outlook.promised, shown).of_any((only, only), cell)


class _Proof:
    """Reasoning that goes on, simplest step first, until it proves a cell that is wanted."""

    def __init__(self, sight: Sight, safe: Cells, mines: Cells) -> None:
        self.sight, self.safe, self.mines, self.complete = sight, 0, 0, True
        self._learn(safe, mines)

    def _learn(self, safe: Cells, mines: Cells) -> None:
        self.sight = self.sight.knowing(safe, mines)
        self.safe |= safe
        self.mines |= mines

    def of_any(self, wanted: Proved, near: Cell) -> Hint | None:
        steps = [*STEPS, self._search]
        while self.sight.unknown:
            for step in steps:
                safe, mines = step(self.sight)
                if useful := safe & wanted[0] | mines & wanted[1]:
                    cell = _nearest(self.sight.grid, useful, near)
                    return self._hint(step, cell, self.sight.grid.has(mines, cell))
                if safe or mines:
                    break
            self._learn(safe, mines)
            if step not in STEPS:  # the search has found all that it can
                break
        return None

    def _search(self, sight: Sight) -> Proved:
        safe, mines, self.complete = prove(sight, Budget(SEARCH_STEPS))
        return safe, mines

    def _hint(self, step: Step, cell: Cell, mine: bool) -> Hint:
        sight, grid = self.sight, self.sight.grid
        edge = sight.numbers & grid.around(sight.unknown)
        if step is one_number:
            numbers = self._fewest(step, cell, edge & grid.around(grid.only(cell)), 1)
            known = (self.mines & grid.around(grid.of(numbers))).bit_count()
            text = reasons.one_number(sight, numbers[0], known, mine)
        elif step is two_numbers:
            close = edge & grid.around(grid.around(grid.around(grid.only(cell))))
            numbers = self._fewest(step, cell, close, 2)
            text = reasons.two_numbers(sight, numbers, cell, mine, self.mines)
        elif step is mine_count:
            numbers = () if sight.mines in (0, sight.unknown.bit_count()) else self._fewest(step, cell, edge, 1)
            text = reasons.mine_count(sight, numbers, mine, self.mines)
        else:
            joined = grid.flood(grid.around(grid.only(cell)), edge | sight.unknown & grid.around(edge))
            numbers, text = grid.listed(joined & edge or edge), reasons.search(mine)
        rests_on = grid.all if step is mine_count else grid.around(grid.of(numbers))
        proved = grid.listed(self.mines & rests_on), grid.listed(self.safe & rests_on)
        return Hint(Advice.MINE if mine else Advice.SAFE, cell, text, numbers, *proved)

    def _fewest(self, step: Step, cell: Cell, among: Cells, count: int) -> tuple[Cell, ...]:
        """So many numbers from which a step proves the cell, even with all the others hidden."""
        grid, only = self.sight.grid, self.sight.grid.only(cell)
        closest_first = sorted(grid.listed(among), key=lambda number: steps_between(number, cell))
        return next(
            numbers
            for numbers in combinations(closest_first, count)
            if any(only & cells for cells in step(replace(self.sight, numbers=grid.of(numbers))))
        )


def _nearest(grid: Grid, cells: Cells, near: Cell) -> Cell:
    return min(grid.listed(cells), key=lambda cell: steps_between(cell, near))


def _safest(sight: Sight, cells: Cells, near: Cell) -> Cell:
    """By rule of thumb: a cell is as risky as its worst number makes it, or else as the board as a whole."""
    grid = sight.grid
    risk: dict[Cell, float] = {}
    for number in grid.listed(sight.numbers & grid.around(cells & sight.unknown)):
        unknown = grid.listed(sight.unknown_at(number))
        for cell in unknown:
            risk[cell] = max(risk.get(cell, 0), sight.need_at(number) / len(unknown))
    inland = sight.mines / max(1, sight.unknown.bit_count())
    return min(grid.listed(cells), key=lambda cell: (risk.get(cell, inland), steps_between(cell, near)))
