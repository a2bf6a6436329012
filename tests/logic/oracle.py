"""Independent answers for `deduce`, and puzzles to ask about. Nothing here uses the game's code."""

from itertools import combinations

from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical153


def touching(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def parse(picture):
    cells = {(x, y): symbol for y, row in enumerate(picture.splitlines()) for x, symbol in enumerate(row)}
    covered = [cell for cell, symbol in cells.items() if symbol in "#?*"]
    clues = [
        ([there for there in touching(cell) if cells.get(there, " ") in "#?*"], int(symbol))
        for cell, symbol in cells.items()
        if symbol.isdigit()
    ]
    return covered, clues + [([cell], 1) for cell in covered if cells[cell] == "*"]


def brute_force(picture, mines_left):
    """(safe, mines), or None if no layout fits."""
    covered, clues = parse(picture)
    layouts = [
        set(layout)
        for layout in combinations(covered, mines_left)
        if all(sum(cell in layout for cell in cells) == need for cells, need in clues)
    ]
    return (set(covered) - set.union(*layouts), set.intersection(*layouts)) if layouts else None


def by_sat(picture, mines_left):
    """(safe, mines). With `mines_left` None, from the numbers alone."""
    covered, clues = parse(picture)
    number = {cell: n for n, cell in enumerate(covered, start=1)}
    with Cadical153() as solver:
        for cells, need in clues:
            literals = [number[cell] for cell in cells]
            solver.append_formula([-n for n in some] for some in combinations(literals, need + 1))
            solver.append_formula(list(some) for some in combinations(literals, len(literals) - need + 1))
        if mines_left is not None:
            count = CardEnc.equals(list(number.values()), mines_left, len(number), encoding=EncType.kmtotalizer)
            solver.append_formula(count.clauses)
        solver.append_formula([n, -n] for n in number.values())
        assert solver.solve()
        fixed = set(solver.get_model()[: len(number)])
        for literal in sorted(fixed):
            if literal in fixed:
                solver.set_phases([-each for each in fixed])  # so that one answer frees many cells
                if solver.solve([-literal]):
                    fixed &= set(solver.get_model())
    return {cell for cell in covered if -number[cell] in fixed}, {cell for cell in covered if number[cell] in fixed}


def scattered(random, side, mine_share, clue_share):
    """A printed puzzle: its picture, and its mines."""
    cells = [(x, y) for y in range(side) for x in range(side)]
    mines = {cell for cell in cells if random.random() < mine_share}
    symbols = [
        str(len(mines.intersection(touching(cell)))) if cell not in mines and random.random() < clue_share else "#"
        for cell in cells
    ]
    return "\n".join("".join(symbols[y * side : (y + 1) * side]) for y in range(side)), mines
