"""how often bots that had no part in choosing Flock's boards save every sheep, and what the boards cost"""

import tempfile
from datetime import date, timedelta
from random import Random
from statistics import median

from game.logic import Game, catalogue, preset
from game.logic.codes.game_codes import daily
from game.logic.kinds import Kind

from ..bots import prover, shepherds
from ..bots.shepherds import SHEPHERDS, by_one_number, play, saved_all
from ..driver import Driver
from .depth import FIRST_DEAL, covered_cells, cpu_ms
from .frames import timed_frame, timed_move
from .report import figure, in_two_passes, p99, python

# In per cent: the least for a shepherd, and for one that wastes a move; the most for the deaf bot, and for one number.
TARGETS = {
    "croft": (90, 75, 20, None),
    "pasture": (90, 75, 20, None),
    "fell": (80, 50, 10, 5),
    "daily": (90, 75, 20, None),
}
DAYS, CHECKED_GAMES, TIMED_GAMES = 200, 25, 50


def run():
    for name, targets in TARGETS.items():
        _bots(name, deals(name), *targets)
        _costs(name, deals(name))
        _frames(name)
        _oracle(name, deals(name)[:CHECKED_GAMES])
        _cheats(name, deals(name)[:CHECKED_GAMES])
    figure("the first deal in a process", float(python(FIRST_DEAL, "fell")), "ms", at_most=50)


def deals(name):
    if name == "daily":
        return [daily(Kind.FLOCK, date(2027, 1, 1) + timedelta(days)) for days in range(DAYS)]
    return [(preset(name), seed) for seed in catalogue(name)]


def _bots(name, boards, least, least_wasting, most_deaf, most_by_one_number):
    def games(bot, *, wasting=False, **how):
        for rules, seed in boards:
            random = Random(f"bench {seed}")
            wasted = random.randrange(2 * rules.storm_moves) if wasting else None
            yield play(Game(rules, seed), bot, random, wasted, **how)

    def share(*bots, **how):
        return 100 * sum(saved_all(game) for bot in bots for game in games(bot, **how)) / len(boards) / len(bots)

    for shepherd in SHEPHERDS:
        figure(f"{name}: the {shepherd.__name__}", share(shepherd), "%", at_least=least)
        figure(f"{name}: ... that wastes a move", share(shepherd, wasting=True), "%", at_least=least_wasting)
    if most_by_one_number:
        figure(f"{name}: both, one number at a time", share(*SHEPHERDS, prove=by_one_number), "%", most_by_one_number)
    figure(f"{name}: the deaf bot", share(shepherds.deaf), "%", at_most=most_deaf)
    figure(f"{name}: the sweeper", share(shepherds.sweeper), "%", at_most=most_deaf)
    figure(f"{name}: only waiting", share(shepherds.idler), "%", at_most=0)


def _costs(name, boards):
    """Along the line that the hints give, and the review shows."""
    lengths, saved = [], 0
    for board in boards:
        game, moves = Game(*board), 0
        while game.status == "playing":
            game.play(game.ask.shepherds_move())
            moves += 1
        lengths.append(moves)
        saved += saved_all(game) and not game.guesses
    figure(f"{name}: the hints' line", 100 * saved / len(boards), "%", at_least=100)
    figure(f"{name}: its moves, from {min(lengths)} to {max(lengths)}, median", median(lengths))
    figure(f"{name}: the slowest deal", max(cpu_ms(Game, *board) for board in boards), "ms", at_most=50)


def _frames(name):
    times, waits = in_two_passes(_hasty_games, name)
    figure(f"{name}: a frame, 99th percentile of {len(times)}", p99(times), "ms")
    figure(f"{name}: the worst frame", max(times), "ms", at_most=16)
    figure(f"{name}: frames that a storm's move waited, median of {len(waits)}", median(waits))
    figure(f"{name}: the same, at most", max(waits))


def _hasty_games(name):
    """In the real loop, with no time for thought: a hint, and in the next frame its move or any that is proved."""
    times, waits = [], []
    with tempfile.TemporaryDirectory() as home, Driver(home, "--preset", "croft") as driver:
        driver.frame(30)  # in which code is loaded
        for rules, seed in deals(name)[:TIMED_GAMES]:
            driver.back_to_game()
            driver.set_up(game := Game(rules, seed))
            random = Random(seed)
            while game.status == "playing":
                times.append(timed_frame(driver, "hint"))
                proved = prover.provable_moves(game)
                move = random.choice(proved)[0] if seed % 2 and proved else game.ask.shepherds_move()
                frames = timed_move(driver, move)
                waits += [len(frames) - 1] if driver.scene.storm_picture else []
                times += frames
                while driver.scene.storming:
                    times.append(timed_frame(driver, ms=50))
            times += [timed_frame(driver) for _ in range(5)]
    return times, waits


def _oracle(name, boards):
    """Any proved move, in random order."""
    positions = stuck = 0
    for board in boards:
        game, random = Game(*board), Random(board[1])
        while game.status == "playing":
            plans = prover.by_oracle(game)
            game.play(*random.choice(plans) if plans else ["wait"])
            positions, stuck = positions + 1, stuck + (not plans)
        stuck += game.guesses
    figure(f"{name}: the oracle had no proved move, in {positions} positions", stuck, at_most=0)


def _cheats(name, boards):
    """Before each move a cheat guesses, waits and undoes, and reloads. After a storm it tries to undo that."""
    moves = changed = 0
    for board in boards:
        game, cheat = Game(*board), Game(*board)
        for move in shepherds.moves(game, shepherds.courier, Random(board[1])):
            settled = shepherds.by_deduce(game)
            guesses = [f"clear {x} {y}" for x, y in covered_cells(game) if (x, y) not in settled][:2]
            for trick in *guesses, *(["wait", "undo"] if game.moves_left > 1 else []):
                cheat.play(trick)
            cheat = Game.loads(cheat.dumps())
            stormy = game.moves_left == 1
            for each in game, cheat:
                each.play(move)
            if stormy and game.status == "playing":
                cheat.play("undo")
            moves += 1
            changed += (cheat.picture(), cheat.sheep, cheat.moves_left) != (game.picture(), game.sheep, game.moves_left)
    figure(f"{name}: moves whose outcome a cheat changed, of {moves}", changed, at_most=0)
