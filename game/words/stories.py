"""The story and the advice that come before a game, for the games that have them."""

from typing import NamedTuple

from ..logic import Rules
from ..logic.ghosts import REST_EVERY, TIMER_MS
from ..logic.kinds import Kind


class Story(NamedTuple):
    tale: str
    aim: str
    keys: str


STORIES = {
    Kind.GHOST: Story(
        "The last sweepers of this meadow never went home, and would like company.",
        "Clear every safe cell. A step clears its cell, and a mine kills.",
        "Arrows step, Space waits.",
    ),
    Kind.HAUNTED: Story(
        "On the high moor, what the wind takes away, it also brings back.",
        "Detonate every mine from a cell beside it. A blast kills a ghost over the mine.",
        "Arrows step. X, then an arrow, detonates.",
    ),
    Kind.FLOCK: Story(
        "The sheep have strayed on to the minefield, and the wind is rising.",
        "Every few moves a storm blows them as many cells as its cloud shows, and at last over the edge. To save one, "
        "open the cell where it stands or will land.\n"
        "A storm also covers the white cells again, and may blow mines on to them. A crater lasts.\n"
        "A guess is stopped, and counted.",
        "Point at a sheep to see its track.",
    ),
}


def advice(rules: Rules, *, touch: bool) -> str:
    story = STORIES[rules.kind]
    if rules.sheep:
        return f"{story.aim}\n" + ("Tap a cell, then a tool to use on it." if touch else story.keys)
    ghosts = f"Thawed ghosts step when you do, but rest one move in {REST_EVERY}."
    if rules.restless:
        ghosts += f" Here they also step after standing for {TIMER_MS / 1000} s: watch the Timer."
    controls = "Tap clear ground to walk. Tap a covered cell, then a tool." if touch else story.keys
    return f"{story.aim} {ghosts}\n{controls}"
