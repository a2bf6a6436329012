"""What is said of a walk, and of a move or a figure that is pointed at."""

from ..logic import Game
from ..logic.field.cells import Cell
from ..logic.ghosts import AMBUSH_AHEAD, GhostKind
from .plurals import counted

NO_WAY = "No clear ground leads there."
GHOST_AHEAD = "Stopped: a ghost would catch you."
MINE_AHEAD = "Stopped before a mine."
QUERY_AHEAD = "Stopped before a queried cell."

CAUGHT = "A ghost would catch you."
WOULD_STOP = "You would stop short of a ghost."

HABITS = {
    GhostKind.CHASER: "It closes the longer gap, going across at a tie.",
    GhostKind.AMBUSHER: f"Until it is near, it makes for the mark {AMBUSH_AHEAD} cells ahead of you.",
    GhostKind.THIEF: "It takes the box, then chases you. Killed, it drops the box.",
    GhostKind.STALKER: "It lines up with you, going up or down at a tie.",
    GhostKind.HOUND: "It comes straight for you, and never rests.",
    GhostKind.DEMON: "He comes straight for you, and a blast throws him back.",
}


def ghost_name(kind: GhostKind) -> str:
    return "The Demon" if kind is GhostKind.DEMON else kind.capitalize()


def of_figure(game: Game, cell: Cell) -> str:
    """Empty if neither a ghost nor the box is there."""
    if ghost := next((ghost for ghost in game.ghosts if ghost.cell == cell), None):
        frozen = f", frozen for {counted(ghost.frozen, 'move')}" if ghost.frozen else ""
        return f"{ghost_name(ghost.kind)}{frozen}. {HABITS[ghost.kind]}"
    if cell != game.box:
        return ""
    within = f" within {counted(stays, 'move')}" if (stays := game.ask.box_stays()) else ""
    return f"A box, on a safe cell. Step on to it{within} for an item."


def would_hit(ghosts: int) -> str:
    return f"Detonating a mine there hits {'a ghost' if ghosts == 1 else counted(ghosts, 'ghost')}."
