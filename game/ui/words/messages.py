"""The words of the status lines."""

from typing import assert_never

from ...logic import Game, Rules, scoring
from ...logic.events import Event, EventKind
from ...logic.levels import level_of
from ...logic.loot import ITEMS
from ...logic.position import Cause, Status
from ...logic.solving.deaths import DeathAnalysis, Mistake
from ...logic.solving.hint_words import counted
from ...logic.weather import Sky
from .items import ITEM_WORDS

PAUSED = "Paused. Click the board, or press P, to go on."
PEEKING = "Peeking: the ghosts are still there. Peek again (C) to see them."
LESSON_OFFER = "New here? There are no flags.\nTry the two-minute lesson (L)."
_CAUSES = {
    Cause.MINE: "That was a mine.",
    Cause.NO_MINE: "No mine was there.",
    Cause.WALKED_INTO_GHOST: "You walked into a ghost.",
    Cause.CAUGHT_AFTER_MOVE: "A ghost caught you.",
    Cause.CAUGHT_BY_TIMER: "A ghost stepped on its timer, and caught you.",
}


def title(rules: Rules) -> str:
    level = level_of(rules)
    return f"{rules.traits.title}: {level.title if level else 'Custom'}"


def game_title(game: Game) -> str:
    note = ", practice" if game.practice else "" if game.rules.fair else ", Fair off"
    return title(game.rules) + note


def greeting(game: Game, code: str | None, *, played_before: bool, aim_first: bool) -> str:
    """What to say until the first move."""
    if played_before:
        advice = "Played before, so it enters no table."
    elif aim_first:
        advice = "Tap a cell, then press a tool."
    elif game.player:
        advice = "Step with the arrows, or click a cell."
    else:
        advice = "Left button clears, right detonates."
    return advice + (f"\nCode {code}" if code and len(code) < 35 else "")


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 1000 else f"{minutes // 60}h"


def news(event: Event, game: Game) -> str | None:
    item = ITEMS[event.item].name if event.item else ""
    match event.kind:
        case EventKind.RENEWED if not game.player:
            return "Re-checked. The mines have moved, so read the numbers afresh."
        case EventKind.CALM if game.player:
            return "The storm has passed. The mines have moved, so read the numbers afresh."
        case EventKind.LIGHTNING:
            return f"Lightning has opened {counted(len(event.cells), 'safe cell')}, so that you need not guess."
        case EventKind.KILLED:
            return "You destroyed a ghost!" if len(event.cells) == 1 else f"You destroyed {len(event.cells)} ghosts!"
        case EventKind.RETURNED:
            return "The storm has brought a ghost back."
        case EventKind.STOLEN:
            return f"The ghosts stole your {item}!"
        case EventKind.FOUND:
            return f"You found a {item}!"
        case EventKind.USED if event.item:
            return ITEM_WORDS[event.item].used
        case EventKind.UNDONE:
            return f"Undone, for {-scoring.UNDO} points." + (" This game is now practice." if game.practice else "")
        case EventKind.HINT:
            return event.hint.text if event.hint else "A hint was taken."
    return None


def situation(game: Game) -> str:
    """What to say when there is no news."""
    if game.status is Status.WON:
        sheet = game.scoresheet
        praise = " One to be proud of!" if sheet.proud and not game.practice else ""
        outcome = "Practice done" if game.practice else "Won"
        return f"{outcome}: {sheet.total:,} of a possible {sheet.maximum:,}.{praise}"
    if game.weather.sky is Sky.STORM:
        return "Storm! The mines are on the move, and your cleared ground is shrinking."
    if game.weather.sky is Sky.WARNING:
        return "A storm is coming!" + (f" {_underfoot(game)}" if game.player else " Finish what you have worked out.")
    if game.player:
        return f"{_underfoot(game)} {_ghost_news(game)}"
    if game.ask.first_stale_cell():
        return "The wavy cells are stale. Clear any cell of their area, or R, to re-check."
    return f"{counted(game.mines_left, 'mine')} to detonate." + (" This is practice." if game.practice else "")


def _underfoot(game: Game) -> str:
    number = game.ask.number_at(game.player) if game.player else None
    return "You are on a crater." if number is None else f"You are on {'an' if number == 8 else 'a'} {number}."


def _ghost_news(game: Game) -> str:
    freezes = [ghost.frozen for ghost in game.ghosts]
    rest, sentences = game.ask.moves_to_rest(), []
    if 0 in freezes:
        sentences.append("The ghosts rest on your next move." if rest == 1 else f"The ghosts rest in {rest} moves.")
    if any(freezes):
        sentences.append(f"One thaws in {min(filter(None, freezes))}.")
    return " ".join(sentences)


def of_death(analysis: DeathAnalysis) -> str:
    """What a death should teach: the numbers that gave the mistake away, or a sure move that was there."""
    cause, proof = _CAUSES[analysis.death.cause], analysis.proof.text if analysis.proof else ""
    match analysis.mistake:
        case Mistake.CAUGHT:
            return f"{cause} They rest on every fourth move: gain ground then."
        case Mistake.MISREAD:
            return f"{cause} {proof}"
        case Mistake.NEEDLESS_GUESS:
            return f"{cause} A sure move lay elsewhere. {proof}"
        case Mistake.FORCED_GUESS:
            return f"{cause} Bad luck: no sure move was to be seen."
        case _:
            assert_never(analysis.mistake)
