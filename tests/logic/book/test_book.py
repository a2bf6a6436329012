"""Every puzzle of the book: it can be solved, it needs its idea, and it is like no other."""

from itertools import product

import pytest

from game.logic import book
from game.logic.dealing.deep import depth
from game.logic.dealing.work import finish
from game.logic.moves import DIRECTIONS, ahead, parse
from game.logic.puzzles.areas import Part, find_puzzle, puzzle_names
from game.logic.puzzles.planning import shortest_win
from game.logic.solving import hints
from game.logic.solving.advice import HintKind, Remark
from game.logic.solving.notes import Idea
from game.logic.state.position import first_position
from tools.book import reader
from tools.book.lacking import LACKS

from ..oracle import by_sat
from ..solving.reader import read_through

AREAS = {area.name: area for area in book()}
OF_NUMBERS = [name for name, area in AREAS.items() if area.part is not Part.FIRST_STEPS and name not in LACKS]
OF_PLANS = [name for name in AREAS if name in LACKS]


def covered_target(game, move):
    verb, *rest = move.split()
    if verb not in ("clear", "detonate", "step"):
        return None
    x, y = ahead(game.player, DIRECTIONS[rest[0]]) if verb == "step" else map(int, rest)
    return (x, y) if game.picture().split()[y][x] in "#*" else None


def steps_of(puzzle):
    """The game before each move of the solution that acts on a covered cell, with that move and cell."""
    game = puzzle.game()
    for move in puzzle.solution:
        if cell := covered_target(game, move):
            yield game, move, cell
        assert game.play(move), (puzzle.name, move)
    assert (puzzle.name, game.status, game.guesses) == (puzzle.name, "won", 0)
    assert [sheep for sheep in game.sheep if sheep.status != "saved"] == []


def test_it_is_a_whole_book():
    assert len(book()) >= 16
    assert len(puzzle_names()) >= 100
    assert {area.part for area in book()} == set(Part)
    for area in book():
        assert 5 <= len(area.puzzles) <= 8, area.name
        assert area.names == tuple(f"{area.name}-{place}" for place in range(1, len(area.names) + 1))
        assert area.puzzles[0].instructions


@pytest.mark.parametrize("area", AREAS)
def test_each_solution_wins_by_moves_that_the_oracle_proves_and_a_hint_explains(area):
    for puzzle in AREAS[area].puzzles:
        assert len(puzzle.solution) <= (puzzle.most_moves or 999)
        for game, move, cell in steps_of(puzzle):
            safe, mines = by_sat(game.picture(), game.mines_left)
            assert cell in (mines if move.startswith("detonate") else safe), (puzzle.name, move)
            hint = hints.explain(game.ask.hint_request(), cell)
            assert (hint.kind is HintKind.MINE) == (cell in mines)
            assert hint.steps or hint.reason is Remark.SHOWN
            if hint.reason is Idea.MANY_NUMBERS:
                for each in hint, hints.best_move(game.ask.hint_request()):
                    assert each.reason is not Idea.MANY_NUMBERS or each.steps[-1].chain, (puzzle.name, move)
                    read_through(game.picture(), game.mines_left, each)


@pytest.mark.parametrize("area", OF_NUMBERS)
def test_a_reader_with_only_the_earlier_ideas_sticks(area):
    idea = AREAS[area].step or Idea.MANY_NUMBERS
    for puzzle in AREAS[area].puzzles:
        board = puzzle.setup.layout.board
        assert reader.finishes(board, reader.up_to(idea)), puzzle.name
        assert not reader.finishes(board, reader.up_to(idea) - {idea}), puzzle.name


def test_the_last_area_is_beyond_the_solver_that_finishes_every_maelstrom():
    for puzzle in book()[-1].puzzles:
        board = puzzle.setup.layout.board
        ideas = [each.idea for each in reader.rounds(board, set(Idea))]
        assert not depth.solve(board).finished, puzzle.name
        assert ideas.count(Idea.MANY_NUMBERS) >= 2, puzzle.name


@pytest.mark.parametrize("area", OF_NUMBERS)
def test_from_the_third_puzzle_on_a_third_of_the_steps_need_more_than_one_number(area):
    for puzzle in AREAS[area].puzzles[2:]:
        hard = [game.ask.is_hard_step() for game, _, _ in steps_of(puzzle)]
        assert 3 * sum(hard) >= len(hard), puzzle.name


@pytest.mark.parametrize("area", OF_PLANS)
def test_a_player_who_lacks_the_plan_fails(area):
    for puzzle in AREAS[area].puzzles:
        assert not LACKS[area].bot_wins(puzzle), puzzle.name
        assert not LACKS[area].search_wins(puzzle), puzzle.name


@pytest.mark.parametrize("area", OF_PLANS)
def test_nothing_beats_par(area):
    for puzzle in AREAS[area].puzzles:
        search = shortest_win(puzzle.setup, first_position(puzzle.setup), puzzle.par - 1)
        assert finish(search) is None, puzzle.name


def test_the_first_steps_need_only_one_number_once_the_first_cell_is_clear():
    for area in (area for area in book() if area.part is Part.FIRST_STEPS):
        for puzzle in area.puzzles:
            hard = [parse(move).verb for game, move, _ in steps_of(puzzle) if game.ask.is_hard_step()]
            assert hard == (["clear"] if puzzle.name == "viking-1" else []), puzzle.name


def test_what_an_instruction_lights_proves_what_it_marks():
    for puzzle in map(find_puzzle, puzzle_names()):
        game = puzzle.game()
        for step in puzzle.instructions:
            assert step.lit or " lit " not in step.text, puzzle.name
            assert step.dotted or "dotted" not in step.text, puzzle.name
            if step.lit:
                assert step.mark, f"{puzzle.name}: its words would outlast its numbers"
                rows = [list(row) for row in game.picture().split()]
                for x, y in product(range(game.rules.width), range(game.rules.height)):
                    rows[y][x] = "o" if rows[y][x].isdigit() and (x, y) not in step.lit else rows[y][x]
                safe, mines = by_sat("\n".join(map("".join, rows)), game.mines_left)
                assert step.mark.at in safe | mines, puzzle.name
            if step.mark:
                game.play(step.mark.text)


def test_no_two_have_the_same_mines_turned_or_mirrored():
    seen = {}
    for name in puzzle_names():
        picture = find_puzzle(name).game().ask.picture_with_mines()
        rows = tuple(tuple(symbol == "*" for symbol in row) for row in picture.split())
        turns = []
        for _ in range(4):
            rows = tuple(zip(*rows[::-1], strict=True))
            turns += [rows, rows[::-1]]
        assert seen.setdefault(min(turns), name) == name
