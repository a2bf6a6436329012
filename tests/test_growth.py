"""A later release may add levels, rules, choices and dealers. What release 1 stored must not notice."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.logic import Game, Rules
from game.logic.codes import game_codes

from .samples import SAMPLES

ROOT = Path(__file__).parents[1]
CODES = {
    code: meaning
    for dealer in "123"
    for code, meaning in json.loads((SAMPLES / dealer / "code-rules.json").read_text()).items()
}

# For each file: a line that it has, and what a later release might put in its place.
GROWTH = {
    "logic/rules.py": ("    radars: int = 0\n", "    radars: int = 0\n    fog: bool = False\n"),
    "logic/levels.py": (
        '        Level("storm-easy"',
        '        Level("tiny", "Tiny", Rules(width=4, height=4, mines=4, storm_seconds=3, craters=True)),\n'
        '        Level("storm-easy"',
    ),
    "logic/dealing/dealers.py": (
        ")\n\n\n@lru_cache",
        '    Dealer(9, frozenset({"fog"}), dealer2.deal, _plain_storm),\n)\n\n\n@lru_cache',
    ),
    "logic/codes/code_tables.py": (
        "CODE_TABLES = {\n",
        'CODE_TABLES = {\n    9: CodeTable((), _RADIXES_2 | {"fog": 2}, 12),\n',
    ),
    "player/choices.py": ("    sound: bool = True\n", "    sound: bool = True\n    music: bool = True\n"),
    "player/scores/results.py": ("    aided: bool = False\n", "    aided: bool = False\n    stars: int = 0\n"),
}
OPENS_RELEASE_1 = """
import json, sys
from pathlib import Path
from game.logic import Game, Rules
from game.logic.codes import game_codes
from tests.player.sessions import hold
from game.store.store import Store
from game.store.folder import Folder

faults = []
store = Store(Folder(Path("1/data")), faults.append)
current = hold(store)
assert (current.choices.name, current.choices.music, current.game.rules.fog) == ("Ada", True, False)
assert [(result.name, result.stars) for result in current.profile.scores.table("storm-easy", True)] == [("Ada", 0)] * 2
assert not faults
for code, (seed, rules) in json.loads(Path("1/code-rules.json").read_text()).items():
    assert game_codes.decode(code) == (Rules(**rules), seed)
    assert game_codes.code_of(Game(Rules(**rules), seed).setup) == code

foggy = Game(Rules(width=9, height=9, mines=10, fog=True), 5)
code = game_codes.code_of(foggy.setup)
assert (code[0], game_codes.decode(code)) == ("9", (foggy.rules, 5))
assert foggy.play("hint") and Game.loads(foggy.dumps()).setup == foggy.setup
assert foggy.setup.mine_map() != Game(Rules(width=9, height=9, mines=10), 5).setup.mine_map()
"""


@pytest.mark.parametrize("code", CODES)
def test_a_released_code_names_the_same_rules_and_seed(code):
    seed, rules = CODES[code]
    assert (game_codes.decode(code), game_codes.encode(Rules(**rules), seed)) == ((Rules(**rules), seed), code)


def run_grown(folder, growth, program):
    """Runs a program on an edited copy of the source."""
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns("__pycache__"))
    for name in "assets.pyxres", "assets.pyxpal":
        shutil.copy(ROOT / name, folder)
    for name, (line, grown) in growth.items():
        file = folder / "game" / name
        text = file.read_text(encoding="utf-8") if line else ""  # with no line to find, it is a new file
        assert text.count(line) == 1, name
        file.write_text(text.replace(line, grown), encoding="utf-8")
    return subprocess.run(
        [sys.executable, "-c", program],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )


def test_a_copy_of_the_game_with_more_of_everything_opens_what_release_1_stored(tmp_path):
    shutil.copytree(SAMPLES / "1", tmp_path / "1")
    run = run_grown(tmp_path, GROWTH, OPENS_RELEASE_1)
    assert run.returncode == 0, run.stderr


TOY_KIND = {
    "logic/kinds.py": (
        "    # fmt: on\n",
        '    TOY = "toy", Traits("Toy Mines", "Toy", lambda position: position.board.mines.bit_count() <= 9, "toy")\n',
    ),
    "logic/levels.py": (
        '        Level("storm-easy"',
        '        Level("toy", "Toy", Rules(kind=Kind.TOY, width=8, height=8, mines=10)),\n        Level("storm-easy"',
    ),
}
PLAYS_THE_TOY_KIND = """
from datetime import date
from game.logic import Game, deduce
from game.logic.codes import game_codes
from game.logic.kinds import Kind
from game.logic.levels import level_of
from game.logic.medals import Finish, Medal

