"""An expedition's windows in each of their states: for the test of layouts, and for screenshots."""

import json
from copy import deepcopy
from functools import cache

from game.logic import Expedition
from game.player.runs import RUNS
from game.player.stored_values import now
from game.ui.ways.expedition.map_window import MapWindow

from ..bots.hunter import Hunter
from ..player.sessions import hold
from ..samples import SAMPLES

WON = {1: SAMPLES / "2" / "expedition-won.json", 2: SAMPLES / "3" / "expedition-2-won.json"}


@cache
def _stored(edition):
    return json.loads(WON[edition].read_text())


def moves_of(field, edition=2):
    """The sample's, each with its time."""
    return [line.split(" ", 1) for line in _stored(edition)["fields"][field - 1]["moves"]]


def run_at(field, moves_short=None, offers=(), edition=2):
    """The sample's run at the start of a field, or so many moves short of winning it."""
    run, moves = deepcopy(_start_of(field, edition)), moves_of(field, edition)
    for ms, move in [] if moves_short is None else moves[: len(moves) - moves_short]:
        run.advance(int(ms) - run.game.elapsed_ms)
        run.play(move)
    if offers:
        run.fork = tuple(leg._replace(reward=reward) for leg, reward in zip(run.fork, offers, strict=False))
    return run


@cache
def _start_of(field, edition):
    data = _stored(edition)
    if field == 1:
        return Expedition(data["expedition"], edition)
    run = run_at(field - 1, 0, edition=edition)
    run.play(f"choose {run.offers.index(data['chosen'][field - 2])}")
    return run


def take_up(driver, run):
    """By way of a save, as a backup would bring it."""
    elsewhere = hold(driver.profile, run, "expedition", RUNS)
    elsewhere.attempt.began = now()
    elsewhere.save()
    driver.take_up(elsewhere.saves.file)
    driver.wait(600)
    current = driver.session
    current.unpause()
    driver.frame()
    return current


def moves_to_win(game):
    """The hunter's, found on a copy."""
    copy = deepcopy(game)
    Hunter().play_field(copy)
    assert copy.status == "won"
    return [line.split(" ", 1)[1] for line in copy.as_data()["moves"][len(game.as_data()["moves"]) :]]


def play_on(driver):
    for move in moves_to_win(driver.session.game):
        driver.wait_until(lambda: not driver.scene.storming)
        driver.play(move)
    driver.wait(600)


def tour(driver):
    """Yields the name of each sight while it is on the screen."""
    driver.show_table("expedition-2")
    yield "no expeditions"
    driver.press("escape")
    driver.push("Expedition")
    yield "setting out"
    driver.push("Set out")
    yield "meadow"
    for field, offers in enumerate(
        [
            ("dowsing rod", "staff", "life"),
            ("long arm", "wide blast", "bombs"),
            ("lightning rod", "thunderclap", "field kit"),
            ("salt", "lantern", "life"),
        ],
        start=1,
    ):
        take_up(driver, run_at(field, 0, offers))
        driver.press("2")
        yield f"rewards {field}"
    take_up(driver, run_at(1, 0, ("storm chaser", "sandbags", "freeze guns"), edition=1))
    yield "rewards of the first edition"
    take_up(driver, run_at(6, 0))
    driver.press("1")
    yield "ways to the summit"
    driver.push("Review")
    driver.frame(60)
    yield "review of a field"
    for field in range(2, 8):
        take_up(driver, run_at(field))
        yield f"field {field}"
    current = take_up(driver, run_at(7, 20))
    yield "summit"
    driver.push("Map")
    yield "guide"
    for gadget in [each for each in driver.window.gadgets if each.help]:
        driver.push(gadget.help)
        yield f"guide to {gadget.help}"
    driver.push("Back")
    while current.playable.status == "playing":
        driver.wait_until(lambda: not driver.scene.storming)
        driver.play("wait")
        if current.halted:
            driver.wait(2000)
            yield f"{current.playable.lives} lives"
            driver.push("Go on")
    driver.wait(2000)
    yield "last death"
    driver.push("Go on")
    while not isinstance(driver.window, MapWindow):
        driver.press("escape")
    driver.wait(600)
    yield "lost expedition"
    take_up(driver, run_at(7, 1))
    play_on(driver)
    driver.wait(3000)
    yield "won expedition"
    while driver.desktop.modal:
        driver.press("escape")
    driver.wait(600)
    driver.push("Scores")
    yield "expedition scores"
    driver.back_to_game()
    driver.choose("Leave for now")
