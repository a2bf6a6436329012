"""The words of a hint, for a beginner. The screen lights the numbers and marks the cell that they speak of."""

from .cells import Cell, Cells
from .sight import Sight

RECHECK = "The storm left numbers stale. Clear any cell of a stale area to re-check it."
SHOWN = "The radar has shown this mine."
CORNER = "A corner is safe until the first storm."
GUESS = "Nothing can be proved here. This cell looks the safest guess."
TOO_HARD = "No proof is in sight. This cell looks the safest guess."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _verdict(mine: bool) -> str:
    return "this cell is a mine" if mine else "this cell is safe"


def one_number(sight: Sight, number: Cell, known: int, mine: bool) -> str:
    need = sight.need_at(number)
    lit = f"The lit {need + known}"
    if not mine:
        return f"{lit} already touches {counted(known, 'known mine')}, so {_verdict(mine)}."
    if known:
        needs = f"touches {counted(known, 'known mine')} and needs {need} more"
        return f"{lit} {needs}. It has only {counted(need, 'cell')} left, so {_verdict(mine)}."
    return f"{lit} touches only {counted(need, 'unknown cell')}, so {_verdict(mine)}."


def two_numbers(sight: Sight, numbers: tuple[Cell, ...], cell: Cell, mine: bool, known: Cells) -> str:
    # The hungry number is the one whose unshared cells are mines.
    hungry, sated = sorted(numbers, key=lambda at: sight.grid.has(sight.unknown_at(at), cell) != mine)
    (the_hungry, wants), (the_sated, takes) = (
        (_name(sight, at, other, known), sight.need_at(at)) for at, other in ((hungry, sated), (sated, hungry))
    )
    if mine:
        more = " more" if sight.grid.around(sight.grid.only(hungry)) & known else ""
        return (
            f"The {the_hungry} needs {wants}{more}, but the cells it shares with the {the_sated} can hold only "
            f"{takes}. So its other cells are mines."
        )
    return (
        f"The {the_hungry} must have {counted(takes, 'mine')} in the cells it shares with the {the_sated}. "
        f"That is all the {the_sated} needs, so {_verdict(mine)}."
    )


def _name(sight: Sight, number: Cell, other: Cell, known: Cells) -> str:
    """A number as the player sees it, told from its twin by where it stands."""
    grid = sight.grid
    face, other_face = (sight.need_at(at) + (grid.around(grid.only(at)) & known).bit_count() for at in (number, other))
    if face != other_face:
        return str(face)
    if number[1] == other[1]:
        return f"{'left' if number[0] < other[0] else 'right'} {face}"
    return f"{'upper' if number[1] < other[1] else 'lower'} {face}"


def mine_count(sight: Sight, numbers: tuple[Cell, ...], mine: bool, known: Cells) -> str:
    left = counted(sight.mines, "mine") + (" left besides those marked" if known else " left")
    if not numbers and not mine:
        return f"Every mine that is left is marked, so {_verdict(mine)}."
    if not numbers:
        return f"With {left}, and just as many cells to hide in, {_verdict(mine)}."
    if not mine:
        return f"The lit number needs all of the {left}. So {_verdict(mine)}."
    need = sight.need_at(numbers[0])
    return f"Of the {left}, the lit number takes {need}. The rest fill every other cell, so {_verdict(mine)}."


def search(mine: bool) -> str:
    return f"This one is hard. Try every way to fit the mines left to the lit numbers: in each, {_verdict(mine)}."
