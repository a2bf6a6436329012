"""The daily board, its calendar, the review and the pages of Scores, for the tour."""

from datetime import date, timedelta
from unittest.mock import patch

from game.logic import Game
from game.logic.codes import game_codes
from game.logic.kinds import Kind
from game.player.daily import Daily
from game.player.review.mark_kinds import MarkKind
from game.ui.dialogues.game_boxes import NameBox

from .. import moves
from ..bots import thinker
from ..player.sessions import hold

TODAY = date(2027, 3, 17)


def finish(current, ms_a_move=1000, *, lose_after=None):
    """Play a game of Stormsweeper to its end, with no screen."""
    game, made = current.game, 0
    while game.status == "playing":
        if game.storming:
            current.advance(100)
        elif stale := game.ask.first_stale_cell():
            current.play("clear {} {}".format(*stale))
        elif made == lose_after:
            y, row = next((y, row) for y, row in enumerate(game.ask.picture_with_mines().split()) if "*" in row)
            current.play(f"clear {row.index('*')} {y}")
        else:
            verb, (x, y) = min(thinker.by_one_number(game) or thinker.by_any_proof(game))
            current.play(f"{verb} {x} {y}")
            current.advance(ms_a_move)
            made += 1


def play_day(driver, day, *, on=None, **how):
    board = Daily(Kind.STORM, day)
    with patch("game.player.daily.today", lambda: on or day):
        finish(hold(driver.profile, Game(*board.deal), board.save_name, board.filing), **how)


def tour(driver):
    """Yields the name of each sight while it is on the screen."""
    for days, how in {
        9: {"ms_a_move": 3000},
        7: {"ms_a_move": 2000, "on": TODAY},
        3: {"lose_after": 9},
        2: {"ms_a_move": 2400},
        1: {"ms_a_move": 1500},
    }.items():
        play_day(driver, TODAY - timedelta(days), **how)
    with patch("game.player.daily.today", lambda: TODAY):
        yield from _daily(driver)
        yield from _review(driver)
        driver.wait(400)
        driver.choose("Scores")
        for page in "Table", "Graph", "Recent":
            driver.frame()
            driver.push(page)
            yield f"scores {page.lower()}"
    driver.back_to_game()
    driver.choose("Leave daily")
    driver.wait(400)


def _daily(driver):
    driver.paste(f"?code={game_codes.encode(*Daily(Kind.STORM, TODAY).deal)}&time=143.4")
    driver.frame(2)
    yield "daily"
    game = driver.game
    driver.play(moves.next_move(game))
    driver.wait(6000)
    while game.status == "playing":
        driver.wait_until(lambda: not game.storming)
        driver.controls.recheck() if "~" in game.picture() else driver.play(moves.next_move(game))
        driver.frame(3, 400)
    yield "medal"
    driver.wait_until(lambda: isinstance(driver.window, NameBox))
    driver.press("return")
    driver.wait_until(lambda: driver.window.ending.review.done)
    yield "daily won"
    driver.push("Share")
    yield "share"
    driver.press("escape")
    driver.wait(400)
    driver.push("Days")
    driver.frame()
    yield "calendar"
    driver.press("escape")
    driver.wait(400)


def _review(driver):
    driver.push("Review")
    driver.frame(2)
    yield "review"
    viewer = driver.window.viewer
    for kind in MarkKind.HARD_STEP, MarkKind.STORM:
        while not viewer.mark or viewer.mark.kind is not kind:
            driver.push("Later")
        yield f"review {kind.name.lower()}"
    driver.press("escape")
