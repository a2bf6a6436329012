"""The daily board, its calendar, and the end of a game."""

from datetime import timedelta
from unittest.mock import patch

import pytest

from game.logic import Game, preset
from game.logic.codes import game_codes
from game.logic.kinds import Kind
from game.player import daily
from game.player.daily import Daily
from game.player.standing import Standing
from game.ui.dialogues.game_boxes import NameBox
from game.ui.ways.daily.calendar_window import CalendarWindow

from ... import moves
from ...driver import PHONES
from ..tour_daily import TODAY, finish, play_day

CODE = game_codes.encode(*Daily(Kind.STORM, TODAY).deal)


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    def set_today(days=0):
        monkeypatch.setattr(daily, "today", lambda: TODAY + timedelta(days))

    set_today()
    return set_today


def win(driver, seconds, *first):
    """A board of Breeze, with its last move made at the controls. Returns whether it was celebrated."""
    current = driver.session
    for move in first:
        current.play(move)
    while driver.game.status == "playing":
        while stale := driver.game.ask.first_stale_cell():
            current.play("clear {} {}".format(*stale))
        if driver.game.mines_left == 1 and driver.game.elapsed_ms < 1000 * seconds:
            current.advance(1000 * seconds - driver.game.elapsed_ms)
        elif driver.game.mines_left == 1:
            driver.play(moves.next_move(driver.game))
        else:
            current.play(moves.next_move(driver.game))
    driver.frame()
    return driver.scene.finale.running


def open_today(driver):
    driver.push("Calendar")
    driver.wait(400)
    driver.push("Play")


def next_breeze(driver, seed):
    driver.scene.finale.skip()
    driver.frame(2)
    if isinstance(driver.window, NameBox):
        driver.press("return")
    driver.deal("breeze", seed)
    driver.frame()


@pytest.mark.parametrize("way", ["mouse", "keys", "gamepad", *PHONES])
def test_it_opens_from_the_first_screen(start, way):
    driver = start(touch=True, screen=PHONES[way]) if way in PHONES else start()
    if way == "gamepad":
        driver.pad("back")
        while (pane := driver.desktop.menu.panes[0]).lit is None or pane.entries[pane.lit].text != "Daily":
            driver.pad("down")
        driver.pad("right", "a")
    else:
        driver.press("d") if way == "keys" else open_today(driver)
    assert (driver.window.title, driver.game.seed) == ("Daily Storm: 17 March 2027", 202703170)
    assert "17 March 2027" in driver.status


def test_a_phone_that_resumes_a_game_offers_it_too(start):
    start(touch=True).push("Hint")
    driver = start(touch=True)
    open_today(driver)
    assert driver.game.seed == 202703170


def test_it_leaves_the_game_in_hand_and_is_resumed_after_midnight(start, set_today):
    in_hand = moves.play(start("--preset", "breeze", "--seed", 1), moves=3).dumps()
    driver = start("--daily")
    played = moves.play(driver, moves=3)
    set_today(1)
    driver.frame()
    assert driver.window.title == "Daily Storm: 17 March 2027"
    driver = start()
    assert (driver.game.dumps(), driver.session.paused) == (played.dumps(), True)
    driver.choose("Leave daily")
    driver.open_icon("Storm")
    assert (driver.game.dumps(), driver.session.standing) == (in_hand, Standing.COUNTS)
    open_today(driver)
    assert driver.window.title == "Daily Storm: 18 March 2027"


def test_a_later_attempt_says_that_it_is_practice(start):
    driver = start("--daily")
    finish(driver.session, lose_after=2)
    driver.frame(2)
    driver.push("Calendar")
    assert driver.window.words == "Lost after 0:02.0.\nStreak: 1 day."
    driver.push("Again")
    assert (driver.window.title, "only the first attempt" in driver.status) == (
        "Daily Storm: 17 March 2027, practice",
        True,
    )
    finish(driver.session)
    driver.frame(2)
    assert ("This is practice" in driver.status, "medal" in driver.status) == (True, False)


@pytest.mark.parametrize("way", ["mouse", "touch", "keys", "gamepad"])
def test_a_past_day_is_played_from_the_calendar_and_is_late(start, way):
    driver, day = start(touch=way == "touch"), TODAY.replace(month=2, day=9)
    driver.push("Calendar")
    if way in ("keys", "gamepad"):
        driver.window.focus = driver.window.month  # as it is when the menu was worked by keys
    if way in ("mouse", "touch"):
        driver.push("<")
        driver.click_at(driver.window.month.rect_of(day).moved(*driver.window.work[:2]).centre)
        driver.push("Play")
    elif way == "keys":
        driver.press("pageup", "up", "left", "return")
    else:
        driver.pad("leftshoulder", "up", "left", "a", "a")
    assert (driver.window.title, driver.game.seed) == ("Daily Storm: 9 February 2027, late", 202702090)
    driver.press("h")
    driver.press("p")
    driver.wait(400)
    driver.push("Days")
    assert driver.window.words == "Late: unfinished.\nStreak: 0 days."


