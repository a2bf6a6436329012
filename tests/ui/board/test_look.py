"""The panel's medal, the won field, the pointer, the backdrop and menus that scroll."""

from unittest.mock import patch

import pytest

from game.logic.ghosts import GhostKind
from game.ui.board import tiles
from game.ui.panels.readouts import MedalGauge
from game.wimp.colours import SKY, YELLOW
from game.wimp.geometry import Screen
from game.wimp.pen import Pen

from ... import moves
from ...driver import PHONES
from ...layouts import field, modified
from .test_reading import pixels


def panel_words(driver):
    """Of the readouts, in order."""
    texts = []
    with patch.object(Pen, "text", lambda pen, x, y, text, colour=0: texts.append(text)):
        for gadget in driver.window.gadgets:
            if hasattr(gadget, "optional"):
                gadget.draw(driver.app._pen)
    return " ".join(texts)


def test_the_panel_leads_with_the_medal_in_reach_and_has_no_score_before_the_first_move(start):
    driver = start("--preset", "breeze", "--seed", 1)
    assert panel_words(driver).startswith("Mines 30 Gold Win by 0:35 Time") and panel_words(driver).endswith("Score -")
    driver.play(moves.next_move(driver.game))
    driver.frame(72, ms=500)
    assert "Silver Win by 0:50" in panel_words(driver) and panel_words(driver).endswith(f"Score {driver.game.score}")
    driver.wait_until(lambda: not driver.scene.storming)
    driver.press("r", "h")
    assert "No medal Aid used" in panel_words(driver)


def test_with_no_clock_the_medal_goes_by_aids_and_a_custom_game_offers_none(start):
    driver = start("--preset", "squall", "--seed", 1)
    assert "Gold Use no aids" in panel_words(driver)
    driver.press("h")
    assert "Silver Up to 2 aids" in panel_words(driver)
    driver.deal("croft")
    driver.back_to_game()
    assert panel_words(driver).startswith(f"Saved 0/{len(driver.game.sheep)} Gold All, unaided Mines")
    driver.set_up(field("....#*#\n....###"))
    assert not any(isinstance(gadget, MedalGauge) for gadget in driver.window.gadgets)


def test_a_won_field_has_a_flower_in_every_crater_and_keeps_its_medal(start):
    driver = start("--preset", "gale", "--seed", 3)
    while driver.game.status == "playing":
        driver.play(moves.next_move(driver.game))
    driver.wait(3000)
    driver.back_to_game()
    craters = [[symbol == "o" for symbol in row] for row in driver.game.picture().split()]
    assert [[symbol == tiles.FLOWER for symbol in row] for row in driver.scene.ground.rows] == craters
    assert not driver.scene.finale.running
    assert pixels(driver, (7, 7)).count(YELLOW) > 200  # the gold


@pytest.mark.parametrize("mode", [(260, 256), (512, 352)])
def test_the_pointer_hides_almost_nothing_of_the_cell_that_it_is_on(start, mode):
    driver = start("--preset", "gale", "--seed", 1, screen=Screen(*mode))
    (x, y), half = driver.pixel_of((8, 6)), driver.scene.projection.size // 2
    driver.move((x - half, y - half))
    with_pointer = pixels(driver, (8, 6))
    driver.move((x + half - 1, y + half - 1))
    assert (
        0 < sum(a != b for a, b in zip(with_pointer, pixels(driver, (8, 6)), strict=True)) <= 8
    )  # four in each corner


@pytest.mark.parametrize("mode", [(320, 256), (512, 352)])
def test_a_frozen_ghosts_count_leaves_its_face_clear(start, mode):
    driver, faces = start(screen=Screen(*mode)), {}
    for moves_frozen in 3, 28:
        driver.set_up(modified(ghosts=[((2 * x, 8), moves_frozen, kind) for x, kind in enumerate(GhostKind)]))
        face = driver.scene.projection.size**2 * 5 // 8
        faces[moves_frozen] = [pixels(driver, (2 * x, 8))[:face] for x in range(len(GhostKind))]
    assert (faces[3], len(set(faces[3]))) == (faces[28], len(GhostKind))


def test_the_backdrop_has_its_picture_all_round_a_window_that_is_dragged(start):
    driver = start("--preset", "breeze")
    driver.go_home()
    driver.window.close()
    driver.frame()
    bare = driver.screen()
    driver.go_home()
    driver.window.move_to(-100, 150)
    driver.press("shift")
    screen, frame = driver.screen(), driver.window.frame
    for image in bare, screen:
        image.paste(0, (0, frame.y, frame.right, image.height))
    assert (screen.tobytes() == bare.tobytes(), bare.tobytes().count(SKY) > 10_000) == (True, True)


def test_a_newcomers_first_screen_shows_the_backdrop(start):
    driver = start(newcomer=True)
    room, frame = driver.desktop.room, driver.window.frame
    assert (room.contains(frame), room.right - frame.right > 100) == (True, True)
    assert SKY in driver.screen().crop((frame.right, 0, room.right, room.bottom)).tobytes()


def test_a_menu_too_long_for_a_phone_on_its_side_has_arrows_that_turn_its_pages(start):
    driver = start("--preset", "ghost-easy", screen=PHONES["sideways"], touch=True)
    driver.back_to_game()
    driver.push("Menu")
    (pane,) = driver.desktop.menu.panes
    for way, last_shows in (1, True), (-1, False):
        driver.wait(400)
        driver.click_at(pane.arrows[way].centre)
        assert (driver.desktop.menu.panes, pane.body.contains(pane.rows()[-1])) == ([pane], last_shows)
