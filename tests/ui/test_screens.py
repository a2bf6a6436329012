"""Reference screenshots. After a deliberate change, run `pytest --update-screenshots` and look at them."""

from pathlib import Path

import pytest
from PIL import Image

from .. import moves

REFERENCES = Path(__file__).parent / "screens"
PALETTE = (
    "ffffff dddddd bbbbbb 999999 777777 555555 333333 000000 004499 eeee00 00cc00 dd0000 eeeebb 558800 ffbb00 00bbff"
)


def first_frame(start):
    return start("--seed", 3)


def storm(start):
    driver = start("--preset", "storm-hard", "--seed", 1)
    moves.play(driver, moves.by_keyboard, 20)
    driver.wait_until(lambda: driver.game.storming)
    driver.wait(900)
    return driver


def haunted_menu(start):
    driver = start("--preset", "haunted-medium", "--seed", 4)
    driver.press("return", *["space"] * 3, "h")
    driver.choose("Zoom")
    return driver


def death(start):
    driver = start("--preset", "storm-easy", "--seed", 3)
    driver.press("h")
    driver.click(driver.scene.hint.cell)
    driver.wait(2000)
    return driver


def new_game_error(start):
    driver = start("--seed", 3)
    driver.press("n")
    driver.type("999")
    driver.press("return")
    return driver


@pytest.mark.parametrize("scene", [first_frame, storm, haunted_menu, death, new_game_error])
def test_screen(start, scene, request, tmp_path):
    screen, reference = scene(start).screen(), REFERENCES / f"{scene.__name__}.png"
    if request.config.getoption("--update-screenshots"):
        screen.save(reference)
    screen.save(tmp_path / reference.name)
    with Image.open(reference) as expected:
        same = screen.convert("RGB").tobytes() == expected.convert("RGB").tobytes()
    assert same, f"compare {tmp_path / reference.name} with {reference}"


def test_the_screen_is_mode_9(start):
    screen = start().screen()
    assert (screen.size, bytes(screen.getpalette()).hex(" ", 3)) == ((320, 256), PALETTE)
