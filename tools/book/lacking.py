"""Players who lack a plan. A puzzle needs its plan if they fail: the search and the tests both ask this."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.logic import ghosts
from game.logic.dealing.work import finish
from game.logic.field.cells import Cell, steps_between
from game.logic.lookahead.trial_moves import proved_moves
from game.logic.moves import SPENDING, Verb, parse
from game.logic.puzzles import planning
from game.logic.puzzles.advice import hatched, sheltered_numbers
from game.logic.puzzles.checking import checked_puzzle
from game.logic.puzzles.planning import PlanStep
from game.logic.puzzles.puzzle import Puzzle
from game.logic.sheep import SheepStatus
from game.logic.state.position import Position, Status, first_position, hunt_of
from game.logic.state.setup import Setup
from game.logic.storms.wind import downwind, lost_ground
from game.logic.turns.storm_turn import storm_on

TRIES = 3
SPARE_MOVES = 2  # beyond par, that a player who lacks the plan is given


# Bots, each of which says whether it wins


def _wins(puzzle: Puzzle, choose: Callable[[Position, list[str]], str]) -> bool:
    position = first_position(puzzle.setup)
    for _ in range(puzzle.most_moves or 50):
        if not (moves := list(proved_moves(puzzle.setup, position))):
            break
        position = planning.step(puzzle.setup, position, choose(position, moves)).after
        if planning.is_failed(position) or position.status is Status.WON:
            break
    return position.status is Status.WON and not planning.is_failed(position)


def sweeper(puzzle: Puzzle, random: Random) -> bool:
    """Any proved detonation, or else any proved clear."""

    def choose(position: Position, moves: list[str]) -> str:
        return min(moves, key=lambda move: (move == "wait", parse(move).verb is not Verb.DETONATE, random.random()))

    return _wins(puzzle, choose)


def deaf(puzzle: Puzzle, random: Random) -> bool:
    """The proved move nearest to where a sheep stands now."""

    def choose(position: Position, moves: list[str]) -> str:
        def distance(move: str) -> int:
            return min(steps_between(parse(move).at, sheep.cell) for sheep in position.sheep if sheep.out)

        return min(moves, key=lambda move: (move == "wait", distance(move), random.random()))

    return _wins(puzzle, choose)


def heedless(puzzle: Puzzle, random: Random) -> bool:
    """The shortest way that would win if there were no ghosts."""
    start = first_position(puzzle.setup)
    plan = finish(planning.shortest_win(puzzle.setup, start._replace(ghosts=()), puzzle.most_moves)) or ()
    for move in plan:
        if move not in proved_moves(puzzle.setup, start) or start.status is not Status.PLAYING:
            return False
        start = planning.step(puzzle.setup, start, move).after
    return start.status is Status.WON


# Steps that only a player with the plan would take


def is_chancy(setup: Setup, step: PlanStep) -> bool:
    """Whether it brings a storm that could move a mine, or do anything else that a player cannot plan for."""
    if step.after is step.made:
        return False
    board, wind = step.made.board, setup.wind(step.storms)
    assert wind
    upwind = downwind(board.grid, lost_ground(board, step.made.walker, wind), (-wind[0], -wind[1]))
    loose = board.mines & upwind & ~storm_on(setup, step.made, wind).held
    return bool(loose or step.after.board.clear & ~board.clear)


def _shelters(setup: Setup, step: PlanStep) -> bool:
    """A win by a lucky storm is no way round it."""
    return is_chancy(setup, step) or bool(sheltered_numbers(setup, step))


def _saved_at(position: Position) -> list[Cell]:
    return [sheep.cell for sheep in position.sheep if sheep.status is SheepStatus.SAVED]


def _lets_a_sheep_fly(setup: Setup, step: PlanStep) -> bool:
    return step.after is not step.made and any(sheep.out for sheep in step.made.sheep)


def _keeps_a_landing(setup: Setup, step: PlanStep) -> bool:
    landed = setup.layout.board.grid.of(set(_saved_at(step.after)) - set(_saved_at(step.made)))
    return bool(landed & hatched(setup, first_position(setup), 0))


def _leaves_an_easy_sheep(setup: Setup, step: PlanStep) -> bool:
    underfoot = {sheep.cell for sheep in step.before.sheep if sheep.out}
    easy = [move for move in proved_moves(setup, step.before) if move != "wait" and parse(move).at in underfoot]
    return bool(easy) and _saved_at(step.made) == _saved_at(step.before)


def _catches_two(setup: Setup, step: PlanStep) -> bool:
    return len(set(_saved_at(step.after))) < len(_saved_at(step.after))


def _steps_on_turf(setup: Setup, step: PlanStep) -> bool:
    return bool(step.before.board.grid.only(step.made.walker) & step.before.board.covered)


def _is_chased(step: PlanStep) -> bool:
    return parse(step.move).verb in SPENDING and step.made.status is Status.PLAYING


def _counts_on_the_rest(setup: Setup, step: PlanStep) -> bool:
    if not _is_chased(step) or step.made.moves % ghosts.REST_EVERY or not step.made.walker:
        return False
    return any(steps_between(ghost.cell, step.made.walker) == 1 and not ghost.frozen for ghost in step.made.ghosts)


def _kills(setup: Setup, step: PlanStep) -> bool:
    return step.made.kills > step.before.kills


def _counts_on_a_block(setup: Setup, step: PlanStep) -> bool:
    """Some ghost would have stepped otherwise, had it been alone."""
    if not _is_chased(step) or _kills(setup, step):
        return False
    hunt = hunt_of(setup, step.made)
    alone = [ghosts.after_move((ghost,), hunt, step.before.moves, 0)[0].cell for ghost in step.before.ghosts]
    return alone != [ghost.cell for ghost in step.made.ghosts]


def _keeps_an_item(setup: Setup, step: PlanStep) -> bool:
    """It could have been used now, and was saved for later."""
    usable = any(parse(move).verb is Verb.USE for move in proved_moves(setup, step.before))
    return usable and parse(step.move).verb is not Verb.USE


class Lack(NamedTuple):
    bot: Callable[[Puzzle, Random], bool] | None
    never: Callable[[Setup, PlanStep], bool] | None = None  # a full search, with no such step, must fail too

    def bot_wins(self, puzzle: Puzzle) -> bool:
        tries = 1 if puzzle.setup.rules.walking else TRIES  # the bot that walks makes no random choice
        return self.bot is not None and any(self.bot(puzzle, Random(seed)) for seed in range(tries))

    def search_wins(self, puzzle: Puzzle, most_effort: int = planning.MOST_EFFORT) -> bool:
        never, setup = self.never, puzzle.setup
        if not never:
            return False
        most_moves = puzzle.most_moves or len(puzzle.solution) + SPARE_MOVES
        search = planning.shortest_win(
            setup, first_position(setup), most_moves, lambda step: not never(setup, step), most_effort
        )
        return finish(search) is not None


def tried_in_earnest(text: str, lack: Lack) -> float:
    """How far a puzzle falls short, with the game's own storms and all that Strict allows. 0 if it does not."""
    try:
        puzzle = checked_puzzle("draft.txt", text)
    except ValueError:
        return 2.4
    if lack.bot_wins(puzzle):
        return 2
    shorter = planning.shortest_win(puzzle.setup, first_position(puzzle.setup), len(puzzle.solution) - 1)
    try:
        return 1.7 if finish(shorter) or lack.search_wins(puzzle) else 0
    except planning.TooManyPositions:
        return 2.4


def _bot_for_any(puzzle: Puzzle, random: Random) -> bool:
    rules = puzzle.setup.rules
    return (deaf if rules.sheep else heedless if rules.walking else sweeper)(puzzle, random)


LACKS = {
    "thames": Lack(sweeper),
    "dover": Lack(sweeper, _shelters),
    "portland": Lack(sweeper),
    "plymouth": Lack(deaf, _lets_a_sheep_fly),
    "biscay": Lack(deaf, _keeps_a_landing),
    "sole": Lack(deaf, _leaves_an_easy_sheep),
    "lundy": Lack(deaf, _catches_two),
    "fastnet": Lack(None, _steps_on_turf),
    "shannon": Lack(heedless, _counts_on_the_rest),
    "rockall": Lack(heedless, _kills),
    "malin": Lack(heedless, _counts_on_a_block),
    "hebrides": Lack(heedless, _keeps_an_item),
    "bailey": Lack(_bot_for_any),
}
