"""Flock, as a player meets it."""

import shutil
from copy import deepcopy
from datetime import date
from unittest.mock import patch

import pytest
import pyxel

from game.logic import Game, deduce, preset
from game.logic.codes import game_codes
from game.logic.kinds import Kind
from game.logic.medals import Medal
from game.player.scores.medals import medal_of
from game.player.standing import Standing
from game.ui.art import atlas
from game.ui.art.atlas import Sound
from game.ui.art.sprites import ground_colour, pixels

from ...driver import RIGHT
from ...samples import SAMPLES
from ..tour_flock import rescue

EAST, SOUTH = (1, 0), (0, 1)
# Daisy is blown on to the mine at (2, 1). Bluebell goes over the edge a storm later, after a stop at (7, 3).
FIELD = """
    ..##*###
    ..**####
    ..######
    ..##*##*
"""
WEST_THEN_SOUTH = [((-1, 0), 3), (SOUTH, 2), (SOUTH, 2)]


def begin(start, *sheep, forecast=WEST_THEN_SOUTH, **options):
    driver = start("--preset", "croft", "--seed", 0, **options)
    driver.back_to_game()
    if sheep:
        driver.set_up(Game.from_layout(preset("croft"), FIELD, sheep=sheep, forecast=forecast))
    return driver


def wait_out_calm(driver):
    while not driver.scene.storm_picture:
        driver.press("z")
    driver.wait_until(lambda: not driver.scene.storming, ms=600)


def test_the_words_say_which_sheep_goes_next_and_pointing_tells_of_a_place(start):
    driver = begin(start, (5, 0), (6, 3))
    driver.press("z")
    assert driver.status == "Bluebell goes over the edge in 7 moves."
    driver.move(driver.pixel_of((5, 0)))
    assert driver.status.startswith("Daisy is here for 3 moves, and goes over the edge in 11.")
    driver.move(driver.pixel_of((2, 0)))
    assert "Daisy lands here in the next storm. A crater would catch her, but the wind would cover" in driver.status


def test_pointing_at_a_landing_that_the_wind_would_cover_dots_just_the_cells_that_would_shelter_it(start):
    driver = begin(start, (4, 0), forecast=[((-1, 0), 3), (SOUTH, 4)])
    driver.move(driver.pixel_of((1, 0)))
    assert (driver.status.endswith("open every dotted cell."), driver.scene.marks.dotted) == (True, {(2, 0), (2, 1)})
    driver.play("detonate 2 1")  # which opens the other too
    assert (driver.game.ask.prospects().havens, driver.scene.marks) == ((1,), None)


@pytest.mark.parametrize("how", ["key", "gamepad", "touch"])
def test_every_device_can_wait_and_look_at_the_next_sheep(start, how):
    driver = begin(start, (5, 0), (6, 3), touch=how == "touch")
    before = driver.screen().tobytes()
    if how == "touch":
        driver.push("The forecast")
    else:
        driver.press("c" if how == "key" else pyxel.GAMEPAD1_BUTTON_RIGHTSTICK)
    assert (driver.scene.herd.chosen, driver.screen().tobytes() != before) == (0, True)
    driver.push("Wait") if how == "touch" else driver.press("z" if how == "key" else pyxel.GAMEPAD1_BUTTON_B)
    assert driver.game.moves_left == 3


def test_once_every_sheep_is_sure_one_wait_brings_the_storm_which_is_seen_before_the_end(start):
    driver = begin(start, (5, 1))
    driver.click((2, 1), RIGHT)
    driver.press("z")
    driver.wait(1000)
    assert (driver.game.status, driver.status.startswith("Storm!"), driver.game_window.ending) == ("won", True, None)
    assert Sound.SHEEP_SAVED not in driver.sounds
    driver.wait(1200)
    assert driver.status.startswith("The sheep saved!")
    assert Sound.SHEEP_SAVED in driver.sounds


def test_a_lost_sheep_is_heard_and_named_and_retry_is_one_press(start):
    driver = begin(start, (5, 0), (7, 3), forecast=[(EAST, 2), (EAST, 2)])
    wait_out_calm(driver)
    assert driver.status.startswith("Bluebell has gone over the edge. The storm has passed.")
    assert Sound.SHEEP_LOST in driver.sounds
    wait_out_calm(driver)
    driver.wait(2000)
    assert driver.status.startswith("The wind took Daisy and Bluebell.")
    driver.press("r")
    assert [sheep.status for sheep in driver.game.sheep] == ["out", "out"]


def slow_storm(start):
    """The next move brings a storm that takes several frames to work out. Gives that move, and the game after it."""
    driver = begin(start)
    driver.set_up(game := Game(preset("fell"), 0))
    while game.moves_left > 1:
        driver.play(game.ask.shepherds_move())
    (after := deepcopy(game)).play(move := game.ask.shepherds_move())
    return driver, move, after


def test_a_move_waits_for_a_slow_storm_with_the_clock_stopped_and_no_other_move_gets_in(start):
    driver, move, after = slow_storm(start)
    driver.controls.play(move)
    driver.frame(2)
    assert driver.game.moves_left == 1
    for other in "undo", "wait", "hint":
        driver.controls.play(other)
    driver.wait_until(lambda: driver.scene.storm_picture, ms=17)
    assert driver.game.dumps() == after.dumps()


