"""Walks at a human pace, plans round the ghosts a few moves ahead, and uses items."""

from heapq import heappop, heappush
from itertools import count

from game.logic import deduce, ghosts
from game.logic.cells import steps_between

from .common import COVERED, around, beside, cells_of, routes, spend

STEP_MS, THINK_MS, AFTER_STORM_MS = 250, 900, 1500
POSITIONS_CONSIDERED = 60
MOVES_AHEAD = 3  # that it must be able to survive after reaching a goal
GIVE_UP_MS = 900_000


def play(game):
    while game.status == "playing" and game.elapsed_ms < GIVE_UP_MS:
        plan = choose(game)
        expected = game.ghosts
        if spend(game, THINK_MS if len(plan) > 1 or plan[0] != "wait" else STEP_MS):
            spend(game, AFTER_STORM_MS)
            continue
        if game.ghosts != expected:
            plan = choose(game)
        for move in plan:
            game.play(move)
            expected = game.ghosts
            if spend(game, STEP_MS) or game.ghosts != expected:
                break
    return game


def choose(game):
    """The next few moves."""
    cells, found = cells_of(game), deduce(game.picture(), game.mines_left)
    passable = {cell for cell, symbol in cells.items() if symbol not in COVERED} | found.safe
    mines = found.mines if game.rules.detonating else frozenset()
    unproved = [cell for cell in around(game.player) if cells.get(cell) == "#" and cell not in found.safe | found.mines]
    if not game.why_not("use bomb"):
        return ["use bomb"]
    if len(unproved) >= 3 and not game.why_not("use radar"):
        return ["use radar"]
    start = game.player, game.ghosts, game.position.moves
    for gap in (1, 0) if game.rules.restless else (0,):  # a restless ghost steps while the bot is thinking
        if plan := _route(start, passable, found.safe | ({game.box} - {None}), mines, gap):
            return plan
    near = any(not ghost.frozen and steps_between(ghost.cell, game.player) <= 3 for ghost in game.ghosts)
    if near and not game.why_not("use freeze"):
        return ["use freeze"]
    options = [(_survival(after, passable, 2 * MOVES_AHEAD), move) for move, after in _moves(start, passable)]
    return [max(options, key=lambda option: option[0])[1] if options else "wait"]


def _moves(state, passable, mines=()):
    """Each move that is not caught at once, with the state after it."""
    player, haunting, made = state
    options = [(f"step {way}", cell, haunting) for way, cell in beside(player).items() if cell in passable]
    options.append(("wait", player, haunting))
    for x, y in beside(player).values():
        if (x, y) in mines:
            options.append((f"detonate {x} {y}", player, tuple(g for g in haunting if g.cell != (x, y))))
    for move, cell, alive in options:
        after = ghosts.after_move(alive, cell, made, 0)
        if not ghosts.at(alive, cell) and not ghosts.at(after, cell):
            yield move, (cell, after, (made + 1) % ghosts.REST_EVERY)


def _survival(state, passable, depth):
    best = 0
    for _, after in _moves(state, passable) if depth else ():
        best = max(best, 1 + _survival(after, passable, depth - 1))
        if best == depth:
            break
    return best


def _route(start, passable, goals, mines, gap):
    """To a goal or a mine, ending more than `gap` steps from every ghost that is awake."""
    distance = {}
    for goal in goals | mines:
        for cell, route in routes(goal, passable).items():
            distance[cell] = min(distance.get(cell, 99), len(route))
    order, seen = count(), {start}
    queue = [(0, next(order), start, [])]
    for _ in range(POSITIONS_CONSIDERED):
        if not queue:
            break
        _, _, state, plan = heappop(queue)
        for move, after in _moves(state, passable, mines):
            arrived = after[0] in goals or move.startswith("detonate")
            breathing_space = all(ghost.frozen or steps_between(ghost.cell, after[0]) > gap for ghost in after[1])
            if arrived and breathing_space and _survival(after, passable, MOVES_AHEAD) == MOVES_AHEAD:
                return [*plan, move]
            if not arrived and after not in seen:
                seen.add(after)
                heappush(queue, (len(plan) + 2 * distance.get(after[0], 99), next(order), after, [*plan, move]))
    return None
