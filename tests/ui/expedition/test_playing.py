"""An expedition through the real loop, by each kind of input."""

import pytest
import pyxel

from game.logic import Expedition
from game.logic.codes import run_codes
from game.logic.moves import DIRECTIONS, ahead
from game.ui.dialogues.game_boxes import NameBox
from game.ui.ways.expedition.cards import Card
from game.ui.ways.expedition.field_window import FieldWindow
from game.ui.ways.expedition.map_window import MapWindow
from game.ui.ways.expedition.scenery import TURFS
from game.ui.ways.review.review_window import ReviewWindow
from game.wimp.colours import RED
from game.wimp.devices import PASTE, Key

from ...bots import walker
from ...driver import LEFT, RIGHT
from ...layouts import modified
from ...logic.test_modifiers import BLASTING, LANE
from ..tour_expedition import moves_to_win, play_on, run_at, take_up

CODE = run_codes.encode(7)
WAYS = {way: name for name, way in DIRECTIONS.items()}


def run_of(driver):
    return driver.session.playable


def set_out(start, code=CODE, **options):
    driver = start("--code", code, **options)
    driver.push("Set out")
    driver.wait(400)
    return driver


def lose_a_life(driver):
    lives = run_of(driver).lives
    while run_of(driver).lives == lives:
        driver.press("space")


def by_pointer(driver, move):
    verb, *rest = move.split()
    if verb in ("use", "wait"):
        driver.push("Wait" if verb == "wait" else rest[0].title())
        return
    cell = ahead(driver.game.player, DIRECTIONS[rest[0]]) if verb == "step" else tuple(map(int, rest))
    aims = driver.desktop.touch and driver.game.ask.is_covered(cell)
    driver.click(cell, RIGHT if verb == "detonate" and not aims else LEFT)
    if aims:
        driver.push(verb.title())


def by_buttons(driver, move, press, wait, next_item, use):
    verb, *rest = move.split()
    if verb == "use":
        while driver.controls.current.item != rest[0]:
            driver.press(next_item)
        press(use)
    elif verb == "detonate":
        press(
            "x", next(name for way, name in WAYS.items() if driver.game.ask.line_of_fire(way) == tuple(map(int, rest)))
        )
    else:
        press(rest[0] if rest else wait)


def by_keys(driver, move):
    by_buttons(driver, move, driver.press, "space", "s", "z")


def by_pad(driver, move):
    by_buttons(driver, move, driver.pad, "a", "s", "b")


def take_second_reward(driver, hand):
    if hand == "keys":
        driver.press("2", "return")
    elif hand == "pad":
        driver.pad("down", "right", "a")
    else:
        driver.push(run_of(driver).offers[1].capitalize())
        driver.push("Take it")


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad", "touch"])
def test_a_field_is_played_and_a_reward_taken_by_every_hand(start, hand):
    driver = start("--expedition", "--seed", 7, touch=hand == "touch")
    {"keys": lambda: driver.press("return"), "pad": lambda: driver.pad("a")}.get(hand, lambda: driver.push("Set out"))()
    driver.wait(400)
    for move in moves_to_win(driver.game):
        {"keys": by_keys, "pad": by_pad}.get(hand, by_pointer)(driver, move)
    driver.wait_until(lambda: isinstance(driver.window, MapWindow))
    driver.wait(600)
    run, offers, fork = run_of(driver), run_of(driver).offers, run_of(driver).fork
    take_second_reward(driver, hand)
    assert (run.field, run.chosen, run.game.started, type(driver.window)) == (2, [offers[1]], False, FieldWindow)
    assert driver.game is run.game
    assert run.legs[-1] == fork[1]


@pytest.mark.parametrize("hand", [by_keys, by_pad, by_pointer])
@pytest.mark.parametrize("touch", [False, True])
def test_a_long_arm_reaches_by_every_hand(start, hand, touch):
    driver = start(touch=touch)
    driver.set_up(modified(LANE, reach=3, **BLASTING))
    hand(driver, "detonate 8 5")
    assert (driver.game.player, driver.game.picture().split()[5][8]) == ((5, 5), "o")


@pytest.mark.parametrize("keys", [("space",), ("return",), ("down", "space"), ("1", "return")])
def test_hammering_keys_as_a_field_ends_chooses_nothing(start, keys):
    driver = start()
    take_up(driver, run_at(1, 1))
    driver.play(moves_to_win(driver.game)[0])
    for _ in range(40):
        driver.press(*keys)
        driver.frame(ms=150)
    assert (run_of(driver).field, len(run_of(driver).offers)) == (1, 3)


