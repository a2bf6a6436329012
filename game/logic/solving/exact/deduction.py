"""`deduce`: every cell that a picture proves, however long the proof."""

from contextlib import suppress
from dataclasses import dataclass

from ...field.cells import Cell, Cells, indices
from ..knowledge import Knowledge, read
from . import search, sweep
from .clues import Budget, Clue, Contradiction, OutOfSteps, Settled, groups, simplified

MOST_STEPS = 30_000_000
QUICK_SWEEP, LONG_SWEEP = 1_500, 3_000_000  # steps for each clue of a group, and for a whole group


@dataclass(frozen=True)
class Deduction:
    safe: frozenset[Cell]
    mines: frozenset[Cell]  # shown mines too
    complete: bool  # false if the search ran out of steps, so that more may be provable


def deduce(picture: str, mines_left: int) -> Deduction:
    """Every provable covered cell. Raises ValueError for a malformed or contradictory picture."""
    if type(mines_left) is not int or mines_left < 0:
        raise ValueError("The number of mines left must be a whole number, 0 or more.")
    known, shown = read(picture, mines_left)
    safe, mines, complete = prove(known, Budget(MOST_STEPS), shown)
    return Deduction(frozenset(known.grid.listed(safe)), frozenset(known.grid.listed(mines)), complete)


def prove(known: Knowledge, budget: Budget, shown: Cells = 0) -> tuple[Cells, Cells, bool]:
    """The safe cells, the mines, and whether those are all that can be proved."""
    settled: Settled = dict.fromkeys(indices(shown), True)
    complete = False
    with suppress(OutOfSteps):
        _settle(known, settled, budget)
        complete = True
    mines = known.grid.of_indices(cell for cell, mine in settled.items() if mine)
    return known.grid.of_indices(settled) & ~mines, mines, complete


def _settle(known: Knowledge, settled: Settled, budget: Budget) -> None:
    layers: sweep.Layers = []
    clues, too_wide = simplified(_clues(known), settled), False
    for group in groups(clues):
        if swept := _swept(group, QUICK_SWEEP * len(group), budget):
            layers += swept
            continue
        # Trial finds what the numbers prove, and what it leaves is usually narrow enough to sweep.
        search.backbone(group, settled, budget)
        for part in groups(simplified(group, settled)):
            swept = _swept(part, LONG_SWEEP, budget)
            layers += swept
            too_wide |= not swept

    clues = simplified(clues, settled)
    edge = dict.fromkeys(cell for clue in clues for cell in clue.cells)
    inland = [cell for cell in indices(known.unknown) if cell not in settled and cell not in edge]
    left = known.mines - sum(settled.values())
    if not 0 <= left <= len(edge) + len(inland):
        raise Contradiction
    if too_wide:
        settled |= sweep.settle(layers, 0, left)[0]
        search.backbone([*clues, Clue((*edge, *inland), left, left)], settled, budget)
        return
    proved, on_edge = sweep.settle(layers, left - len(inland), left)
    settled |= proved
    if on_edge[0] == left:
        settled |= dict.fromkeys(inland, False)
    elif on_edge[-1] == left - len(inland):
        settled |= dict.fromkeys(inland, True)


def _clues(known: Knowledge) -> list[Clue]:
    grid, unknown = known.grid, set(indices(known.unknown))
    offsets = grid.neighbours
    planes = [set(indices(plane & known.numbers)) for plane in known.need]
    clues = []
    for number in sorted(set(indices(known.numbers & grid.around(known.unknown))).union(*planes)):
        need = sum((number in plane) << place for place, plane in enumerate(planes))
        clues.append(Clue(tuple(number + offset for offset in offsets if number + offset in unknown), need, need))
    return clues


def _swept(group: list[Clue], steps: int, budget: Budget) -> sweep.Layers:
    """Nothing if it would take more than `steps`."""
    try:
        return sweep.lay_out(group, budget.part(steps))
    except OutOfSteps:
        budget.spend(0)  # raises again if the whole budget has gone too
        return []
