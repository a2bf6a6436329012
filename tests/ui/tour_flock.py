"""Flock, for the tour."""


def rescue(driver, until=lambda game: False):
    """By the shepherd's moves, with no storm watched."""
    game = driver.game
    while game.status == "playing" and not until(game):
        assert driver.play(game.ask.shepherds_move())
        driver.scene.skip_storm()
        driver.frame(ms=500)


def tour(driver):
    driver.back_to_game()
    driver.deal("fell", 0)
    yield "flock story"
    driver.back_to_game()
    rescue(driver, until=lambda game: any(sheep.status == "saved" for sheep in game.sheep))
    driver.frame(4, ms=900)
    yield "flock"
    rescue(driver)
    driver.frame(4, ms=900)
    driver.back_to_game()
    yield "flock won"
    driver.press("v")
    yield "flock review"
    driver.back_to_game()
