"""The ghosts' part in a turn: stepping, stealing, being struck, and coming back."""

from collections import Counter
from dataclasses import replace

from .. import ghosts
from ..events import EventKind
from ..field.cells import Cell, Cells, steps_between
from ..ghosts import HABITS, Ghost, GhostKind, Ghosts
from ..state.aims import DEMON_BLASTS, Aim
from ..state.position import Cause, hunt_of
from ..storms.wind import sheltered
from . import box_turn
from .turn_state import TurnState

CALLED_FREEZE = 1  # for a ghost that a wounded Demon calls
CROWDING = 2  # steps: after a lost life, a ghost this near is thrown back, or it could bar the only way out
MOST_CALLED = 8  # no more are called while so many are about


def answer_move(turn: TurnState) -> None:
    before, moves, hunt = turn.position.ghosts, turn.position.moves, hunt_of(turn.setup, turn.position)
    turn.change(moves=moves + 1)
    awake = [ghost.cell for ghost in before if not ghost.frozen and HABITS[ghost.kind].rests]
    if awake and ghosts.moves_to_rest(moves, hunt.rest_every) == 1:
        turn.report(EventKind.RESTED, *awake)
    _move(turn, ghosts.after_move(before, hunt, moves, turn.now), Cause.CAUGHT_AFTER_MOVE)


def step_by_timers(turn: TurnState) -> None:
    after = ghosts.after_timer(turn.position.ghosts, hunt_of(turn.setup, turn.position), turn.now)
    _move(turn, after, Cause.CAUGHT_BY_TIMER)


def meet(turn: TurnState) -> None:
    """The walker has stepped, perhaps into a ghost."""
    alive = turn.position.ghosts
    for ghost in ghosts.at(alive, turn.walker):
        if turn.modifiers.shoves and (pushed := ghosts.shoved(ghost, alive, hunt_of(turn.setup, turn.position))):
            turn.change(ghosts=ghosts.swapped(alive, ghost, pushed))
            turn.report(EventKind.SHOVED, ghost.cell, pushed.cell)
        else:
            turn.die(Cause.WALKED_INTO_GHOST, turn.walker)


def blast_cells(turn: TurnState, mine: Cell) -> Cells:
    """The straight way from the walker to the mine, and for a wide blast the cells beside that."""
    grid, walker = turn.grid, turn.walker
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(walker, mine, strict=True))
    cells = grid.of((x, y) for x in columns for y in rows)
    if turn.modifiers.wide_blast:
        cells |= grid.beside(grid.only(mine))
    return cells & ~grid.only(walker) & ~turn.position.board.terrain.solid


def blast(turn: TurnState, mine: Cell) -> None:
    """What a detonation does to the ghosts."""
    struck = ghosts.on(turn.position.ghosts, turn.grid, blast_cells(turn, mine))
    if struck and turn.modifiers.hit_freeze:
        _freeze(turn, ghosts.without(turn.position.ghosts, struck), turn.modifiers.hit_freeze)
    demon = next((ghost for ghost in struck if HABITS[ghost.kind].immortal), None)
    if demon and turn.modifiers.aim == Aim.DEMON:
        strike(turn, ghosts.without(struck, (demon,)))
        _wound(turn, demon)
    else:
        strike(turn, struck)
    if turn.modifiers.blast_freeze:
        _freeze(turn, ghosts.next_to(turn.position.ghosts, mine), turn.modifiers.blast_freeze)
    if struck and turn.modifiers.mines_per_hit:
        box_turn.show_nearest_mines(turn, turn.modifiers.mines_per_hit)


def strike(turn: TurnState, struck: Ghosts) -> None:
    """With a bomb, a blast or lightning."""
    victims = tuple(ghost for ghost in struck if not HABITS[ghost.kind].immortal)
    _kill(turn, victims)
    for ghost in struck:
        if ghost not in victims:
            _throw_back(turn, ghost)
        elif ghost.has_box:
            box_turn.drop(turn, ghost.cell)
    if victims and turn.modifiers.aim == Aim.HUNT and len(turn.position.ghosts) == 1:
        _flee(turn)


def give_room(turn: TurnState) -> None:
    """After a lost life."""
    turn.change(ghosts=tuple(ghosts.frozen_for(ghost, turn.modifiers.respite) for ghost in turn.position.ghosts))
    for ghost in turn.position.ghosts:
        if steps_between(ghost.cell, turn.walker) <= CROWDING:
            _throw_back(turn, ghost)


def after_storm(turn: TurnState) -> None:
    """Unless killing them is the aim, one ghost comes back, or else is called."""
    alive = ghosts.with_timers_delayed(turn.position.ghosts, turn.position.schedule.storm_ms)
    turn.change(ghosts=alive)
    for ghost in alive if turn.modifiers.storm_throws else ():
        if turn.grid.has(sheltered(turn.grid, turn.walker, turn.modifiers.shelter), ghost.cell):
            _throw_back(turn, ghost)
    if turn.modifiers.storm_strikes:
        _strike_by_lightning(turn)
    if turn.modifiers.aim == Aim.DEMON and len(turn.position.ghosts) < MOST_CALLED:
        _call_hound(turn, turn.storms)
    if turn.modifiers.aim:
        return
    if missing := Counter(ghost.kind for ghost in turn.setup.layout.ghosts) - Counter(ghost.kind for ghost in alive):
        _bring(turn, next(iter(missing)), EventKind.RETURNED)
    elif len(alive) < MOST_CALLED and any(HABITS[ghost.kind].calls_ghosts for ghost in alive):
        _bring(turn, GhostKind.CHASER, EventKind.CALLED)