game = Game(*game_codes.daily(Kind.TOY, date(2027, 3, 3)))
while game.status == "playing":
    found = deduce(game.picture(), game.mines_left)
    game.play("detonate %d %d" % min(found.mines) if found.mines else "clear %d %d" % min(found.safe))
assert (game.mines_left, Game.loads(game.dumps()).status) == (9, "won")
assert game_codes.decode(game_codes.code_of(game.setup)) == (game.rules, 202703034)
assert level_of(game.rules).medal(Finish(True, game.elapsed_ms, game.aids)) is Medal.GOLD

from pathlib import Path
from tests.driver import Driver
from tests.ui.tour_daily import finish

with Driver(Path("data").absolute(), "--preset", "toy") as driver:
    driver.press("d")
    assert driver.window.title.startswith("Daily Toy:")
    finish(driver.session)
    driver.wait(4000)
    driver.back_to_game()
    driver.press("v")
    assert driver.window.title == "Review of Toy Mines: Toy"
    assert [bool(result.daily) for result in driver.scores.table("toy")] == [True]
"""


def test_a_kind_and_its_level_are_a_row_each_and_get_a_daily_board_a_review_a_code_and_medals(tmp_path):
    run = run_grown(tmp_path, TOY_KIND, PLAYS_THE_TOY_KIND)
    assert run.returncode == 0, run.stderr


TOY_WAY = re.search(
    r"```python\n(# ui/ways/toy.py.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
)
PLAYS_THE_TOY_WAY = """
from pathlib import Path
from tests import moves
from tests.driver import Driver
from tests.ui.tour_daily import finish

with Driver(Path("data").absolute(), "--preset", "breeze") as driver:
    driver.push("Toy")
    begun = moves.play(driver, moves=1).dumps()
with Driver(Path("data").absolute()) as driver:
    assert (driver.game.dumps(), driver.game.rules.mines, driver.session.paused) == (begun, 12, True)
    driver.press("p")
    finish(driver.session)
    driver.wait(4000)
    driver.back_to_game()
    driver.choose("Scores")
    assert [(result.preset, result.score) for result in driver.window.table.results] == [("toy", driver.game.score)]
"""


def test_a_way_is_one_module_and_one_line_and_gets_its_icon_save_resume_and_scores(tmp_path):
    growth = {
        "ui/ways/toy.py": ("", TOY_WAY[1]),
        "ui/ways/all_ways.py": ("\n)\n", "\n)\nfrom .toy import ToyWay; WAYS += (ToyWay,)\n"),
    }
    run = run_grown(tmp_path, growth, PLAYS_THE_TOY_WAY)
    assert run.returncode == 0, run.stderr


def test_the_expedition_and_the_reasoning_are_loaded_only_when_asked_for():
    program = """
import sys
import game.logic

def loaded():
    return [f"game.logic.{name}" in sys.modules for name in ("expedition.run", "solving.exact.deduction")]

game.logic.Game(game.logic.preset("breeze")).ask.threatened()
assert loaded() == [False, False]
from game.logic import Expedition, deduce
assert loaded() == [True, True] and not hasattr(game.logic, "nothing")
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_from_layout_takes_its_arguments_by_place_or_by_name():
    rules = Rules(kind="ghost", width=8, height=8, mines=8)
    board, ghosts = "@.......\n" + "........\n" * 5 + "********\n########", [((7, 0), 3)]
    games = [
        Game.from_layout(rules, board, ghosts, 5),
        Game.from_layout(rules, board, ghosts=ghosts, seed=5),
        Game.from_layout(rules, text=board, ghosts=ghosts, seed=5),
    ]
    assert [(game.seed, game.ghosts[0].frozen, game.dumps()) for game in games] == [(5, 3, games[0].dumps())] * 3
