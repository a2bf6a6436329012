"""Which moves the rules allow on a position, and why not."""

from . import ghosts
from .cells import Cell, steps_between
from .loot import ITEM_NAMES, Item
from .moves import Move, Verb, ahead
from .position import Position
from .rules import Rules


def objection(rules: Rules, position: Position, move: Move) -> str | None:
    board, player = position.board, position.player
    if move.verb in (Verb.CLEAR, Verb.DETONATE, Verb.QUERY):
        return _to_cell(rules, position, move)
    if player is None:
        return "Stormsweeper has no walker and no items."
    if move.verb is Verb.STEP and ahead(player, move.at) not in board.grid:
        return "That is the edge of the field."
    return _to_item(position, player, move.item) if move.verb is Verb.USE else None


def _to_cell(rules: Rules, position: Position, move: Move) -> str | None:
    board, grid = position.board, position.board.grid
    if move.at not in grid:
        return "That cell is off the board."
    clear = grid.has(board.clear, move.at)
    if move.verb is Verb.CLEAR:
        if rules.walking:
            return "A walker clears a cell by stepping on it."
        return (
            "That cell is already clear." if clear and not (board.stale and board.stale & board.area(move.at)) else None
        )
    if move.verb is Verb.QUERY:
        if grid.has(board.shown, move.at):
            return "That is a mine: no need to query it."
        return "Only a covered cell can be queried." if clear else None
    if not rules.detonating:
        return "In Ghost Mines you walk round the mines: there is no detonating."
    if clear:
        return "That cell is already clear: there is nothing to detonate."
    if position.player and steps_between(position.player, move.at) != 1:
        return "You can detonate only the four cells beside you."
    return None


def _to_item(position: Position, player: Cell, item: Item) -> str | None:
    board, grid = position.board, position.board.grid
    if item not in position.bag.items:
        return f"You have no {ITEM_NAMES[item]}."
    if item is Item.FREEZE and not position.ghosts:
        return "There is no ghost to freeze."
    if item is Item.BOMB and not ghosts.next_to(position.ghosts, player):
        return "No ghost is next to you, so you keep the bomb."
    if item is Item.RADAR and not grid.around(grid.only(player)) & board.covered & ~board.shown:
        return "Nothing is hidden next to you, so you keep the radar."
    return None
