"""Flock's catalogues, its daily list, and the shepherd that plays them."""

from datetime import date, timedelta
from itertools import combinations

import pytest

from game.logic import Game, catalogue, deduce, preset
from game.logic.codes.game_codes import daily
from game.logic.dealing.catalogues import entry_of, seed_for
from game.logic.dealing.flock.flock_deal import DRAFTS_A_FIELD, drafts
from game.logic.kinds import Kind
from tools.flock_catalogue import is_worth_playing

from ...bots.shepherds import saved_all
from .test_sheep import EAST, LEVEL_NAMES, WEST, flock

DAY = date(2027, 3, 3)


def apart(cell, other):
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def start_of(game):
    return game.setup.mine_map(), game.sheep, game.forecast


def test_each_list_is_full_and_no_two_boards_share_their_mines():
    assert [len(drafts(name)) for name in LEVEL_NAMES] == [len(catalogue(name)) for name in LEVEL_NAMES] == [200] * 3
    assert len(drafts("daily")) == 730
    for numbers in drafts("croft"), drafts("fell"), drafts("pasture") + drafts("daily"):
        assert len({number // DRAFTS_A_FIELD for number in numbers}) == len(numbers)


@pytest.mark.parametrize("name", LEVEL_NAMES)
def test_the_script_keeps_a_listed_draft_and_turns_away_those_before_it(name):
    number = next(number for number in drafts(name) if number % DRAFTS_A_FIELD == 2)
    assert [is_worth_playing(name, number - back) for back in (2, 1, 0)] == [False, False, True]


@pytest.mark.parametrize("name", LEVEL_NAMES)
def test_sheep_start_far_from_clear_ground_and_each_other_and_land_beside_it(name):
    for seed in catalogue(name)[::20]:
        game = Game(preset(name), seed)
        rows = game.picture().split()
        clear = [(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol != "#"]
        for sheep in game.sheep:
            distances = [min(apart(cell, there) for there in clear) for cell in sheep.track]
            assert (distances[0] >= 3, min(distances)) == (True, 1)
        assert all(apart(a.cell, b.cell) >= 3 for a, b in combinations(game.sheep, 2))


def test_a_daily_board_comes_round_after_730_days_as_another_entry():
    today, tomorrow, again = (daily(Kind.FLOCK, DAY + timedelta(days)) for days in (0, 1, 730))
    assert start_of(Game(*today)) == start_of(Game(*again)) != start_of(Game(*tomorrow))
    assert entry_of("pasture", today[1]) != entry_of("pasture", again[1])


def test_a_new_game_is_never_a_daily_board_by_chance():
    _, seed = daily(Kind.FLOCK, DAY)
    entry = seed % len(catalogue("pasture"))
    assert entry_of("pasture", seed_for("pasture", entry, seed)) == entry


@pytest.mark.parametrize("name", LEVEL_NAMES)
def test_hints_are_proved_name_a_sheep_that_is_out_and_save_the_flock(name):
    for seed in catalogue(name)[::67]:
        game = Game(preset(name), seed)
        while game.status == "playing":
            (event,) = game.play("hint")
            hint, found = event.hint, deduce(game.picture(), game.mines_left)
            assert hint.cell in (found.mines if hint.kind.name == "MINE" else found.safe)
            assert hint.all_safe == (not game.ask.prospects().in_danger)
            assert hint.all_safe or game.sheep[hint.sheep].status == "out"
            game.play("{} {} {}".format("detonate" if hint.cell in found.mines else "clear", *hint.cell))
        assert saved_all(game)


def test_a_hint_admits_that_a_sheep_may_be_out_of_reach():
    near, far = (flock(cell, storm_moves=1).play("hint")[0].hint for cell in ((2, 1), (5, 1)))
    assert (near.cell, near.long_shot, far.long_shot) == ((2, 1), False, True)


def test_a_landing_is_called_safe_only_if_the_wind_will_leave_it():
    prospects = flock((5, 1), (4, 2), forecast=[(WEST, 4), (WEST, 3)]).ask.prospects()
    assert (prospects.havens, prospects.in_danger) == ((None, 1), [0])
    other = flock((3, 0), forecast=[(EAST, 2), (EAST, 1)])
    assert (other.ask.would_last((2, 2), 1), other.ask.would_last((3, 2), 1)) == (True, False)


@pytest.mark.parametrize("frames", [1, 200])
def test_a_storm_that_is_worked_out_beforehand_is_the_same_storm(frames):
    game, prepared = Game(preset("fell"), 3), Game(preset("fell"), 3)
    while game.status == "playing":
        move = game.ask.shepherds_move()
        for each in "wait", move:
            prepared.begin_storm_of(each)
            for _ in range(frames):
                prepared.brew()
        assert prepared.play(move) == game.play(move)
    assert (prepared.dumps(), game.weather.storms > 0) == (game.dumps(), True)
