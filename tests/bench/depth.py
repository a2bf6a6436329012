"""how many numbers at a time Squall and Maelstrom ask for, and what their deals and storms cost"""

from collections import Counter
from copy import deepcopy
from random import Random
from statistics import mean, median
from time import process_time

from game.logic import Game, preset

from ..bots import prover, reader
from ..bots.common import COVERED, cells_of
from ..logic.oracle import by_sat
from .report import figure, python

GAMES, ORACLE_GAMES, STRICT_GAMES = 100, 100, 10
# The bot that is to fail, the most that it may win in per cent, and the fewest steps by three numbers in a game.
TARGETS = {
    "squall": ("one number", reader.ONE_NUMBER, 5, None),
    "maelstrom": ("two numbers", reader.TWO_NUMBERS, 2, 5),
}

FIRST_DEAL = """
import sys, time
from game.logic import Game, preset
began = time.process_time()
Game(preset(sys.argv[1]), 1)
print(1000 * (time.process_time() - began))
"""


def run():
    for name, (bot, ways, most_wins, fewest_steps) in TARGETS.items():
        rules = preset(name)
        _easiest_moves(name, rules, fewest_steps)
        won = [reader.play(Game(rules, seed), ways, Random(seed)).status == "won" for seed in range(GAMES)]
        figure(f"{name}: the bot that reads {bot} won", 100 * sum(won) / GAMES, "%", at_most=most_wins)
        _oracle_moves(name, rules)
        _cheats(name, rules)
        figure(f"{name}: the slowest deal", max(cpu_ms(Game, rules, seed) for seed in range(GAMES)), "ms", at_most=50)
        figure(f"{name}: the first deal in a process", float(python(FIRST_DEAL, name)), "ms", at_most=50)


def _easiest_moves(name, rules, fewest_steps):
    games, storm_ms, met, won = [], [], Counter(), 0
    for seed in range(GAMES):
        game, proofs = Game(rules, seed), []
        for move, proof in reader.choices(game, reader.THREE_NUMBERS, Random(seed)):
            proofs.append(proof)
            if game.moves_left == 1:
                storm_ms.append(min(cpu_ms(deepcopy(game).play, move) for _ in range(2)))
            met.update(event.kind for event in game.play(move))
        games.append(proofs)
        won += game.status == "won" and not game.guesses
    steps = {way: [proof for proofs in games for proof in proofs if proof.way == way] for way in ("two", "three")}
    figure(f"{name}: won by the easiest proved moves", 100 * won / GAMES, "%", at_least=100)
    figure(f"{name}: moves a game", mean(map(len, games)), at_most=55)
    figure(f"{name}: steps by two numbers", len(steps["two"]) / GAMES)
    figure(f"{name}: steps by three numbers", len(steps["three"]) / GAMES, at_least=fewest_steps)
    if steps["three"]:
        figure(f"{name}: covered cells in such a step, median", median(proof.cells for proof in steps["three"]))
        figure(f"{name}: numbers on the edge then, median", median(proof.edge for proof in steps["three"]))
        firsts = [ways.index("three") + 1 for proofs in games if "three" in (ways := [proof.way for proof in proofs])]
        figure(f"{name}: the move that is the first such step, median", median(firsts))
        figure(f"{name}: the same, at the earliest", min(firsts), at_least=3)
    figure(f"{name}: lightning in {met['calm']} storms", 100 * met["lightning"] / met["calm"], "%", at_most=5)
    figure(f"{name}: the move that brings a storm, median", median(storm_ms), "ms")
    figure(f"{name}: the same, at the slowest", max(storm_ms), "ms")  # the controls spread it over frames


def _oracle_moves(name, rules):
    """Any proved move, in random order. In the first few games Strict is tried on every covered cell after a storm."""
    met, won, tried, disagreed = Counter(), 0, 0, 0
    for seed in range(ORACLE_GAMES):
        game, random = Game(rules, seed), Random(seed)
        while game.status == "playing" and (plans := prover.by_oracle(game)):
            kinds = [event.kind for event in game.play(*random.choice(plans))]
            met.update(kinds)
            if "calm" in kinds and seed < STRICT_GAMES:
                settled = set().union(*by_sat(game.picture(), game.mines_left))
                for x, y in covered_cells(game):
                    trial = deepcopy(game)
                    trial.play(f"clear {x} {y}")
                    tried += 1
                    disagreed += bool(trial.guesses) == ((x, y) in settled)
        won += game.status == "won" and not game.guesses
    figure(f"{name}: won by the oracle's moves", 100 * won / ORACLE_GAMES, "%", at_least=100)
    figure(f"{name}: lightning in its {met['calm']} storms", 100 * met["lightning"] / met["calm"], "%", at_most=5)
    figure(f"{name}: Strict and the oracle disagreed, of {tried} cells", disagreed, at_most=0)


def _cheats(name, rules):
    """Before each storm a cheat guesses, undoes and reloads, and after it tries to undo it."""
    storms = changed = 0
    for seed in range(STRICT_GAMES):
        game, cheat, last = Game(rules, seed), Game(rules, seed), ""
        for move, _ in reader.choices(game, reader.THREE_NUMBERS, Random(seed)):
            if storm_next := game.moves_left == 1:
                settled = set().union(*by_sat(game.picture(), game.mines_left))
                guesses = [f"clear {x} {y}" for x, y in covered_cells(game) if (x, y) not in settled]
                for trick in "undo", last, *guesses[:3]:
                    cheat.play(trick)
                cheat = Game.loads(cheat.dumps())
            game.play(move)
            cheat.play(move)
            last = move
            if storm_next and game.status == "playing":
                cheat.play("undo")
                storms += 1
                changed += (cheat.picture(), cheat.moves_left) != (game.picture(), game.moves_left)
    figure(f"{name}: storms that a cheat changed, of {storms}", changed, at_most=0)


def covered_cells(game):
    return [cell for cell, symbol in cells_of(game).items() if symbol in COVERED]


def cpu_ms(function, *arguments):
    began = process_time()
    function(*arguments)
    return 1000 * (process_time() - began)
