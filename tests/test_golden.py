"""A released seed deals the same board, and plays the same game, for good."""

import json
from collections import Counter

import pytest

from game.logic import Rules
from game.logic.dealing.fair import work_budget

from .samples import SAMPLES, golden
from .samples.fingerprint import fingerprint

GOLDEN, GOLDEN_2 = (json.loads((SAMPLES / dealer / "golden.json").read_text()) for dealer in "12")
CODES_2 = json.loads((SAMPLES / "2" / "codes.json").read_text())


@pytest.mark.parametrize("name", golden.RELEASE_1)
def test_release_1s_deals(name):
    assert golden.deal_digests(golden.RELEASE_1[name]) == GOLDEN[name]["deals"]


@pytest.mark.parametrize("name", golden.RELEASE_1)
def test_release_1s_games(name):
    assert golden.game_digests(golden.RELEASE_1[name], Counter()) == GOLDEN[name]["games"]


@pytest.mark.parametrize("name", GOLDEN_2)
def test_dealer_2s_deals_and_games(name):
    assert golden.digests(golden.dealer_2()[name]) == GOLDEN_2[name]


@pytest.mark.parametrize("code", CODES_2)
def test_dealer_2s_codes(code):
    assert fingerprint(code) == CODES_2[code]


@pytest.mark.parametrize("recorded", [GOLDEN, GOLDEN_2])
def test_the_golden_games_meet_all_that_chance_decides(recorded):
    met = {kind for each in recorded.values() for kind in each["met"].split()}
    assert met >= {"calm", "lightning", "box", "found", "stolen", "killed", "returned", "undone", "won", "lost"}


@pytest.mark.parametrize(("side", "steps"), [(4, 696), (40, 10_200), (160, 12_000)])
def test_dealer_1s_work_budget_which_too_few_games_use_up_for_the_digests_to_guard(side, steps):
    assert work_budget(Rules(width=side, height=side, mines=1)) == steps
