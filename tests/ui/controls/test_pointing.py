"""The marks where a ghost would catch the walker, and the preview of a move that is pointed at."""

import pytest
import pyxel

from game.ui.board.aids.preview import Preview

from ...driver import LEFT, RIGHT
from ...layouts import MEADOW, walk
from .test_walks import haunted, walking

BY_THE_MINES = MEADOW.replace("@", ".").replace("...........$", ".$@.........")  # at 2 9, over a mine
ROUND_WALKER = {(x, y) for x in (0, 1, 2) for y in (8, 9, 10)}


@pytest.mark.parametrize(
    ("ghost", "marked"),
    [
        (((7, 5), 0), {(6, 5)}),
        (((6, 6), 0), {(6, 5), (5, 6)}),
        (((6, 5), 0), {(6, 5), (5, 5)}),
        (((6, 5), 9), {(6, 5)}),
        (((7, 5), 9), set()),
    ],
)
def test_the_cells_on_which_a_ghost_would_catch_are_marked(start, ghost, marked):
    assert set(walking(start, walk(ghosts=[ghost])).view.preview.dangers) == marked


def test_the_marks_show_in_grey_and_a_choice_turns_them_off(start):
    driver = walking(start, walk(ghosts=[((7, 5), 0)]))
    (x, y), half = driver.pixel_of((6, 5)), driver.scene.projection.size // 2 - 1

    def dark_pixels():
        return sum(driver.screen().convert("L").crop((x - half, y - half, x + half, y + half)).histogram()[:100])

    marked = dark_pixels()
    driver.choose("Choices")
    driver.push("Mark where ghosts catch")
    driver.push("OK")
    assert marked > dark_pixels() + 4 * half


@pytest.mark.parametrize("by", ["mouse", "touch", "keys", "gamepad"])
def test_pointing_at_a_step_shows_where_each_ghost_then_goes(start, by):
    driver = walking(start, walk(ghosts=[((9, 5), 0), ((5, 8), 0), ((0, 0), 9)]), touch=by == "touch")
    if by == "keys":
        driver.press("t", "up")
    elif by == "gamepad":
        driver.pad("leftstick", "up")
    else:
        driver.move(driver.pixel_of((5, 4)))
        driver.hold(LEFT, by == "touch")
    assert (driver.view.preview.ghost_steps, driver.game.started) == ((((9, 5), (8, 5)), ((5, 8), (5, 7))), False)


def test_pointing_at_a_ghost_or_the_box_says_what_it_is(start):
    driver = walking(start, walk(ghosts=[((0, 0), 9)]))
    driver.press("space")
    driver.move(driver.pixel_of((0, 0)))
    assert driver.status.startswith("Chaser, frozen for 8 moves. It closes the longer gap")
    driver.move(driver.pixel_of(driver.game.box))
    assert driver.status == "A box, on a safe cell. Step on to it for an item."


def test_a_far_walk_goes_as_it_was_shown(start):
    driver = walking(start, walk(ghosts=[((11, 2), 0), ((8, 0), 2)]))
    driver.move(driver.pixel_of((1, 10)))
    shown, route = driver.view.preview, [driver.game.player]
    driver.press(LEFT)
    for _ in range(20):
        route += [] if driver.game.player in route else [driver.game.player]
        driver.frame(ms=100)
    assert (shown.route, shown.ghosts_end_at) == (tuple(route), tuple(ghost.cell for ghost in driver.game.ghosts))


@pytest.mark.parametrize("by", ["mouse", "touch", "keys", "gamepad"])
def test_pointing_at_the_bomb_shows_its_reach_and_its_victims(start, by):
    driver = walking(start, walk(BY_THE_MINES, ghosts=[((0, 8), 9), ((3, 8), 9)]), touch=by == "touch")
    driver.press("left", "1")
    if by == "keys":
        driver.press("2")
    elif by == "gamepad":
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT, 32000)
        driver.frame()
        pyxel.set_btnv(pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT, 0)
    else:
        driver.move(driver.gadget("Bomb"))
        driver.hold(LEFT, by == "touch")
    preview = driver.view.preview
    assert (set(preview.reach), preview.struck, driver.game.items["bomb"]) == (ROUND_WALKER, ((0, 8),), 1)


@pytest.mark.parametrize("by", ["mouse", "touch", "keys"])
def test_pointing_at_a_cell_under_a_ghost_shows_the_blast(start, by):
    driver = walking(start, haunted([((2, 10), 9), ((6, 9), 0)], layout=BY_THE_MINES), touch=by == "touch")
    {"mouse": driver.move, "touch": driver.click_at, "keys": lambda _: driver.press("x")}[by](driver.pixel_of((2, 10)))
    assert (driver.view.preview.struck, driver.view.preview.ghosts_end_at) == (((2, 10),), ((5, 9),))


@pytest.mark.parametrize("button", [LEFT, RIGHT])
def test_a_preview_is_the_same_whatever_the_cell_hides(start, button):
    previews = []
    for row in "*#*#*#", "#*#*#*":
        driver = walking(start, haunted([((5, 3), 0)], layout=f"{row}\n......\n..@...\n......"))
        driver.move(driver.pixel_of((0, 0)))
        driver.hold(button)
        previews.append(driver.view.preview)
        driver.press("p")
        driver.hold(button, False)
    assert previews[0] == previews[1] != Preview()
