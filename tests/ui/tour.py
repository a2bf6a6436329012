"""Every window and menu, and the game in each of its states: for the test of layouts, and for screenshots."""

from unittest.mock import patch

from game.platform.keeping import Remedy
from game.ui.dialogues.game_boxes import NameBox
from game.ui.dialogues.keeping_box import KeepingBox
from game.ui.notices import show_error
from game.wimp.geometry import Screen
from game.words import platform

from .. import moves
from ..bots import walker
from ..driver import PHONES, RIGHT
from . import tour_book, tour_daily, tour_expedition, tour_flock

MODES = {
    "smallest": {"screen": Screen(260, 256)},
    "mode 9": {"screen": Screen(320, 256)},
    "default": {"screen": Screen(512, 352)},
    "browser": {"screen": Screen(640, 360)},
    "tall": {"screen": Screen(300, 500)},
    **{name: {"screen": screen, "touch": True} for name, screen in PHONES.items()},
}


def play_on(driver, count):
    game = driver.game
    for _ in range(count):
        driver.wait_until(lambda: not game.storming)
        if game.status == "playing":
            driver.controls.recheck() if "~" in game.picture() and not game.player else None
            driver.play(walker.choose(game)[0] if game.player else moves.next_move(game))
    driver.wait(700)


def tour(driver):
    """Yields the name of each sight while it is on the screen."""
    with patch("game.player.daily.today", lambda: tour_daily.TODAY):
        for part in _games, _boxes, tour_daily.tour, tour_expedition.tour, tour_book.tour, tour_flock.tour:
            yield from part(driver)


def _games(driver):
    yield "first frame"
    driver.deal("gale")
    while not driver.game.ask.is_hard_step():
        play_on(driver, 1)
    driver.press("h")
    yield "where to look"
    driver.press("h")
    yield "hard hint"
    driver.press("t")
    driver.click((8, 6))
    driver.click((9, 6), RIGHT)
    yield "pencil"
    driver.press("backspace", "escape")
    driver.press("p")
    yield "paused"
    driver.press("p")
    driver.press("n")
    yield "question"
    driver.back_to_game()
    driver.deal("maelstrom")
    play_on(driver, 10)
    yield "maelstrom"
    driver.click((5, 5))
    yield "guess"
    driver.deal("hurricane")
    play_on(driver, 25)
    yield "hurricane"
    driver.wait_until(lambda: driver.game.weather.storm_in < 1500)
    yield "warning"
    driver.wait(2200)
    yield "storm"
    driver.wait(1200)
    yield "stale"
    driver.controls.recheck()
    driver.play("detonate 8 8" if driver.game.ask.picture_with_mines().split()[8][8] == "#" else "clear 8 8")
    driver.wait(2000)
    driver.wait_until(lambda: driver.window.ending.review.done, ms=0)
    yield "death"
    driver.push("Points")
    yield "points"
    driver.back_to_game()
    driver.deal("haunted-tempest", 2)
    yield "story"
    driver.back_to_game()
    play_on(driver, 14)
    yield "haunted"
    driver.deal("ghost-medium", 3)
    driver.back_to_game()
    play_on(driver, 12)
    yield "ghosts"
    driver.deal("breeze", 9)
    play_on(driver, 100)
    driver.wait_until(lambda: isinstance(driver.window, NameBox))
    yield "name"
    driver.window.name.activate()
    driver.frame()
    yield "keypad"
    driver.back_to_game()
    yield "won"


def _boxes(driver):
    for name, path in {
        "menu": ("New game", "Storm"),
        "about": ("Info",),
        "choices": ("Choices",),
        "scores": ("Scores",),
        "help": ("Help",),
        "code": ("Share", "Game code"),
        "replay": ("Share", "Replay last"),
        "note": ("Share", "Restore"),
    }.items():
        driver.choose(*path)
        yield name
        driver.back_to_game()
    driver.go_home()
    yield "home"
    driver.back_to_game()
    driver.press("n")
    yield "new game"
    driver.push("Haunted")
    yield "new haunted game"
    show_error(driver.desktop, "The number of mines must be from 1 to 57 (30% of the cells, with Fair on).")
    driver.frame()
    yield "error"
    driver.back_to_game()
    actions = dict.fromkeys((platform.BACK_UP, platform.INSTALL), lambda: None)
    driver.desktop.open(KeepingBox(driver.desktop, platform.keeping(Remedy.INSTALL), actions))
    driver.frame()
    yield "keeping"
    driver.back_to_game()
