"""Storms by moves and Strict, as the screen shows them."""

from itertools import product
from unittest.mock import patch

import pytest
import pyxel

from game.logic import Game, preset
from game.wimp.colours import NAVY
from game.wimp.pen import Pen

from ... import moves
from ...driver import LEFT, RIGHT
from ...layouts import walk
from ..tour import MODES


def texts(driver):
    """All that a frame would letter, if it kept nothing from the frames before."""
    found, driver.most_undrawn = [], 0
    with (
        patch.object(Pen, "text", lambda pen, x, y, text, colour=0: found.append(text)),
        patch.object(Pen, "reuse", lambda pen, look, rect, draw: draw(pen)),
    ):
        driver.frame()
    return found


def to_the_brink(driver):
    while driver.game.moves_left > 1:
        driver.play(moves.next_move(driver.game))
    driver.wait(4000)


def cells_of(game):
    return product(range(game.rules.width), range(game.rules.height))


def unsettled(game):
    """The cell that has most to be shown about it."""

    def cells_shown(cell):
        arrangement = game.ask.fatal_arrangement("clear {} {}".format(*cell))
        return len(arrangement.mines + arrangement.safe) if arrangement else 0

    return max(cells_of(game), key=cells_shown)


@pytest.mark.parametrize("mode", MODES)
def test_the_moves_left_are_in_view_and_no_clock_is(start, mode):
    driver = start("--preset", "squall", "--seed", 3, **MODES[mode])
    driver.play(moves.next_move(driver.game))
    driver.wait(4000)
    shown = texts(driver)
    driver.wait(3000)
    assert (texts(driver), any(text.endswith("in 7") for text in shown)) == (shown, True)
    with pytest.raises(LookupError):
        driver.gadget("Re-check")
    to_the_brink(driver)
    assert driver.status.startswith("Your next move brings a storm!")
    assert any(text.startswith("Next") for text in texts(driver))


@pytest.fixture
def storm(start):
    """Just after the move that brings one."""

    def storm(**options):
        driver = start("--preset", "squall", "--seed", 3, **options)
        to_the_brink(driver)
        driver.play(moves.next_move(driver.game))
        return driver

    return storm


def test_a_storms_picture_shows_the_move_then_the_storm_then_the_board_rechecked(storm):
    driver = storm()
    boards, ms = [], driver.game.elapsed_ms
    for wait in 100, 1000, 700:
        driver.wait(wait)
        boards.append("".join(driver.scene.ground.rows))
    assert (boards[0].count("#") < boards[1].count("#"), "~" in boards[1]) == (True, True)
    assert (driver.status.startswith("Storm!"), driver.game.elapsed_ms) == (True, ms)
    driver.wait(200)
    assert (driver.scene.ground.rows, "~" in driver.game.picture()) == (driver.game.picture().split(), False)


@pytest.mark.parametrize("way", ["click", "right click", "key", "gamepad", "tap", "Detonate", "Hint"])
def test_a_press_skips_the_picture_and_neither_it_nor_a_hasty_second_acts(storm, way):
    driver = storm(touch=way == "tap")
    driver.wait(600)
    cell, record = unsettled(driver.game), driver.game.dumps().count("\n")
    driver.move(driver.pixel_of(cell))
    press = {
        "click": lambda: driver.press(LEFT),
        "right click": lambda: driver.press(RIGHT),
        "key": lambda: driver.press("space"),
        "gamepad": lambda: driver.pad("x"),
        "tap": lambda: (driver.press(LEFT), driver.push("Clear"), driver.move(driver.pixel_of(cell))),
    }.get(way, lambda: driver.push(way))
    press()
    assert driver.scene.ground.rows == driver.game.picture().split()
    press()
    assert (driver.game.aids, driver.game.moves_left, driver.game.dumps().count("\n")) == (0, 8, record)
    driver.wait(500)
    press()
    assert driver.game.aids or driver.controls.current.tool == "detonate"


def test_a_held_arrow_does_not_walk_on_through_a_storm(start):
    driver = start()
    driver.set_up(walk(name="haunted-breeze", storm_moves=3))
    driver.hold(pyxel.KEY_LEFT)
    driver.wait(4000)
    assert (driver.game.weather.storms, driver.game.player) == (1, (2, 5))


@pytest.mark.parametrize("mode", MODES)
def test_a_guess_is_shown_as_it_could_have_been_fatal_and_is_counted_once(start, mode):
    driver = start("--preset", "squall", "--seed", 3, **MODES[mode])
    game, picture = driver.game, driver.game.picture()
    cell = unsettled(game)
    arrangement = game.ask.fatal_arrangement("clear {} {}".format(*cell))
    for _ in range(2):
        (moves.by_touch if driver.desktop.touch else moves.by_mouse)(driver, "clear {} {}".format(*cell))
    assert (game.guesses, game.picture(), game.moves_left) == (1, picture, 8)
    assert "not a death" in driver.status and "could be a mine" in driver.status
    assert {each for each in cells_of(game) if is_blue(driver, each)} == {*arrangement.mines, *arrangement.safe}
    driver.play(moves.next_move(game))
    driver.wait(1000)
    assert not any(is_blue(driver, each) for each in cells_of(game))


def is_blue(driver, cell):
    (x, y), size = driver.pixel_of(cell), driver.scene.projection.size
    pixels = driver.screen().crop((x - size // 2, y - size // 2, x + size // 2, y + size // 2)).tobytes()
    return driver.game.ask.is_covered(cell) and pixels.count(NAVY) > size * size // 10


def test_a_detonation_far_from_any_number_is_told_so(start):
    driver = start()
    driver.set_up(Game.from_layout(preset("squall"), "..*#####\n..######\n###*###*\n#####*##"))
    driver.click((7, 2), RIGHT)
    assert "No number touches the ringed cell, so it could be safe." in driver.status


def test_on_foot_a_guess_is_stopped_before_the_step(start):
    driver = start()
    game = walk("\n".join(["@.*#####", "..######", *["#*######"] * 6]), name="haunted-breeze", strict=True)
    driver.set_up(game)
    driver.press("right", "right")
    assert (game.player, game.guesses, "not a death" in driver.status) == ((1, 0), 1, True)


@pytest.mark.parametrize("way", ["mouse", "touch", "keyboard", "gamepad"])
def test_squall_is_won_by_each_kind_of_input(start, way):
    driver = start("--preset", "squall", "--seed", 5, touch=way == "touch")
    game = driver.game
    while game.status == "playing":
        driver.wait_until(lambda: not driver.scene.storming)
        getattr(moves, f"by_{way}")(driver, moves.next_move(game))
    assert (game.status, game.aids, game.weather.storms > 0) == ("won", 0, True)
