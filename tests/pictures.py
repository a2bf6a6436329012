"""Remakes docs/pictures from real play: `python -m tests.pictures`."""

import tempfile
from pathlib import Path

import pyxel
from PIL import Image, ImageDraw

from . import moves
from .bots import walker
from .driver import Driver
from .ui import tour_daily, tour_expedition

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SHOT_MS = 60
BANK_HEIGHT = 256


def doubled(image):
    return image.resize((image.width * 2, image.height * 2), Image.Resampling.NEAREST)


class Filming(Driver):
    """Its pointer travels, as a hand's would."""

    def __init__(self, *arguments):
        self.shots = []
        super().__init__(*arguments)

    def frame(self, count=1, ms=20):
        for _ in range(count * ms // 20):
            super().frame(ms=20)
            if self.time.ms % SHOT_MS == 0:
                self.shots.append(self.screen())

    def move(self, pixel):
        x, y = pyxel.mouse_x, pyxel.mouse_y
        for step in range(1, 16):
            super().move((x + (pixel[0] - x) * step // 15, y + (pixel[1] - y) * step // 15))


def film(home):
    with Filming(home, "--preset", "breeze", "--storm", 7, "--seed", 5) as driver:
        moves.play(driver)
        driver.wait(2400)
    first, *rest = driver.shots[2:]
    first.save(PICTURES / "play.gif", save_all=True, append_images=rest, duration=SHOT_MS, loop=0)


def screenshot(home):
    with Driver(home, "--preset", "haunted-gale", "--seed", 2) as driver:
        driver.press("return")
        while driver.game.position.moves < 20 or any(ghost.frozen for ghost in driver.game.ghosts):
            driver.play(walker.choose(driver.game)[0])
            driver.frame(2, ms=250)
        doubled(driver.screen()).save(PICTURES / "haunted.png")


def desktop(home):
    """After a win, so that it has a medal to show."""
    with Driver(home, "--preset", "gale", "--seed", 3) as driver:
        while driver.game.status == "playing":
            driver.wait_until(lambda: not driver.scene.storming)
            driver.controls.recheck() if "~" in driver.game.picture() else None
            driver.play(moves.next_move(driver.game))
            driver.frame(2, ms=250)
        driver.wait(3000)
        driver.back_to_game()
        driver.wait_until(lambda: driver.window.ending.review.done, ms=0)
        driver.frame()
        doubled(driver.screen()).save(PICTURES / "won.png")
        driver.go_home()
        driver.wait(500)
        doubled(driver.screen()).save(PICTURES / "desktop.png")


def flock(home):
    with Driver(home, "--preset", "pasture", "--seed", 2) as driver:
        driver.back_to_game()
        for _ in range(2):
            driver.play(driver.game.ask.shepherds_move())
        driver.wait(4000)
        doubled(driver.screen()).save(PICTURES / "flock.png")


def rewards(home):
    with Driver(home) as driver:
        tour_expedition.take_up(driver, tour_expedition.run_at(4, moves_short=0))
        driver.press("1")
        doubled(driver.screen()).save(PICTURES / "expedition.png")


def review(home):
    with Driver(home, "--preset", "breeze", "--seed", 3) as driver:
        for sight in tour_daily.tour(driver):
            if sight == "review hard_step":
                doubled(driver.screen()).save(PICTURES / "review.png")


def bank(number):
    """An image bank, with rulers."""
    sheet = Image.frombytes("P", (256, 256), bytes(pyxel.images[number].data_ptr()))
    sheet.putpalette(b"".join(colour.to_bytes(3) for colour in pyxel.colors))
    page = Image.new("RGB", (256 * 3 + 30, BANK_HEIGHT * 3 + 16), "white")
    page.paste(sheet.resize((256 * 3, BANK_HEIGHT * 3), Image.Resampling.NEAREST), (30, 16))
    pen = ImageDraw.Draw(page)
    for x in range(0, 256, 16):
        pen.text((30 + 3 * x, 2), str(x), "black")
    for y in range(0, BANK_HEIGHT, 8):
        pen.text((4, 16 + 3 * y), str(y), "black")
    page.save(PICTURES / f"bank-{number}.png")


if __name__ == "__main__":
    for make in film, screenshot, desktop, flock, rewards, review:
        with tempfile.TemporaryDirectory() as folder:
            make(folder)
    for number in range(3):
        bank(number)
