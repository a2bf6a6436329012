"""A picture as plain constraints, for the exact searches."""

from collections.abc import Iterable
from typing import NamedTuple

Settled = dict[int, bool]
"""For each proved cell's index, whether it holds a mine."""


class Clue(NamedTuple):
    """From `least` to `most` of these cells hold a mine. Only the count of mines left gives a range."""

    cells: tuple[int, ...]
    least: int
    most: int


class Contradiction(ValueError):
    def __init__(self) -> None:
        super().__init__("The picture contradicts itself: no layout of mines fits its numbers and the count.")


class OutOfSteps(Exception):
    pass


class Budget:
    """Counts steps, not seconds, so that every machine finds the same cells."""

    def __init__(self, steps: int, whole: "Budget | None" = None) -> None:
        self._steps, self._whole = steps, whole

    def part(self, steps: int) -> "Budget":
        """An allowance for one attempt, paid for out of this budget."""
        return Budget(steps, self)

    def spend(self, steps: int) -> None:
        if self._whole:
            self._whole.spend(steps)
        self._steps -= steps
        if self._steps < 0:
            raise OutOfSteps


def by_cell(clues: Iterable[Clue]) -> dict[int, list[int]]:
    """For each cell, the place in `clues` of every clue that names it."""
    places: dict[int, list[int]] = {}
    for place, clue in enumerate(clues):
        for cell in clue.cells:
            places.setdefault(cell, []).append(place)
    return places


def simplified(clues: list[Clue], settled: Settled) -> list[Clue]:
    """What is left of exact clues once `settled` is known. Adds to it whatever single clues then prove."""
    places = by_cell(clues)
    pending = list(range(len(clues)))
    while pending:
        cells, need, _ = _rest(clues[pending.pop()], settled)
        if not 0 <= need <= len(cells):
            raise Contradiction
        if need in (0, len(cells)):
            for cell in cells:
                settled[cell] = need > 0
                pending += places[cell]
    return list(dict.fromkeys(rest for clue in clues if (rest := _rest(clue, settled)).cells))


def _rest(clue: Clue, settled: Settled) -> Clue:
    need = clue.least - sum(settled.get(cell, 0) for cell in clue.cells)
    return Clue(tuple(cell for cell in clue.cells if cell not in settled), need, need)


def groups(clues: list[Clue]) -> list[list[Clue]]:
    """The clues, split into groups that share no cell."""
    places, grouped, found = by_cell(clues), set(), []
    for start in range(len(clues)):
        if start not in grouped:
            grouped.add(start)
            members = [start]
            for member in members:
                joined = {place for cell in clues[member].cells for place in places[cell]} - grouped
                grouped |= joined
                members += sorted(joined)
            found.append([clues[member] for member in members])
    return found
