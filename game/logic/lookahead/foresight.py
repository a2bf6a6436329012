"""What a walker's move would do to the ghosts. It takes the cell to be as hoped, so it tells no secret."""

from typing import NamedTuple

from .. import ghosts
from ..events import EventKind
from ..field.cells import Cell, Cells
from ..loot import ITEMS, Item, Surroundings
from ..moves import SPENDING, Move, Verb, ahead
from ..state.aims import DEMON_BLASTS
from ..state.position import Position, hunt_of
from ..state.setup import Setup
from ..turns import ghost_turn
from ..turns.outcomes import Outcomes
from ..turns.turn_state import TurnState


class Foresight(NamedTuple):
    ghosts: tuple[tuple[Cell, Cell | None], ...]  # where each is, and where it would be: None if gone or thrown back
    blast: tuple[Cell, ...]  # the cells that would be struck, or that an item acts on
    caught: bool


def foresee(setup: Setup, position: Position, move: Move, now: int) -> Foresight:
    turn = TurnState(setup, position, Outcomes(setup.seed), now)  # a thrown ghost may land in another's way
    blast = act(turn, move)
    struck, after = ghosts.on(position.ghosts, turn.grid, blast), turn.position.ghosts
    wins = _sweeps_field(setup, position, move) or turn.position.wounds == DEMON_BLASTS
    if move.verb in SPENDING and not turn.position.death and not wins:
        after = ghosts.after_move(after, hunt_of(setup, turn.position), position.moves, now)
    gone = {cell for event in turn.events if event.kind in (EventKind.KILLED, EventKind.FLED) for cell in event.cells}
    left = [ghost for ghost in position.ghosts if ghost.cell not in gone]  # in order; one that is called comes last
    goes_to = {old.cell: new.cell for old, new in zip(left, after, strict=False) if old not in struck}
    paths = tuple((ghost.cell, goes_to.get(ghost.cell)) for ghost in position.ghosts)
    if move.verb is Verb.USE:
        blast = ITEMS[move.item].reach(Surroundings(position.board, turn.walker, position.ghosts))
    return Foresight(paths, turn.grid.listed(blast), bool(ghosts.at(after, turn.walker)))


def _sweeps_field(setup: Setup, position: Position, move: Move) -> bool:
    """By the count of mines, which is on the screen. An opening might do it sooner, but that cannot be seen."""
    board = position.board
    if setup.rules.detonating:
        return move.verb is Verb.DETONATE and board.mines.bit_count() == 1
    uncovers = (
        move.verb is Verb.STEP and position.walker and board.grid.has(board.covered, ahead(position.walker, move.at))
    )
    return bool(uncovers) and board.covered.bit_count() == board.mines.bit_count() + 1


def act(turn: TurnState, move: Move) -> Cells:
    """The walker's part. Returns the cells that it strikes."""
    position, grid = turn.position, turn.grid
    if move.verb is Verb.STEP:
        cell = ahead(turn.walker, move.at)
        turn.change(walker=cell, heading=move.at, box=None if cell == position.box else position.box)
        ghost_turn.meet(turn)
    elif move.verb is Verb.DETONATE:
        board, mine = position.board, grid.only(move.at)
        craters = board.craters | mine if turn.rules.craters else board.craters
        turn.change(board=board._replace(clear=board.clear | mine, craters=craters))  # a box may be dropped there
        ghost_turn.blast(turn, move.at)
        return ghost_turn.blast_cells(turn, move.at)
    elif move.verb is Verb.USE and move.item is Item.BOMB:
        ghost_turn.strike(turn, ghosts.next_to(position.ghosts, turn.walker))
        return grid.around(grid.only(turn.walker)) & ~grid.only(turn.walker)
    return 0
