"""A hint in a hunt leads a ghost over a proved mine."""

import pytest

from game.logic import Expedition
from game.logic.solving.advice import HintKind
from game.ui.board.aids.walkthrough import Walkthrough

from ...layouts import kinds, play
from ...ui.tour_expedition import moves_of, run_at
from .test_hunts import FAR_OFF, hunt


def hint_of(game):
    return game.play("hint")[0].hint


def said(hint, turned=False):
    return Walkthrough(hint, asked_for=True).page(turned=turned, touch=False).text


def test_it_says_to_detonate_now_when_a_ghost_is_over_a_proved_mine():
    hint = hint_of(hunt(((4, 5), 9), *FAR_OFF))
    assert (hint.kind, hint.cell, said(hint).startswith("Detonate now")) == (HintKind.MINE, (4, 5), True)


def test_it_gives_the_moves_of_a_lure_as_the_screen_shows_them():
    hint = hint_of(hunt(((7, 5), 9), *FAR_OFF))
    assert said(hint).startswith("To lure a ghost: right, detonate.")
    assert said(hint, turned=True).startswith("To lure a ghost: down, detonate.")


def test_with_no_lure_before_the_storm_it_gives_a_safe_cell_and_wastes_no_mine():
    hint = hint_of(hunt(((7, 5), 9), *FAR_OFF, storm_moves=1))
    assert (hint.kind, said(hint).startswith("No lure is in sight")) == (HintKind.SAFE, True)


def test_a_sweep_of_the_first_edition_has_no_lures():
    assert not hint_of(Expedition(1, edition=1).game).in_hunt


@pytest.mark.parametrize("field", range(1, 8))
def test_a_lure_that_is_followed_hits_a_ghost_with_no_guess_or_death(field):
    followed = 0
    for moves_short in range(1, len(moves_of(field)), 5)[:4]:
        game = run_at(field, moves_short).game
        if (hint := hint_of(game)).lure is not None:
            happened = [kind for move in hint.lure for kind in kinds(play(game, move.text))]
            happened += kinds(game.play("detonate {} {}".format(*hint.cell)))
            assert {"killed", "wounded"} & set(happened)
            assert not {"guessed", "life lost", "lost"} & set(happened)
            followed += 1
    assert followed
