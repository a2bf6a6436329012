"""Making provable moves through the real loop, with each kind of input."""

from game.logic.moves import DIRECTIONS, ahead

from .bots.prover import provable_moves
from .driver import LEFT, RIGHT


def next_move(game):
    """Detonating comes first, since a storm takes back whatever is left round a mine."""
    return min(provable_moves(game), key=lambda plan: (len(plan), not plan[0].startswith("detonate")))[0]


def _target(game, move):
    verb, *rest = move.split()
    return verb, ahead(game.player, DIRECTIONS[rest[0]]) if verb == "step" else (int(rest[0]), int(rest[1]))


def _bring_into_view(driver, cell):
    view = driver.view
    if driver.window.display.balloon.lines and not view.shows(cell):
        driver.push(driver.window.display.balloon)
    while not view.shows(cell):
        x, y = driver.pixel_of(cell)
        driver.drag((125, 100), (125 + max(-110, min(125 - x, 110)), 100 + max(-80, min(100 - y, 80))))


def by_mouse(driver, move):
    if move == "recheck":
        return driver.push("Re-check")
    verb, cell = _target(driver.game, move)
    _bring_into_view(driver, cell)
    return driver.click(cell, RIGHT if verb == "detonate" else LEFT)


def by_touch(driver, move):
    if move == "recheck":
        return driver.push("Re-check")
    verb, cell = _target(driver.game, move)
    _bring_into_view(driver, cell)
    driver.click(cell)
    return driver.push(verb.title()) if driver.controls.guard.aim else None


def _by_buttons(driver, move, press, clear, recheck):
    if move == "recheck":
        return press(recheck)
    verb, (x, y) = _target(driver.game, move)
    if not driver.game.player and not any(cursor.cell == driver.controls.cursor for cursor in driver.view.cursors):
        press("up")  # it only reappears
    from_x, from_y = driver.game.player or driver.controls.cursor
    arrows = ["right"] * (x - from_x) + ["left"] * (from_x - x) + ["down"] * (y - from_y) + ["up"] * (from_y - y)
    if driver.game.player:
        return press(*["x"] * (verb == "detonate"), *arrows)
    return press(*arrows, "x" if verb == "detonate" else clear)


def by_keyboard(driver, move):
    _by_buttons(driver, move, driver.press, "space", "r")


def by_gamepad(driver, move):
    _by_buttons(driver, move, driver.pad, "a", "b")


def play(driver, by=by_mouse, moves=1000):
    """Like a careful player, it starts nothing when a storm is about to break."""
    game = driver.game
    for _ in range(moves):
        if game.status != "playing":
            break
        driver.wait_until(lambda: not game.rules.storm_seconds or game.weather.storm_in > 1400)
        stale = not game.player and "~" in game.picture()
        by(driver, "recheck" if stale else next_move(game))
    return game
