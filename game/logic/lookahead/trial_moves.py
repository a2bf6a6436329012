"""The moves that are open to someone who never guesses, and where each leads."""

from collections.abc import Iterator
from functools import lru_cache

from ..moves import DIRECTIONS, ahead, parse
from ..state.position import Position
from ..state.setup import Setup
from ..turns import referee, strict
from ..turns.outcomes import Outcomes
from ..turns.turn import Turn


def proved_moves(setup: Setup, position: Position) -> Iterator[str]:
    """Those that neither Strict nor the referee would stop, and that no mine would punish."""
    board, walker = position.board, position.walker
    grid, settled = board.grid, _settled(strict.screen_of(position))
    at_hand = grid.beside(grid.only(walker)) if walker else grid.all
    yield from (f"detonate {x} {y}" for x, y in grid.listed(settled & board.mines & at_hand))
    if walker:
        ground = board.clear | (settled & ~board.mines)
        yield from (f"step {name}" for name, way in DIRECTIONS.items() if grid.has(ground, ahead(walker, way)))
    else:
        yield from (f"clear {x} {y}" for x, y in grid.listed(settled & ~board.mines))
    others = "wait", *(f"use {item}" for item in dict.fromkeys(position.bag.items))
    yield from (move for move in others if not referee.refusal(setup, position, parse(move)))


_settled = lru_cache(maxsize=2048)(strict.settled)


def after_move(setup: Setup, position: Position, move: str) -> Position:
    """But before any storm that it brings."""
    turn = Turn(setup, position, Outcomes(setup.seed), 0)
    turn.make(parse(move))
    return turn.position


def brings_storm(before: Position, made: Position) -> bool:
    return made.storms_by_moves > before.storms_by_moves
