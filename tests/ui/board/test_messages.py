"""What the status lines say is true, and hides nothing that it speaks of."""

import pytest

from game.ui.board.tones import Tone
from game.wimp.geometry import Screen

from ...driver import PHONES, RIGHT
from ...layouts import MEADOW, field, modified
from ...moves import next_move


@pytest.mark.parametrize(("mode", "room"), [((320, 256), False), ((512, 352), True), ((640, 360), True)])
def test_a_deaths_message_never_hides_the_ringed_cell_nor_with_room_any_other(start, mode, room):
    driver, balloons = start("--code", "2100-000Z-8RZT", screen=Screen(*mode)), 0
    if not room:
        driver.window.toggle_size()  # which uses up the icon bar's
        driver.window.display.set_zoom(2)
    frame = driver.window.frame
    rows = driver.game.ask.picture_with_mines().split()
    for x, y in [(13, 1), *((x, y) for y in range(len(rows)) for x in (0, 7))]:
        if rows[y][x] in "#*":
            driver.play(f"{'clear' if rows[y][x] == '*' else 'detonate'} {x} {y}")
            driver.frame(3)
            balloons += driver.view.overlaid.w > 0
            assert ("ringed" in driver.status, driver.view.shows((x, y))) == (True, True)
            driver.play("undo")
            driver.frame(2)
            driver.scene.hush()
            driver.frame()
            assert driver.window.frame == frame
    assert bool(balloons) != room


def test_a_click_draws_a_long_message_up_from_the_icon_bar(start):
    driver = start("--code", "2100-000Z-8RZT")
    driver.play("detonate 13 1" if driver.game.ask.picture_with_mines().split()[1][13] == "#" else "clear 13 1")
    driver.wait(2500)
    assert driver.window.frame.bottom == driver.desktop.screen.h
    driver.push(driver.window.display.status)
    driver.wait(400)
    assert (driver.window.frame.bottom <= driver.desktop.room.bottom, driver.view.overlaid.w) == (True, 0)


def test_good_news_advice_and_danger_each_have_a_sign_that_shows_in_grey(start):
    driver, shapes = start("--preset", "breeze"), set()
    for move in "query 6 0", "hint", "clear 5 0", "detonate 5 0":
        driver.set_up(field("....#*#\n....###"))
        driver.play("query 6 1")
        driver.play(move)
        driver.wait(500)
        x, y, _, _ = driver.window.display.status.rect.moved(*driver.window.work[:2])
        corner = driver.screen().crop((x + 2, y + 2, x + 18, y + 11)).convert("L").tobytes()
        shapes.add(tuple(abs(grey - corner[0]) > 60 for grey in corner))
        assert (driver.window.display.status.tone is Tone.PLAIN) == move.startswith("query")
    assert len(shapes) == 4


@pytest.mark.parametrize("screen", [Screen(260, 256), Screen(512, 352), PHONES["upright"]])
@pytest.mark.parametrize("showing", ["hint", "refusal"])
def test_a_storm_is_announced_whatever_else_is_being_said(start, screen, showing):
    driver = start(screen=screen)
    driver.set_up(field("....#*#\n....*##\n....##*\n....*##", storm_seconds=8, fair=False))
    driver.press("h")
    covered = driver.view.overlaid
    driver.wait(5500)
    if showing == "refusal":
        driver.click((0, 0), RIGHT)
    assert " ".join(driver.window.display.status.lines).startswith("A storm is coming!")
    assert driver.view.overlaid.h <= covered.h or showing == "refusal"


def test_a_box_that_holds_two_items_names_both(start):
    driver = start()
    driver.set_up(modified(MEADOW.replace("$", ".").replace("@.", "@$"), items_per_box=2))
    before = driver.game.items
    driver.press("right")
    found = [name for name, count in driver.game.items.items() if count > before[name]]
    assert (len(found), all(name in driver.status for name in found)) == (2, True)


@pytest.fixture
def stale(start):
    """A game in which a storm has just passed, and nothing has been re-checked."""
    driver = start("--preset", "gale", "--seed", 1)
    driver.play(next_move(driver.game))
    driver.wait_until(lambda: driver.game.weather.storms)
    return driver


def test_a_death_just_after_a_storm_is_explained_by_numbers_that_the_board_shows(stale):
    rows = stale.game.ask.picture_with_mines().split()
    stale.click((rows[6].index("*", 6), 6))
    stale.frame(30)
    assert (stale.game.status, stale.scene.hint.kind.name) in [("lost", "SAFE"), ("lost", "MINE")]
    assert stale.scene.marks.lit and all(stale.scene.ground.rows[y][x].isdigit() for x, y in stale.scene.marks.lit)


def test_a_pause_just_after_a_storm_is_explained_in_the_review_by_a_sure_move(stale):
    stale.wait(8000)
    rows = stale.game.ask.picture_with_mines().split()
    stale.click((rows[6].index("*", 6), 6))
    stale.wait(3000)
    stale.push("Review")
    while not stale.status.startswith("A pause"):
        stale.press("pagedown")
    assert ("~" in stale.game.picture(), stale.scene.hint.kind.name in ("SAFE", "MINE")) == (True, True)
