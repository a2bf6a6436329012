"""Cutting a proof that only a search could find down to the numbers that it needs."""

from contextlib import suppress
from functools import partial

from ..field.cells import Cell, reading_order, steps_between
from .exact import search
from .exact.clues import Budget, Clue, OutOfSteps
from .notes import Idea, Notes
from .steps import Step

Premise = Cell | None
"""A number, a cell that is already known, or None for the count of mines left."""


def step_by_search(cell: Cell, mine: bool, notes: Notes, budget: Budget) -> Step:
    """If the budget runs out, the step is still true, but may credit more than it needs."""
    nearest_first = sorted(
        (*notes.numbers, *notes.round_of), key=lambda there: (steps_between(there, cell), reading_order(there))
    )
    premises: list[Premise] = [*nearest_first, None]
    prove = partial(_prove, cell, mine, notes, budget)
    with suppress(OutOfSteps):
        for size in 8, 16, 32, 64, len(nearest_first):
            if prove(premises[: min(size, len(nearest_first))]):
                del premises[min(size, len(nearest_first)) :]
                break
        for premise in premises[::-1]:
            if prove([other for other in premises if other != premise]):
                premises.remove(premise)
    safe, mines = frozenset(notes.safe.intersection(premises)), frozenset(notes.mines.intersection(premises))
    numbers = tuple(notes.as_shown[there].knowing(safe, mines) for there in premises if there in notes.numbers)
    if None not in premises:
        return Step(Idea.MANY_NUMBERS, frozenset({cell}), mine, numbers, safe, mines)
    mines_to_find = notes.mines_left - len(mines)
    return Step(Idea.MANY_NUMBERS, frozenset({cell}), mine, numbers, safe, mines, mines_to_find=mines_to_find)


def _prove(cell: Cell, mine: bool, notes: Notes, budget: Budget, premises: list[Premise]) -> bool:
    """Whether no layout fits the premises and has the cell the other way."""
    known = {cell: not mine} | {there: there in notes.mines for there in premises if there in notes.round_of}
    index: dict[Cell, int] = {}
    clues = []
    for number in (notes.as_shown[there] for there in premises if there in notes.numbers):
        needs = number.needs - sum(known.get(there, 0) for there in number.unknown)
        cells = tuple(index.setdefault(there, len(index)) for there in sorted(number.unknown - known.keys()))
        clues.append(Clue(cells, needs, needs))
    if None in premises:
        left, elsewhere = notes.mines_left - sum(known.values()), len(notes.covered) - len(known) - len(index)
        clues.append(Clue(tuple(index.values()), left - elsewhere, left))
    budget.spend(4 * (len(premises) + len(index)))
    return not search.has_layout(clues, budget)
