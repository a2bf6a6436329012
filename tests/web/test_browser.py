"""The page in a real browser. Opt-in: docs/web.md says how to run these. Screenshots go to the test's tmp_path."""

import os
import re
import shutil
import time
from dataclasses import replace

import pytest

from game.logic import Game, preset
from game.logic.moves import DIRECTIONS, ahead
from game.logic.records import codes

from ..moves import next_move
from ..samples import SAMPLES
from .page import FLAGS, SITE, Tab, answer

pytestmark = pytest.mark.skipif(not os.environ.get("PYXEL_REPO"), reason="PYXEL_REPO must name a clone of kitao/pyxel")

UPRIGHT, SIDEWAYS = {"width": 390, "height": 844}, {"width": 844, "height": 390}


@pytest.fixture(scope="module")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def context(browser):
    """Makes a profile with storage of its own."""
    made = []

    def make(phone=None):
        options = {"viewport": phone, "has_touch": True, "is_mobile": True, "device_scale_factor": 3} if phone else {}
        made.append(browser.new_context(**{"viewport": {"width": 700, "height": 560}} | options))
        made[-1].route("**/*", answer)
        return made[-1]

    yield make
    for each in made:
        each.close()


def link(name="storm-easy", seed=1, **changes):
    return "?code=" + codes.encode(replace(preset(name), **changes), seed)


def make_move(tab):
    """One provable move, or the walk towards one, as a mouse or a finger would make it."""
    game = tab.game
    if game.storming or game.status != "playing" or (game.started and 0 < game.weather.storm_in < 700):
        return tab.frames(10)
    if not game.player and "~" in game.picture():
        return tab.push("Re-check")
    verb, *rest = next_move(game).split()
    cell = ahead(game.player, DIRECTIONS[rest[0]]) if verb == "step" else (int(rest[0]), int(rest[1]))
    tab.click(cell, "right" if verb == "detonate" else "left")
    if tab.touch and game.picture().splitlines()[cell[1]][cell[0]] == "#":
        tab.push(verb.title())
    return None


def play_out(tab):
    while tab.game.status == "playing":
        make_move(tab)
    assert tab.game.status == "won"


def sit_out_a_storm(tab, screenshot):
    make_move(tab)
    while not tab.ask("shell.current.game.storming"):
        tab.frames()
    tab.frames(20)
    tab.page.screenshot(path=screenshot)


def test_mouse_game_through_a_storm_then_score_and_replay_survive_a_reload(context, tmp_path):
    tab = Tab(context(), link())
    assert tab.page.title() == "Stormsweeper"
    assert tab.page.locator("link[rel=icon]").get_attribute("href").startswith("data:image/png")
    sit_out_a_storm(tab, tmp_path / "storm.png")
    play_out(tab)
    won = tab.game
    assert won.weather.storms >= 1
    tab.page.keyboard.press("Space")
    tab.frames()
    tab.page.keyboard.type("Ada L", delay=40)
    tab.page.keyboard.press("Enter")
    tab.frames()
    tab.open()
    tab.push("Scores")
    assert tab.ask("[(r.name, r.score) for r in desktop.front.table.results]") == [["Ada L", won.score]]
    tab.push("Replay")
    tab.frames(6)
    with tab.page.expect_download() as download:
        tab.push("Save this replay")
    assert Game.loads(download.value.path().read_bytes()).dumps() == won.dumps()