def test_a_day_to_come_cannot_be_chosen(start):
    driver = start()
    driver.choose("Daily", "Calendar")
    driver.click_at(driver.window.month.rect_of(TODAY + timedelta(1)).moved(*driver.window.work[:2]).centre)
    driver.push(">")
    assert driver.window.chosen.day == TODAY


def test_a_days_result_is_copied_and_reviewed_from_the_calendar(start):
    driver, copied = start(), []
    play_day(driver, TODAY)
    driver.push("Calendar")
    assert isinstance(driver.window, CalendarWindow)
    ms = driver.window.history.result(TODAY).ms
    with (
        patch(
            "game.platform.computer.Computer.link",
            lambda _, code, time: f"https://example.org/?code={code}&time={time}",
        ),
        patch("game.platform.clipboard.write", lambda text: copied.append(text) or True),
    ):
        driver.push("Share")
        driver.press("return", "escape")
    clock, seconds = f"{ms // 60_000}:{ms % 60_000 / 1000:04.1f}", ms / 1000
    link = f"https://example.org/?code={CODE}&time={seconds}"
    assert copied == [f"Stormsweeper daily, 17 March 2027: won in {clock}, gold. {link}"]
    driver.wait(400)
    driver.push("Review")
    driver.frame(4)
    assert driver.window.viewer.seeker.end.ms == ms


@pytest.mark.parametrize("code", [CODE, game_codes.encode(preset("breeze"), 1)])
def test_a_links_time_is_the_time_to_beat_and_outlasts_a_restart(start, code):
    driver = start("--code", f"Beat this: https://example.org/?code={code}&time=983.4")
    assert "Time to beat: 16:23.4." in driver.status
    moves.play(driver, moves=1)
    driver = start()
    driver.press("p")
    finish(driver.session)
    driver.frame(2)
    assert "You beat 16:23.4 by" in driver.status


def test_a_code_for_a_day_that_has_come_nowhere_is_an_ordinary_game(start):
    titles = [
        start("--code", game_codes.encode(*Daily(Kind.STORM, TODAY + timedelta(days)).deal)).window.title
        for days in (1, 2)
    ]
    assert titles == ["Daily Storm: 18 March 2027", "Stormsweeper: Gale"]


def test_daily_goes_with_no_other_board(start, capsys):
    with pytest.raises(SystemExit):
        start("--daily", "--seed", 1)
    assert "--daily" in capsys.readouterr().err


def test_the_celebration_is_for_a_medal_or_a_best_time(start):
    driver = start("--preset", "breeze", "--seed", 1)
    endings = [
        (100, (), True, "15.0 s off bronze. Your best time!"),
        (101, (), False, "16.0 s off bronze."),
        (40, (), True, "Silver medal! 5.0 s off gold. Your best time!"),
        (60, (), True, "Bronze medal! 10.0 s off silver."),
        (5, ("hint",), False, "A hint or an undo earns no medal."),
    ]
    for seed, (seconds, first, celebrated, words) in enumerate(endings, start=2):
        assert win(driver, seconds, *first) == celebrated
        assert f" {words}" in driver.status and ("best" in driver.status) == ("best" in words)
        next_breeze(driver, seed)


def test_a_win_that_misses_the_top_ten_says_so(start):
    driver, said = start("--preset", "breeze", "--seed", 0), []
    for seed in range(1, 12):
        win(driver, 1 if seed < 11 else 2000)
        said.append("Not in the top ten." in driver.status)
        next_breeze(driver, seed)
    assert said == [False] * 10 + [True]


def test_scores_show_the_graph_and_the_recent_games_and_save_a_spreadsheet(start, tmp_path):
    driver = start("--preset", "gale")
    for days, how in enumerate(({"ms_a_move": 1500}, {"ms_a_move": 500}, {"lose_after": 4})):
        play_day(driver, TODAY - timedelta(days), **how)
    driver.push("Scores")
    driver.push("Graph")
    (first_x, first_y), (second_x, second_y) = driver.window.graph.points
    assert (first_x < second_x, first_y < second_y) == (True, True)
    driver.push("Save CSV")
    driver.press("return")
    (file,) = tmp_path.glob("*.csv")
    assert [line.split(",")[4] for line in file.read_text("utf-8-sig").splitlines()] == ["Result", "won", "won", "lost"]
    driver.pad("down", "right", "right", "a", "down", "a")
    driver.frame(4)
    driver.press("end")
    assert (driver.window.title, driver.game.status) == ("Review of Stormsweeper: Gale", "lost")


def test_a_custom_game_is_among_the_recent_ones(start):
    driver = start("--preset", "breeze", "--mines", 20, "--seed", 1)
    finish(driver.session)
    driver.push("Scores")
    driver.push("Recent")
    assert [line.split()[0] for line in driver.window.table.lines] == ["Custom"]
    driver.push("Review")
    driver.frame(4)
    assert Game.from_setup(driver.game.setup).mines_left == 20
