"""No field needs a guess, under any perks. The judge is the independent oracle."""

from dataclasses import replace
from functools import reduce
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from game.logic import Game
from game.logic.expedition import fields, rewards

from ...bots import prover
from .. import oracle


def _by_oracle(picture, mines_left):
    safe, mines = oracle.by_sat(picture, mines_left)
    return SimpleNamespace(safe=safe, mines=mines)


def needs_no_guess(seed, number, perks):
    """Whether moves that the oracle proves, made in any order, win a field that has no ghosts."""
    setup = reduce(rewards.with_perk, perks, fields.deal(seed, number))
    game = Game.from_setup(
        replace(setup, rules=replace(setup.rules, ghosts=0), layout=replace(setup.layout, ghosts=()))
    )
    with patch.object(prover, "deduce", _by_oracle):
        prover.play(game, Random(seed), pace_ms=900)
    return game.status == "won"


@pytest.mark.parametrize("perks", [(), tuple(rewards.PERKS)], ids=["no perks", "all perks"])
@pytest.mark.parametrize("number", range(1, 8))
def test_provable_moves_win_every_field(number, perks):
    assert needs_no_guess(number, number, perks)