def test_clicking_on_and_on_in_one_place_chooses_nothing(start):
    driver = start()
    take_up(driver, run_at(1, 0))
    for name in run_of(driver).offers[0].capitalize(), "Take it":
        driver.game_window.show_map()
        for _ in range(12):
            driver.push(name)
            driver.frame(ms=150)
    assert run_of(driver).field == 1


def test_a_death_is_explained_with_the_clock_stopped_and_hammering_makes_no_move(start):
    driver = set_out(start)
    lose_a_life(driver)
    run, record = run_of(driver), run_of(driver).dumps()
    for _ in range(30):
        driver.press("space", "left")
        driver.frame(ms=100)
    driver.wait(4000)
    assert (run.dumps(), driver.game.status) == (record, "lost")
    assert (driver.status[:25], driver.status[-13:]) == ("A ghost stepped on to you", "2 lives left.")
    assert "Show mines" not in [entry.text for entry in driver.window.menu_entries()]
    driver.press("space", "space")
    assert (driver.game, run.game.ask.moves_made()) == (run.game, Expedition.loads(record).game.ask.moves_made())
    assert "frozen for 2 moves" in driver.status


def test_a_mine_is_explained_by_its_numbers_and_a_double_click_on_go_on_presses_nothing_else(start):
    driver = set_out(start, run_codes.encode(7, edition=1), touch=True)
    game, rows = driver.game, driver.game.ask.picture_with_mines().split()
    while not (mines := [way for way in WAYS if rows[game.player[1] + way[1]][game.player[0] + way[0]] == "*"]):
        driver.play(walker.choose(game)[0])
    driver.play(f"step {WAYS[mines[0]]}")
    driver.wait(2000)
    assert driver.status.startswith("You lost a life: the ringed cell was a mine.")
    x, y = driver.gadget("Go on")
    for _ in range(2):
        driver.click_at((x - 10, y))
    assert (driver.game, game.aided, game.ask.is_shown_mine(ahead(game.player, mines[0]))) == (game, False, True)


def test_quitting_takes_back_no_death_and_a_start_goes_back_to_the_run(start):
    driver = set_out(start)
    lose_a_life(driver)
    driver.kill()
    driver = start()
    assert (type(driver.window), run_of(driver).lives, driver.session.paused) == (FieldWindow, 2, True)


def test_a_start_goes_back_to_the_choice_of_a_reward(start):
    driver = set_out(start)
    play_on(driver)
    offers = run_of(driver).offers
    driver = start()
    driver.wait(600)
    take_second_reward(driver, "mouse")
    assert run_of(driver).chosen == [offers[1]]


@pytest.mark.parametrize(("place", "warned"), [("Moor", True), ("Lake", False)])
def test_a_card_warns_of_storms_that_come_more_often_than_most(start, place, warned):
    driver, run = start(), run_at(1, 0)
    run.fork = tuple(leg._replace(place=place) for leg in run.fork)
    take_up(driver, run)
    card = next(gadget for gadget in driver.window.gadgets if isinstance(gadget, Card))
    band = card.rect.moved(driver.window.work.x + 3, driver.window.work.y + 42)
    assert (driver.screen().getpixel((band.x, band.y)) == RED) == warned


def test_a_lost_run_enters_the_table_under_a_name_and_its_code_only_once(start):
    for named in True, False:
        driver = set_out(start)
        for _ in range(3):
            lose_a_life(driver)
            driver.wait(2000)
            driver.press("return")
            driver.wait(600)
        assert isinstance(driver.window, NameBox) == named
        if named:
            assert "The expedition ended in" in " ".join(driver.window.spoken())
            driver.window.name.fill("")
            driver.type("Ada")
            driver.press("return")
            score = run_of(driver).score
        driver.push("Scores")
        assert [(each.name, each.score, each.field) for each in driver.window.table.results] == [("Ada", score, 1)]


def test_each_finished_field_can_be_reviewed_but_not_the_one_in_hand(start):
    driver = start()
    take_up(driver, run_at(6, 5))
    driver.press("tab")
    driver.push(run_of(driver).place)
    assert isinstance(driver.window, MapWindow)
    driver.push(run_of(driver).legs[4].place)
    assert isinstance(driver.window, ReviewWindow)
    driver.wait_until(lambda: driver.game.status == "won", ms=900)
    assert driver.game.dumps() == run_of(driver).games[4].dumps()


