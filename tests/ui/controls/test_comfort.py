"""Other keys to move with, ending a pause, the caret after a wrong value, and the letters of a name."""

import pytest
import pyxel

from game.logic.loot import Item
from game.wimp.letters import plain
from game.words.scores.spreadsheet import as_csv

from ...driver import LEFT, RIGHT
from ...layouts import walk
from ...moves import next_move


def walking(start, *, wasd=False):
    driver = start()
    if wasd:
        driver.choose("Choices")
        driver.push("W, A, S and D move")
        driver.push("OK")
    driver.set_up(walk())
    return driver


def route(driver, *keys):
    places = []
    for key in keys:
        driver.press(key)
        places.append(driver.game.player)
    return places


@pytest.mark.parametrize("keys", ["kp_6 kp_8 kp_4 kp_2", "d w a s"])
def test_the_number_pad_and_the_letters_walk_as_the_arrows_do(start, keys):
    by_arrows = route(walking(start), "right", "up", "left", "down")
    assert len(set(by_arrows)) == 4
    assert route(walking(start, wasd=keys[0] == "d"), *keys.split()) == by_arrows


def test_a_held_letter_repeats_only_when_it_is_an_arrow(start):
    driver = walking(start)
    driver.hold(pyxel.KEY_S)
    driver.frame(18)
    assert (driver.session.item, driver.game.started) == (list(Item)[1], False)
    driver = walking(start, wasd=True)
    x = driver.game.player[0]
    driver.hold(pyxel.KEY_D)
    driver.frame(18)
    assert driver.game.player[0] == x + 2


def test_with_the_letters_moving_digits_choose_items_and_the_daily_board_is_on_the_menu(start):
    driver = walking(start, wasd=True)
    for key, item in zip("321", reversed(Item), strict=True):
        driver.press(key)
        assert driver.session.item is item
    driver.press("d")
    assert "Daily" not in driver.window.title
    driver.choose("Daily", "Storm")
    assert "Daily" in driver.window.title


def test_the_letters_move_the_pencil(start):
    driver = walking(start, wasd=True)
    driver.deal("breeze")
    driver.press("t", "d", "s", "s")
    assert (driver.scene.pencil.in_hand, driver.controls.cursor) == (True, (1, 2))


def test_in_a_box_with_a_field_those_keys_type(start):
    driver = walking(start, wasd=True)
    driver.press("n")
    field = driver.window.focus
    driver.press("s", "kp_2")
    assert driver.window.focus is field


@pytest.mark.parametrize(
    "button",
    [LEFT, RIGHT, pyxel.KEY_RIGHT, pyxel.KEY_Z, pyxel.KEY_J, pyxel.KEY_T, pyxel.KEY_H, pyxel.GAMEPAD1_BUTTON_B],
)
def test_any_button_ends_a_pause_and_makes_no_move_however_long_it_is_held(start, button):
    driver = walking(start)
    driver.press("right", "p")
    driver.move(driver.pixel_of((driver.game.player[0] + 1, driver.game.player[1])))
    before = driver.game.position, driver.game.aids
    driver.hold(button)
    driver.frame(20)
    driver.hold(button, False)
    assert (driver.session.paused, (driver.game.position, driver.game.aids)) == (False, before)


def test_the_menu_can_be_used_in_a_pause(start):
    driver = walking(start)
    driver.press("right", "p", "m")
    assert driver.session.paused
    assert driver.desktop.menu


@pytest.mark.parametrize(
    ("tabs", "text", "name"), [(1, "2", "height"), (2, "lots", "mines"), (3, "1", "storm_seconds")]
)
def test_after_a_wrong_value_the_caret_goes_to_that_field_and_typing_replaces_it(start, tabs, text, name):
    driver = start()
    driver.press("n", *["tab"] * tabs)
    driver.type(text)
    driver.press("tab")
    driver.push("Play")
    assert driver.message
    driver.press("return")
    driver.type("11")
    driver.press("return")
    driver.frame(4)
    assert getattr(driver.game.rules, name) == 11


def test_after_a_wrong_code_the_caret_goes_to_the_code(start):
    driver = start()
    driver.press("n")
    box = driver.window
    box.code.fill("nonsense")
    driver.push("Play")
    assert (driver.window is not box, box.focus) == (True, box.code)


def test_a_name_keeps_its_letters_in_the_table_and_the_spreadsheet(start):
    driver = start("--preset", "storm-easy")
    while driver.game.status == "playing":
        driver.play(next_move(driver.game))
    driver.wait_until(lambda: driver.desktop.modal)
    driver.type("Łukasze\u0301\t李")
    driver.press("return")
    (result,) = start().scores.table("storm-easy", True)
    assert result.name == "Łukaszé李"
    assert ",Łukaszé李," in as_csv([result])
    assert plain(result.name) == "Lukasze?"
