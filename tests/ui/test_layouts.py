"""Every window, in every mode."""

from itertools import combinations
from unittest.mock import patch

import pytest

from game.logic.levels import LEVELS
from game.platform.page_modes import Viewport, fit
from game.ui.panels.status import Balloon, TextBox
from game.wimp.gadgets import Clickable
from game.wimp.geometry import Rect, Screen
from game.wimp.pen import GLYPH, Pen
from game.wimp.scroll import View
from game.wimp.text_field import TextField
from game.wimp.window import Window

from ..driver import PHONES, RIGHT
from .references import SIGHTS, faults_of_screen
from .tour import MODES, tour

PALETTE = (
    "ffffff dddddd bbbbbb 999999 777777 555555 333333 000000 004499 eeee00 00cc00 dd0000 eeeebb 558800 ffbb00 00bbff"
)


def texts_drawn(driver, thing, draw):
    """Each as its text, its ink's rectangle, and whether the clip lets all of it through."""
    pen, texts = driver.app._pen, []

    def note(pen, x, y, text, colour=0):
        ink = Rect(x + GLYPH * (len(text) - len(text.lstrip())), y, GLYPH * len(text.strip()) - 1, GLYPH - 1)
        if text.strip() and not pen.scrolling and (text, ink, True) not in texts:
            texts.append((text, ink, pen.shows(ink)))

    with patch.object(Pen, "text", note):
        pen.begin(driver.desktop.screen.rect)
        draw(pen, thing)
    return texts


def faults_of_window(driver, window, *, fingers=True):
    screen, touch = driver.desktop.screen, driver.desktop.touch
    if not screen.rect.contains(window.frame if window.furniture else window.work):
        yield "it runs off the screen"
    gadgets = [each for each in window.gadgets + window.furniture if each.rect.w and not isinstance(each, Balloon)]
    for one, other in combinations(gadgets, 2):
        if min(one.rect.overlap(other.rect)[2:]) > 1:
            yield f"{type(one).__name__} {one.rect} overlaps {type(other).__name__} {other.rect}"

    def draw(pen, gadget):
        with pen.inside(window.frame, window.work[:2]):
            gadget.draw(pen)

    for gadget in window.gadgets + window.furniture:
        texts = texts_drawn(driver, gadget, draw)
        bounds = window.frame.moved(-window.work.x, -window.work.y) if isinstance(gadget, View) else gadget.rect
        yield from (f"{text!r} is clipped" for text, ink, shown in texts if not (shown and bounds.contains(ink)))
        yield from (f"{a[0]!r} runs into {b[0]!r}" for a, b in combinations(texts, 2) if a[1].overlaps(b[1]))
        if isinstance(gadget, TextBox) and gadget.lines and gadget.lines[-1].endswith("..."):
            yield f"{gadget.lines} is cut short"
        if touch and fingers and isinstance(gadget, Clickable | TextField) and min(gadget.rect[2:]) * screen.scale < 32:
            yield f"{type(gadget).__name__} {gadget.rect} is too small for a finger"


def faults_of_menu(driver, menu):
    screen = driver.desktop.screen
    yield from (
        "a submenu covers its parent" for a, b in combinations(menu.shown, 2) if a.rect.inset(1).overlaps(b.rect)
    )
    for pane in menu.shown:
        texts = texts_drawn(driver, pane, lambda pen, pane: pane.draw(pen))
        yield from (f"{text!r} is clipped" for text, ink, shown in texts if not (shown and pane.rect.contains(ink)))
        if driver.desktop.touch and pane.rows()[0].h * screen.scale < 32:
            yield "its rows are too small for a finger"


@pytest.mark.parametrize("mode", MODES)
def test_screens_match_their_references_with_no_text_clipped_and_no_gadgets_overlapping(start, mode, request, tmp_path):
    """One test, since the tour is slow."""
    driver, faults, windows = start("--preset", "breeze", "--seed", 3, autosaving=False, **MODES[mode]), [], set()
    unseen, update = set(SIGHTS), request.config.getoption("--update-screenshots")
    for sight in tour(driver):
        desktop = driver.desktop
        unseen.discard(sight)
        found = [
            *faults_of_screen(driver.screen(), mode, sight, tmp_path, update=update),
            *faults_of_window(driver, driver.window),
            *(faults_of_menu(driver, desktop.menu) if desktop.menu else ()),
        ]
        found += [] if desktop.touch else faults_of_window(driver, desktop.icon_bar)
        faults += [f"{sight}: {fault}" for fault in found]
        windows.add(type(driver.window))
    assert not faults, "\n".join(faults)
    assert unseen | {each.__name__ for each in every_window() - windows} == set()


def test_the_palette_is_the_desktops(start):
    assert bytes(start().screen().getpalette()).hex(" ", 3) == PALETTE


BROWSERS = {
    "touch": [(320, 180), (180, 320), (750, 290), (568, 210), (280, 280), (320, 400), (1024, 300), (1180, 740)],
    "mouse": [(320, 180), (750, 290), (300, 900), (1900, 300), (3840, 2000)],
}


