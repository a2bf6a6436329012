"""The words of a game's panel: its buttons, its readouts, and their help."""

from typing import NamedTuple

from ..logic import Game, scoring
from ..logic.ghosts import TIMER_MS
from ..logic.loot import ITEMS, Item
from ..logic.medals import MOST_AIDS_FOR_SILVER, Medal
from .items import item_words
from .messages import clock
from .plurals import counted


class ButtonWords(NamedTuple):
    caption: str
    does: str  # for its help, after the caption
    keys: str = ""  # which a touch screen is not told of


CLEAR = ButtonWords("Clear", "open a safe cell. A mine there kills.", "Space")
STEP = ButtonWords("Step", "on to a cell. You walk there, if it is far.", "arrows")
DETONATE = ButtonWords("Detonate", "blow up a mine. No mine: you die.", "X, right button")
QUERY = ButtonWords("Query", "mark a cell, only as a note.", "Q, Shift-click")
RECHECK = ButtonWords("Re-check", "renew the stale numbers after a storm.", "R")
PEEK = ButtonWords("Peek", "look under the figures.", "C")
WAIT = ButtonWords("Wait", "stay where you are for one move.", "Space")
WAIT_FOR_WIND = ButtonWords("Wait", "spend a move on nothing, to bring the storm nearer.", "Z")
UNDO = ButtonWords("Undo", f"take back your last move, for {-scoring.UNDO} points.", "U")
HINT = ButtonWords("Hint", f"where to look, for {-scoring.HINT} points. Press again for the cell and why.", "H")
PAUSE = ButtonWords("Pause", "stop the clock and hide the board.", "P")
MENU = ButtonWords("Menu", "everything else.", "M, middle button")

ZOOM, SHOW_MINES = "Zoom", "Show mines"  # in the menu


def button_help(words: ButtonWords, *, touch: bool) -> str:
    keys = "" if touch or not words.keys else f" ({words.keys})"
    return f"{words.caption}{keys}: {words.does}"


def item_help(item: Item, game: Game, *, touch: bool) -> str:
    keys = "" if touch else f" Keys: {list(Item).index(item) + 1}, then Z."
    return f"{ITEMS[item].name.capitalize()}: {item_words(item, game.setup.modifiers).does}.{keys}"


class ReadoutWords(NamedTuple):
    word: str
    help: str


MINES = ReadoutWords("Mines", "Mines left to detonate.")
SHEEP = ReadoutWords("Saved", "The sheep that are in the fold, out of the whole flock.")
MINES_ABOUT = ReadoutWords("Mines", "Mines still in the field. You need not detonate them.")
TIME = ReadoutWords("Time", "The clock. Each second costs a point.")
SCORE = ReadoutWords(
    "Score", f"{scoring.CELL} for each open cell and {scoring.MINE} for each mine. A win adds a bonus."
)
UNTIMED_SCORE = ReadoutWords("Score", "Your score so far. Your time counts only once the game is over.")
AIDS = ReadoutWords("Aids", "Your hints, undos and guesses so far. A medal depends on how few you need.")
HUNT_SCORE = ReadoutWords("Score", f"Cells, mines and kills pay, and each move costs {-scoring.MOVE}.")
FINAL_SCORE = ReadoutWords("Score", "Your score.")
MEDAL, NO_MEDAL, NOTHING = "Medal", "None", "-"
GHOST_TIMER = ReadoutWords("Timer", f"The ghosts' timer: one that has stood for {TIMER_MS / 1000} s steps anyway.")


def medal_terms(game: Game, medal: Medal | None, within_ms: int | None) -> tuple[str, str]:
    """The medal that is in reach and what it asks, or why there is none."""
    if medal is None:
        return "No medal", "Practice" if game.practice else "Aid used" if game.aids else "Out of time"
    name = medal.name.title()
    if game.sheep and medal is Medal.GOLD:
        return name, "All, unaided"
    if within_ms:
        return name, f"Win by {clock(within_ms)}"
    return name, {Medal.GOLD: "Use no aids", Medal.SILVER: f"Up to {MOST_AIDS_FOR_SILVER} aids"}.get(medal, "Any win")


def about_medals(game: Game) -> str:
    if game.rules.has_clock:
        return "The best medal in reach: win by that time, with no hint or undo."
    return "The best medal in reach. Each hint, undo or guess is an aid."


def to_clear(game: Game) -> ReadoutWords:
    return ReadoutWords("To clear", f"Safe cells left to clear, among {game.rules.mines} mines.")


def storm_gauge(game: Game) -> ReadoutWords:
    rules = game.rules
    if rules.storm_moves:
        every = counted(rules.storm_moves, "move")
        return ReadoutWords(
            "Storm", f"Moves left until the storm, which comes after every {every}. The arrow is its wind."
        )
    arrow = " The arrow shows its wind." if rules.wind else ""
    return ReadoutWords(
        "Wind" if rules.wind else "Storm", f"A storm comes after every {rules.storm_seconds} s of calm.{arrow}"
    )


def moves_left(moves: int) -> list[str]:
    """The fullest first."""
    return ["Next move!", "Next!", "1!"] if moves == 1 else [f"Storm in {moves}", f"in {moves}", str(moves)]


def ghost_rest(game: Game) -> ReadoutWords:
    every = game.setup.modifiers.rest_every
    return ReadoutWords("Ghost rest", f"Your moves until the ghosts rest. They miss one step in every {every}.")


def moves_to_rest(game: Game) -> str:
    moves = game.ask.moves_to_rest()
    return "next" if moves == 1 else f"in {moves}"


def out_of(maximum: int) -> ReadoutWords:
    proud = maximum - scoring.PROUD_MARGIN
    return ReadoutWords("Out of", f"The most that could be scored. {proud:,} is one to be proud of.")