@pytest.mark.parametrize("phone", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("name", ["storm-easy", "ghost-easy", "haunted-easy"])
def test_each_game_is_won_by_touch_alone(context, tmp_path, name, phone):
    changes = {"storm-easy": {"width": 20, "mines": 18, "storm_seconds": 6}, "haunted-easy": {"storm_seconds": 9}}
    tab = Tab(context(phone), link(name, **changes.get(name, {}), ghosts=0), touch=True)
    assert tab.page.locator("[id^=pyxel-gamepad]").count() == 0
    if tab.front == "StoryBox":
        tab.push("Start")
        tab.frames(25)
    if name == "storm-easy":
        before = tab.game.dumps()
        tab.swipe((200, 100), (100, 100))
        assert tab.ask("shell.main.display.view.offset")[0] > 0
        assert (tab.game.dumps(), tab.ask("shell.main.play.controls.aim")) == (before, None)
        sit_out_a_storm(tab, tmp_path / "storm.png")
    make_move(tab)
    tab.page.screenshot(path=tmp_path / "playing.png")
    play_out(tab)
    assert tab.page.evaluate("visualViewport.scale") == 1


def test_new_game_box_and_score_name_by_touch(context, tmp_path):
    tab = Tab(context(UPRIGHT), touch=True)
    tab.push("Storm")
    tab.push("Easy")
    tab.push("24")
    for key in "3", "0", "OK":
        tab.push(key)
    assert tab.ask("desktop.front.fields['mines'].text") == "30"
    tab.page.screenshot(path=tmp_path / "new-game.png")
    tab.push("Easy")
    tab.push("Play")
    play_out(tab)
    while tab.front != "NameBox":
        tab.frames(10)
    for key in "Player", "Z", "O", "E", "OK":
        tab.push(key)
    tab.frames(25)
    tab.push("OK")
    assert tab.ask("[r.name for r in shell.current.scores.table('storm-easy', True)]") == ["ZOE"]


def test_reload_resumes_paused_and_a_hidden_tab_pauses(context):
    tab = Tab(context(), link("storm-hard"))
    make_move(tab)
    tab.push("Query")
    before = tab.game
    tab.open()
    assert tab.game.picture() == before.picture()
    assert tab.ask("[shell.current.paused, shell.current.tool]") == [True, "query"]
    tab.page.keyboard.press("p")
    tab.frames()
    assert not tab.ask("shell.current.paused")
    # Headless Chromium never hides a tab, so it is told that it has been.
    tab.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    assert tab.ask("shell.current.paused")


def test_buttons_and_keys_reach_the_game_and_not_the_browser(context):
    tab = Tab(context(), link())
    tab.page.evaluate(
        """window.free = [];
        for (const kind of ['contextmenu', 'auxclick', 'keydown'])
          addEventListener(kind, e => setTimeout(() => e.defaultPrevented || free.push(e.code ?? kind)), true)"""
    )
    tab.click_at(100, 100, "middle")
    assert tab.ask("desktop.menu is not None")
    for key in "Escape", "ArrowDown", "Space", "F1":
        tab.page.keyboard.press(key)
        tab.frames()
    tab.click_at(100, 100, "right")
    assert tab.front == "HelpWindow"
    assert "Space" in tab.page.evaluate("free")
    assert set(tab.page.evaluate("free")) <= {"Escape", "Space"}
    assert tab.page.evaluate("[scrollX, scrollY]") == [0, 0]
    tab.click_at(100, 100, "middle")
    assert "Quit" not in tab.ask("[entry.text for entry in desktop.menu.panes[0].menu.entries]")


def test_a_copied_link_opens_the_same_board(context):
    profile = context()
    profile.grant_permissions(["clipboard-read", "clipboard-write"])
    tab = Tab(profile)
    tab.choose("Share", "Game code")
    tab.push("Copy link")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert Tab(context(), copied.removeprefix(SITE + "index.html")).game.dumps() == tab.game.dumps()


def test_a_bad_code_gets_the_error_box_and_is_never_run(context):
    tab = Tab(context(), '?code=<img src=x onerror="window.ran=1">");import js;js.ran=1#')
    assert "not a game code" in tab.ask("desktop.front.text")
    assert tab.page.evaluate("[window.ran, document.querySelector('img[src=x]')]") == [None, None]


def test_a_replay_opens_from_a_file(context):
    tab = Tab(context())
    with tab.page.expect_file_chooser() as chooser:
        tab.choose("Share", "Open replay")
    chooser.value.set_files(SAMPLES / "1" / "record-haunted.json")
    tab.frames(20)
    assert tab.front == "ReplayWindow"


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no', 'SecurityError'); }})",
        "for (let n = 1 << 23; n; n >>= 1) try { localStorage.setItem(n, 'x'.repeat(n)); } catch {}",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_play_goes_on_and_the_player_is_told_once(context, sabotage):
    profile = context()
    profile.add_init_script(sabotage)
    tab = Tab(profile, link())
    assert "blocked or full" in tab.ask("desktop.front.text")
    tab.page.keyboard.press("Enter")
    for _ in range(8):
        make_move(tab)
    tab.frames(60)
    assert (tab.front, tab.game.started) == ("MainWindow", True)


def test_two_tabs_keep_both_scores(context):
    profile = context()
    tabs = [Tab(profile, link(seed=seed)) for seed in (1, 2)]
    for tab in tabs:
        tab.page.bring_to_front()
        tab.frames(5)
        play_out(tab)
    scores = sorted((tab.game.score for tab in tabs), reverse=True)
    assert [tab.ask("[r.score for r in shell.current.scores.table('storm-easy', True)]") for tab in tabs] == [
        scores
    ] * 2


@pytest.mark.parametrize("missing", [r"pyxel\.js", r"pyodide\.js", r"\.whl"])
def test_a_runtime_that_cannot_load_gets_a_plain_message(context, missing):
    page = context().new_page()
    page.route(re.compile(missing), lambda route: route.abort())
    page.goto(SITE + "index.html")
    assert "could not load" in page.wait_for_selector("#message", timeout=60_000).inner_text()


def test_frames_are_drawn_through_a_storm(context):
    """Prints the frame rate, which `pytest -s` shows. It is a figure for the docs, not a condition."""
    tab = Tab(context(), link("storm-hard", storm_seconds=3))
    make_move(tab)
    tab.page.evaluate("pyxelContext.pyodide.runPython('draws = []; real = desktop.draw')")
    tab.page.evaluate("pyxelContext.pyodide.runPython('desktop.draw = lambda pen: (draws.append(1), real(pen))')")
    began = time.monotonic()
    tab.page.wait_for_timeout(10_000)
    print(f"\n{tab.ask('len(draws)') / (time.monotonic() - began):.1f} frames a second")
    assert tab.game.weather.storms >= 1