@pytest.mark.parametrize("input", BROWSERS)
def test_every_window_fits_a_browser_of_any_shape(start, input):
    """In the smallest there is no room for fingers, nor for the whole of a long message."""
    touch, faults = input == "touch", []
    usual = PHONES["upright"] if touch else Screen(512, 352)
    driver = start("--preset", "breeze", "--seed", 3, screen=usual, touch=touch, autosaving=False)
    for sight in tour(driver):
        for size in BROWSERS[input]:
            driver.resize(Screen(*fit(Viewport(*size, 2, touch))))
            found = faults_of_window(driver, driver.window, fingers=False)
            faults += [f"{sight} at {size}: {fault}" for fault in found if "cut short" not in fault]
        driver.resize(usual)
    assert not faults, "\n".join(faults)


def every_window():
    found, unvisited = set(), [Window]
    while unvisited:
        kinds = unvisited.pop().__subclasses__()
        found.update(kinds)
        unvisited += kinds
    bases = {"Dialogue", "FormWindow", "Filer", "GameWindow", "SessionWindow", "_BookFiler", "_CopyingBox"}
    return {kind for kind in found if kind.__module__.startswith("game.") and kind.__name__ not in bases}


@pytest.mark.parametrize("phone", PHONES)
def test_every_level_shows_whole_on_a_phone_with_room_for_fingers(start, phone):
    driver, scale = start(screen=PHONES[phone], touch=True), PHONES[phone].scale
    for level in (level for level in LEVELS.values() if not level.retired):
        driver.deal(level.name)
        driver.back_to_game()
        cell = driver.scene.projection.size * scale
        assert (driver.view.overflows, cell >= (23 if phone == "upright" else 20)) == (False, True), level.name
        tools = [gadget for gadget in driver.window.gadgets if isinstance(gadget, Clickable)]
        assert len(tools) == (
            12 if level.rules.walking else 8 if level.rules.storm_moves and not level.rules.sheep else 9
        )
        assert min(min(tool.rect[2:]) for tool in tools) * scale >= 44, level.name


@pytest.mark.parametrize(
    ("mode", "name", "zoom"),
    [
        ("512x352", "hurricane", 2),
        ("512x352", "gale", 3),
        ("640x360", "hurricane", 2),
        ("320x256", "gale", 2),
        ("320x256", "haunted-tempest", 2),
        ("320x256", "storm-hard", 1),
        ("260x256", "hurricane", 1),
        ("800x600", "gale", 5),
    ],
)
def test_the_board_takes_the_largest_zoom_at_which_it_fits(start, mode, name, zoom):
    driver = start("--mode", mode, "--preset", name)
    assert (driver.scene.projection.zoom, driver.view.overflows) == (zoom, False)


def test_a_turn_of_the_phone_lays_all_out_afresh_with_the_game_going_on(start):
    driver = start("--preset", "hurricane", "--seed", 1, touch=True)
    driver.push("Hint")
    game, wind = driver.game, driver.game.wind
    assert (driver.scene.projection.turned, driver.scene.wind_on_screen) == (True, (-wind[1], wind[0]))
    driver.resize(PHONES["sideways"])
    driver.wait(500)
    assert (driver.game, game.elapsed_ms >= 500, driver.scene.wind_on_screen) == (game, True, wind)
    assert (driver.window.work, driver.view.overflows) == (Rect(0, 0, 623, 288), False)


def test_the_arrows_follow_the_screen_on_a_turned_board(start):
    driver = start("--preset", "hurricane", "--seed", 1, screen=Screen(300, 560))
    assert driver.scene.projection.turned
    driver.click((12, 8), RIGHT)
    driver.press("u", "up")
    x, y = driver.pixel_of(driver.controls.cursor)
    driver.press("right", "right", "down")
    assert driver.pixel_of(driver.controls.cursor) == (x + 32, y + 16)


def test_the_mode_is_a_choice_that_is_remembered_and_a_flag_that_is_not(start):
    driver = start()
    assert driver.screen().size == (512, 352)
    driver.choose("Choices")
    driver.push("320×256")
    driver.frame()
    assert [driver.screen().size, start("--mode", "400×300").screen().size, start().screen().size] == [
        (320, 256),
        (400, 300),
        (320, 256),
    ]


@pytest.mark.parametrize("mode", ["mode 9", "default", "short"])
def test_a_long_message_moves_no_cell_and_covers_none_that_it_speaks_of(start, mode):
    driver, balloons = start("--preset", "hurricane" if mode == "short" else "gale", "--seed", 2, **MODES[mode]), 0
    corner = driver.pixel_of((0, 0))
    for _ in range(80):
        driver.press("h", "h")
        hint = driver.scene.hint
        balloons += bool(driver.window.display.balloon.lines)
        assert driver.scene.page.text.startswith(driver.status.partition("...")[0].partition(" Learn")[0])
        assert (all(map(driver.view.shows, [hint.cell, *hint.numbers])), driver.pixel_of((0, 0))) == (True, corner)
        driver.play(f"{'detonate' if hint.kind.name == 'MINE' else 'clear'} {hint.cell[0]} {hint.cell[1]}")
        if driver.game.status == "won":
            break
    assert (balloons > 0) == (mode == "short")
