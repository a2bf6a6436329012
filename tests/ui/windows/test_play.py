"""Whole games, and the window round them, through the real loop."""

from dataclasses import replace

import pytest
import pyxel

from game.logic import Game, preset
from game.logic.codes import game_codes
from game.ui.art.atlas import SKIN, Sound
from game.wimp.gadgets import PushButton
from game.wimp.pen import Pen

from ... import moves
from ...driver import MIDDLE, RIGHT
from ...layouts import MEADOW, field, walk

FIELD = "....#*#\n....*##\n....##*\n....*##"


@pytest.mark.parametrize("by", [moves.by_mouse, moves.by_keyboard, moves.by_gamepad, moves.by_touch])
@pytest.mark.parametrize("name", ["storm-easy", "gale", "ghost-easy", "haunted-gale"])
def test_each_game_is_won_with_each_kind_of_input_alone(start, name, by):
    rules = replace(preset(name), ghosts=0, storm_seconds=0 if name == "ghost-easy" else 9 if preset(name).wind else 4)
    driver = start("--code", game_codes.encode(rules, 1), touch=by is moves.by_touch, autosaving=False)
    if rules.walking:
        {moves.by_keyboard: lambda: driver.press("return"), moves.by_gamepad: lambda: driver.pad("a")}.get(
            by, lambda: driver.push("Start")
        )()
        driver.wait(400)
    moves.play(driver, by, moves=10)
    driver.wait(10_500 if rules.wind else 4500)
    game = moves.play(driver, by)
    assert (game.status, game.weather.storms > 0) == ("won", rules.storm_seconds > 0)
    assert Sound.WIN in driver.sounds


def test_shift_and_click_queries(start):
    driver = start()
    driver.set_up(field(FIELD))
    driver.hold(pyxel.KEY_SHIFT)
    driver.click((5, 0))
    assert driver.game.picture()[5] == "?"


def test_a_refused_move_says_why(start):
    driver = start("--seed", 1)
    driver.press("u")
    assert (driver.status, driver.sounds) == ("There is nothing to undo.", [Sound.REFUSED])


@pytest.mark.parametrize("key", ["p", "escape"])
def test_pause_stops_the_clock_and_hides_the_board(start, key):
    driver = start("--seed", 1)
    driver.press("h", key)
    elapsed, board = driver.game.elapsed_ms, driver.screen().crop((5, 20, 380, 260))
    driver.wait(30_000)
    assert driver.game.elapsed_ms == elapsed
    assert not {12, 13} & {colour for _, colour in board.getcolors()}
    driver.press(key)
    assert driver.game.elapsed_ms > elapsed


def test_another_window_holds_the_clock_until_it_closes(start):
    driver = start("--seed", 1)
    driver.press("h", "f1")
    elapsed = driver.game.elapsed_ms
    driver.wait(3000)
    assert (driver.game.elapsed_ms, driver.game_window.display.view.hidden) == (elapsed, True)
    driver.press("escape")
    assert driver.game.elapsed_ms > elapsed


@pytest.mark.parametrize("clock", ["ms", "slept_ms"], ids=["hidden", "asleep"])
def test_a_long_gap_between_frames_pauses(start, clock):
    driver = start("--seed", 1)
    driver.press("h")
    setattr(driver.time, clock, getattr(driver.time, clock) + 3_600_000)
    driver.frame(3)
    assert (driver.session.paused, driver.game.elapsed_ms < 100) == (True, True)


def test_slow_work_is_not_charged_to_the_player(start, monkeypatch):
    driver = start("--seed", 1)
    real = Game.play

    def slow(game, move):
        driver.time.ms += 5000
        return real(game, move)

    monkeypatch.setattr(Game, "play", slow)
    driver.press("h")
    assert (driver.session.paused, driver.game.elapsed_ms < 100) == (False, True)


def test_a_large_board_follows_the_cursor_and_scrolls_by_wheel(start):
    driver = start("--width", 90, "--height", 90, "--mines", 300, "--seed", 1)
    driver.press(*["right"] * 70)
    assert driver.view.rect.holds(*driver.pixel_of((70, 0)))
    driver.move((100, 100))
    pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, -2)
    driver.frame()
    assert driver.view.offset[1] == 32


