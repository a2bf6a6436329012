"""The words of a hint, for a beginner. The screen lights the numbers and marks the cell that they speak of."""

from typing import assert_never

from ..cells import Cell
from .steps import Finding, Notes, Number, Reason

RECHECK = "The storm left numbers stale. Clear any cell of a stale area to re-check it."
SHOWN = "The radar has shown this mine."
CORNER = "A corner is safe until the first storm."
GUESS = "Nothing can be proved here. This cell looks the safest guess."
TOO_HARD = "No proof is in sight. This cell looks the safest guess."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _verdict(mine: bool) -> str:
    return "this cell is a mine" if mine else "this cell is safe"


def of_finding(finding: Finding, cell: Cell, notes: Notes) -> str:
    mine = cell in finding.mines
    match finding.reason:
        case Reason.ONE_NUMBER:
            return _one_number(finding.numbers[0], mine)
        case Reason.TWO_NUMBERS:
            return _two_numbers(finding.numbers[0], finding.numbers[1], mine)
        case Reason.MINE_COUNT:
            return _mine_count(finding.numbers, mine, notes)
        case _:
            assert_never(finding.reason)


def _one_number(number: Number, mine: bool) -> str:
    lit, known = f"The lit {number.face}", number.face - number.needs
    if not mine:
        return f"{lit} already touches {counted(known, 'known mine')}, so {_verdict(mine)}."
    if known:
        needs = f"touches {counted(known, 'known mine')} and needs {number.needs} more"
        return f"{lit} {needs}. It has only {counted(number.needs, 'cell')} left, so {_verdict(mine)}."
    return f"{lit} touches only {counted(number.needs, 'unknown cell')}, so {_verdict(mine)}."


def _two_numbers(first: Number, second: Number, mine: bool) -> str:
    """The first number's unshared cells are mines, and the second's are safe."""
    the_first, the_second = _name(first, second), _name(second, first)
    if mine:
        more = " more" if first.needs < first.face else ""
        return (
            f"The {the_first} needs {first.needs}{more}, but the cells it shares with the {the_second} can hold only "
            f"{second.needs}. So its other cells are mines."
        )
    return (
        f"The {the_first} must have {counted(second.needs, 'mine')} in the cells it shares with the {the_second}. "
        f"That is all the {the_second} needs, so {_verdict(mine)}."
    )


def _name(number: Number, other: Number) -> str:
    """A number as the player sees it, told from an equal one by where it stands."""
    (x, y), (other_x, other_y) = number.cell, other.cell
    if number.face != other.face:
        return str(number.face)
    if y == other_y:
        return f"{'left' if x < other_x else 'right'} {number.face}"
    return f"{'upper' if y < other_y else 'lower'} {number.face}"


def _mine_count(numbers: tuple[Number, ...], mine: bool, notes: Notes) -> str:
    left = counted(notes.mines_to_find, "mine") + (" left besides those marked" if notes.mines else " left")
    if not numbers and not mine:
        return f"Every mine that is left is marked, so {_verdict(mine)}."
    if not numbers:
        return f"With {left}, and just as many cells to hide in, {_verdict(mine)}."
    if not mine:
        return f"The lit number needs all of the {left}. So {_verdict(mine)}."
    takes = numbers[0].needs
    return f"Of the {left}, the lit number takes {takes}. The rest fill every other cell, so {_verdict(mine)}."


def search(mine: bool) -> str:
    return f"This one is hard. Try every way to fit the mines left to the lit numbers: in each, {_verdict(mine)}."
