import base64
import json
import shutil
import zlib
from random import Random

import pytest

from game.logic import Game
from game.logic.kinds import Kind
from game.player.files import backup
from game.player.files.backup import is_backup, make_backup, restore_backup
from game.player.standing import Standing
from game.store.browser_storage import BrowserStorage
from game.store.folder import Folder
from game.store.memory import Memory
from game.store.store import Store

from ..samples import SAMPLES
from .browser import Window
from .sessions import EASY, play, play_game, reachable, start


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name != "changed-results.json"}


@pytest.fixture
def made(tmp_path):
    """Release 1's data, with one more win and two more games in hand."""
    shutil.copytree(SAMPLES / "1" / "data", folder := tmp_path / "old")
    play(start(folder, 11), 24)
    play(start(folder, 12))
    play(start(folder, 13, "way-toy"))
    return make_backup(Store(Folder(folder)))


def test_a_backup_goes_through_a_browser_and_merges_into_a_running_game(made, tmp_path):
    browser = Store(BrowserStorage(Window()))
    restore_backup(browser, made)
    current = play(start(folder := tmp_path / "new", 20), 24)
    current.begin(Game(EASY, 21))
    current.choices.mode = "640x480"
    play(current).choices.save(current.profile.store)
    restored = restore_backup(current.profile.store, make_backup(browser).encode())
    current.choices.reload(current.profile.store)
    table = current.profile.scores.table("storm-easy", True)
    assert (restored, current.choices.name, current.choices.mode) == ((7, 3, 0), "Ada", "640x480")
    assert [(folder / result.replay_file).exists() for result in table] == [True] * 4
    assert ([seed for seed, _ in reachable(folder)], reachable(folder, "way-toy")) == ([4, 12, 21], [(13, 23)])
    assert start(folder, 11).standing is Standing.SEEN


def test_to_restore_twice_or_where_it_was_made_changes_nothing(made, tmp_path):
    restore_backup(Store(Folder(tmp_path / "new")), made)
    for folder in tmp_path / "old", tmp_path / "new":
        before = contents(folder)
        assert (restore_backup(Store(Folder(folder)), made), contents(folder)) == ((0, 0, 0), before)


@pytest.mark.parametrize("ending", ["lost", "given up"])
def test_a_backup_revives_no_game_that_has_since_ended(tmp_path, ending):
    current = play(start(tmp_path, 1))
    made = make_backup(current.profile.store)
    play(current)
    if ending == "lost":
        current.play(
            "clear {} {}".format(*current.game.position.board.grid.listed(current.game.position.board.mines)[0])
        )
    current.begin(Game(EASY, 2))
    play(current)
    assert (restore_backup(current.profile.store, made).games, reachable(tmp_path)) == (0, [(2, 23)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_that_has_been_through_an_editor_is_still_told_from_a_replay(made, encoding):
    saved = json.dumps(json.loads(made), indent=4).replace("\n", "\r\n").encode(encoding)
    assert (is_backup(saved), is_backup(Game(EASY, 1).dumps().encode(encoding))) == (True, False)
    assert restore_backup(Store(Memory()), saved).results == 7


def test_a_backup_damaged_anywhere_changes_nothing(made):
    store, random = Store(Memory()), Random(1)
    for place in (random.randrange(30, len(made) - 12) for _ in range(100)):
        for damaged in made[:place], made[:place] + ("B" if made[place] == "A" else "A") + made[place + 1 :]:
            with pytest.raises(ValueError, match=r"cut short|damaged"):
                restore_backup(store, damaged)
    assert store.names() == set()


def packed(files):
    return json.dumps({"format": 1, "backup": base64.b64encode(zlib.compress(files.encode())).decode()})


@pytest.mark.parametrize(
    ("cause", "text"),
    [
        ('"backup" is missing', '{"format": 1}'),
        ("newer release", '{"format": 2, "backup": ""}'),
        (
            "choices.json cannot be opened",
            packed('seed-1.json\0{"format": 1}\0choices.json\0{"format": 1, "sound": 5}\0'),
        ),
        ("limit", packed(" " * 1001)),
    ],
    ids=range(4),
)
def test_a_bad_backup_is_refused_with_its_cause(monkeypatch, cause, text):
    monkeypatch.setattr(backup, "MOST_UNPACKED", 1000)
    store = Store(Memory())
    with pytest.raises(ValueError, match=cause):
        restore_backup(store, text)
    assert store.names() == set()


def test_a_result_that_ended_there_replaces_one_in_hand_here(tmp_path):
    here, there = play(start(tmp_path / "here", 1)), Store(Memory())
    play_game(there, 1)
    restore_backup(here.profile.store, make_backup(there))
    here.autosave(1000)
    assert (here.profile.scores.statistics("storm-easy").won, here.standing) == (1, Standing.SEEN)


def test_release_2s_backup_holds_its_data_folder(tmp_path):
    restore_backup(Store(Folder(tmp_path / "restored")), (SAMPLES / "2" / "backup.json").read_bytes())
    shutil.copytree(SAMPLES / "2" / "data", tmp_path / "copied")
    for folder in tmp_path / "restored", tmp_path / "copied":
        current = start(folder)
        assert (current.choices.last_level(Kind.STORM).name, current.standing, start(folder, 5).standing) == (
            "gale",
            Standing.COUNTS,
            Standing.SEEN,
        )
        assert [(each.status, each.given_up) for each in current.profile.scores.history("storm-easy", True)] == [
            *(("won", False), ("playing", True), ("playing", False), ("playing", False))
        ]
        assert reachable(folder) == [(3, 23), (4, 22)]
