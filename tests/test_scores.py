import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.choices import Choices
from game.logic import Game, preset
from game.scores import Scores, Statistics
from game.sitting import Sitting
from game.storage import Folder
from game.vault import Vault

EASY = preset("storm-easy")


def mines(game):
    return [f"{x} {y}" for x, y in game.position.board.grid.listed(game.position.board.mines)]


def sit(vault, seed, ms=0, rules=EASY, first=(), win=True):
    """Wins by peeking, which is quick."""
    sitting = Sitting(vault, Choices(), Game(rules, seed))
    for move in first:
        sitting.play(move.format(mine=mines(sitting.game)[0]))
    for number, mine in enumerate(mines(sitting.game) if win else ()):
        sitting.play(f"detonate {mine}")
        sitting.advance(0 if number else ms)
    return sitting


@pytest.fixture
def vault(tmp_path):
    return Vault(Folder(tmp_path))


def test_a_table_keeps_the_ten_best_and_their_replays(vault, tmp_path):
    places = [(sit(vault, seed, ms=12_000 - 1000 * seed).entry or (0, None))[1] for seed in [*range(1, 12), 0]]
    table = Scores(vault).table("storm-easy", True)
    assert places == [1] * 11 + [None]
    assert [result.ms for result in table] == list(range(1000, 11_000, 1000))
    assert {file.name for file in tmp_path.glob("replay-*")} == {result.replay_file for result in table}


def test_milliseconds_break_ties_and_help_is_marked(vault):
    sit(vault, 1, ms=900)
    sit(vault, 2, ms=100)
    sit(vault, 3, first=["hint"])
    assert [(r.ms, r.aided) for r in Scores(vault).table("storm-easy", True)] == [(100, False), (900, False), (0, True)]


def test_fair_off_has_a_table_of_its_own(vault):
    sit(vault, 1, rules=replace(EASY, fair=False))
    assert [len(Scores(vault).table("storm-easy", fair)) for fair in (True, False)] == [0, 1]


def test_custom_games_practice_and_boards_seen_before_never_enter(vault):
    sit(vault, 1, rules=replace(EASY, storm_seconds=0))
    sit(vault, 1)
    sit(vault, 2, first=["clear {mine}", "undo"])
    Scores(vault).begin(Game(EASY, 3), watched=True)
    sit(vault, 3)
    assert Scores(vault).table("storm-easy", True) == []
    assert Scores(vault).statistics("storm-easy") == Statistics(1, 0, None, 0, 0)


def test_a_loss_or_an_abandoned_game_breaks_a_streak_but_the_one_in_hand_does_not(vault):
    for seed, how in enumerate("WWWLWAWWA"):
        sit(vault, seed, ms=500 + seed, first={"L": ["clear {mine}"], "A": ["hint"]}.get(how, ()), win=how == "W")
    assert Scores(vault).statistics("storm-easy") == Statistics(played=9, won=6, best_ms=500, streak=2, best_streak=3)


WINNING = """
import sys
from pathlib import Path
from game.storage import Folder
from game.vault import Vault
from tests.test_scores import sit

vault = Vault(Folder(Path(sys.argv[1])), in_background=True)
for seed in range(int(sys.argv[2]), 60, 2):
    sit(vault, seed, ms=10_000 - seed)
vault.close()
assert vault.notice() is None
"""


def test_two_copies_at_once_lose_none_of_each_others_scores(vault, tmp_path):
    copies = [
        subprocess.Popen([sys.executable, "-c", WINNING, tmp_path, first], cwd=Path(__file__).parents[1])
        for first in "01"
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    table = Scores(vault).table("storm-easy", True)
    assert (Scores(vault).statistics("storm-easy").won, [result.ms for result in table]) == (
        60,
        list(range(9941, 9951)),
    )
    assert all((tmp_path / result.replay_file).exists() for result in table)
