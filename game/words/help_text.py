"""The words of the Help window: headings, paragraphs, and pictures or terms with what they mean."""

from typing import NamedTuple

from ..logic import scoring
from ..logic.codes.run_codes import LATEST_EDITION
from ..logic.ghosts import REST_EVERY, TIMER_MS
from ..logic.loot import ITEMS, Item
from .items import item_words
from .proofs.ideas import IDEA_WORDS
from .scores.score import SCORE_LINES
from .ways import expedition
from .ways.expedition_tables import EDITIONS

TITLE, LEARN, CLOSE = "Help", "Learn by puzzles", "Close"


class Passage(NamedTuple):
    text: str
    pictures: tuple[str, ...] = ()  # by the names that the Help window knows
    term: str = ""  # it stands to the left
    threatened: bool = False  # the pictures are of threatened ground


def _terms(meanings: dict[str, object]) -> list[Passage]:
    return [Passage(str(meaning), term=term) for term, meaning in meanings.items()]


_GAMES = {
    "Stormsweeper": [
        Passage(
            "Detonate every mine. A number counts the mines in the eight cells round it. Clearing a mine kills "
            "you, and so does detonating a safe cell: there are no flags."
        ),
        Passage(
            "With Fair on you never have to guess. When no single number helps, compare two that touch the same "
            "cells. A hint will show you how."
        ),
    ],
    "Puzzles": [
        Passage(
            "Shipping Forecast is a book of puzzles that teaches the whole game, one idea at a time. One star is for "
            "solving a puzzle, two for no guess or hint, and three for no undo either, within par."
        ),
        Passage("When a hint or a death names an idea, Learn opens the puzzles about it."),
    ],
    "Hints": [
        Passage(
            f"The first press costs {-scoring.HINT} points. It names an idea, and lights the numbers to look at. The "
            "second is free, and gives the cell and why. Further presses go through a longer proof, a step at a time."
        ),
        Passage("After a death, or at a mark in a review, press on the board to go through its proof."),
        *(Passage(f"{idea.name}: {idea.in_brief}") for idea in IDEA_WORDS.values()),
    ],
    "The pencil": [
        Passage(
            "Take it up to try out an idea. Until you press Done, the board has a dashed border, and no press makes "
            "a move. The marks cost nothing, and a storm rubs them out."
        ),
        Passage("Supposed safe, and a supposed mine.", ("suppose safe", "suppose mine")),
        Passage("Rub them all out.", ("rubber",)),
    ],
    "Wind": [
        Passage(
            "The vane shows which way the next storm will blow. It will cover the white cells again, and mines "
            "may blow on to them. So use those numbers while you have them."
        ),
        Passage(
            "Afterwards the cells next to the lost ground are stale, until you re-check. Every other number still "
            "holds. Craters stay for good."
        ),
        Passage("In a game with no wind, such as 1995, a storm takes the whole edge, and any mine may move."),
    ],
    "Squall and Maelstrom": [
        Passage(
            "These levels have no clock. A storm comes after every so many moves, and the panel counts them down. "
            "A clear or a detonation is a move, and on foot a step or a wait. Queries and hints are free."
        ),
        Passage("The board is re-checked for you. A press skips the storm's picture, and does nothing else."),
        Passage(
            "They are Strict. A move that the numbers do not settle is not made: it counts as a guess, and costs "
            f"{-scoring.GUESS} points. Blue cells then show one way in which it would have been fatal. A move that "
            "the numbers prove wrong still kills."
        ),
        Passage(
            "Squall needs two numbers at a time, and Maelstrom three. Gold is a win with no guess, hint or undo, "
            "and silver one with at most two."
        ),
    ],
    "Flock": [
        Passage(
            "Save the sheep before the wind takes them over the edge. Each storm blows every sheep the same way, by "
            "the number of cells on its cloud in the forecast. A sheep is saved as soon as it stands on open ground: "
            "clear or detonate its cell, or have one ready where it will land."
        ),
        Passage("The pips over a sheep count the storms that it has left.", ("sheep",)),
        Passage("The next storm takes this one over the edge.", ("alarm",)),
        Passage("This one is going to land safe.", ("safe landing",)),
        Passage(
            "A landing. Point at a sheep or a landing, or press the forecast, to see that sheep's whole track.",
            ("peg",),
        ),
        Passage(
            "Ground that the storm covers catches nothing. So make a crater, which lasts; or shelter the landing, by "
            "opening the three cells upwind of it; or open it once the sheep is there. Wait spends a move."
        ),
        Passage(
            "Storms go by moves, and it is Strict. Gold is every sheep with no guess, hint or undo, and silver every "
            "sheep with at most two. Every board can be done: Rescue, in the review, shows how."
        ),
    ],
    "Ghost Mines": [
        Passage(
            "Clear every safe cell by walking. Ghosts start frozen, then step whenever you move, but rest one move "
            f"in {REST_EVERY}. Touch one and you lose. Two next to you steal an item."
        ),
        Passage(f"Where the panel has a Timer, a ghost also steps once it has stood for {TIMER_MS / 1000} seconds."),
    ],
    "Haunted Storm": [
        Passage(
            "Walk, and detonate every mine from beside it, among ghosts and storms. A blast kills a ghost over the "
            "mine, and each storm brings one back. The wind never takes the cells next to you."
        ),
    ],
    "Expedition": [
        Passage(f"{expedition.introduction(LATEST_EDITION)} After each field, choose the next, and its reward."),
        Passage(
            "A ghost beside you keeps level, so walk past a mine to draw it on. Here ghosts rest on every sixth "
            "move: use that to get round one. A blast lowers the numbers round its mine."
        ),
        Passage(f"Each move costs {-scoring.MOVE} points, and a won field pays {scoring.AIM_BONUS:,}."),
        Passage("A death costs a life, and play goes on from just before it. A guess is stopped, and costs points."),
        Passage("Water stops you, but not ghosts.", ("water",)),
        Passage("A wall stops both. The wind takes nothing just behind it.", ("wall",)),
        Passage("A box waits in the covered ground, always on a safe cell, for the moves that it shows.", ("box",)),
        *(
            Passage(". ".join(expedition.of_ghost(LATEST_EDITION, kind)), (kind,))
            for kind in EDITIONS[LATEST_EDITION].ghosts
        ),
    ],
    "Daily board, medals, review": [
        Passage("Each game has one board a day, the same for everyone. Your first attempt counts."),
        Passage(
            "Win quickly, with no hint or undo, for bronze, silver or gold. Scores' Graph shows the times to beat."
        ),
        Passage(
            "Review a game at its end. Its timeline marks storms, hard steps, pauses, guesses and deaths, and "
            "you can play on from any moment, as practice."
        ),
    ],
    "Setting up a game": _terms(
        {
            "Calm": "seconds between storms, or 0 for none",
            "Fair": "you never have to guess",
            "Craters": "a detonated cell shows no number",
            "Wind": "storms are forecast, and take one side",
            "Tricky": "boards that need two numbers at a time",
            "By moves": "a storm after so many moves, in place of the clock; needs Wind",
            "Strict": "a guess is stopped, and counted; needs Fair",
            "1995": "the first Stormsweeper: none of those",
        }
    ),
    "Cells": [
        Passage("Covered.", ("cover",)),
        Passage("Clear, touching no mine.", ("0",)),
        Passage("Clear, touching so many mines.", ("1", "2", "3")),
        Passage("Arrowed: the next storm takes it.", ("1",), threatened=True),
        Passage("Stale: safe, but needs a re-check.", ("stale",)),
        Passage("Crater: safe, with no number.", ("crater",)),
        Passage("Queried: only a note to yourself.", ("query",)),
        Passage("A mine that the radar has shown.", ("mine",)),
        Passage("With Fair off, a corner that is safe until the first storm.", ("safe corner",)),
        Passage("Your mistake: a mine cleared, or a safe cell detonated.", ("fatal mine", "fatal blank")),
        Passage("A hint: safe, a mine, or the best guess.", ("mark safe", "mark mine", "mark guess")),
        Passage("Dotted and striped: cells whose mines a hint counts.", ("dots", "stripes")),
        Passage("A known mine or safe cell that a hint rests on.", ("proved mine", "proved safe")),
    ],
    "Figures and items": [
        Passage("You. The tag at a figure's foot shows the cell under it.", ("walker",)),
        Passage("A ghost, and one about to rest.", ("ghost", "ghost resting")),
        Passage("Frozen, for the number of moves on it. Darker ice lasts longer.", ("ghost icy",)),
        Passage("A ghost would catch you there. On your own cell: waiting is fatal.", ("skull",)),
        Passage("A ghost that would be hit. Point at a cell or an item to see what it would do.", ("struck",)),
        Passage("Loot box. The first holds a bomb.", ("box",)),
        *(Passage(f"{ITEMS[item].name.capitalize()}: {item_words(item).does}.", (item,)) for item in Item),
    ],
}
_TOUCH = {
    "Touch": [
        Passage("Tap a covered cell to aim at it, then press a tool. Tap clear ground to re-check, or to walk there."),
        Passage("Drag to move a large board. Tap an item to use it. Tap a long message to fold it away."),
        Passage("Clear the cell.", ("spade",)),
        Passage("Step on to it.", ("boot",)),
        Passage("Detonate it.", ("detonate",)),
        Passage("Query it.", ("ask",)),
        Passage("Re-check after a storm.", ("recheck",)),
        Passage("Wait for one move.", ("wait",)),
        Passage("Peek under the figures.", ("eye",)),
        Passage("Undo.", ("undo",)),
        Passage("Hint.", ("hint",)),
        Passage("The pencil.", ("pencil",)),
        Passage("Pause.", ("pause",)),
        Passage("The menu, with new games.", ("menu",)),
    ],
}
_MOUSE_AND_KEYS = {
    "Mouse": _terms(
        {
            "Left": "the chosen tool, or re-check. A walker goes there first",
            "Right, Ctrl": "detonate; in Ghost Mines, query",
            "Shift+left": "query",
            "Left, right": "with the pencil: safe, a mine",
            "Middle": "menu",
            "Drag, wheel": "scroll",
        }
    ),
    "Keys and gamepad": [
        *_terms(
            {
                "Arrows, pad": "cursor, or step; so does the number pad",
                "Space, A": "clear, or wait",
                "X, X": "detonate",
                "Q, Y": "query",
                "R, B": "re-check",
                "1 2 3, LT RT": "choose an item",
                "Z, B": "use it; in Flock, wait",
                "C, R stick": "peek; in Flock, the next sheep's track",
                "U, LB": "undo",
                "H, RB": "hint, and its next page",
                "T, L stick": "take up the pencil",
                "Escape, B": "put it down",
                "Delete, Y": "rub out its marks",
                "P, Start": "pause",
                "M, Back": "menu",
                "N": "new game",
                "D": "daily board",
                "E": "expedition",
                "Tab, LB": "an expedition's map",
                "V": "review, at the end",
                "R, R stick": "retry, at the end of a game with no clock",
                "F1": "this help",
            }
        ),
        Passage("A walker presses X or Q and then an arrow. Shift with an arrow also detonates."),
        Passage("W and S also choose an item, unless Choices makes W, A, S and D move. Any button ends a pause."),
    ],
}
_SCORE = {
    "Score": [
        *_terms({line.word: f"{line.each} each" for line in SCORE_LINES.values() if line.each}),
        Passage("A win adds a bonus for its time:"),
        *_terms({f"Under {seconds} s": points for seconds, points in scoring.BONUSES}),
        *_terms({"Slower": scoring.SLOWEST_BONUS}),
        Passage(
            f"Craters on, or Fair off, adds {scoring.HARDER_BONUS} to that. A win within {scoring.PROUD_MARGIN:,} of "
            "the maximum is one to be proud of. A death can be undone, but the game goes on as practice."
        ),
    ],
}


def sections(*, touch: bool) -> dict[str, list[Passage]]:
    """Only the controls that the player has."""
    return _GAMES | (_TOUCH if touch else _MOUSE_AND_KEYS) | _SCORE
