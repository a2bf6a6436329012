"""Storms that follow every so many moves, and Squall."""

import copy
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic import Game, Rules, preset
from game.logic.levels import LEVELS
from game.logic.medals import Finish, Medal

from ..layouts import kinds, play, walk
from . import oracle
from .strategies import rules, seeds, state, wander

SQUALL = preset("squall")
SPENT = {"cleared", "detonated", "stepped", "waited"}


def proved_moves(game):
    safe, mines = oracle.by_sat(game.picture(), game.mines_left)
    return [f"clear {x} {y}" for x, y in sorted(safe)] + [f"detonate {x} {y}" for x, y in sorted(mines)]


def before_a_storm(seed=1):
    game = Game(SQUALL, seed)
    while game.moves_left > 1:
        play(game, proved_moves(game)[0])
    return game


def test_only_moves_bring_the_storm_nearer():
    game = Game(SQUALL, 1)
    x, y = proved_moves(game)[0].split()[1:]
    play(game, f"query {x} {y}", "hint")
    assert (game.advance(10**7), game.moves_left, game.elapsed_ms) == ([], 8, 10**7)
    counts, weather = [], []
    for _ in range(9):
        events = kinds(play(game, proved_moves(game)[0]))
        counts.append(game.moves_left)
        weather.append([kind for kind in events if kind in ("warning", "storm", "calm")])
    assert counts == [7, 6, 5, 4, 3, 2, 1, 8, 7]
    assert weather == [[]] * 6 + [["warning"], ["storm", "calm"], []]
    assert Game(preset("gale")).moves_left is Game(preset("ghost-easy")).moves_left is None


def test_the_storms_event_holds_what_a_screen_needs_to_show_it():
    game = before_a_storm()
    move, wind = proved_moves(game)[0], game.wind
    calm = copy.deepcopy(game)
    calm.position = calm.position._replace(schedule=calm.position.schedule._replace(made=0))
    calm.play(move)
    events = {event.kind: event for event in game.play(move)}
    assert events["storm"].storm == (wind, calm.picture(), calm.ask.picture_in_storm(), game.picture())
    assert "~" in events["storm"].storm.during
    assert set() < set(events["calm"].cells) <= calm.threatened


def test_on_foot_a_step_or_a_wait_is_a_move_but_an_item_is_not():
    game = walk(ghosts=[((0, 2), 50)], name="haunted-breeze", storm_moves=3, fair=False)
    play(game, "step left", "use freeze", "wait")
    assert game.moves_left == 1
    assert "calm" in kinds(play(game, "step right"))
    assert (game.moves_left, game.storming, "~" in game.picture()) == (3, False, False)


@given(rules(["storm", "haunted"], wind=True), st.integers(1, 6), seeds)
def test_every_storm_comes_on_its_move_and_is_over_and_rechecked_within_it(rules, every, seed):
    game = Game(replace(rules, storm_moves=every), seed)
    left = every
    for action, events in wander(game, seed, turns=40):
        spent = bool(SPENT & set(kinds(events))) and not action.startswith("use") and game.status == "playing"
        assert ("calm" in kinds(events)) == (spent and left == 1)
        if action != "undo":
            assert game.moves_left == ((left - 1 or every) if spent else left)
        assert not game.storming and "~" not in game.picture()
        left = game.moves_left
    assert (state(Game.loads(game.dumps())), left) == (state(game), Game.loads(game.dumps()).moves_left)


def test_neither_undoing_nor_reloading_nor_waiting_gives_another_storm():
    game = before_a_storm()
    last = proved_moves(game)[0]
    fatal = last.replace("clear", "detonate") if "clear" in last else last.replace("detonate", "clear")
    reloaded, undone, slow = (Game.loads(game.dumps()) for _ in range(3))
    assert "calm" not in kinds(play(undone, fatal, "undo"))
    slow.advance(99_999)
    for each in game, reloaded, undone, slow:
        play(each, last)
        assert (each.ask.picture_with_mines(), each.wind) == (game.ask.picture_with_mines(), game.wind)
        assert "last storm" in each.why_not("undo") == Game.loads(each.dumps()).why_not("undo")


def test_an_undo_gives_back_the_move():
    game = Game(SQUALL, 1)
    play(game, proved_moves(game)[0], "undo")
    assert game.moves_left == 8


def test_a_pointer_cannot_pass_the_time():
    game = before_a_storm()
    for move in "wait", "recheck", "clear 0 0", "detonate 0 0":
        assert (game.play(move), game.moves_left) == ([], 1)


@pytest.mark.parametrize("seed", range(12))
def test_squall_always_has_a_proved_move_and_the_winning_one_brings_no_storm(seed):
    game, random = Game(SQUALL, seed), Random(seed)
    while game.status == "playing":
        events = play(game, random.choice(proved_moves(game)))
    assert (game.status, game.aids, kinds(events)[-1]) == ("won", 0, "won")
    assert game.weather.storms > 0


@pytest.mark.parametrize(
    ("won", "aids", "medal"),
    [
        (True, 0, Medal.GOLD),
        (True, 1, Medal.SILVER),
        (True, 2, Medal.SILVER),
        (True, 3, Medal.BRONZE),
        (False, 0, None),
    ],
)
def test_squalls_medals_go_by_aids_and_not_by_time(won, aids, medal):
    assert {LEVELS["squall"].medal(Finish(won, ms, aids)) for ms in (1, 10**9)} == {medal}


def test_which_games_have_a_clock():
    waiting = SQUALL, replace(preset("haunted-breeze"), storm_moves=9)
    racing = preset("gale"), preset("ghost-easy"), replace(preset("haunted-gale"), storm_moves=9)
    assert [each.has_clock for each in (*waiting, *racing)] == [False, False, True, True, True]


def test_moves_take_the_place_of_the_clock():
    assert replace(preset("gale"), storm_moves=8) == replace(preset("gale"), storm_moves=8, storm_seconds=0)


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("squall", {"wind": False}, "need wind"),
        ("squall", {"fair": False}, "needs Fair"),
        ("squall", {"storm_moves": 100}, "from 1 to 99"),
        ("squall", {"storm_moves": -1}, "from 1 to 99"),
        ("squall", {"deep": True}, "takes no changes"),
        ("ghost-easy", {"storm_moves": 5}, "no storms"),
        ("ghost-easy", {"strict": True}, "no Strict"),
    ],
)
def test_rules_that_do_not_go_together_are_refused(name, change, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**vars(preset(name)) | change)
