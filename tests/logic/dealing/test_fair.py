from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from game.logic import Game, preset
from game.logic.dealing import fair
from game.logic.levels import PRESETS

from ...bots import peeler, prover
from ...bots.common import COVERED, cells_of, routes
from ...layouts import kinds
from ..strategies import rules, seeds

FAIR = {name: rules for name, rules in PRESETS.items() if rules.fair}
EXTREMES = [
    replace(preset("storm-medium"), width=4, height=4, mines=4, storm_seconds=3),
    replace(preset("storm-medium"), width=12, height=12, mines=36, storm_seconds=3),
    replace(preset("storm-medium"), width=40, height=4, mines=40, storm_seconds=3),
    replace(preset("ghost-easy"), width=8, height=8, mines=16),
    replace(preset("haunted-hard"), width=8, height=8, mines=16, storm_seconds=3),
]


@pytest.mark.parametrize("rules", [*FAIR.values(), *EXTREMES])
@pytest.mark.parametrize("seed", range(4))
def test_provable_moves_always_win(rules, seed):
    game = Game(replace(rules, ghosts=0), seed)
    assert prover.play(game, Random(seed), pace_ms=150, idle_storms=seed * 4).status == "won"


@given(rules(fair=True), seeds)
def test_provable_moves_win_on_any_rules(rules, seed):
    assert prover.play(Game(replace(rules, ghosts=0), seed), Random(seed), pace_ms=150).status == "won"


@pytest.mark.parametrize("rules", [preset("storm-hard"), *EXTREMES])
def test_with_no_work_budget_lightning_keeps_the_promise(monkeypatch, rules):
    monkeypatch.setattr(fair, "work_budget", lambda rules: 0)
    games = [Game(replace(rules, ghosts=0), seed) for seed in range(12)]
    assert any(game.setup.layout.struck for game in games)
    assert all(prover.play(game, Random(1), pace_ms=150, idle_storms=2).status == "won" for game in games)


def test_lightning_gives_a_foothold_when_storms_have_taken_all_the_ground():
    game = Game(preset("storm-medium"), 1)
    game.play("hint")
    events = game.advance(21_500 * 10)
    assert "lightning" in kinds(events)
    assert set(game.picture()) != {"#", "\n"}


def test_lightning_is_rare_at_the_deal():
    assert sum(bool(Game(rules, seed).setup.layout.struck) for rules in PRESETS.values() for seed in range(40)) <= 3


@given(rules(["storm"], fair=True), seeds)
def test_a_fair_game_starts_with_its_corners_cleared(rules, seed):
    rows = Game(rules, seed).picture().splitlines()
    assert (rows[0][0] + rows[0][-1] + rows[-1][0] + rows[-1][-1]).isdigit()


@given(rules(["ghost"]), seeds)
def test_ghost_mines_starts_on_a_zero_unwon_with_every_safe_cell_in_reach(rules, seed):
    game = Game(rules, seed)
    cells, board = cells_of(game), game.position.board
    safe = set(board.grid.listed(board.grid.all & ~board.mines))
    assert game.player == (rules.width // 2, rules.height // 2)
    assert cells[game.player] == "0"
    assert set(routes(game.player, safe)) == safe
    assert any(cells[cell] in COVERED for cell in safe)


@pytest.mark.parametrize(("name", "most"), [("storm-medium", 0.25), ("storm-hard", 0.10)])
def test_the_numbers_matter(name, most):
    assert sum(peeler.play(Game(preset(name), seed)).status == "won" for seed in range(40)) <= 40 * most
