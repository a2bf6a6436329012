"""Random keys, clicks, drags and typing against the real loop."""

from collections import Counter
from random import Random

import pyxel

from game.logic.codes import game_codes
from game.logic.levels import PRESETS

from .driver import LEFT, MIDDLE, RIGHT
from .logic.strategies import some_move

_NAMES = "UP DOWN LEFT RIGHT SPACE RETURN ESCAPE TAB BACKSPACE DELETE F1 SHIFT PAGEDOWN END"
KEYS = [getattr(pyxel, f"KEY_{name}") for name in (*_NAMES.split(), *"XQRWSZCUHPNYMLDEV2")]
KEYS += range(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_BACK + 1)  # all four with Back would restart Pyxel
KEYS.remove(pyxel.GAMEPAD1_BUTTON_BACK)
KEYS += range(pyxel.GAMEPAD1_BUTTON_START, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT + 1)


def rampage(driver, seed, frames, seen=None, after_each=lambda: None):
    """Returns how many frames it spent in each game, window and kind of weather."""
    random, seen, held = Random(seed), Counter() if seen is None else seen, {}
    driver.most_undrawn = 0
    for frame in range(frames):
        if frame % 200 == 0:  # left to itself, it would seldom get out of the boxes
            driver.desktop.windows.clear()
            driver.paste(game_codes.encode(PRESETS[random.choice(list(PRESETS))], random.randrange(10**6)))
            driver.desktop.open(driver.game_window)
            driver.set(pyxel.KEY_Y, driver.desktop.modal)
            held[pyxel.KEY_Y] = frame + 1
        for key in [key for key, until in held.items() if until <= frame]:
            driver.set(key, False)
            del held[key]
        roll = random.random()
        if roll < 0.3:
            key = random.choice([random.choice(KEYS)] * 6 + [LEFT] * 6 + [RIGHT, MIDDLE])
            driver.set(key, True)
            held[key] = frame + random.choice([1, 1, 1, 3, 25])
        elif roll < 0.45:
            pyxel.set_mouse_pos(*(random.randrange(-10, side + 10) for side in driver.desktop.screen[:2]))
        elif roll < 0.48:
            pyxel.set_input_text("".join(random.choices("0123456789aZ -é²\t😀", k=random.randint(1, 4))))
        elif roll < 0.5:
            pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, random.randint(-3, 3))
        elif roll < 0.7 and hasattr(driver.window, "play"):  # sound moves, so that games get somewhere
            driver.play(some_move(driver.game, random))
        driver.frame(ms=random.choice([17] * 6 + [400] * 3 + [900] * 2) if roll < 0.999 else 5000)
        after_each()
        seen.update([driver.game.rules.kind, driver.game.status, type(driver.window).__name__])
        seen["storming"] += driver.game.storming
    return seen
