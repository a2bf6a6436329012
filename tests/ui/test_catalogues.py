"""Levels whose boards come from a catalogue, as a player meets them."""

from game.logic import preset
from game.logic.dealing.catalogues import catalogue, entry_of, seed_for
from game.player.scores.results import Result, entry_name
from game.player.standing import Standing

from .. import moves

BOARDS = len(catalogue("maelstrom"))


def meet(driver, entries):
    for entry in entries:
        driver.scores.save(Result("maelstrom", entry_name("maelstrom", entry), given_up=True))


def new_maelstrom(driver):
    driver.choose("New game", "Storm", "Maelstrom")
    if driver.window.title == "New game":
        driver.press("y")
    assert driver.game.rules == preset("maelstrom")
    return entry_of("maelstrom", driver.game.seed)


def test_a_new_game_takes_a_board_that_has_not_been_met_while_any_is_left(start):
    driver, dealt = start("--preset", "breeze"), []
    meet(driver, set(range(BOARDS)) - {7, 300, 511})
    for _ in range(3):
        dealt.append(new_maelstrom(driver))
        driver.play(moves.next_move(driver.game))
        assert driver.session.standing is Standing.COUNTS
    assert sorted(dealt) == [7, 300, 511]
    new_maelstrom(driver)
    assert driver.session.standing is Standing.SEEN


def test_a_mirrored_board_has_been_met(start):
    driver = start("--preset", "maelstrom", "--seed", 7)
    first = driver.game.setup.mine_map()
    driver.play(moves.next_move(driver.game))
    driver.deal("maelstrom", seed_for("maelstrom", 7, 5000))
    assert (driver.game.setup.mine_map() != first, driver.session.standing) == (True, Standing.SEEN)
