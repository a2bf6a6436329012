"""Playing a puzzle through its window."""


def band(driver):
    return " ".join(driver.game_window.band.lines)


def solve(driver, moves=None):
    """By those moves, or by the stored solution."""
    for move in moves or driver.session.playable.puzzle.solution:
        driver.play(move)
        driver.frame()
        driver.wait_until(lambda: not driver.scene.storming, ms=500)
    driver.frame(2, ms=500)
