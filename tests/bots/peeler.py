"""Never reads a digit: it only detonates a number's last covered neighbour."""

from .common import COVERED, around, cells_of, recheck, spend


def play(game, pace_ms=700, patience=0):
    """When it is stuck it gives up, or with `patience` waits for so many fruitless storms in a row."""
    waited = 0
    while game.status == "playing" and waited <= patience:
        recheck(game)
        cells = cells_of(game)
        covered = {cell for cell, symbol in cells.items() if symbol in COVERED}
        touched = (covered.intersection(around(cell)) for cell, symbol in cells.items() if symbol.isdigit())
        last_ones = sorted({cells.pop() for cells in touched if len(cells) == 1})
        waited = 0 if last_ones else waited + 1
        if not last_ones:
            spend(game, game.weather.storm_in)
        for x, y in last_ones:
            game.play(f"detonate {x} {y}")
            if spend(game, pace_ms):
                break
    return game
