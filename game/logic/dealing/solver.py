"""The dealers' solver: three steps that a person can follow. Released boards rest on it, so it never changes.

Each takes a `SolverView` and returns the cells that it proves safe and those that it proves to be mines, for the
whole board at once. Knowing more never stops a step from being made. That is why a board which these steps
can finish stays so, whichever provable moves the player chooses.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..cells import NEIGHBOURS, Cell, Cells, Grid, Tally, exactly, first, minus, same, zero


@dataclass(slots=True)  # not frozen: one is made at every step, and that would be slower
class SolverView:
    grid: Grid
    unknown: Cells  # covered, and not yet proved either way
    numbers: Cells  # the cells whose number can be read
    need: Tally  # at each of those, its number less the proved mines that it touches
    mines: int  # how many are among the unknown cells


Proved = tuple[Cells, Cells]
Step = Callable[[SolverView], Proved]


def one_number(view: SolverView) -> Proved:
    """A number that needs no more mines has only safe cells left; one with no cell to spare, only mines."""
    grid, unknown = view.grid, view.unknown
    satisfied = zero(view.need, view.numbers)
    full = same(view.need, grid.tally(unknown), view.numbers)
    return grid.around(satisfied) & unknown, grid.around(full) & unknown


def _pairing(dx: int, dy: int) -> tuple[Cell, list[Cell], list[Cell], list[Cell]]:
    """For a number and another at this offset: the cells of both, of the first alone, of the second alone."""
    theirs = [(x + dx, y + dy) for x, y in NEIGHBOURS if (x + dx, y + dy) != (0, 0)]
    ours = [cell for cell in NEIGHBOURS if cell != (dx, dy)]
    both = [cell for cell in ours if cell in theirs]
    return (
        (dx, dy),
        both,
        [cell for cell in ours if cell not in both],
        [cell for cell in theirs if cell not in both],
    )


# Numbers that share a single cell prove nothing together. The nearest come first, as they prove most.
_OFFSETS = [(dx, dy) for dy in range(-2, 3) for dx in range(-2, 3) if 0 < abs(dx) + abs(dy) < 4]
_PAIRINGS = [_pairing(*offset) for offset in sorted(_OFFSETS, key=lambda at: abs(at[0]) + abs(at[1]))]
_BATCHES = _PAIRINGS[:4], _PAIRINGS[4:]


def two_numbers(view: SolverView) -> Proved:
    """Of the cells that two numbers share, the first can spare only so many as safe, and the second can take
    only so many as mines. If the shared cells use up both allowances, the first number's other cells are
    mines and the second's are safe.
    """
    grid, unknown, moved = view.grid, view.unknown, view.grid.moved
    numbers = view.numbers & grid.around(unknown)
    spare = minus(grid.tally(unknown), view.need)
    spares_1, spares_2, spares_3 = (exactly(spare, n, numbers) for n in (1, 2, 3))
    needs = [exactly(view.need, n, numbers) for n in (1, 2, 3)]
    unknown_at = {(x, y): moved(unknown, -x, -y) for x, y in NEIGHBOURS}
    safe = mines = 0
    for batch in _BATCHES:
        for (dx, dy), shared, first_alone, second_alone in batch:
            share_1 = share_2 = share_3 = share_4 = 0  # at least so many unknown cells
            for offset in shared:
                there = unknown_at[offset]
                share_4 |= share_3 & there
                share_3 |= share_2 & there
                share_2 |= share_1 & there
                share_1 |= there
            pairs = moved(needs[0], -dx, -dy) & ((spares_1 & share_2) | (spares_2 & share_3) | (spares_3 & share_4))
            if share_3:
                pairs |= moved(needs[1], -dx, -dy) & ((spares_1 & share_3) | (spares_2 & share_4))
                pairs |= moved(needs[2], -dx, -dy) & spares_1 & share_4
            if pairs:
                for x, y in first_alone:
                    mines |= moved(pairs, x, y)
                for x, y in second_alone:
                    safe |= moved(pairs, x, y)
        if (safe | mines) & unknown:
            break
    return safe & unknown, mines & unknown


def mine_count(view: SolverView) -> Proved:
    """If one number, or none, accounts for all the mines left or all the safe cells, the rest follows."""
    grid, unknown = view.grid, view.unknown
    safe_left = unknown.bit_count() - view.mines
    if not view.mines:
        return unknown, 0
    if not safe_left:
        return 0, unknown
    has_the_mines = exactly(view.need, view.mines, view.numbers)
    has_the_safe = exactly(minus(grid.tally(unknown), view.need), safe_left, view.numbers)
    return _beyond(view, has_the_mines), _beyond(view, has_the_safe)


def _beyond(view: SolverView, numbers: Cells) -> Cells:
    """The unknown cells that any one of these numbers does not touch."""
    cells = 0
    while number := first(numbers):
        cells |= view.unknown & ~view.grid.around(number)
        numbers ^= number
    return cells


_SIMPLEST_FIRST: tuple[Step, ...] = (one_number, two_numbers, mine_count)


def simplest(view: SolverView) -> Proved:
    """What the simplest step that proves anything proves."""
    for step in _SIMPLEST_FIRST:
        safe, mines = step(view)
        if safe or mines:
            break
    return safe, mines
