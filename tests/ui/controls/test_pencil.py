"""The pencil marks cells, and while it is in hand nothing makes a move."""

from dataclasses import replace
from random import Random

import pytest
import pyxel

from game.logic import Game, preset
from game.ui.art import atlas

from ...driver import LEFT, RIGHT
from ...layouts import field, walk
from ..board.test_hints import CELL, THREE, shows

OTHER = 5, 4


def moves(driver):
    return driver.game.as_data()["moves"]


def marked(driver, cell):
    driver.move((0, 0))
    sprites = {"safe": atlas.PENCILLED_SAFE, "mine": atlas.PENCILLED_MINE}
    return "".join(name for name, sprite in sprites.items() if shows(driver, cell, sprite))


@pytest.fixture
def driver(start):
    driver = start()
    driver.set_up(field(THREE))
    return driver


def test_by_mouse(driver):
    driver.push("Pencil")
    driver.click(CELL)
    driver.click(OTHER, RIGHT)
    driver.click((6, 0))
    driver.click((6, 0))
    assert [marked(driver, cell) for cell in (CELL, OTHER, (6, 0))] == ["safe", "mine", ""]
    driver.push("Erase")
    assert (marked(driver, CELL), marked(driver, OTHER), moves(driver), driver.game.aided) == ("", "", [], False)


def test_by_touch_a_tap_marks_at_once_and_the_tool_of_the_game_is_left_alone(start):
    driver = start(touch=True)
    driver.set_up(field(THREE))
    driver.push("Pencil")
    driver.click(CELL)
    driver.push("Mine?")
    driver.click(OTHER)
    driver.push("Done")
    assert (marked(driver, CELL), marked(driver, OTHER), moves(driver)) == ("safe", "mine", [])
    assert driver.controls.current.tool == "clear"
    driver.click(CELL)
    driver.push("Clear")
    assert (len(moves(driver)), driver.scene.pencil.marks) == (1, {OTHER: True})


@pytest.mark.parametrize(
    ("press", "take", "safe", "mine", "rub", "done"),
    [("press", "t", "space", "x", "backspace", "escape"), ("pad", "leftstick", "a", "x", "y", "b")],
)
def test_by_keys_and_gamepad_on_foot_too(start, press, take, safe, mine, rub, done):
    driver = start()
    driver.set_up(walk())
    press = getattr(driver, press)
    press(take, *["down"] * 5, "right", safe, "down", mine)
    assert (driver.scene.pencil.marks, moves(driver)) == ({(6, 10): False, (6, 11): True}, [])
    press(rub, done, "up")
    assert (driver.scene.pencil.marks, driver.game.player) == ({}, (5, 4))


@pytest.mark.parametrize("name", ["gale", "squall", "ghost-easy", "haunted-breeze"])
def test_whatever_is_pressed_with_the_pencil_in_hand_no_move_is_made(start, name):
    driver, random = start(), Random(1)
    driver.set_up(Game(replace(preset(name), restless=False), 1))
    driver.play("hint")
    driver.press("t")
    keys = ["t", "space", "x", "q", "r", "z", "u", "w", "p", "up", "down", "left", "right", "backspace"]
    for _ in range(120):
        cell = random.randrange(driver.game.rules.width), random.randrange(driver.game.rules.height)
        button = random.choice([each for each in driver.window.gadgets if each.help])
        match random.randrange(4):
            case 0:
                driver.press(random.choice(keys))
            case 1:
                driver.click(cell, random.choice([LEFT, RIGHT]))
            case 2 if not button.help.startswith(("Done", "Menu", "Learn")):
                driver.push(button)
            case _:
                driver.wait(600)
    assert {move.split()[1] for move in moves(driver)} == {"hint"}
    assert driver.scene.pencil.in_hand


def test_a_double_click_on_its_button_does_not_put_it_down_again(driver):
    where = driver.gadget("Pencil")
    driver.click_at(where)
    driver.click_at(where)
    driver.click(OTHER, RIGHT)
    assert (marked(driver, OTHER), moves(driver)) == ("mine", [])


@pytest.mark.parametrize("keys", [("t",), ("t", "escape")])
def test_a_press_that_is_held_while_the_pencil_changes_hands_does_nothing(driver, keys):
    driver.press(*keys[:-1])
    driver.move(driver.pixel_of(CELL))
    driver.hold(LEFT)
    driver.press(keys[-1])
    driver.hold(LEFT, False)
    assert (moves(driver), driver.scene.pencil.marks) == ([], {})


def test_once_it_is_put_down_a_key_first_brings_back_the_cursor(driver):
    driver.press("t", "right", "right", "right", "right", "right", "escape", "x")
    assert moves(driver) == []


def test_taking_it_up_stops_a_walk(start):
    driver = start()
    driver.set_up(walk())
    driver.click((0, 9))
    driver.press("t")
    made = moves(driver)
    driver.wait(1000)
    driver.press("escape")
    driver.wait(1000)
    assert moves(driver) == made


def test_a_storm_rubs_out_the_marks_and_leaves_the_pencil_in_hand(start):
    driver = start("--preset", "gale", "--seed", 1)
    driver.play("hint")
    driver.press("t")
    driver.click((8, 6))
    assert driver.scene.pencil.marks
    driver.wait_until(lambda: driver.game.ask.first_stale_cell())
    assert (driver.scene.pencil.marks, driver.scene.pencil.in_hand) == ({}, True)


def test_it_stays_in_hand_when_the_board_changes(driver):
    driver.press("t")
    driver.click(CELL)
    driver.set_up(field(THREE))
    assert marked(driver, CELL) == ""
    driver.click(OTHER)
    assert (marked(driver, OTHER), moves(driver)) == ("safe", [])


def test_the_board_and_the_words_show_that_it_is_in_hand(driver):
    before = driver.screen()
    driver.press(pyxel.GAMEPAD1_BUTTON_LEFTSTICK)
    x, y, width, _ = driver.view.rect.moved(*driver.window.work[:2])
    edge = [[screen.getpixel((x + along, y)) for along in range(width)] for screen in (before, driver.screen())]
    assert edge[0] != edge[1]
    assert driver.status.startswith("Pencil")


def test_in_a_puzzle_escape_puts_it_down_before_it_leaves(start):
    driver = start("--puzzle", "viking-1")
    driver.press("t")
    puzzle = driver.window
    driver.click((3, 2))
    driver.press("escape")
    assert (driver.window, driver.scene.pencil.in_hand, driver.scene.pencil.marks) == (puzzle, False, {(3, 2): False})
