"""A slip must not kill."""

from itertools import product

import pytest
import pyxel

from game.logic import Game, scoring
from game.ui.art.atlas import BOOMS
from game.wimp.geometry import Screen

from ...driver import LEFT, MIDDLE, PHONES, RIGHT
from ...layouts import MEADOW, field, walk
from ...moves import next_move

FIELD = "....#*#\n....*##\n....##*\n....*##"
SAFE, MINE = (4, 0), (4, 1)


@pytest.fixture
def driver(start):
    driver = start()
    driver.set_up(field(FIELD, storm_seconds=3, fair=False))
    return driver


def untouched(driver):
    return set(driver.game.as_data()["moves"]) <= {"0 hint"}


def test_a_click_acts_on_release_where_it_began(driver):
    x, y = driver.pixel_of(SAFE)
    driver.move((x, y + driver.scene.projection.size // 2 - 2))
    driver.hold(LEFT)
    driver.move((x, y + driver.scene.projection.size // 2 + 2))
    driver.wait(2000)
    assert untouched(driver)
    driver.hold(LEFT, False)
    assert (driver.game.status, driver.game.picture()[4]) == ("playing", "2")


def test_a_click_within_one_frame_counts(driver):
    pyxel.set_mouse_pos(*driver.pixel_of(SAFE))
    driver.set(LEFT, True)
    driver.hold(LEFT, False)
    assert driver.game.picture()[4] == "2"


def test_a_drag_makes_no_move_even_if_it_comes_back(driver):
    driver.move(driver.pixel_of(MINE))
    driver.hold(LEFT)
    driver.move(driver.pixel_of(SAFE))
    driver.wait(200)
    driver.move(driver.pixel_of(MINE))
    driver.hold(LEFT, False)
    assert untouched(driver)


def test_a_drag_pans_a_board_that_overflows(start):
    driver = start("--width", 90, "--height", 90, "--mines", 300)
    driver.drag((150, 150), (100, 120))
    assert (driver.view.offset, untouched(driver)) == ([50, 30], True)


@pytest.mark.parametrize("wait_before", [0, 3300], ids=["before", "during"])
def test_a_press_begun_before_or_during_a_storm_does_nothing(driver, wait_before):
    driver.press("h")
    driver.move(driver.pixel_of((6, 3)))
    driver.wait(wait_before)
    driver.hold(LEFT)
    driver.wait_until(lambda: driver.game.weather.storms)
    driver.hold(LEFT, False)
    assert untouched(driver)


@pytest.mark.parametrize("opener", ["p", "m", "n", "f1"])
@pytest.mark.parametrize("pressed_first", [True, False], ids=["before", "during"])
def test_a_press_begun_before_or_during_a_pause_menu_or_box_does_nothing(driver, opener, pressed_first):
    driver.move(driver.pixel_of(MINE))
    if pressed_first:
        driver.hold(LEFT)
    driver.press(opener)
    if not pressed_first:
        driver.hold(LEFT)
    driver.press("escape")
    driver.hold(LEFT, False)
    assert untouched(driver)


def test_the_click_that_ends_a_pause_or_dismisses_a_menu_does_nothing_else(driver):
    driver.press("p")
    driver.click(MINE)
    driver.click_at((10, 20), MIDDLE)
    driver.click((6, 2))
    assert ("Paused" in driver.status, driver.desktop.menu, untouched(driver)) == (False, None, True)


def test_a_double_click_does_not_fall_through_a_box(start):
    driver = start("--preset", "storm-easy")
    window = driver.window
    driver.press("n")
    cancel = driver.gadget("Cancel")
    driver.click_at(cancel, RIGHT)
    driver.click_at(cancel, RIGHT)
    assert (driver.window, untouched(driver), driver.sounds) == (window, True, [])


def test_a_double_click_to_end_a_pause_does_not_reach_the_board(driver):
    driver.press("p")
    driver.click(MINE)
    driver.click(MINE)
    assert untouched(driver)


def test_a_key_does_not_act_on_a_cursor_that_cannot_be_seen(start):
    driver = start()
    driver.set_up(field("*###\n####\n####\n####"))
    driver.press("space")
    assert untouched(driver)


def test_with_aim_first_a_tap_only_aims_and_a_storm_forgets_the_aim(start):
    driver = start(touch=True)
    driver.set_up(field(FIELD, storm_seconds=3, fair=False))
    driver.click(MINE)
    driver.click(MINE)
    assert untouched(driver)
    driver.push("Detonate")
    assert driver.game.mines_left == 3
    driver.click((6, 3))
    driver.wait(4600)
    driver.push("Detonate")
    assert (driver.game.status, driver.game.mines_left) == ("playing", 3)


def test_a_new_game_over_one_in_progress_asks_first_and_n_says_no(driver):
    driver.click(SAFE)
    game = driver.game
    driver.press("n", "n")
    driver.choose("New game", "Ghosts", "Easy")
    driver.press("escape")
    assert driver.game is game
    driver.press("n", "y", "return")
    assert driver.game is not game


def test_a_held_arrow_stops_before_a_covered_cell(start):
    driver = start()
    driver.set_up(walk())
    driver.hold(pyxel.KEY_UP)
    driver.wait(3000)
    assert driver.game.player == (5, 1)
    driver.hold(pyxel.KEY_UP, False)
    driver.press("up")
    assert driver.game.player == (5, 0)


@pytest.mark.parametrize(
    ("ghost", "stops_at"), [(((9, 5), 30), (8, 5)), (((11, 5), 0), (7, 5))], ids=["frozen", "chasing"]
)
def test_a_held_arrow_stops_before_a_ghost_would_catch(start, ghost, stops_at):
    driver = start()
    driver.set_up(walk(ghosts=[ghost]))
    driver.hold(pyxel.KEY_RIGHT)
    driver.wait(3000)
    assert (driver.game.status, driver.game.player) == ("playing", stops_at)


def test_an_arrow_held_through_a_pause_does_not_walk_on(start):
    driver = start()
    driver.set_up(walk())
    driver.hold(pyxel.KEY_LEFT)
    driver.push("Pause")
    driver.push("Pause")
    driver.wait(2000)
    assert driver.game.player == (4, 5)


def test_a_step_onto_a_shown_mine_takes_a_second_press(start):
    driver = start()
    driver.set_up(walk(MEADOW.replace("@", ".").replace("...........$", "......@....$")))
    driver.push("Radar")
    driver.press("down", "space", "down")
    assert driver.game.status == "playing"
    driver.press("down")
    assert driver.game.status == "lost"


@pytest.mark.parametrize("name", ["ghost-easy", "haunted-easy"])
def test_an_armed_arrow_never_steps(start, name):
    driver = start()
    driver.set_up(walk(MEADOW.replace("@", ".").replace("...........$", "......@....$"), name=name))
    driver.press("x")
    assert driver.view.armed
    driver.hold(pyxel.KEY_DOWN)
    driver.wait(1000)
    assert (driver.game.status, driver.game.player) == ("playing", (6, 9))


def test_a_button_held_through_a_storm_makes_no_move(start):
    driver = start()
    driver.set_up(walk(name="haunted-easy", storm_seconds=3))
    driver.press("h")
    driver.move(driver.gadget("Wait"))
    driver.hold(LEFT)
    driver.wait(5000)
    driver.hold(LEFT, False)
    assert untouched(driver)


@pytest.mark.parametrize("tool", ["Clear", "Detonate", "Query"])
def test_the_right_button_detonates_whichever_tool_is_chosen(start, tool):
    driver = start("--code", "1000-0000-3GYK")
    driver.push(tool)
    driver.click((0, 6), RIGHT)
    assert (driver.game.status, driver.game.mines_left) == ("playing", 23)


def test_in_ghost_mines_the_right_button_queries(start):
    driver = start()
    driver.set_up(walk())
    driver.push("Query")
    driver.click((0, 0), RIGHT)
    assert driver.game.picture()[0] == "?"


@pytest.mark.parametrize("after", ["Query", "Hint", "pan"])
def test_the_aim_does_not_outlast_a_query_a_hint_or_a_pan(start, after):
    driver = start("--width", 40, "--height", 40, "--mines", 300, "--seed", 1, touch=True)
    driver.click((7, 7))
    assert (driver.view.cursors[0].cell, driver.status[:16]) == ((7, 7), "Now press a tool")
    driver.drag((150, 250), (140, 240)) if after == "pan" else driver.push(after)
    before = driver.game.picture()
    driver.push("Detonate")
    assert (driver.view.cursors, driver.game.picture(), driver.game.status) == ([], before, "playing")


def cursors(driver):
    return [cursor.cell for cursor in driver.view.cursors]


def test_the_mouse_and_the_keys_move_one_cursor(driver):
    driver.press(*["right"] * 5)
    assert cursors(driver) == [(5, 0)]
    driver.move(driver.pixel_of((4, 3)))
    assert cursors(driver) == [(4, 3)]
    driver.press("x")
    assert (cursors(driver), driver.game.picture().split()[0][5], driver.game.mines_left) == ([(4, 3)], "#", 3)
    driver.press("right")
    assert cursors(driver) == [(5, 3)]


def test_a_key_does_not_act_on_a_cursor_that_the_mouse_has_taken_off_the_board(driver):
    driver.move(driver.pixel_of(MINE))
    driver.move(driver.gadget("Hint"))
    assert cursors(driver) == []
    driver.press("space")
    assert (untouched(driver), cursors(driver)) == (True, [MINE])


def test_a_click_of_a_mouse_that_the_arrows_have_left_behind_only_brings_the_cursor_back(driver):
    driver.move(driver.pixel_of(MINE))
    driver.press("up")
    driver.press(LEFT)
    assert (untouched(driver), cursors(driver)) == (True, [MINE])


def test_after_a_hint_the_cursor_reappears_at_its_cell(driver):
    driver.push("Hint")
    driver.push("Hint")
    driver.press("left")
    assert cursors(driver) == [driver.scene.hint.cell]


def test_a_key_does_not_act_on_a_cursor_that_has_been_scrolled_away(start):
    driver = start("--width", 80, "--height", 80, "--mines", 1500, "--seed", 1)
    driver.press(*["right", "down"] * 9)
    driver.view.scroll(300, 300)
    driver.press("x")
    assert (untouched(driver), driver.view.shows((9, 9))) == (True, True)


@pytest.mark.parametrize("keys", [("p", "p"), ("m", "escape"), ("h",), ("u",)], ids=["pause", "menu", "hint", "undo"])
def test_armed_is_shown_for_just_as_long_as_it_is_true(start, keys):
    driver = start()
    driver.set_up(walk(name="haunted-easy"))
    driver.press("x")
    driver.wait(5000)
    assert driver.status.startswith("Armed")
    driver.press(*keys)
    assert ("Armed" in driver.status, driver.view.armed) == (False, False)


def test_a_click_on_a_cell_that_shows_as_armed_detonates(start):
    driver = start()
    driver.set_up(walk(MEADOW.replace("@", ".").replace("...........$", "......@....$"), name="haunted-easy"))
    driver.press("x")
    driver.click((6, 10))
    assert (driver.game.status, driver.game.player, driver.sounds[0] in BOOMS) == ("playing", (6, 9), True)


@pytest.mark.parametrize(
    ("cells", "ms", "counts"), [(1, 100, True), (1, 200, False), (2, 100, False)], ids=["quick", "slow", "far"]
)
def test_a_quick_click_may_slide_a_cell_and_any_other_slide_says_that_it_did_nothing(driver, cells, ms, counts):
    x, y = driver.pixel_of(SAFE)
    driver.move((x, y))
    driver.hold(LEFT)
    pyxel.set_mouse_pos(x, y + cells * driver.scene.projection.size)
    driver.frame(ms=ms - 17)
    driver.hold(LEFT, False)
    assert (driver.game.status, driver.game.picture()[4], "slid" in driver.status) == (
        "playing",
        "2" if counts else "#",
        not counts,
    )


@pytest.mark.parametrize("tool", ["Clear", "Detonate", "Query"])
def test_one_click_on_clear_ground_rechecks_every_area_whichever_tool_is_chosen(start, tool):
    driver = start("--preset", "storm-easy", "--seed", 1)
    driver.press("h")
    driver.push(tool)
    driver.wait(17_000)
    stale = driver.game.ask.first_stale_cell()
    driver.click(stale)
    assert "~" not in driver.game.picture()


def test_one_undo_takes_back_a_whole_recheck(start):
    driver = start("--preset", "storm-easy", "--seed", 1)
    driver.press("h")
    driver.wait(17_000)
    before, one_area = driver.game.picture(), Game.loads(driver.game.dumps())
    one_area.play("clear {} {}".format(*one_area.ask.first_stale_cell()))
    driver.press("r")
    assert ("~" in one_area.picture(), "~" in driver.game.picture()) == (True, False)
    driver.press("u")
    assert (driver.game.picture(), driver.game.scoresheet.lines["undos"]) == (before, scoring.UNDO)


def test_two_keys_in_one_frame_each_act_on_a_frame_of_their_own(driver):
    driver.press(*["right"] * 3)
    driver.set(pyxel.KEY_RIGHT, True)
    driver.hold(pyxel.KEY_SPACE)
    assert (untouched(driver), driver.view.cursors[-1].cell) == (True, SAFE)
    driver.frame()
    assert driver.game.picture()[4] == "2"


def double_click(driver, pixel):
    """A finger comes down less exactly than a mouse stays still."""
    driver.click_at(pixel)
    driver.click_at((pixel[0] + (8 if driver.desktop.touch else 2), pixel[1] + 1))


def test_a_double_click_on_a_long_message_does_not_reach_the_board_under_it(start):
    driver = start("--preset", "gale", "--seed", 2, screen=Screen(320, 256))
    driver.window.move_to(1, 39)  # to the screen's foot, which leaves no room below
    while not driver.view.overlaid.w:
        driver.play(next_move(driver.game))
        driver.press("h")
    cell = next(cell for cell in product(range(16), range(12)) if hidden_mine(driver, cell))
    double_click(driver, driver.pixel_of(cell))
    assert (driver.view.shows(cell), driver.game.status) == (True, "playing")
    driver.wait(400)
    driver.click(cell)
    assert driver.game.status == "lost"


def hidden_mine(driver, cell):
    return not driver.view.shows(cell) and driver.game.ask.picture_with_mines().split()[cell[1]][cell[0]] == "*"


@pytest.mark.parametrize("screen", [Screen(512, 352), *PHONES.values()], ids=["mouse", *PHONES])
def test_a_double_click_on_learn_opens_a_puzzle_and_no_more(start, screen):
    driver = start("--preset", "breeze", screen=screen, touch=screen.scale > 1, newcomer=True)
    double_click(driver, driver.gadget("Learn"))
    assert (driver.window.title, driver.sounds) == ("What is different: 1 of 3", [])


def test_a_double_click_on_undo_after_a_death_chooses_no_tool(driver):
    driver.push("Query")
    driver.click(SAFE, RIGHT)
    driver.wait(2000)
    double_click(driver, driver.gadget("Undo"))
    driver.click(MINE)
    assert (driver.game.status, "?" in driver.game.picture()) == ("playing", True)


def test_a_double_click_on_a_button_that_stays_acts_twice(driver):
    before = driver.game.picture()
    driver.click(SAFE)
    driver.click(MINE, RIGHT)
    double_click(driver, driver.gadget("Undo"))
    assert driver.game.picture() == before


def test_a_double_click_that_dismisses_a_menu_does_not_reach_the_board(driver):
    driver.click_at((10, 20), MIDDLE)
    double_click(driver, driver.pixel_of((6, 2)))
    assert (driver.desktop.menu, untouched(driver)) == (None, True)


def test_a_double_click_does_not_reach_the_cell_that_its_first_half_scrolled_under_it(start):
    driver = start(screen=Screen(320, 256))
    driver.set_up(walk())
    driver.choose("Zoom", "3×")
    driver.press("right", "right")
    double_click(driver, pixel := driver.pixel_of((8, 5)))
    assert (driver.game.player, driver.pixel_of((9, 5))[0] - pixel[0] < 12) == ((8, 5), True)


def test_with_aim_first_a_tap_that_slides_leaves_no_aim(start):
    driver = start(touch=True)
    driver.set_up(field(FIELD))
    driver.click(MINE)
    x, y = driver.pixel_of((6, 3))
    driver.move((x, y))
    driver.hold(LEFT)
    driver.wait(200)
    driver.move((x - 9, y))
    driver.hold(LEFT, False)
    assert cursors(driver) == []
    driver.push("Clear")
    assert untouched(driver)


@pytest.mark.parametrize("way", ["click", "key", "gamepad", "aim first", "step"])
def test_clearing_a_queried_cell_takes_a_second_press_while_the_warning_shows(start, way):
    driver = start(touch=way == "aim first")
    driver.set_up(
        walk(MEADOW.replace("@", ".").replace("...........$", "......@....$")) if way == "step" else field(FIELD)
    )
    cell = (6, 10) if way == "step" else MINE
    driver.play("query {} {}".format(*cell))
    driver.click(cell) if way == "aim first" else driver.move(driver.pixel_of(cell))
    clear = {
        "click": lambda: driver.click(cell),
        "key": lambda: driver.press("space"),
        "gamepad": lambda: driver.pad("a"),
        "aim first": lambda: driver.push("Clear"),
        "step": lambda: driver.press("down"),
    }[way]
    clear()
    assert (driver.game.status, "Press again" in driver.status) == ("playing", True)
    driver.wait(4000)
    clear()
    assert driver.game.status == "playing"
    clear()
    assert driver.game.status == "lost"


def test_a_queried_cell_is_detonated_by_one_press(driver):
    driver.play("query {} {}".format(*MINE))
    driver.click(MINE, RIGHT)
    assert driver.game.mines_left == 3


@pytest.mark.parametrize("screen", [Screen(260, 256), Screen(512, 352), *PHONES.values()])
def test_no_menu_opens_with_a_row_under_the_pointer(start, screen):
    driver = start(screen=screen, touch=screen.scale > 1)
    for button in ["Menu"] if driver.desktop.touch else ["Menu", "The menu"]:
        driver.wait(400)
        driver.push(button)
        (pane,) = driver.desktop.menu.panes
        assert (pane.row_at(*driver.desktop.pointer[:2]), screen.rect.contains(pane.rect)) == (None, True)
        driver.press("escape")
