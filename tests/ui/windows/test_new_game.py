from dataclasses import replace
from datetime import UTC, datetime

import pytest
import pyxel

from game.logic import preset
from game.logic.records import codes


@pytest.fixture
def driver(start):
    driver = start()
    driver.press("n")
    return driver


def texts(driver):
    return [field.text for field in driver.window.fields.values()]


def test_a_preset_fills_the_box_in(driver):
    assert texts(driver) == ["24", "16", "80", "20"]
    driver.push("Hard")
    driver.push("Haunted")
    assert texts(driver) == ["16", "12", "32", "20", "3"]
    driver.push("Fair")
    driver.push("Play")
    assert driver.game.rules == replace(preset("haunted-hard"), fair=False)


def test_typing_replaces_a_number_and_tab_moves_on(driver):
    for text in "3x0", "16", "99", "0":
        driver.type(text)
        driver.press("tab")
    driver.press("return")
    assert driver.game.rules == replace(preset("storm-medium"), width=30, mines=99, storm_seconds=0)


def test_a_value_past_a_limit_is_told_the_limit_and_kept(driver):
    driver.type("161")
    driver.press("return")
    assert driver.message == "The width must be from 4 to 160."
    driver.press("return")
    assert texts(driver) == ["161", "16", "80", "20"]


def test_bump_arrows_repeat(driver):
    field = driver.window.fields["width"].rect.moved(*driver.window.work[:2])
    driver.click_at((field.right + 6, field.y + 6))
    assert texts(driver)[0] == "23"
    driver.move((field.right + 22, field.y + 6))
    driver.hold(pyxel.MOUSE_BUTTON_LEFT)
    driver.wait(1000)
    assert int(texts(driver)[0]) > 28


def test_a_gamepad_alone_fills_in_a_number(driver):
    driver.pad("a", "right", "a", "down", "right", "right", "right", "a", "start", "start")
    assert driver.game.rules.width == 20


def test_a_code_is_dealt_and_a_mistyped_one_is_not(driver):
    code = codes.encode(preset("storm-hard"), 77)
    driver.push(driver.window.code)
    driver.type(code.lower()[:-1])
    driver.press("return")
    assert "not a game code" in driver.message
    driver.press("return")
    driver.type(code[-1])
    driver.press("return")
    assert (driver.game.rules, driver.game.seed) == (preset("storm-hard"), 77)
    assert code in driver.status


def test_the_daily_board_follows_the_utc_date(driver):
    before = datetime.now(UTC).date()
    driver.push("Ghosts")
    driver.push("Daily board")
    dealt = driver.game.rules, driver.game.seed
    assert dealt in [codes.daily("ghost", day) for day in (before, datetime.now(UTC).date())]


def test_the_hourglass_is_drawn_before_a_large_deal(driver):
    game = driver.game
    for text in "160", "160", "900":
        driver.type(text)
        driver.press("tab")
    driver.move((100, 100))
    driver.hold(pyxel.KEY_RETURN)
    assert (driver.game, driver.screen().getpixel((96, 94))) == (game, 15)
    driver.frame(3)
    assert driver.game.rules.cells == 160 * 160
