"""The words of the Help window: headings, paragraphs, and pictures with what they mean."""

from ...logic import scoring
from ...logic.ghosts import TIMER_MS
from ...logic.loot import FREEZE_MOVES, Item
from ...wimp.pen import Sprite
from ..art import atlas

Passage = str | tuple[tuple[Sprite, ...], str]


def _table(rows: dict[str, object], width: int) -> str:
    return "\n".join(f"{left:{width}}{right}" for left, right in rows.items())


SECTIONS: dict[str, list[Passage]] = {
    "Stormsweeper": [
        "Detonate every mine. A number counts the mines in the eight cells round it. Clearing a mine kills you, "
        "and so does detonating a safe cell: the right button is not a flag.",
        "A storm moves each mine by up to one cell, and covers the edge of your clear ground. Clear any cell of "
        "a stale area to re-check it.",
        "With Fair on you never have to guess, even after a storm. If need be, lightning opens a safe cell for you.",
    ],
    "Ghost Mines": [
        "Walk on every safe cell. Ghosts start frozen, then step whenever you move, but rest on every fourth move. "
        f"On Hard they also step if left for {TIMER_MS / 1000} seconds. Touch one and you lose. "
        "Two next to you steal an item.",
    ],
    "Haunted Storm": [
        "Walk, and detonate every mine from beside it, among ghosts and storms. A blast kills a ghost over the "
        "mine, and each storm brings one back.",
    ],
    "Cells": [
        ((atlas.COVER, atlas.TUFT), "Covered. A tuft means nothing."),
        ((atlas.NUMBERS[0],), "Clear, touching no mine."),
        (atlas.NUMBERS[1:5], "Clear, touching"),
        (atlas.NUMBERS[5:], "so many mines."),
        ((atlas.QUERY,), "Queried: only a note to yourself."),
        ((atlas.STALE,), "Stale: safe, but needs a re-check."),
        ((atlas.CRATER,), "Crater: no number until a storm."),
        ((atlas.MINE,), "A mine that the radar has shown."),
        ((atlas.SAFE_CORNER,), "With Fair off, a corner that is safe until the first storm."),
        ((atlas.FATAL_MINE, atlas.FATAL_BLANK), "Your mistake: a mine cleared, or no mine detonated."),
        ((atlas.MARK_SAFE, atlas.MARK_MINE, atlas.MARK_GUESS), "A hint: safe, a mine, or the best guess."),
        ((atlas.PROVED_MINE, atlas.PROVED_SAFE), "A known mine or safe cell that a hint rests on."),
    ],
    "Figures and items": [
        ((atlas.WALKER, atlas.WALKER_ARMED), "You, and you armed to detonate."),
        ((atlas.GHOST, atlas.GHOST_RESTING), "A ghost, and one about to rest."),
        (atlas.ICE, "Frozen for up to 5, up to 15, or more moves."),
        ((atlas.BOX,), "Loot box. The first holds a bomb."),
        ((atlas.ITEMS[Item.FREEZE],), f"Freeze gun: all ghosts freeze for {FREEZE_MOVES} more moves."),
        ((atlas.ITEMS[Item.BOMB],), "Bomb: kills ghosts next to you."),
        ((atlas.ITEMS[Item.RADAR],), "Radar: uncovers the 3×3 round you."),
    ],
    "Mouse and touch": [
        _table(
            {
                "Left, tap": "the chosen tool",
                "Right": "detonate",
                "Shift+left": "query",
                "Middle": "menu",
                "Drag, wheel": "scroll",
            },
            13,
        ),
        "With Aim first, a tap chooses a cell and a tool's button acts on it. A walker goes to any clear cell.",
    ],
    "Keys and gamepad": [
        _table(
            {
                "Arrows  Pad": "cursor, or step",
                "Space   A": "clear, or wait",
                "X       X": "detonate",
                "Q       Y": "query",
                "R       B": "re-check",
                "W, S    LT, RT": "choose an item",
                "Z       B": "use it",
                "C       R stick": "peek",
                "U       LB": "undo",
                "H       RB": "hint",
                "P       Start": "pause",
                "M       Back": "menu",
                "N": "new game",
                "F1": "this help",
            },
            17,
        ),
        "A walker presses X or Q and then an arrow. Shift with an arrow also detonates.",
    ],
    "Score": [
        _table(
            {
                "A cell cleared": f"{scoring.CELL:5}",
                "A mine detonated": f"{scoring.MINE:5}",
                "A loot box": f"{scoring.BOX:5}",
                "A ghost killed": f"{scoring.GHOST:5}",
                "Each second": f"{scoring.SECOND:5}",
                "Each undo": f"{scoring.UNDO:5}",
                "Each hint": f"{scoring.HINT:5}",
                **{f"A win in under {seconds} s": f"{points:5}" for seconds, points in scoring.BONUSES},
                "Any slower win": f"{scoring.SLOWEST_BONUS:5}",
                "Craters on, or Fair off": f"{scoring.HARDER_BONUS:+5}",
            },
            26,
        ),
        f"A win within {scoring.PROUD_MARGIN:,} of the maximum is one to be proud of. A death can be undone, but the "
        "game goes on as practice.",
    ],
}
