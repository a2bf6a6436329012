"""The story and the advice that come before a game, for the games that have them."""

from ...logic.rules import Kind

STORIES = {
    Kind.GHOST: (
        "The last sweepers of this meadow never went home. They are still out there, and would like company.",
        "Step on every safe cell, and on no mine. Ghosts thaw, then step when you do, but rest on every fourth "
        "move. Two next to you will steal.\n\nArrows step, Space waits, C peeks.\nW and S choose an item, Z uses it.",
    ),
    Kind.HAUNTED: (
        "On the high moor the wind moves the mines, and what the wind takes away, it also brings back.",
        "Detonate every mine from a cell beside it. A blast kills a ghost over the mine; each storm returns one. "
        "Ghosts rest on every fourth move.\n\nArrows step. X and arrow detonates.\n"
        "W and S choose an item, Z uses it.",
    ),
}
