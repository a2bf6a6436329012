from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.logic import deduce
from game.logic.solving.exact import deduction

from .. import oracle


def answer(picture, mines_left):
    found = deduce(picture, mines_left)
    assert found.complete
    return found.safe, found.mines


@st.composite
def small_pictures(draw):
    """True ones mostly, with a wrong digit or count now and then."""
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    cells = [(x, y) for y in range(height) for x in range(width)]
    mines = draw(st.sets(st.sampled_from(cells), max_size=6))

    def symbol(cell):
        true = str(len(mines.intersection(oracle.touching(cell))))
        return draw(st.sampled_from("####?*" if cell in mines else "#####?~o1" + true * 9))

    text = "\n".join("".join(symbol((x, y)) for x in range(width)) for y in range(height))
    return text, len(mines) + draw(st.sampled_from([0, 0, 0, 1]))


@pytest.mark.parametrize("sweep_steps", [None, 0], ids=["by sweeping", "by trial"])
@settings(max_examples=300)
@given(puzzle=small_pictures())
def test_agrees_with_brute_force(puzzle, sweep_steps):
    with pytest.MonkeyPatch.context() as patch:
        if sweep_steps is not None:
            patch.setattr(deduction, "QUICK_SWEEP", sweep_steps)
            patch.setattr(deduction, "LONG_SWEEP", sweep_steps)
        if expected := oracle.brute_force(*puzzle):
            assert answer(*puzzle) == expected
        else:
            with pytest.raises(ValueError, match="contradicts"):
                deduce(*puzzle)


@pytest.mark.parametrize(("side", "mine_share", "clue_share"), [(9, 0.3, 0.5), (12, 0.35, 0.45), (14, 0.25, 0.7)])
@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_a_sat_solver(seed, side, mine_share, clue_share):
    picture, mines = oracle.scattered(Random(seed), side, mine_share, clue_share)
    assert answer(picture, len(mines)) == oracle.by_sat(picture, len(mines))


@pytest.mark.parametrize(("mine_share", "clue_share"), [(0.2, 0.3), (0.25, 0.4), (0.35, 0.4)])
def test_agrees_on_printed_puzzles_of_30_by_30(mine_share, clue_share):
    """These leave so much unseen that the count, which would take the oracle minutes, decides nothing."""
    picture, mines = oracle.scattered(Random(0), 30, mine_share, clue_share)
    assert answer(picture, len(mines)) == oracle.by_sat(picture, None)


@pytest.mark.parametrize(
    ("mines_left", "safe", "mines"),
    [(1, {0, 4, 5}, {2}), (2, set(), set()), (3, {2}, {0, 4, 5})],
)
def test_positions_that_only_the_count_decides(mines_left, safe, mines):
    assert answer("#1#1##", mines_left) == ({(x, 0) for x in safe}, {(x, 0) for x in mines})


@pytest.mark.parametrize("steps", [0, 2000, 200_000])
def test_out_of_steps_it_is_incomplete_but_never_wrong(monkeypatch, steps):
    monkeypatch.setattr(deduction, "MOST_STEPS", steps)
    picture, mines = oracle.scattered(Random(0), 30, 0.35, 0.4)
    found = deduce(picture, len(mines))
    assert not found.complete
    assert found.mines <= mines
    assert not found.safe & mines


def test_line_endings_and_indentation_do_not_matter():
    assert deduce("\r\n  1#\r\n  11\r\n", 1) == deduce("1#\n11", 1)


@pytest.mark.parametrize(
    ("picture", "mines_left", "cause"),
    [
        ("", 0, "text"),
        (None, 0, "text"),
        ("##\n#", 1, "Row 1"),
        ("#9", 1, "'9'"),
        ("#é", 1, "é"),
        ("##", -1, "0 or more"),
    ],
)
def test_a_malformed_picture_is_told_why(picture, mines_left, cause):
    with pytest.raises(ValueError, match=cause):
        deduce(picture, mines_left)
