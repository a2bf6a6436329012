"""The daily board and the review, in Chromium."""

from datetime import datetime, timedelta, timezone

from .tab import UPRIGHT

# Wins the game in front, with no time passing but a second for each move.
WIN = """
from game.logic import deduce
playing = shell.foremost.current
while playing.game.status == "playing":
    game = playing.game
    if stale := game.ask.first_stale_cell():
        playing.play("clear %d %d" % stale)
    elif not game.storming:
        found = deduce(game.picture(), game.mines_left)
        playing.play("detonate %d %d" % min(found.mines) if found.mines else "clear %d %d" % min(found.safe))
    playing.advance(1000)
"""


def test_a_daily_is_played_reviewed_and_sent_to_a_friend_a_day_behind(site, visit, chromium):
    phone = {"viewport": dict(zip(("width", "height"), UPRIGHT, strict=True)), "has_touch": True, "is_mobile": True}
    with (
        chromium.new_context(
            timezone_id="Etc/GMT-14", permissions=["clipboard-read", "clipboard-write"], **phone
        ) as east,
        chromium.new_context(timezone_id="Etc/GMT+10") as west,
    ):
        tab = visit(within=east)
        tab.push("Daily")
        today = datetime.now(timezone(timedelta(hours=14))).date()
        assert tab.ask("str(desktop.front.board.day)") == str(today)
        tab.run(WIN)
        tab.wait_until("type(desktop.front).__name__ == 'NameBox'")
        tab.push("OK")
        tab.frames(30)
        tab.push("Share")
        tab.push("Copy")
        line, ms = tab.page.evaluate("navigator.clipboard.readText()"), tab.ask("playing.game.elapsed_ms")
        tab.push("Close")
        tab.frames(30)
        tab.push("Review")
        tab.click_at(*tab.ask("middle(desktop.front.timeline, desktop.front)"))
        assert abs(tab.ask("desktop.front.viewer.moment.ms") - ms / 2) < ms / 20

        friend = visit(line.partition(f"{site.url}index.html")[2], within=west)
        sent = friend.ask("[str(desktop.front.board.day), desktop.front.current.to_beat_ms]")
        assert sent == [str(today), ms // 100 * 100]
