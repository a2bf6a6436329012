"""Random rules, and random play that is careful enough to last."""

from random import Random

from hypothesis import strategies as st

from game.logic import Rules
from game.logic.moves import DIRECTIONS, ahead

seeds = st.integers(0, 10**9)


@st.composite
def rules(draw, kinds=("storm", "ghost", "haunted"), fair=None, wind=None):
    kind = draw(st.sampled_from(kinds))
    walking = kind != "storm"
    width, height = (draw(st.integers(8 if walking else 4, 14)) for _ in range(2))
    cells = width * height
    values = {"mines": draw(st.integers(-(-cells * 8 // 100) if walking else 1, cells // 4))}
    if kind != "ghost":
        values |= {"storm_seconds": draw(st.integers(3, 6)), "craters": draw(st.booleans())}
        values |= {"wind": draw(st.booleans()) if wind is None else wind, "tricky": draw(st.booleans())}
        if values["wind"] and not walking and draw(st.booleans()):
            values["mines"] = cells * 3 // 10
    if walking:
        values |= {"ghosts": draw(st.integers(0, 4)), "restless": draw(st.booleans()), "radars": 2, "freeze_guns": 2}
    return Rules(kind=kind, width=width, height=height, fair=draw(st.booleans()) if fair is None else fair, **values)


def some_move(game, random):
    """Peeks at the mines, so that most games live to see a storm."""
    board = game.position.board
    if game.status == "lost" or random.random() < 0.15:
        return random.choice(["undo", "undo", "hint", "wait", "use freeze", "use bomb", "use radar"])
    direction = random.choice(list(DIRECTIONS))
    x, y = (
        ahead(game.player, DIRECTIONS[direction]) if game.player else random.choice(board.grid.listed(board.grid.all))
    )
    if random.random() < 0.1:
        return f"query {x} {y}"
    if board.grid.has(board.mines, (x, y)) != (random.random() < 0.02):
        return f"detonate {x} {y}"
    return f"step {direction}" if game.player else f"clear {x} {y}"


def wander(game, seed, turns=60):
    """Yields each move or wait, with its events, after making it."""
    random = Random(seed)
    for _ in range(turns):
        action = some_move(game, random) if random.random() < 0.7 else random.choice([1, 250, 700, 1500, 2500])
        yield action, act(game, action)


def act(game, action):
    return game.play(action) if isinstance(action, str) else game.advance(action)


def state(game):
    names = "status storming practice score mines_left elapsed_ms player ghosts box items wind threatened"
    return [game.picture(), *(getattr(game, name) for name in names.split())]
