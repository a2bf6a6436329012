"""Proving a cell as a player does with the pencil: suppose it to be what it is not, and follow that to a clash."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from ..field.cells import Cell, reading_order
from .exact.clues import Budget, OutOfSteps
from .notes import Idea, Notes, around
from .steps import NO_CELLS, Link, Step

STEPS_A_NUMBER = 4  # reading one takes as long as so many steps of a search


def steps_by_supposing(claims: Iterable[tuple[Cell, bool]], notes: Notes, budget: Budget) -> Iterator[Step]:
    """Each claim is a cell, and whether it is a mine. Those that this cannot prove, or not in time, get no step.

    The notes must already hold all that one number proves.
    """
    with suppress(OutOfSteps):
        for cell, mine in claims:
            if chain := _Supposition(notes, budget).follow(cell, mine=not mine):
                yield _step(cell, mine, chain, notes)


def _step(cell: Cell, mine: bool, chain: tuple[Link, ...], notes: Notes) -> Step:
    counted = NO_CELLS.union(*(link.counted for link in chain))
    safe, mines = counted & notes.safe, counted & notes.mines
    numbers = tuple(link.number.knowing(safe, mines) for link in chain if link.number)
    to_find = notes.mines_left - len(mines) if len(numbers) < len(chain) else None
    return Step(Idea.MANY_NUMBERS, frozenset({cell}), mine, numbers, safe, mines, chain=chain, mines_to_find=to_find)


class _Supposition:
    def __init__(self, notes: Notes, budget: Budget) -> None:
        self._notes, self._budget = notes, budget
        self._safe, self._mines = set(notes.safe), set(notes.mines)
        self._links: list[Link] = []
        self._rests_on: dict[Cell, set[int]] = {}  # the links that lead to each cell, by their places
        self._ready: dict[Cell | None, tuple[Link, set[int]]] = {}  # by number, or None for the count of mines

    def follow(self, cell: Cell, *, mine: bool) -> tuple[Link, ...]:
        """Only the links that the clash rests on, or none if there is no clash.

        The link that rests on fewest is always taken next, which keeps the chain short.
        """
        self._pencil(frozenset({cell}), mine, set())
        while self._ready:
            link, earlier = min(self._ready.values(), key=lambda ready: (len(ready[1]), bool(ready[0].cells)))
            if not link.cells:
                return _trimmed([*(self._links[place] for place in sorted(earlier)), link])
            self._links.append(link)
            self._pencil(link.cells, link.mine, earlier | {len(self._links) - 1})
        return ()

    def _pencil(self, cells: frozenset[Cell], mine: bool, rests_on: set[int]) -> None:
        (self._mines if mine else self._safe).update(cells)
        self._rests_on |= dict.fromkeys(cells, rests_on)
        touched = self._notes.numbers.keys() & NO_CELLS.union(*map(around, cells))
        self._budget.spend(STEPS_A_NUMBER * (len(touched) + 1))
        for source in *sorted(touched, key=reading_order), None:
            self._ready.pop(source, None)
            if link := self._read(source):
                self._ready[source] = link, set().union(*(self._rests_on.get(cell, ()) for cell in link.counted))

    def _read(self, source: Cell | None) -> Link | None:
        number = self._notes.as_shown[source] if source else None
        cells, count = (number.unknown, number.face) if number else (self._notes.covered, self._notes.mines_left)
        safe, mines = cells & self._safe, cells & self._mines
        needs, free = count - len(mines), len(cells) - len(safe) - len(mines)
        if 0 < needs < free or needs == free == 0:
            return None
        settled = cells - safe - mines if 0 <= needs <= free else NO_CELLS
        return Link(number, count, safe if needs > 0 else mines, settled, mine=needs > 0)


def _trimmed(chain: list[Link]) -> tuple[Link, ...]:
    """Each link keeps only the cells that a later one counts."""
    counted = NO_CELLS.union(*(link.counted for link in chain))
    return tuple(link._replace(cells=link.cells & counted) for link in chain)
