"""What makes a good puzzle on foot. The cheap tests come first."""

from dataclasses import replace
from typing import NamedTuple

from game.logic.dealing.work import finish
from game.logic.lookahead.trial_moves import proved_moves
from game.logic.moves import parse
from game.logic.puzzles import planning
from game.logic.puzzles.puzzle import Puzzle
from game.logic.solving import hints
from game.logic.solving.notes import Idea
from game.logic.state.position import first_position
from game.logic.turns.guesses import covered_cell

from . import lacking, reader
from .drafts import Draft
from .number_puzzles import UNFIT

MOST_EFFORT = 300_000  # the game searches at every move, and a person could not hold more in mind


class GhostRecipe(NamedTuple):
    blank: Draft
    mines: int
    lack: lacking.Lack
    par: int  # that it aims for
    hard_steps: int = 0  # how many of its moves should need two numbers or more

    def score(self, draft: Draft) -> float:
        board = draft.board()
        try:
            puzzle = draft.puzzle()
        except ValueError:
            return 4 * UNFIT
        untidy = 3.0 * abs(len(draft.mines) - self.mines) + 0.5 * (board.clear.bit_count() - len(draft.given))
        if abs(len(draft.mines) - self.mines) > 1:
            return 3.5 * UNFIT - untidy
        rounds = list(reader.rounds(board, reader.up_to(Idea.MINES_LEFT)))
        if (left := (rounds[-1].after if rounds else board).mines.bit_count()) and "radar" not in draft.items:
            return 3 * UNFIT - 3 * left - untidy
        if faults := max(0, 3 - len(list(proved_moves(puzzle.setup, first_position(puzzle.setup))))):
            return 2.5 * UNFIT - 5 * faults - untidy
        try:
            return self._searched_score(puzzle) - untidy
        except planning.TooManyPositions:
            return 2.2 * UNFIT - untidy

    def _searched_score(self, puzzle: Puzzle) -> float:
        if not (plan := self._plan(puzzle, MOST_EFFORT)):
            return 2 * UNFIT
        puzzle = replace(puzzle, solution=plan)
        score = self._worth(puzzle)
        if self.lack.bot_wins(puzzle) or self.lack.search_wins(puzzle, 2 * MOST_EFFORT):
            return 1.5 * UNFIT + score / 2 - 3 * self.lack.bot_wins(puzzle)
        return score

    def _plan(self, puzzle: Puzzle, most_effort: int) -> planning.Plan | None:
        setup, most_moves = puzzle.setup, self.par + 1
        return finish(planning.shortest_win(setup, first_position(setup), most_moves, most_effort=most_effort))

    def _worth(self, puzzle: Puzzle) -> float:
        game, setup, hard = puzzle.game(), puzzle.setup, 0
        score = 50 - 6.0 * abs(len(puzzle.solution) - self.par) - 0.3 * setup.layout.board.craters.bit_count()
        for move in puzzle.solution:
            if (cell := covered_cell(game.position, parse(move))) and (
                hint := hints.explain(game.ask.hint_request(), cell)
            ):
                idea = max((step.idea for step in hint.steps), default=Idea.ONE_NUMBER)
                hard += 1 if idea > Idea.ONE_NUMBER else 0
                score -= 2.0 * max(0, len(hint.steps) - 2) + (25 if idea is Idea.MANY_NUMBERS else 0)
                score -= 8 if idea is Idea.THREE_NUMBERS and self.hard_steps < 3 else 0
            score -= 2 if game.rules.ghosts and not game.ghosts else 0  # with no ghost left, it is only a stroll
            step = planning.step(setup, game.position, move)
            score -= 14 if lacking.is_chancy(setup, step) else 0
            game.play(move)
        return score - 4.0 * abs(hard - self.hard_steps)

    def text(self, draft: Draft) -> str:
        return draft.text(self._plan(draft.puzzle(), planning.MOST_EFFORT) or ())
