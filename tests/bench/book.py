"""the book's frames: each puzzle is opened, strayed from so that it must search, and solved"""

import tempfile
import time
from random import Random

from game.logic.lookahead.trial_moves import proved_moves
from game.logic.puzzles.areas import book
from game.logic.solving.notes import Idea
from game.ui.requests import LearnIdea, OpenBook, PlayPuzzle

from ..driver import Driver
from .frames import timed_frame, timed_move
from .report import figure, in_two_passes, p99

STRAYINGS, RANDOM = 3, Random(1)
OPENINGS = {
    "the book": [OpenBook()],
    "each area that a hint names": [LearnIdea(idea) for idea in reversed(Idea)],
    "a puzzle": [PlayPuzzle("fisher-7"), PlayPuzzle("iceland-1"), PlayPuzzle("lundy-1")],
}


def puzzle_times(driver, puzzle):
    driver.open_puzzle(puzzle.name)
    times, searching = [], 0
    if puzzle.needs_plan:
        others = [move for move in proved_moves(puzzle.setup, driver.game.position) if move != puzzle.solution[0]]
        times += timed_move(driver, others[0]) if others else []
        while driver.session.playable.thinking:
            times.append(timed_frame(driver))
            searching += 1
        for _ in range(STRAYINGS):
            driver.choose("Retry")
            times += played(driver, random_line(puzzle, driver))
        driver.choose("Retry")
    times += played(driver, puzzle.solution)
    assert driver.session.playable.stars == 3, puzzle.name
    return times, searching


def random_line(puzzle, driver):
    for _ in range(len(puzzle.solution)):
        moves = list(proved_moves(puzzle.setup, driver.game.position))
        if moves and driver.session.playable.status == "playing":
            yield RANDOM.choice(moves)


def played(driver, moves):
    """With no time for thought."""
    times = []
    for move in moves:
        times += timed_move(driver, move)
        while driver.scene.storming:
            times.append(timed_frame(driver, ms=50))
    return times + [timed_frame(driver) for _ in range(5)]


def playing():
    with tempfile.TemporaryDirectory() as home, Driver(home) as driver:
        driver.frame(30)
        each = [puzzle_times(driver, puzzle) for area in book() for puzzle in area.puzzles]
    return [ms for times, _ in each for ms in times], max(frames for _, frames in each)


def opening(requests):
    with tempfile.TemporaryDirectory() as home, Driver(home) as driver:
        times = [timed_frame(driver) for _ in range(30)][1:]  # in which its code is loaded
        for request in requests:
            began = time.process_time()
            driver.app.shell.open(request)
            times.append((time.process_time() - began) * 1000 + timed_frame(driver))
            times += [timed_frame(driver) for _ in range(15)]
    return times, None


def run():
    for what, requests in OPENINGS.items():
        figure(f"worst frame of first opening {what}", max(in_two_passes(opening, requests)[0]), "ms", at_most=16)
    times, searching = in_two_passes(playing)
    figure(f"99th percentile of {len(times)} frames", p99(times), "ms")
    figure("worst frame", max(times), "ms", at_most=16)
    figure("longest search after a move off the solution", searching / 60, "s")