def test_a_waiting_move_is_not_sprung_on_someone_who_has_turned_to_the_pencil(start):
    driver, move, _ = slow_storm(start)
    before = driver.game.picture()
    driver.controls.play(move)
    driver.press("t", "escape")
    driver.frame(30)
    assert (driver.game.picture(), driver.game.moves_left, driver.scene.pencil.in_hand) == (before, 1, False)


def test_a_guess_never_waits_since_that_would_tell_whether_it_was_lucky(start):
    game = slow_storm(start)[0].game
    found = deduce(game.picture(), game.mines_left)
    covered = [(x, y) for y, row in enumerate(game.picture().split()) for x, symbol in enumerate(row) if symbol == "#"]
    waiting = {(x, y) for x, y in covered if game.begin_storm_of(f"clear {x} {y}")}
    assert waiting == found.safe != set()


def test_a_hint_says_which_sheep_it_serves(start):
    driver = begin(start, (6, 3), (5, 1), forecast=[((-1, 0), 3), ((0, -1), 2), ((0, -1), 2)])
    driver.press("h")
    assert driver.status.startswith("To reach Bluebell.")


@pytest.mark.parametrize("options", [{}, {"touch": True}], ids=["desktop", "phone"])
def test_no_mark_covers_a_digit(start, options):
    driver = begin(start, **options)
    for level, seed in ("pasture", 1), ("pasture", 2), ("fell", 0), ("fell", 1):
        driver.deal(level, seed)
        driver.back_to_game()
        rescue(driver, until=lambda game: game.moves_left == 1)
        driver.frame(2, ms=900)
        for _ in driver.game.sheep:
            driver.press("c")
            assert hidden_digits(driver) == []


def hidden_digits(driver):
    screen, ground, hidden = driver.screen(), driver.scene.ground, []
    for y, row in enumerate(ground.rows):
        for x in (x for x, symbol in enumerate(row) if symbol in "12345678"):
            tile, rect = atlas.TILES[row[x]], driver.view.cell_rect((x, y))
            ink = {colour for line in pixels(tile) for colour in line} - {ground_colour(tile)}
            left, top = (there - here for there, here in zip(driver.pixel_of((x, y)), rect.centre, strict=True))
            inside = rect.inset(1)  # within a storm's red frame
            points = ((u, v) for u in range(inside.x, inside.right) for v in range(inside.y, inside.bottom))
            inked = [(u, v) for u, v in points if ground.image.pget(u, v) in ink]
            shown = sum(screen.getpixel((left + u, top + v)) in ink for u, v in inked)
            hidden += [(x, y)] if shown < 0.9 * len(inked) else []  # a landing's corners may just touch it
    return hidden


def test_the_review_shows_a_rescue_of_a_board_that_was_lost(start):
    driver = begin(start)
    while driver.game.status == "playing":
        wait_out_calm(driver)
    driver.wait(2000)
    driver.push("Review")
    driver.push("Rescue")
    driver.frame(5)
    driver.press("end")
    assert driver.window.title == "Review of a way to save them all"
    assert ([sheep.status for sheep in driver.game.sheep], driver.game.aids) == (["saved", "saved"], 0)


def test_a_daily_board_has_its_medal_and_a_line_of_sheep_and_counts_afresh_when_it_comes_round(start):
    driver = begin(start)
    for day, medal, line in (
        (date(2023, 3, 3), Medal.GOLD, "3 March 2023: \N{SHEEP}\N{SHEEP}\N{SHEEP} all 3 sheep saved, gold."),
        (date(2025, 3, 2), Medal.BRONZE, "2 March 2025: \N{SHEEP}"),
    ):
        with patch("game.player.daily.today", lambda day=day: day):
            driver.deal(*game_codes.daily(Kind.FLOCK, day))
            driver.back_to_game()
            assert driver.session.standing is Standing.COUNTS
            given_up = 0 if medal is Medal.GOLD else 2
            rescue(driver, until=lambda game, given_up=given_up: len(game.ask.prospects().in_danger) <= given_up)
            while driver.game.status == "playing":
                wait_out_calm(driver)
            driver.frame(4, ms=900)
            driver.back_to_game()
            assert medal_of(driver.session.result()) is medal
            driver.push("Share")
            assert driver.window.line.startswith(f"Flock daily, {line}")
            assert ("\N{DASH SYMBOL}" in driver.window.line) == (medal is Medal.BRONZE)
            driver.back_to_game()


def test_what_release_3_stored_of_flock_opens_and_plays_on(start, home):
    shutil.copytree(SAMPLES / "3" / "flock-data", home)
    driver = start()
    assert (driver.game.rules, driver.game.seed, driver.game.moves_left) == (preset("fell"), 7, 4)
    assert [(entry.sheep, medal_of(entry)) for entry in driver.scores.table("croft")] == [(2, Medal.GOLD)]
    driver.take_up("daily-pasture-2026-12-31.json")
    assert (driver.game.seed, driver.game.moves_left, driver.message) == (202612313, 3, None)
    driver.frame(3)
    driver.press("p")  # it comes back paused
    rescue(driver)
    assert [sheep.status for sheep in driver.game.sheep] == ["saved"] * 3
    assert not list(home.glob("*.aside-*"))