def test_a_death_shows_what_gave_it_away_and_the_other_mines_only_on_request(start):
    driver = start()
    driver.set_up(field(FIELD))
    driver.click((4, 1))
    scene = driver.scene
    assert driver.status.startswith("You lost: the ringed cell was a mine.")
    assert (scene.hint.cell, bool(scene.hint.numbers), driver.game.scoresheet.hints) == ((4, 1), True, 0)
    assert "".join(scene.ground.rows).count("*") == 1
    driver.frame()
    driver.push("Mines: show")
    assert "".join(scene.ground.rows).count("*") == 4
    driver.push("Undo (U)")
    assert (driver.game.practice, "*" in "".join(scene.ground.rows)) == (True, False)


def test_a_death_that_nothing_gave_away_shows_a_sure_move(start):
    driver = start()
    driver.set_up(field(FIELD))
    driver.click((6, 3), RIGHT)
    assert driver.status.startswith(
        "You lost: the ringed cell had no mine. It was a guess, but another cell was certain."
    )


def test_any_key_skips_the_end_animation(start):
    driver = start()
    driver.set_up(field(FIELD))
    driver.click((4, 1))
    assert driver.scene.finale.running
    driver.press("return")
    assert (driver.window, driver.scene.finale.running) == (driver.game_window, False)


def test_items_by_keys_and_by_mouse(start):
    driver = start()
    driver.set_up(walk(MEADOW.replace("$", ".").replace("@.", "@$"), [((7, 6), 20), ((0, 0), 20)]))
    driver.press("right")
    assert driver.status == "You found a bomb!"
    driver.press("s", "z", "w", "z")
    assert [ghost.frozen for ghost in driver.game.ghosts] == [29]
    driver.press(*["down"] * 4)
    driver.push("Radar")
    assert "*" in driver.game.picture()
    assert {Sound.FOUND, Sound.BOMB, Sound.FREEZE, Sound.RADAR} <= set(driver.sounds)


def test_the_status_reads_out_the_danger(start):
    driver = start()
    driver.set_up(walk(ghosts=[((11, 11), 0), ((0, 0), 7)]))
    driver.press("space", "space", "space")
    assert driver.status == "You are on a 0. The ghosts rest on your next move."


def test_peek_hides_the_figures(start):
    driver = start()
    driver.set_up(walk())
    seen = []
    for _ in range(3):
        x, y = driver.pixel_of((5, 5))
        seen.append(driver.screen().getpixel((x, y + 6)))  # the coat
        driver.press("c")
    assert seen[0] == seen[2] != seen[1] == 12


def test_choices_take_effect_at_once_and_change_no_outcome(start):
    records = []
    for switches in [], ["Sound", "Item animations", "End-screen animations", "Flashes and shaking"]:
        driver = start()
        driver.choose("Choices")
        for switch in [*switches, "OK"]:
            driver.push(switch)
        driver.set_up(walk(ghosts=[((9, 5), 0)]))
        driver.press("z")
        animated = bool(driver.scene.effects._running)
        driver.press(*["right"] * 4)
        scene = driver.scene
        on = [
            bool(driver.sounds),
            animated,
            scene.finale.running,
            any(map(scene.effects.shake, range(scene.now, scene.now + 50))),
        ]
        assert on == [not switches] * 4
        records.append(driver.game.dumps())
    assert records[0] == records[1]


def test_the_story_comes_before_a_walking_game_until_it_is_turned_off(start):
    driver = start("--preset", "ghost-easy")
    driver.push("Show this again")
    assert start("--preset", "ghost-easy").window.title == "Ghost Mines: Easy"


def test_nothing_flashes_more_than_three_times_a_second(start):
    driver = start("--preset", "storm-easy", "--storm", 3, "--seed", 1)
    driver.press("h")
    brightness = []
    for _ in range(330):
        driver.frame()
        brightness.append(driver.screen().convert("L").resize((1, 1), 4).getpixel((0, 0)))
    rises = [frame for frame in range(1, 330) if brightness[frame] - brightness[frame - 1] > 8]
    assert rises
    assert all(sum(rise <= other < rise + 59 for other in rises) <= 3 for rise in rises)


