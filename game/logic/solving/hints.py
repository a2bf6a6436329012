"""Choosing the simplest provable move, from the picture alone. `words/proofs/hints.py` says it."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..field.cells import Cell, Cells
from .advice import Hint, HintKind, Remark, distance
from .exact.clues import Budget
from .exact.deduction import prove
from .ideas import simplest
from .knowledge import read
from .many_numbers import step_by_search
from .notes import Notes
from .steps import Step, difficulty, leading_to, step_of
from .supposing import steps_by_supposing

SEARCH_STEPS = 20_000  # about a frame's worth


@dataclass(frozen=True)
class HintRequest:
    """What a player has to go on."""

    picture: str
    mines_left: int
    near: Cell  # of equally simple moves, the nearest to here is shown
    detonating: bool
    reach: Cells | None = None  # the cells that a walker can act on
    promised: Cells = 0  # covered cells that are marked as safe
    rechecked: str | None = None  # the picture that re-checking would give, if that is there to be done


def advise(request: HintRequest) -> Hint:
    if request.reach is None and "~" in request.picture:
        grid = read(request.picture, request.mines_left)[0].grid
        stale = grid.listed(grid.find(request.picture.split(), "~"))
        return Hint(HintKind.RECHECK, _nearest(stale, request.near), Remark.STALE, free=True)
    return best_move(request)


def best_move(request: HintRequest) -> Hint:
    """From the numbers that show, with no re-check."""
    proof, near = _Proof(request), request.near
    if shown := proof.shown & proof.to_detonate:
        return Hint(HintKind.MINE, _nearest(shown, near), Remark.SHOWN)
    if useful := proof.settle(proof.at_hand, proof.to_detonate):
        return proof.hint(useful, near)
    if proof.promised:
        return Hint(HintKind.SAFE, _nearest(proof.promised, near), Remark.SAFE_CORNER, free=True)
    cell = _safest(proof.notes, (proof.at_hand & proof.notes.unknown) or proof.at_hand, near)
    return Hint(HintKind.GUESS, cell, Remark.NO_PROOF if proof.complete else Remark.NO_PROOF_FOUND, free=True)


def explain(request: HintRequest, cell: Cell) -> Hint | None:
    """Why one covered cell is safe, or a mine, if that can be proved."""
    proof = _Proof(request)
    if cell in proof.shown:
        return Hint(HintKind.MINE, cell, Remark.SHOWN)
    if cell in proof.promised:
        return Hint(HintKind.SAFE, cell, Remark.SAFE_CORNER)
    return proof.hint({cell}, cell) if proof.settle({cell}, {cell}) else None


def is_settled(request: HintRequest, cell: Cell) -> bool:
    """Whether `explain` has an answer. This is quicker, since it lays out no proof."""
    proof = _Proof(request)
    return cell in proof.shown or cell in proof.promised or bool(proof.settle({cell}, {cell}))


def all_proved(request: HintRequest) -> tuple[set[Cell], set[Cell]]:
    """The safe cells, and the mines."""
    proof = _Proof(request)
    proof.settle(set(), set())
    return set(proof.notes.safe), set(proof.notes.mines)


def has_sure_move(request: HintRequest) -> bool:
    """Whether `best_move` is no guess. This is quicker, since it lays out no proof."""
    proof = _Proof(request)
    return bool(proof.shown & proof.to_detonate or proof.promised or proof.settle(proof.at_hand, proof.to_detonate))


class _Proof:
    """Reasoning that goes on, simplest idea first, until it settles a cell that is wanted."""

    def __init__(self, request: HintRequest) -> None:
        self._known, shown = read(request.picture, request.mines_left)
        grid, covered = self._known.grid, self._known.unknown
        self.shown, self.promised = frozenset(grid.listed(shown)), frozenset(grid.listed(request.promised))
        self.at_hand = set(grid.listed(covered if request.reach is None else covered & request.reach))
        self.to_detonate = self.at_hand if request.detonating else set()
        self.notes = Notes(request.picture, self._known)
        self.notes.learn(self.promised, self.shown)
        self.complete = True
        self._mines_by_search: frozenset[Cell] = frozenset()

    def settle(self, safe_wanted: set[Cell], mines_wanted: set[Cell]) -> set[Cell]:
        """The wanted cells that are the first to be proved."""
        notes = self.notes
        while findings := simplest(notes):
            notes.learn_from(findings)
            useful = [(safe_wanted & finding.safe) | (mines_wanted & finding.mines) for finding in findings]
            if any(useful):
                return set().union(*useful)
        grid = self._known.grid
        known = self._known.knowing(grid.of(notes.safe), grid.of(notes.mines))
        *proved, self.complete = prove(known, Budget(SEARCH_STEPS))
        safe, self._mines_by_search = (frozenset(grid.listed(cells)) for cells in proved)
        if found := (safe_wanted & safe) | (mines_wanted & self._mines_by_search):
            return found
        notes.learn(safe, self._mines_by_search)
        return set()

    def hint(self, settled: set[Cell], near: Cell) -> Hint:
        step = self._easiest(settled, near)
        (cell,) = step.cells
        return Hint(HintKind.MINE if step.mine else HintKind.SAFE, cell, step.idea, leading_to(step, self.notes))

    def _easiest(self, settled: set[Cell], near: Cell) -> Step:
        """The easiest proof; of those, of the nearest cell; then that which rests on least, by the nearest numbers."""
        notes = self.notes
        proofs = [(each, cell) for cell in settled for each in notes.proved_by.get(cell, ())]
        if not proofs:
            return self._by_many_numbers(sorted(settled, key=lambda cell: distance(cell, near)))
        easiest, cell = min(proofs, key=lambda proof: (difficulty(*proof), distance(proof[1], near)))
        findings = [each for each in notes.proved_by[cell] if difficulty(each, cell) == difficulty(easiest, cell)]
        return min(
            (step_of(finding, cell, set(), notes) for finding in findings),
            key=lambda step: (
                len(step.known_safe | step.known_mines),
                sorted(distance(number.cell, cell) for number in step.numbers),
            ),
        )

    def _by_many_numbers(self, nearest_first: list[Cell]) -> Step:
        """The shortest chain, if there is one to follow."""
        claims = [(cell, cell in self._mines_by_search) for cell in nearest_first]
        budget = Budget(SEARCH_STEPS)
        if steps := list(steps_by_supposing(claims, self.notes, budget)):
            return min(steps, key=lambda step: len(step.chain))
        return step_by_search(*claims[0], self.notes, budget)


def _nearest(cells: Iterable[Cell], near: Cell) -> Cell:
    return min(cells, key=lambda cell: distance(cell, near))


def _safest(notes: Notes, cells: set[Cell], near: Cell) -> Cell:
    """By rule of thumb: a cell is as risky as its worst number makes it, or else as the board as a whole."""
    risk: dict[Cell, float] = {}
    for number in notes.numbers.values():
        for cell in number.unknown:
            risk[cell] = max(risk.get(cell, 0), number.needs / len(number.unknown))
    elsewhere = notes.mines_to_find / max(1, len(notes.unknown))
    return min(cells, key=lambda cell: (risk.get(cell, elsewhere), distance(cell, near)))
