"""A press does exactly what the screen showed that it would do, or nothing: under any input, on the real loop."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import pytest
import pyxel

from game.logic import Game, preset
from game.logic.moves import DIRECTIONS, ahead
from game.wimp.gadgets import PushButton
from game.wimp.geometry import Screen

from ...driver import LEFT, PHONES, RIGHT

ARROWS = {getattr(pyxel, f"KEY_{name.upper()}"): way for name, way in DIRECTIONS.items()}
TOOL_KEYS = {pyxel.KEY_SPACE: "clear", pyxel.KEY_X: "detonate", pyxel.KEY_Q: "query"}
OTHER_KEYS = pyxel.KEY_H, pyxel.KEY_P, pyxel.KEY_U, pyxel.KEY_M, pyxel.KEY_ESCAPE, pyxel.KEY_R, pyxel.KEY_C
TOOLS = {"Clear": "clear", "Step": "clear", "Detonate": "detonate", "Query": "query"}


class Shown(NamedTuple):
    """What the last frame drew, read from what it was drawn from."""

    cursors: list
    tool: str | None  # the lit button
    armed: str | None  # as the status lines say


class Hand:
    """Makes random input, and works out from the screen alone which moves on covered cells it has asked for."""

    def __init__(self, driver, seed):
        self.driver, self.random = driver, Random(seed)
        self.allowed, self.made = set(), 0
        self.warned = False  # as the status lines said when the press began

    def shown(self):
        driver = self.driver
        lit = [name for name, button in self.buttons().items() if name in TOOLS and button._chosen()]
        armed = next((tool for tool in ("detonate", "query") if f"will now {tool}" in driver.status), None)
        in_view = [cursor for cursor in driver.view.cursors if driver.view.shows(cursor.cell)]
        assert driver.game.player or len(driver.view.cursors) <= 1
        self.warned = "Press again" in driver.status
        return Shown(in_view, TOOLS[lit[0]] if lit else None, armed)

    def buttons(self):
        gadgets = self.driver.window.gadgets
        return {each.help.split()[0].strip(":"): each for each in gadgets if isinstance(each, PushButton) and each.help}

    def watch(self, game):
        """Clear ground is safe whatever is done to it, so only moves on covered cells are judged."""
        play = game.play

        def judged(move):
            verb, *rest = move.split()
            if verb in ("clear", "detonate", "query", "step"):
                cell = ahead(game.player, DIRECTIONS[rest[0]]) if verb == "step" else (int(rest[0]), int(rest[1]))
                if game.ask.is_covered(cell):
                    assert ("clear" if verb == "step" else verb, cell) in self.allowed, (move, self.allowed)
                    if verb in ("clear", "step") and game.picture().split()[cell[1]][cell[0]] == "?":
                        assert self.warned
                    self.allowed, self.made = set(), self.made + 1
            return play(move)

        game.play = judged

    def act(self):
        self.allowed = set()
        self.random.choice([self.click] * 5 + [self.key] * 4 + [self.button] * 3 + [self.disturb] * 2)()
        stood = None
        while stood != self.driver.game.player:  # a walk goes on, and may end with the move that was asked for
            stood = self.driver.game.player
            self.driver.frame(ms=0)

    def click(self):
        driver, game, random = self.driver, self.driver.game, self.random
        near = game.player or (random.randrange(game.rules.width), random.randrange(game.rules.height))
        cell = ahead(near, (random.randint(-1, 1), random.randint(-1, 1)))
        if not (
            game.ask.on_board(cell)
            and driver.view.rect.contains(driver.view.cell_rect(cell).moved(*driver.view.origin))
        ):
            return
        (x, y), button = driver.pixel_of(cell), LEFT if driver.desktop.touch else random.choice([LEFT, LEFT, RIGHT])
        driver.move((x, y))
        shown = self.shown()
        right = "detonate" if game.rules.detonating else "query"
        tool = right if button == RIGHT else shown.armed or shown.tool
        in_view, aims = driver.view.shows(cell), driver.desktop.touch
        driver.hold(button)
        slow, disturbed = (roll := random.random()) < 0.4, roll < 0.3
        if slow:
            self.disturb() if disturbed else driver.wait(200)
            driver.move((x + random.randint(-30, 30), y + random.randint(-30, 30)))
        self.allowed = {(tool, cell)} if in_view else set()
        driver.hold(button, False)
        if aims and in_view and not disturbed:
            assert driver.controls.guard.aim in (None, cell), "an older aim still stands"
        if not slow and random.random() < 0.2:  # a double click, meant for the same cell
            self.shown()
            self.allowed = {(each, cell) for each in (tool, shown.tool)} if in_view else set()
            driver.press(button)

    def key(self):
        driver, game, shown = self.driver, self.driver.game, self.shown()
        key = self.random.choice([*ARROWS, *ARROWS, *TOOL_KEYS, *TOOL_KEYS])
        if game.player and key in ARROWS:
            self.allowed = {(shown.armed or "clear", ahead(game.player, driver.scene.projection.on_board(ARROWS[key])))}
        elif not game.player and key in TOOL_KEYS:
            self.allowed = {(TOOL_KEYS[key], cursor.cell) for cursor in shown.cursors}
        driver.press(key)

    def button(self):
        driver, buttons = self.driver, self.buttons()
        name = self.random.choice(
            [name for name in buttons if name in (*TOOLS, "Hint", "Pause", "Undo", "Wait")] or [None]
        )
        if name and not driver.desktop.menu:
            driver.move(driver.gadget(buttons[name]))
            driver.hold(LEFT)
            self.allowed = {(TOOLS.get(name), cursor.cell) for cursor in self.shown().cursors if cursor.tool is None}
            driver.hold(LEFT, False)

    def disturb(self):
        driver, roll = self.driver, self.random.random()
        self.allowed = set()
        if roll < 0.5:
            driver.press(self.random.choice(OTHER_KEYS))
        elif roll < 0.7:
            pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, self.random.choice([-4, 4]))
            driver.frame()
        else:
            driver.wait(self.random.choice([100, 500, 2000]))


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
@pytest.mark.parametrize(
    "rules",
    [
        replace(preset("gale"), storm_seconds=6),
        replace(preset("hurricane"), storm_seconds=6),
        replace(preset("breeze"), width=40, height=40, mines=300, storm_seconds=6),
        replace(preset("ghost-easy"), mines=48, ghosts=0),
        replace(preset("haunted-gale"), width=30, height=30, mines=220, ghosts=0, storm_seconds=6),
    ],
    ids=["gale", "turned", "panning", "ghost", "haunted"],
)
def test_every_move_is_the_one_that_the_frame_before_showed(start, rules, touch):
    driver = start(touch=touch, screen=PHONES["short"] if touch else Screen(320, 256), autosaving=False)
    hand = Hand(driver, seed=1)
    for seed in range(3):
        driver.set_up(Game(rules, seed))
        hand.watch(driver.game)
        window = driver.window
        for _ in range(280):
            if driver.game.status == "lost":
                driver.press("u")
            if driver.desktop.menu or driver.status.startswith("Paused"):
                hand.act() if not driver.desktop.menu else None
                driver.press("escape")
            if driver.game.status != "playing" or driver.window is not window:
                continue
            hand.act()
    assert hand.made >= 15
