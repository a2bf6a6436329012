"""What the board shows, judged by its pixels."""

from dataclasses import replace

import pytest

from game.logic import Game, preset
from game.logic.dealing import fair
from game.ui.art.atlas import BOOMS, CHIMES
from game.ui.board.tiles import GRASS, SIDES, Threat, tile
from game.wimp.colours import BLACK, NAVY, OLIVE, RED, SKY, WHITE, YELLOW

from ...driver import RIGHT
from ...layouts import MEADOW, field, walk


def pixels(driver, cell):
    (x, y), half = driver.pixel_of(cell), driver.scene.projection.size // 2
    return driver.screen().crop((x - half, y - half, x + half, y + half)).tobytes()


def struck_low(game):
    return [y > 7 for _, y in game.ask.lightning_at_start()] == [True]


def ones(game):
    rows = game.picture().splitlines()
    return {(x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol == "1"}


def test_threatened_ground_is_marked_clear_of_its_digit_and_more_strongly_in_the_warning(start):
    driver = start("--preset", "gale", "--seed", 1)
    driver.press("h")
    driver.scene.explain(None)
    driver.frame()
    threatened, in_lee = (
        min(ones(driver.game) & driver.game.threatened),
        min(ones(driver.game) - driver.game.threatened),
    )
    plain, calm = pixels(driver, in_lee), pixels(driver, threatened)
    driver.wait_until(lambda: driver.scene.warning)
    image = driver.scene.ground.image
    x, y, size, _ = driver.view.cell_rect(threatened)
    warned = bytes(image.pget(x + across, y + down) for down in range(size) for across in range(size))
    assert plain.count(NAVY) == warned.count(NAVY) == calm.count(NAVY)
    assert plain.count(WHITE) == 0 < warned.count(WHITE) < calm.count(WHITE)


@pytest.mark.parametrize("zoom", [1, 2, 3])
def test_the_winds_mark_lies_on_the_upwind_side_and_the_warning_leaves_every_digit_whole(start, zoom):
    start()

    def places(colour, *arguments, **options):
        image = tile(*arguments, **options)
        return [(x, y) for x in range(8 * zoom) for y in range(8 * zoom) if image.pget(x, y) == colour]

    for dx, dy in SIDES:
        arrows = places(SKY, "0", zoom, threat=Threat((dx, dy), urgent=False))
        assert arrows and all((x - 4 * zoom) * dx + (y - 4 * zoom) * dy <= -2 * zoom for x, y in arrows)
        for digit, ink in zip("3456", (BLACK, OLIVE, BLACK, BLACK), strict=True):
            warned = places(ink, digit, zoom, threat=Threat((dx, dy), urgent=True))
            assert len(warned) == len(places(ink, digit, zoom)) > 0


@pytest.mark.parametrize("seed", range(4))
def test_the_ground_goes_during_the_storm_and_just_the_white_ground(start, seed):
    driver = start("--preset", "breeze", "--storm", 3, "--seed", seed)
    driver.press("h")
    threatened, clear = driver.game.threatened, ones(driver.game)
    driver.wait_until(lambda: driver.game.storming)
    image = driver.scene.ground.image

    def gone():
        middles = {cell: image.pget(*driver.view.cell_rect(cell).centre) for cell in clear | threatened}
        return {cell for cell, colour in middles.items() if colour in GRASS}

    assert gone() == set()
    driver.wait(1300)
    assert (driver.game.storming, gone()) == (True, threatened)


def test_a_figure_does_not_hide_its_cell(start):
    driver, seen = start(), set()
    for cell in (2, 9), (5, 5), (0, 11):  # a 1, a 0 and a covered cell
        driver.set_up(walk(MEADOW.replace("@", ".").replace("$", "@"), [(cell, 9)]))
        size = driver.scene.projection.size
        seen.add((driver.game.picture().splitlines()[cell[1]][cell[0]], pixels(driver, cell)[-size * size // 2 :]))
    assert ({symbol for symbol, _ in seen}, len({look for _, look in seen})) == (set("01#"), 3)


@pytest.mark.parametrize("size", [11, 16])
def test_a_walker_on_a_crater_has_a_tag_that_one_on_empty_ground_lacks(start, size):
    driver = start()
    rows = [row.ljust(size, "#") for row in ("#", "#", "###*", "###@", *["#"] * (size - 6), *["*" * size] * 2)]
    driver.set_up(walk("\n".join(rows), name="haunted-gale"))
    for move in "detonate 3 2", "step up":
        assert driver.play(move)
    driver.wait(1000)
    on_crater = pixels(driver, (3, 2))
    assert driver.play("step down")
    driver.wait(1000)
    assert driver.game.ask.number_at((3, 3)) == 0
    assert on_crater.count(RED) < pixels(driver, (3, 3)).count(RED)  # the tag covers some of the red coat


@pytest.mark.parametrize("flashes", [True, False])
def test_lightning_draws_its_bolt_only_with_flashes_on(start, monkeypatch, flashes):
    monkeypatch.setattr(fair, "work_budget", lambda rules: 0)
    driver = start()
    driver.scene.choices.flashes = flashes
    rules = replace(preset("storm-medium"), width=12, height=12, mines=36)
    driver.set_up(next(game for seed in range(999) if struck_low(game := Game(rules, seed))))
    x, y = driver.pixel_of(driver.game.ask.lightning_at_start()[0])
    far_above = driver.screen().crop((x - 60, 13, x + 60, max(14, y - 70))).tobytes()
    assert (y > 100, YELLOW in far_above) == (True, flashes)


def test_the_sound_of_a_detonation_varies_and_climbs_through_a_quick_run(start):
    driver = start()
    driver.set_up(field("*#*#*#*#*#*#\n" + "############\n" * 3))
    for x in 0, 2, 4, 6:
        driver.click((x, 0), RIGHT)
    driver.wait(4000)
    driver.click((8, 0), RIGHT)
    assert [sound for sound in driver.sounds if sound in CHIMES] == [*CHIMES[:4], CHIMES[0]]
    assert {sound for sound in driver.sounds if sound in BOOMS} == set(BOOMS)
