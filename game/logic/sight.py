"""What a player can know, which is all that a solver is given."""

from dataclasses import dataclass

from .cells import Cell, Cells, Grid, Tally, grid_of, minus

COVERED, DIGITS = "#?*", "012345678"
SYMBOLS = COVERED + DIGITS + "~o"


@dataclass(slots=True)
class Sight:
    """Made afresh at each step of solving, and not frozen only because that would be slower."""

    grid: Grid
    unknown: Cells  # covered, and not yet proved either way
    numbers: Cells  # the cells whose number can be read
    need: Tally  # at each of those, its number less the proved mines that it touches
    mines: int  # how many are among the unknown cells

    def knowing(self, safe: Cells, mines: Cells) -> "Sight":
        """The same picture, once these unknown cells are proved."""
        need = minus(self.need, self.grid.tally(mines))
        return Sight(self.grid, self.unknown & ~(safe | mines), self.numbers, need, self.mines - mines.bit_count())

    def need_at(self, number: Cell) -> int:
        return self.grid.number(self.need, number)

    def unknown_at(self, number: Cell) -> Cells:
        return self.grid.around(self.grid.only(number)) & self.unknown


def rows_of(text: str, symbols: str) -> list[str]:
    """The rows of a board drawn in `symbols`, however indented. Raises ValueError if it is not one."""
    if not isinstance(text, str) or not (rows := [row.strip() for row in text.strip().splitlines()]):
        raise ValueError("A board must be text, with one line for each row.")
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"Row {y} of the board has {len(row)} cells, but row 0 has {len(rows[0])}.")
        if strangers := set(row) - set(symbols):
            raise ValueError(f"Row {y} of the board holds {min(strangers)!r}, which is none of {symbols}")
    return rows


def read(picture: str, mines_left: int) -> tuple[Sight, Cells]:
    """A picture with every covered cell unknown, and the mines that it shows."""
    rows = rows_of(picture, SYMBOLS)
    grid = grid_of(len(rows[0]), len(rows))
    need = grid.find(rows, "1357"), grid.find(rows, "2367"), grid.find(rows, "4567"), grid.find(rows, "8")
    return Sight(grid, grid.find(rows, COVERED), grid.find(rows, DIGITS), need, mines_left), grid.find(rows, "*")
