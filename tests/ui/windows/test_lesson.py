import pytest

from game.ui.panels.display import COLUMNS, MOST_LINES
from game.ui.words.lesson_steps import HOW, LESSON
from game.wimp.pen import wrap

from ... import moves
from ...driver import RIGHT


def reach(driver, step):
    driver.wait_until(lambda: driver.window.step == step)


@pytest.mark.parametrize("by", [moves.by_mouse, moves.by_keyboard, moves.by_touch])
def test_the_lesson_can_be_finished_by_doing_as_it_says(start, home, by):
    driver = start(touch=by is moves.by_touch)
    driver.push("Lesson")
    if by is moves.by_touch:
        driver.click((3, 2))
        driver.push("Query")
    else:
        driver.press("right", "right", "right", "down", "down", "q")
    for step, move in (1, "clear 4 2"), (2, "detonate 3 2"):
        reach(driver, step)
        by(driver, move)
    reach(driver, 3)
    moves.play(driver, by)
    reach(driver, 4)
    by(driver, "clear 7 0")
    reach(driver, 5)
    driver.wait(20_000)
    assert "~" in driver.game.picture()
    by(driver, "recheck")
    reach(driver, 6)
    driver.frame(3)
    assert driver.status.startswith("In the other two games")
    for _ in range(5):
        by(driver, "step right")
    reach(driver, 7)
    while driver.game.why_not("use bomb"):
        driver.push("Wait")
    driver.press("z")
    reach(driver, len(LESSON))
    driver.push("Done")
    assert (driver.window, driver.game.started) == (driver.shell.main, False)
    driver.shell.current.store.close()  # or a result might only be waiting to be written
    assert [file.name for file in home.glob("*.json") if file.name not in ("choices.json", "game.json")] == []


def test_a_mistake_is_explained_and_forgiven(start):
    driver = start()
    driver.press("l")
    driver.click((4, 2), RIGHT)
    assert driver.status.startswith("No mine was there.")
    driver.press("space")
    assert (driver.game.status, driver.window.step, driver.status[:8]) == ("playing", 0, "A number")


def test_it_is_offered_once_always_under_help_and_can_be_left(start):
    assert "lesson" in start().status
    driver = start()
    assert "lesson" not in driver.status
    driver.push("Help")
    driver.push("Take the lesson")
    assert driver.window.title == "Lesson: 1 of 8"
    driver.push("Leave")
    assert driver.window is driver.shell.main


@pytest.mark.parametrize("aim_first", [False, True])
def test_its_words_fit(aim_first):
    ways = {verb: both[aim_first] for verb, both in HOW.items()}
    assert all(len(wrap(step.words.format(**ways), COLUMNS)) <= MOST_LINES for step in LESSON)