def _kill(turn: TurnState, victims: Ghosts) -> None:
    if victims:
        turn.change(ghosts=ghosts.without(turn.position.ghosts, victims), kills=turn.position.kills + len(victims))
        turn.report(EventKind.KILLED, *(ghost.cell for ghost in victims))


def _flee(turn: TurnState) -> None:
    """A lone ghost is no threat, and herding it on to a mine would be a chore."""
    turn.report(EventKind.FLED, turn.position.ghosts[0].cell)
    turn.change(ghosts=())


def _wound(turn: TurnState, demon: Ghost) -> None:
    turn.change(wounds=turn.position.wounds + 1)
    if turn.position.wounds == DEMON_BLASTS:
        _kill(turn, (demon,))
        return
    _throw_back(turn, demon)
    _call_hound(turn, f"wound/{turn.position.wounds}")
    turn.report(EventKind.WOUNDED, demon.cell)


def _call_hound(turn: TurnState, occasion: int | str) -> None:
    cell = turn.outcomes.pick("ghost", occasion, _far_places(turn))
    turn.change(ghosts=(*turn.position.ghosts, Ghost(cell, CALLED_FREEZE, kind=GhostKind.HOUND)))
    turn.report(EventKind.CALLED, cell)


def _freeze(turn: TurnState, some: Ghosts, moves: int) -> None:
    if some:
        turn.change(ghosts=tuple(ghosts.frozen_for(g, moves) if g in some else g for g in turn.position.ghosts))
        turn.report(EventKind.STUNNED, *(ghost.cell for ghost in some))


def _strike_by_lightning(turn: TurnState) -> None:
    if struck := ghosts.on(turn.position.ghosts, turn.grid, turn.position.board.numberless):
        strike(turn, struck)
        turn.report(EventKind.STRUCK, *(ghost.cell for ghost in struck))


def _far_places(turn: TurnState) -> list[Cell]:
    return ghosts.far_from(turn.grid, turn.walker, turn.position.ghosts, turn.position.board.terrain.solid)


def _bring(turn: TurnState, kind: GhostKind, event: EventKind) -> None:
    cell = turn.outcomes.pick("ghost", turn.storms, _far_places(turn))
    turn.change(ghosts=(*turn.position.ghosts, Ghost(cell, ghosts.RETURN_FREEZE, kind=kind)))
    turn.report(event, cell)


def _move(turn: TurnState, after: Ghosts, if_caught: Cause) -> None:
    stepped = [new.cell for old, new in zip(turn.position.ghosts, after, strict=True) if new.cell != old.cell]
    turn.change(ghosts=after)
    if stepped:
        turn.report(EventKind.CHASED, *stepped)
    if turn.walker in stepped:
        turn.die(if_caught, turn.walker)
        return
    if stepped and not turn.modifiers.aim:  # a hunter has to draw ghosts near, and is not robbed for it
        _steal_item(turn)
    _steal_box(turn)


def _steal_item(turn: TurnState) -> None:
    position = turn.position
    thieves = [ghost for ghost in ghosts.next_to(position.ghosts, turn.walker) if not ghost.frozen]
    if len(thieves) < 2 or not position.bag.items:
        return
    if turn.modifiers.locked:
        for thief in thieves:
            _throw_back(turn, thief)
    else:
        item = turn.outcomes.pick("theft", position.thefts, position.bag.items)
        turn.change(bag=position.bag.less(item), thefts=position.thefts + 1)
        turn.report(EventKind.STOLEN, *(thief.cell for thief in thieves), item=item)


def _steal_box(turn: TurnState) -> None:
    box, alive = hunt_of(turn.setup, turn.position).box, turn.position.ghosts
    thief = next((g for g in alive if g.cell == box and not g.frozen and HABITS[g.kind].takes_boxes), None)
    if thief and turn.modifiers.locked:
        _throw_back(turn, thief)
    elif thief:
        box_turn.take_away(turn)
        turn.change(ghosts=ghosts.swapped(alive, thief, replace(thief, has_box=True)))
        turn.report(EventKind.BOX_TAKEN, thief.cell)


def _throw_back(turn: TurnState, ghost: Ghost) -> None:
    alive = turn.position.ghosts
    cell = turn.outcomes.pick("throw", f"{turn.position.moves}/{ghost.cell}", _far_places(turn))
    thrown = replace(ghosts.frozen_for(ghost, turn.modifiers.respite), cell=cell)
    turn.change(ghosts=ghosts.swapped(alive, ghost, thrown))
    turn.report(EventKind.THROWN, ghost.cell, cell)
