from dataclasses import replace

import pytest

from game.logic import Game, preset

from ..layouts import field, kinds, picture, play

LAYOUT = """
    #####
    #####
    ###*#
    ####*
"""


def test_a_zero_spreads():
    game = field(LAYOUT)
    (event,) = game.play("clear 0 0")
    assert game.picture() == picture("""
        00000
        00111
        001##
        001##
    """)
    assert (event.kind, len(event.cells)) == ("cleared", 16)


def test_detonating_drops_the_numbers_and_spreads_new_zeros():
    game = field(LAYOUT)
    play(game, "clear 0 0", "detonate 3 2")
    assert game.picture().splitlines()[1:] == ["00000", "00011", "0001#"]
    assert game.mines_left == 1


def test_a_crater_shows_no_number_and_spreads_nothing():
    game = field("#####\n#*###\n#####\n####*", craters=True)
    game.play("detonate 1 1")
    assert game.picture() == "#####\n#o###\n#####\n#####"


def test_only_detonating_every_mine_wins():
    game = field(LAYOUT)
    play(game, "clear 0 0", "clear 4 2", "clear 3 3", "detonate 3 2")
    assert game.status == "playing"
    assert kinds(game.play("detonate 4 3"))[-1] == "won"
    assert (game.status, game.play("undo")) == ("won", [])


@pytest.mark.parametrize("move", ["clear 3 2", "detonate 0 0"])
def test_a_mistake_loses_and_stops_everything(move):
    game = field(LAYOUT)
    assert kinds(game.play(move)) == ["lost"]
    assert (game.status, game.play("clear 1 1"), game.advance(5000), game.elapsed_ms) == ("lost", [], [], 0)


@pytest.mark.parametrize(
    "move", ["detonate 0 0", "query 0 0", "clear 0 0", "clear 5 0", "clear -1 0", "wait", "use bomb"]
)
def test_a_refused_move_has_a_reason_and_changes_nothing(move):
    game = field(LAYOUT)
    game.play("clear 0 0")
    before = game.dumps()
    assert game.why_not(move)
    assert (game.play(move), game.dumps()) == ([], before)


@pytest.mark.parametrize(
    "text", ["", "clear", "clear 1", "clear a b", "clear 1 2 3", "step north", "use", "flag 1 1", None]
)
def test_text_that_is_no_move_raises(text):
    with pytest.raises(ValueError, match="not a move"):
        field(LAYOUT).play(text)


def test_a_query_is_only_a_mark_and_does_not_start_the_clock():
    game = field(LAYOUT)
    game.play("query 0 0")
    game.advance(1000)
    assert (game.picture()[0], game.elapsed_ms, game.score) == ("?", 0, 0)
    play(game, "query 0 0", "query 1 0", "clear 0 0")
    game.advance(1000)
    assert (game.picture()[:2], game.elapsed_ms) == ("00", 1000)


@pytest.mark.parametrize("seed", range(5))
def test_with_fair_off_the_corners_are_covered_and_safe(seed):
    game = Game(replace(preset("storm-easy"), fair=False, mines=188), seed=seed)
    assert set(game.picture()) == {"#", "\n"}
    play(game, "clear 0 0", "clear 15 0", "clear 0 11", "clear 15 11")
    assert (game.status, game.picture().count("3")) == ("playing", 4)


def test_undo_takes_back_the_move_and_its_points_but_not_the_clock():
    game = field(LAYOUT)
    game.play("clear 0 0")
    before, score = game.picture(), game.score
    game.play("detonate 3 2")
    game.advance(2000)
    game.play("undo")
    assert (game.picture(), game.score, game.elapsed_ms, game.practice) == (before, score - 52, 2000, False)


def test_undoing_a_death_goes_on_as_practice():
    game = field(LAYOUT)
    play(game, "clear 3 2", "undo")
    assert (game.status, game.practice, "*" in game.picture()) == ("playing", True, False)
    play(game, "detonate 3 2", "detonate 4 3")
    assert (game.status, game.practice) == ("won", True)


@pytest.mark.parametrize("layout", ["####\n###", "####\n#x##\n####\n###*", "####\n#@##\n####\n###*", ""])
def test_a_bad_layout_is_refused(layout):
    with pytest.raises(ValueError, match="board"):
        field(layout)
