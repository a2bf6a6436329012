"""The deal of Flock: dealer 2's mines, then a forecast and the sheep. Neither the lists nor any draw here may change.

A number makes a *draft*. `tools/flock_catalogue.py` lists the drafts that are worth playing, and a seed names one.
"""

from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files

from ...dice import Dice, mixed_seed
from ...field.board import Board
from ...field.cells import Cell
from ...levels import preset_name
from ...rules import Rules
from ...sheep import Forecast, Gust, track_from
from ...state.setup import Layout
from ...storms.wind import WINDS
from .. import dealer2
from ..catalogues import day_of, entry_of

STORMS = 6
FORCES = {2: range(2, 5), 3: range(3, 5), 4: range(3, 6)}  # by the number of sheep
LEAST_GROUND = {2: 33, 3: 44, 4: 35}  # clear cells at the start. With fewer, the wind leaves too little to plan with
FORECASTS_TRIED = 10
DRAFTS_A_FIELD = 20  # so many numbers in a row have the same mines, which saves the search time

_minefield = lru_cache(maxsize=1)(dealer2.deal)


def deal(rules: Rules, seed: int) -> Layout:
    level = preset_name(rules)
    assert level, "Flock is dealt only by the rules of its levels"
    if day := day_of(level, seed):
        number = drafts("daily")[day.toordinal() % len(drafts("daily"))]
    else:
        number = drafts(level)[entry_of(level, seed) or 0]
    layout = draft(rules, number)
    assert layout, "the lists hold only numbers that make a draft"
    return layout


@cache
def drafts(name: str) -> list[int]:
    """The list of a level, or of the daily board."""
    return [int(line) for line in (files(__package__) / f"{name}.txt").read_text(encoding="ascii").split()]


def draft(rules: Rules, number: int) -> Layout | None:
    """None if too little is clear, or no flock fits."""
    layout = _minefield(rules, number // DRAFTS_A_FIELD)
    if layout.board.clear.bit_count() < LEAST_GROUND[rules.sheep]:
        return None
    dice = Dice(mixed_seed(rules, number), "flock")
    board, grid = layout.board, layout.board.grid
    starts = dice.shuffled(grid.listed(grid.all & ~grid.around(grid.around(board.clear))))
    for _ in range(FORECASTS_TRIED):
        forecast = tuple(Gust(dice.pick(WINDS), dice.pick(FORCES[rules.sheep])) for _ in range(STORMS))
        tracks = _tracks(board, forecast, starts, rules.sheep)
        if len(tracks) == rules.sheep:
            cells = tuple(track[0] for track in tracks)
            return replace(layout, sheep=cells, forecast=forecast[: max(map(len, tracks))])
    return None


def _tracks(board: Board, forecast: Forecast, starts: list[Cell], sheep: int) -> list[tuple[Cell, ...]]:
    """For up to so many sheep, 3 cells or more apart. Each lands beside clear ground at some time, but never on it.

    One that lands on a mine there is often saved by a single blast. Not all may do so, or no plan would be needed.
    """
    grid, near = board.grid, board.grid.around(board.clear)
    tracks: list[tuple[Cell, ...]] = []
    taken, easy_left = 0, sheep - 1
    for cell in starts:
        track = None if grid.has(taken, cell) else track_from(grid, cell, forecast)
        if not track or not (close := grid.of(track) & near) or close & board.clear:
            continue
        if close & board.mines:
            if not easy_left:
                continue
            easy_left -= 1
        tracks.append(track)
        if len(tracks) == sheep:
            break
        taken |= grid.around(grid.around(grid.only(cell)))
    return tracks
