"""Filer windows: a directory of directories."""

from functools import partial

import pytest

from game.ui.art import atlas
from game.wimp.windows.filer import Filer, FilerIcon

from ..driver import PHONES, RIGHT


def open_directory(driver, opened):
    def enter(name):
        files = [FilerIcon(atlas.STORM_ICON, "File", partial(opened.append, name))]
        driver.desktop.open(Filer(driver.desktop, name, lambda: files, parent=root))

    names = [f"Area {number}" for number in range(40)]
    icons = [FilerIcon(atlas.STORM_ICON, name, partial(enter, name), f"About {name}.", "3 of 8") for name in names]
    driver.desktop.open(root := Filer(driver.desktop, "Root", lambda: icons))
    driver.frame()
    return root


def test_a_click_selects_and_a_double_click_opens(start):
    root = open_directory(driver := start("--seed", 1), [])
    driver.click_at(driver.icon("Area 1"))
    assert (driver.window, root.grid.selected) == (root, "Area 1")
    driver.open_icon("Area 39")
    assert [window.title for window in driver.desktop.windows[-2:]] == ["Root", "Area 39"]


def test_adjust_closes_the_parent_as_it_opens_and_opens_it_as_it_closes(start):
    root = open_directory(driver := start("--seed", 1), [])
    driver.open_icon("Area 2", RIGHT)
    assert (driver.window.title, root in driver.desktop.windows) == ("Area 2", False)
    driver.click_at(driver.gadget("Close this"), RIGHT)
    assert driver.window is root


def test_the_gamepad_reaches_every_row_and_goes_back(start):
    root = open_directory(driver := start("--seed", 1, "--mode", "320x256"), opened := [])
    driver.pad("down", *["down"] * 9, *["right"] * 5)
    assert root.grid.rect.contains(root.grid.place_of("Area 39").moved(*root.grid.origin))
    driver.pad("a", "a", "a", "b")
    assert (opened, driver.window) == (["Area 39"], root)


@pytest.mark.parametrize("phone", PHONES.values())
def test_a_finger_scrolls_without_opening_and_a_tap_opens(start, phone):
    root = open_directory(driver := start("--seed", 1, touch=True, screen=phone), [])
    assert phone.rect.contains(root.frame)
    x, y = driver.icon("Area 9")
    driver.drag((x, y), (x, y - 30))
    assert (driver.window, root.grid.offset[1] > 0 or not root.grid.overflows) == (root, True)
    driver.click_at(driver.icon("Area 20"))
    assert driver.window.title == "Area 20"
    driver.wait(400)
    driver.push("Back")
    assert driver.window is root
