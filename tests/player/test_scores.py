import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.logic import Game, preset
from game.player.choices import Choices
from game.player.current_game import CurrentGame
from game.player.safe_store import SafeStore
from game.player.scores import Scores, Statistics
from game.player.storage import Folder

EASY = preset("storm-easy")


def mines(game):
    return [f"{x} {y}" for x, y in game.position.board.grid.listed(game.position.board.mines)]


def play_game(store, seed, ms=0, rules=EASY, first=(), win=True):
    """Wins by peeking, which is quick. Returns its place in the table, if it has one."""
    current, places = CurrentGame(store, Choices(), Game(rules, seed)), [None]
    current.on_high_score = lambda result, place: places.append(place)
    for move in first:
        current.play(move.format(mine=mines(current.game)[0]))
    for number, mine in enumerate(mines(current.game) if win else ()):
        current.play(f"detonate {mine}")
        current.advance(0 if number else ms)
    return places[-1]


@pytest.fixture
def store(tmp_path):
    return SafeStore(Folder(tmp_path))


def test_a_table_keeps_the_ten_best_and_their_replays(store, tmp_path):
    places = [play_game(store, seed, ms=12_000 - 1000 * seed) for seed in [*range(1, 12), 0]]
    table = Scores(store).table("storm-easy", True)
    assert places == [1] * 11 + [None]
    assert [result.ms for result in table] == list(range(1000, 11_000, 1000))
    assert {file.name for file in tmp_path.glob("replay-*")} == {result.replay_file for result in table}


def test_milliseconds_break_ties_and_help_is_marked(store):
    play_game(store, 1, ms=900)
    play_game(store, 2, ms=100)
    play_game(store, 3, first=["hint"])
    assert [(r.ms, r.aided) for r in Scores(store).table("storm-easy", True)] == [(100, False), (900, False), (0, True)]


def test_fair_off_has_a_table_of_its_own(store):
    play_game(store, 1, rules=replace(EASY, fair=False))
    assert [len(Scores(store).table("storm-easy", fair)) for fair in (True, False)] == [0, 1]


def test_custom_games_practice_and_boards_seen_before_never_enter(store):
    play_game(store, 1, rules=replace(EASY, storm_seconds=0))
    play_game(store, 1)
    play_game(store, 2, first=["clear {mine}", "undo"])
    Scores(store).begin(Game(EASY, 3), watched=True)
    play_game(store, 3)
    assert Scores(store).table("storm-easy", True) == []
    assert Scores(store).statistics("storm-easy") == Statistics(1, 0, None, 0, 0)


def test_a_loss_or_an_abandoned_game_breaks_a_streak_but_the_one_in_hand_does_not(store):
    for seed, how in enumerate("WWWLWAWWA"):
        play_game(store, seed, ms=500 + seed, first={"L": ["clear {mine}"], "A": ["hint"]}.get(how, ()), win=how == "W")
    assert Scores(store).statistics("storm-easy") == Statistics(played=9, won=6, best_ms=500, streak=2, best_streak=3)


WINNING = """
import sys
from pathlib import Path
from game.player.storage import Folder
from game.player.safe_store import SafeStore
from tests.player.test_scores import play_game

faults = []
store = SafeStore(Folder(Path(sys.argv[1])), faults.append, in_background=True)
for seed in range(int(sys.argv[2]), 60, 2):
    play_game(store, seed, ms=10_000 - seed)
store.close()
assert not faults
"""


def test_two_copies_at_once_lose_none_of_each_others_scores(store, tmp_path):
    copies = [
        subprocess.Popen([sys.executable, "-c", WINNING, tmp_path, first], cwd=Path(__file__).parents[2])
        for first in "01"
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    table = Scores(store).table("storm-easy", True)
    assert (Scores(store).statistics("storm-easy").won, [result.ms for result in table]) == (
        60,
        list(range(9941, 9951)),
    )
    assert all((tmp_path / result.replay_file).exists() for result in table)
