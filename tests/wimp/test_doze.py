"""A still screen is not redrawn, and nobody can tell."""

from random import Random
from unittest.mock import patch

import pyxel

from game.ui.art import atlas
from game.wimp.desktop import Desktop
from game.wimp.pen import Pen

from ..monkey import rampage
from ..moves import next_move

GAME = "--preset", "breeze", "--seed", 1


def counting_draws():
    return patch.object(Desktop, "draw", autospec=True, side_effect=Desktop.draw)


def test_a_still_screen_is_seldom_drawn_and_a_key_is_answered_at_once(start):
    driver = start(*GAME, dozing=True)
    driver.wait(10_000)
    with counting_draws() as draw:
        driver.frame(120)
    assert draw.call_count <= 5
    before = driver.screen()
    driver.hold(pyxel.KEY_F1)
    assert driver.screen() != before


def test_a_running_clock_does_not_keep_it_awake(start):
    driver = start("--preset", "storm-easy", "--storm", 0, "--seed", 1, dozing=True)
    driver.play(next_move(driver.game))
    driver.wait(5000)
    before = driver.screen()
    with counting_draws() as draw:
        driver.frame(180)
    assert driver.screen() != before
    assert draw.call_count <= 45


def test_what_starts_to_move_unannounced_gets_every_frame(start):
    driver = start(*GAME, dozing=True)
    driver.wait(1000)
    driver.game_window.draw = lambda pen: pyxel.rect(driver.desktop.pointer.now // 17 % 200, 0, 1, 1, 11)
    driver.frame(6)
    with counting_draws() as draw:
        driver.frame(60)
    assert draw.call_count == 60


def test_dozing_neither_gives_nor_takes_any_of_the_players_time(start):
    times = []
    for seed, dozing in (1, False), (2, True):
        driver = start("--preset", "storm-easy", "--seed", seed, dozing=dozing)
        driver.frame(45)
        driver.press("h")
        driver.frame(50)
        driver.press("p")
        driver.frame(50)
        driver.press("p")
        times.append(driver.game.elapsed_ms)
    assert times[0] == times[1] > 0


def test_under_the_monkey_a_skipped_draw_never_differs_from_a_real_one(start):
    driver, pen, random, skipped = start(*GAME, dozing=True), Pen(atlas.SKIN), Random(1), []

    def rest():
        if random.random() > 0.05:
            return
        driver.wait(500)
        for _ in range(12):
            before = draw.call_count
            driver.frame()
            if draw.call_count == before:
                shown = driver.screen()
                driver.desktop.draw(pen)
                assert driver.screen() == shown
                skipped.append(type(driver.window))

    with counting_draws() as draw, patch.object(pyxel, "quit"):
        rampage(driver, 1, 1000, after_each=rest)
    assert len(skipped) > 50
    assert len(set(skipped)) > 1
