"""A released seed deals the same board, and plays the same game, for good."""

import json
from collections import Counter
from zlib import crc32

import pytest

from game.logic import Game, Rules, deduce, preset
from game.logic.codes import game_codes
from game.logic.dealing.catalogues import catalogue
from game.logic.dealing.fair import work_budget
from game.logic.dealing.flock.flock_deal import drafts

from .samples import SAMPLES, golden
from .samples.fingerprint import fingerprint

GOLDEN, GOLDEN_2, GOLDEN_3 = (json.loads((SAMPLES / dealer / "golden.json").read_text()) for dealer in "123")
MAELSTROM = json.loads((SAMPLES / "3" / "maelstrom.json").read_text())
FLOCK = json.loads((SAMPLES / "3" / "flock.json").read_text())
CODES_2 = json.loads((SAMPLES / "2" / "codes.json").read_text())
CHANCE = {"calm", "lightning", "box", "found", "stolen", "killed", "returned", "undone", "won", "lost"}


def assert_same_games(rules, recorded):
    met = Counter()
    assert golden.game_digests(rules, met) == recorded["games"]
    assert set(met) >= CHANCE.intersection(recorded["met"].split())


@pytest.mark.parametrize("name", golden.RELEASE_1)
def test_release_1s_deals(name):
    assert golden.deal_digests(golden.RELEASE_1[name]) == GOLDEN[name]["deals"]


@pytest.mark.parametrize("name", golden.RELEASE_1)
def test_release_1s_games(name):
    assert_same_games(golden.RELEASE_1[name], GOLDEN[name])


@pytest.mark.parametrize("name", GOLDEN_2)
def test_dealer_2s_deals_and_games(name):
    rules = golden.dealer_2()[name]
    assert golden.deal_digests(rules) == GOLDEN_2[name]["deals"]
    assert_same_games(rules, GOLDEN_2[name])


@pytest.mark.parametrize("code", CODES_2)
def test_dealer_2s_codes(code):
    assert fingerprint(code) == CODES_2[code]


@pytest.mark.parametrize("name", GOLDEN_3)
def test_dealer_3s_deals_and_games(name):
    rules = golden.dealer_3()[name]
    assert golden.deal_digests(rules) == GOLDEN_3[name]["deals"]
    assert_same_games(rules, GOLDEN_3[name])


def maelstrom_boards():
    digest = 0
    for seed in catalogue("maelstrom"):
        digest = crc32(Game(preset("maelstrom"), seed).setup.mine_map().encode(), digest)
    return f"{digest:08x}"


def maelstrom_game(seed):
    """By the first proved move each time, since Strict stops nearly all of the other golden games' moves."""
    game, digest = Game(preset("maelstrom"), seed), 0
    while game.status == "playing":
        found = deduce(game.picture(), game.mines_left)
        x, y = min(found.safe | found.mines)
        game.play(f"{'clear' if (x, y) in found.safe else 'detonate'} {x} {y}")
        digest = crc32(f"{game.picture()} {game.wind}".encode(), digest)
    return f"{digest:08x}"


def test_maelstroms_boards():
    assert maelstrom_boards() == MAELSTROM["boards"]


def test_maelstroms_storms():
    assert {seed: maelstrom_game(int(seed)) for seed in MAELSTROM["games"]} == MAELSTROM["games"]


def flock_list(name):
    return f"{crc32(repr(drafts(name)).encode()):08x}"


def flock_game(code):
    """By the proved move nearest to a sheep's last cell, so that some sheep are saved and some lost."""
    game = Game(*game_codes.decode(code))
    digest = crc32(game.setup.mine_map().encode())
    while game.status == "playing":
        found = deduce(game.picture(), game.mines_left)
        goal = next(sheep.track[-1] for sheep in game.sheep if sheep.status == "out")
        x, y = min(sorted(found.safe | found.mines), key=lambda cell: abs(cell[0] - goal[0]) + abs(cell[1] - goal[1]))
        game.play(f"{'clear' if (x, y) in found.safe else 'detonate'} {x} {y}")
        seen = [game.picture(), game.score, game.forecast, [(sheep.status, sheep.track) for sheep in game.sheep]]
        digest = crc32(json.dumps(seen).encode(), digest)
    return f"{digest:08x}"


def test_flocks_lists():
    assert {name: flock_list(name) for name in FLOCK["lists"]} == FLOCK["lists"]


def test_flocks_codes_deal_the_same_boards_and_storms():
    assert {code: flock_game(code) for code in FLOCK["games"]} == FLOCK["games"]


@pytest.mark.parametrize("recorded", [GOLDEN, GOLDEN_2, GOLDEN_3], ids=["1", "2", "3"])
def test_the_golden_games_meet_all_that_chance_decides(recorded):
    """Each game's own test checks that it still meets what it did."""
    assert {kind for each in recorded.values() for kind in each["met"].split()} >= CHANCE


@pytest.mark.parametrize(("side", "steps"), [(4, 696), (40, 10_200), (160, 12_000)])
def test_dealer_1s_work_budget_which_too_few_games_use_up_for_the_digests_to_guard(side, steps):
    assert work_budget(Rules(width=side, height=side, mines=1)) == steps
