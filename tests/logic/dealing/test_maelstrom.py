"""Maelstrom: its catalogue, the seeds that name its boards, and its storms."""

from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic import Game, preset
from game.logic.codes import game_codes
from game.logic.dealing.catalogues import catalogue, entry_of, seed_for
from game.logic.dealing.deep import deep_storm
from game.logic.dealing.deep.depth import solve
from tools.maelstrom_catalogue import climb

from ...bots import prover, reader
from ...bots.common import COVERED
from ...layouts import kinds

MAELSTROM = preset("maelstrom")
SEEDS = catalogue("maelstrom")


def unmirrored(seed):
    """The same for all four ways to mirror a board."""
    rows = Game(MAELSTROM, seed).setup.mine_map().splitlines()
    return min(tuple(row[::across] for row in rows[::down]) for across in (1, -1) for down in (1, -1))


def test_the_catalogue_has_500_boards_and_none_mirrors_another():
    assert len({unmirrored(seed) for seed in SEEDS}) == len(SEEDS) >= 500


def test_every_board_can_be_finished_and_needs_three_numbers_often_but_not_at_once():
    for seed in SEEDS:
        stages, finished, _ = solve(Game(MAELSTROM, seed).position.board)
        hard = [stage for stage in stages if stage.worth]
        assert finished and len(hard) >= 6 and hard[0].mines_left <= MAELSTROM.mines - 2, seed


def test_the_script_climbs_from_a_boards_seed_to_that_board():
    lines = (files("game.logic.dealing.deep") / "maelstrom.txt").read_text().splitlines()
    mines, seed = lines[-1].split()
    assert (len(lines), climb(int(seed))) == (len(SEEDS), int(mines, 16))


@given(st.integers(0, len(SEEDS) - 1), st.integers(0, game_codes.SHORT_SEEDS - 1))
def test_a_seed_for_an_entry_deals_that_entrys_board_and_has_a_short_code(entry, random_seed):
    seed = seed_for("maelstrom", entry, random_seed)
    assert entry_of("maelstrom", seed) == entry
    assert unmirrored(seed) == unmirrored(SEEDS[entry])
    assert 0 <= seed < game_codes.SHORT_SEEDS
    assert game_codes.decode(game_codes.encode(MAELSTROM, seed)) == (MAELSTROM, seed)


def test_the_seeds_of_one_entry_mirror_it_in_all_four_ways():
    seeds = [seed_for("maelstrom", 7, 1000 * n) for n in range(40)]
    assert len({Game(MAELSTROM, seed).setup.mine_map() for seed in seeds}) == 4


def test_other_levels_have_no_catalogue():
    assert (list(catalogue("squall")), entry_of("squall", 5)) == ([], None)


@pytest.mark.parametrize(
    "change", [{"width": 13}, {"mines": 29}, {"storm_moves": 14}, {"storm_seconds": 20}, {"strict": False}], ids=str
)
def test_it_takes_no_changes_to_its_rules(change):
    with pytest.raises(ValueError, match="catalogue, so it takes no changes to its rules"):
        replace(MAELSTROM, **change)


def test_a_given_board_of_any_size_can_be_played_by_its_rules():
    game = Game.from_layout(MAELSTROM, "..*#\n..##\n##*#\n###*")
    assert (game.moves_left, kinds(game.play("clear 3 3"))) == (15, ["guessed"])


def clear_cells(picture):
    return MAELSTROM.cells - sum(map(picture.count, COVERED))


def test_it_is_won_by_three_numbers_and_not_by_two_and_its_storms_keep_it_deep():
    after_a_storm = 0
    for seed in range(6):
        game, storms = Game(MAELSTROM, seed), 0
        for move, proof in reader.choices(game, reader.THREE_NUMBERS, Random(seed)):
            if storms and proof.way == "three":
                after_a_storm += 1
            for storm in (event.storm for event in game.play(move) if event.kind == "storm"):
                storms += 1
                assert clear_cells(game.picture()) <= clear_cells(storm.before)
        assert (game.status, game.guesses) == ("won", 0)
        assert reader.play(Game(MAELSTROM, seed), reader.TWO_NUMBERS, Random(seed)).status == "playing"
    assert after_a_storm >= 6 * 3


@pytest.mark.parametrize("seed", range(6))
def test_a_storm_that_tries_no_fair_drift_mends_one(monkeypatch, seed):
    monkeypatch.setattr(deep_storm, "MOST_TRIES", 1)
    game, random = Game(MAELSTROM, seed), Random(seed)
    while game.status == "playing" and (plans := prover.provable_moves(game)):
        game.play(*random.choice(plans))
    assert game.status == "won"