@pytest.mark.parametrize("way", ["flag", "box", "pasted in the box", "paste"])
def test_a_code_is_taken_wherever_codes_are(start, way):
    driver = start("--code", *f"Try {CODE.lower()} now".split()) if way == "flag" else start()
    if way == "paste":
        driver.paste(f"https://example.org/?code={CODE}")
    elif way != "flag":
        driver.press("n")
        driver.window.code.fill(CODE) if way == "box" else driver.window.key(Key(PASTE, f"Try {CODE}!"))
        driver.push("Play")
    assert (type(driver.window), run_of(driver).dumps()) == (MapWindow, Expedition(7).dumps())


def test_the_icon_goes_on_with_a_run_and_another_code_asks_first(start):
    driver = set_out(start)
    driver.press("space")
    driver.push("Storm")
    driver.push("Expedition")
    run = run_of(driver)
    assert (driver.game, run.seed) == (run.game, 7)
    driver.choose("Share", "Game code")
    assert any(CODE in getattr(gadget, "lines", ()) for gadget in driver.window.gadgets)
    driver = start("--code", run_codes.encode(8))
    driver.press("n")
    assert run_of(driver).seed == 7
    driver.paste(run_codes.encode(8))
    driver.press(pyxel.KEY_Y)
    assert run_of(driver).seed == 8


def test_a_damaged_save_is_told_of_and_kept(start, home):
    set_out(start).press("space")
    start("--preset", "breeze").store.flush()
    damaged = (home / "expedition.json").read_text().replace('"lives": 3', '"lives": 9')
    (home / "expedition.json").write_text(damaged)
    driver = start()
    driver.press("e")
    assert "Field 1 is at fault." in driver.message
    assert (home / "expedition.json.aside-1").read_text() == damaged


@pytest.mark.parametrize("flags", [("--preset", "gale"), ("--daily",), ("--code", CODE), ("--seed", "-1")])
def test_the_flag_refuses_what_does_not_go_with_it(start, capsys, flags):
    with pytest.raises(SystemExit):
        start("--expedition", *flags)
    assert capsys.readouterr().err.startswith(("stormsweeper: --expedition goes", "stormsweeper: The seed must"))


@pytest.mark.parametrize(("mode", "zoom"), [("320x256", 2), ("512x352", 3), ("640x360", 3)])
def test_the_last_field_is_shown_as_large_as_any_other_board_of_its_size(start, mode, zoom):
    driver = start("--mode", mode)
    take_up(driver, run_at(7, edition=1))
    assert (driver.scene.projection.zoom, driver.view.overflows) == (zoom, False)


@pytest.mark.parametrize(
    ("edition", "field", "says"), [(1, 2, False), (1, 3, True), (1, 4, False), (2, 1, True), (2, 2, False)]
)
def test_the_first_field_with_detonating_says_how(start, edition, field, says):
    driver = start()
    take_up(driver, run_at(field, edition=edition))
    driver.frame()
    assert ("Right-click" in " ".join(driver.game_window.display.status.lines)) == says


def test_a_code_of_the_first_edition_plays_that_and_retry_keeps_to_it(start):
    driver = set_out(start, run_codes.encode(7, edition=1))
    assert run_of(driver).dumps() == Expedition(7, edition=1).dumps()
    driver.press("space")
    driver.choose("New game", "Retry board")
    driver.press("y")
    assert (run_of(driver).edition, run_of(driver).started) == (1, False)


def test_a_field_and_its_review_have_the_turf_of_their_place(start):
    driver = start()
    take_up(driver, run_at(7, 0))
    while driver.desktop.modal:
        driver.press("escape")
    driver.wait(600)
    assert driver.scene.turf == TURFS["Summit"] != TURFS["Meadow"]
    driver.push("Summit")
    assert (type(driver.window), driver.scene.turf) == (ReviewWindow, TURFS["Summit"])


def test_help_opens_at_the_expedition_while_one_is_on_the_screen(start):
    driver = set_out(start)
    driver.push("Help")
    page = driver.window.page
    assert next(block for block in page.blocks if block.top >= page.offset[1]).lines == ["Expedition"]


def test_the_status_says_when_a_ghost_is_in_reach(start):
    driver = start()
    take_up(driver, run_at(1, 1))
    assert "A ghost is in reach" in driver.status


def test_pointing_at_a_perk_says_what_it_does_even_straight_from_a_preview(start):
    driver = start()
    perk = take_up(driver, run_at(3, 1)).playable.perks[0]
    driver.move(driver.pixel_of(driver.game.ghosts[0].cell))
    assert driver.status == driver.view.preview.words
    badge = next(gadget for gadget in driver.window.gadgets if gadget.help.startswith(perk.capitalize()))
    driver.move(driver.gadget(badge))
    driver.frame(2)
    assert badge.help in driver.status
