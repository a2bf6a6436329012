"""A hint, a death's proof and a review's mark are read a page at a time."""

from dataclasses import replace
from random import Random

import pytest
import pyxel

from game.logic import Game, preset
from game.logic.solving.hints import advise
from game.ui.art import atlas
from game.ui.art.sprites import pixels
from game.words.proofs import hints as words

from ...bots import prover
from ...driver import RIGHT
from ...layouts import field, play, walk
from ..tour import MODES

THREE = """
    #*#.#####
    ..*.###.#
    .**.#*#*#
    #.#*##.##
    ##*##**#*
    #.#######
    .*##.*###
"""
CELL, NUMBERS = (4, 0), {(3, 0), (1, 1), (0, 1)}


def shows(driver, cell, sprite):
    """Whether a sprite is drawn on a cell."""
    screen, zoom, (x, y) = driver.screen(), driver.scene.projection.zoom, driver.pixel_of(cell)
    return all(
        screen.getpixel((x + (across - 4) * zoom, y + (down - 4) * zoom)) == colour
        for down, row in enumerate(pixels(sprite))
        for across, colour in enumerate(row)
        if colour != sprite.see_through and 0 < across < 7 and 0 < down < 7
    )


def read_on(driver, press):
    """The words of one page, however many presses they take, with every cell that they speak of in view."""
    page, read = driver.scene.page, []
    for _ in range(12):
        assert all(map(driver.view.shows, driver.scene.spoken_of)), driver.status
        text, cut, way_on = driver.status.removeprefix("...").partition("... ")
        assert not cut or way_on.endswith("for more.")
        read += text.partition(" Learn")[0].split()  # less the book's offer
        press()
        if not cut:
            return " ".join(read), page
    raise AssertionError("the page never ends")


def letters(text):
    return "".join(filter(str.isalnum, text))


@pytest.fixture
def driver(start):
    driver = start()
    driver.set_up(field(THREE))
    return driver


@pytest.mark.parametrize("input", ["mouse", "keys", "gamepad", "touch"])
def test_the_first_press_costs_and_says_where_and_the_second_is_free_and_gives_the_cell(start, input):
    driver = start(touch=input == "touch")
    driver.set_up(field(THREE))
    press = {"keys": lambda: driver.press("h"), "gamepad": lambda: driver.pad("rightshoulder")}.get(
        input, lambda: driver.push("Hint")
    )
    press()
    assert driver.status.startswith("Three numbers") and "Press Hint again for the cell." in driver.status
    assert (set(driver.scene.marks.lit), shows(driver, CELL, atlas.COVER)) == (NUMBERS, True)
    record = driver.game.as_data()["moves"]
    press()
    assert "the marked cell is safe. Press Hint again to see why, in 3 steps." in driver.status
    assert shows(driver, CELL, atlas.MARK_SAFE)
    for page in 1, 2, 3:
        press()
        marks = driver.scene.marks
        assert driver.status.startswith(f"({page}/3)") and len(marks.lit) == 1
        assert all(shows(driver, cell, atlas.DOTS) for cell in marks.dotted)
        assert all(shows(driver, cell, atlas.STRIPES) for cell in marks.striped)
        assert shows(driver, CELL, atlas.MARK_SAFE) == (page == 3)
    press()
    assert "to see why, in 3 steps" in driver.status
    assert (driver.game.aids, driver.game.scoresheet.hints, driver.game.as_data()["moves"]) == (1, 1, record)


def test_the_cursor_does_not_give_the_cell_away(driver):
    driver.press("h", "left")
    assert CELL not in [cursor.cell for cursor in driver.view.cursors]


def test_a_query_leaves_a_hint_and_a_move_ends_it(driver):
    driver.press("h")
    driver.play("query 8 6")
    driver.press("h")
    assert shows(driver, CELL, atlas.MARK_SAFE)
    driver.click(CELL)
    assert driver.scene.marks is None


def test_on_foot_the_second_press_is_free_after_a_step_too(start):
    driver = start()
    driver.set_up(walk())
    driver.press("h", "left", "h")
    assert (driver.game.player, driver.game.scoresheet.hints) == ((4, 5), 1)
    assert driver.scene.marks.marked


@pytest.mark.parametrize("mode", MODES)
def test_every_word_can_be_read_and_hides_no_cell_that_it_speaks_of(start, mode):
    driver, game = start(**MODES[mode]), Game(replace(preset("ghost-hard"), ghosts=0), 2)
    prover.play(game, Random(1), most_moves=12)
    for each in field(THREE), game:
        driver.set_up(each)
        driver.controls.current.unpause()
        hint = advise(each.ask.hint_request())
        driver.press("h")
        for _ in range(2 + len(words.proof(hint))):
            text, page = read_on(driver, lambda: driver.press("h"))
            assert letters(text) == letters(page.text)


@pytest.mark.parametrize("mode", ["smallest", "default", "short"])
@pytest.mark.parametrize("input", ["keys", "pointer"])
def test_a_death_is_walked_through_from_its_first_step(start, mode, input):
    driver = start(**MODES[mode])
    driver.set_up(field(THREE))
    driver.play("detonate 4 0")
    driver.wait(3000)

    def press():
        driver.wait(400)
        driver.press("h") if input == "keys" else driver.click(driver.scene.marks.lit[0])

    said = [read_on(driver, press)[0] for _ in range(4)]
    assert "the ringed cell had no mine" in said[0] and "to see why, in 3 steps" in said[0]
    assert [text[:5] for text in said[1:]] == ["(1/3)", "(2/3)", "(3/3)"]
    assert "the ringed cell is safe" in said[3]
    assert not any("hard step" in text for text in said[1:]), "the review's summary would crowd the proof"
    assert (driver.game.status, driver.game.aids) == ("lost", 0)


def test_the_double_click_that_killed_turns_no_page(driver):
    driver.click(CELL, RIGHT)
    driver.click(CELL, RIGHT)
    assert driver.status.startswith("You lost")


@pytest.mark.parametrize("input", ["keys", "pointer", "gamepad"])
def test_a_mark_in_a_review_is_walked_through(start, tmp_path, input):
    game = field(THREE)
    play(game, "clear 4 0")
    (tmp_path / "replay.json").write_text(game.dumps())
    driver = start("--replay", tmp_path / "replay.json")
    driver.press("pagedown")
    assert driver.status.startswith("A hard step. Three numbers") and "Click the board (H)" in driver.status
    if input == "gamepad":
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT, 30_000)
        driver.frame()
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT, 0)
    elif input == "keys":
        driver.press("h")
    else:
        driver.click((3, 0))
    assert driver.status.startswith("(1/3)")


def test_a_death_after_a_storm_shows_the_numbers_that_a_recheck_would_have(start):
    driver = start("--preset", "storm-easy", "--seed", 1)
    driver.play("hint")
    driver.wait_until(lambda: driver.game.ask.first_stale_cell())
    rows = driver.game.ask.picture_with_mines().split()
    driver.play(next(f"clear {row.index('*')} {y}" for y, row in enumerate(rows) if "*" in row))
    driver.wait(3000)
    assert "after the free re-check" in driver.status
    assert driver.scene.marks.lit and all(driver.scene.ground.rows[y][x].isdigit() for x, y in driver.scene.marks.lit)
    driver.press("u")
    assert "~" in "".join(driver.scene.ground.rows)