def test_drawing_changes_nothing(start):
    driver = start("--preset", "haunted-hard", "--storm", 3, "--seed", 1)
    driver.press("return", "z")
    for _ in range(60):
        driver.frame(ms=90)
        before = driver.screen().tobytes(), driver.game.dumps()
        driver.desktop.draw(Pen(SKIN))
        assert (driver.screen().tobytes(), driver.game.dumps()) == before


@pytest.mark.parametrize("name", ["breeze", "ghost-easy", "haunted-tempest"])
def test_every_button_is_large_enough_and_its_help_fits(start, name):
    driver = start("--preset", name, "--seed", 1, "--mode", "320x256")
    driver.press("return", "h")
    buttons = [gadget for gadget in driver.window.gadgets if isinstance(gadget, PushButton)]
    assert len(buttons) == 9
    assert min(min(button.rect.w, button.rect.h) for button in buttons) >= 22
    driver.move(driver.gadget("Menu"))  # help has no sign before it
    gadgets = driver.window.gadgets + driver.window.furniture + driver.desktop.icon_bar.gadgets
    assert [gadget.help for gadget in gadgets if not driver.window.display.fits(gadget.help)] == []


def test_a_first_run_starts_on_breeze_and_an_icon_starts_the_level_last_played(start):
    driver = start()
    assert driver.window.title == "Stormsweeper: Breeze"
    driver.choose("New game", "Storm", "Tempest")
    driver.wait(400)
    driver.push("Ghosts")
    assert driver.game_window.title == "Ghost Mines: Easy"
    driver = start()
    driver.push("Storm")
    assert driver.window.title == "Stormsweeper: Tempest"


def test_the_ghosts_timer_is_announced_shown_and_named_as_a_cause_of_death(start):
    start()
    driver = start("--preset", "ghost-hard", "--seed", 1)
    assert "standing for 2.5 s" in " ".join(
        line for each in driver.window.gadgets for line in getattr(each, "lines", ())
    )
    driver.press("return")
    assert driver.status.startswith("Ghosts also step after standing 2.5 s.")
    deaths = []
    for ghost, key in (((6, 5), 9), "right"), (((6, 5), 0), "space"), (((7, 5), 0), "space"):
        driver.set_up(walk(ghosts=[ghost], name="ghost-hard"))
        assert driver.gadget("The ghosts' timer")
        driver.press(key)
        driver.wait(3000)
        deaths.append(driver.status[:24])
    assert deaths == ["You walked into a ghost.", "A ghost stepped on to yo", "The timer ran out, and a"]


def test_peeking_leaves_the_storm_warning_in_view(start):
    driver = start()
    driver.set_up(walk(name="haunted-easy", storm_seconds=4))
    driver.press("space", "c")
    driver.wait(2500)
    assert driver.status.startswith("Peeking. A storm is coming!")


@pytest.mark.parametrize("touch", [False, True])
def test_help_names_the_controls_that_the_player_has(start, touch):
    driver = start(touch=touch)
    driver.choose("Help")
    headings = {block.lines[0] for block in driver.window.page.blocks if block.passage is None}
    assert ("Touch" in headings, "Mouse" in headings, "Keys and gamepad" in headings) == (touch, not touch, not touch)


def test_a_win_that_will_not_enter_says_why_at_the_start_and_at_the_end(start):
    start()
    driver = start("--preset", "breeze", "--mines", 20, "--seed", 1)
    assert "Not for the tables: this is a custom game." in driver.status
    moves.play(driver)
    assert driver.status.startswith("Won") and "Not for the tables: this is a custom game." in driver.status


def test_info_comes_first_on_the_menu_and_quit_last(start, monkeypatch):
    driver, quits = start(), []
    monkeypatch.setattr(pyxel, "quit", lambda: quits.append(True))
    driver.click_at((100, 40), MIDDLE)
    first, *_, last = (entry.text for entry in driver.desktop.menu.panes[0].menu.entries)
    driver.choose(last)
    assert (first, last, quits) == ("Info", "Quit", [True])


@pytest.mark.parametrize("touch", [False, True])
def test_help_follows_the_pointer_but_does_not_outstay_a_finger(start, touch):
    driver = start("--seed", 1, touch=touch)
    driver.push("The clock")
    assert driver.status.startswith("The clock")
    driver.wait(5000)
    assert driver.status.startswith("The clock") != touch
