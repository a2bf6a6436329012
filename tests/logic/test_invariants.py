"""What holds in every game, whatever is played."""

from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.logic import Game

from ..bots.common import COVERED, around, cells_of, routes
from ..layouts import kinds
from .strategies import act, rules, seeds, some_move, state, wander


def mines_of(game):
    return set(game.position.board.grid.listed(game.position.board.mines))


@given(rules(), seeds)
def test_no_mine_is_lost_or_under_a_clear_cell_and_every_number_is_true(rules, seed):
    game = Game(rules, seed)
    left = rules.mines
    for action, events in wander(game, seed):
        cells, mines = cells_of(game), mines_of(game)
        left = game.mines_left if action == "undo" else left - kinds(events).count("detonated")
        assert len(mines) == left == game.mines_left
        assert all(cells[mine] in COVERED for mine in mines)
        for cell, symbol in cells.items():
            assert not symbol.isdigit() or int(symbol) == len(mines.intersection(around(cell)))
            assert symbol != "0" or all(cells.get(there, "0") not in COVERED for there in around(cell))


@given(rules(), seeds)
def test_ghosts_never_share_a_cell_and_a_box_can_be_reached(rules, seed):
    game = Game(rules, seed)
    for _ in wander(game, seed):
        assert len({ghost.cell for ghost in game.ghosts}) == len(game.ghosts) <= rules.ghosts
        if game.box and game.status == "playing":
            clear = {cell for cell, symbol in cells_of(game).items() if symbol not in COVERED}
            assert routes(game.player, clear)[game.box]


@given(rules(["storm", "haunted"]), seeds)
def test_in_a_storm_each_mine_moves_at_most_one_cell(rules, seed):
    game = Game(rules, seed)
    game.play("hint")
    before = mines_of(game)
    game.advance(rules.storm_seconds * 1000 + 1500)
    after, came_from = mines_of(game), {}

    def match(mine, tried):
        for cell in after.intersection([mine, *around(mine)]) - tried:
            tried.add(cell)
            if cell not in came_from or match(came_from[cell], tried):
                came_from[cell] = mine
                return True
        return False

    assert all(match(mine, set()) for mine in before)


@given(rules(), seeds, st.data())
def test_any_split_of_time_gives_the_same_game(rules, seed, data):
    whole, split = Game(rules, seed), Game(rules, seed)
    for action, events in wander(whole, seed, turns=40):
        if isinstance(action, str):
            assert split.play(action) == events
        else:
            cuts = sorted([0, action, *data.draw(st.lists(st.integers(0, action), max_size=3))])
            assert [event for start, end in pairwise(cuts) for event in split.advance(end - start)] == events
        assert state(split) == state(whole)


@given(rules(), seeds)
def test_a_move_returns_events_exactly_when_it_is_allowed(rules, seed):
    game, random = Game(rules, seed), Random(seed)
    for _ in wander(game, seed, turns=30):
        move, before = some_move(game, random), game.dumps()
        allowed = game.why_not(move) is None
        assert bool(act(game, move)) == allowed == (game.dumps() != before)
