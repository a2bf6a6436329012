"""The words of the status lines."""

from ..logic import Game, ghosts, hints
from ..logic.events import Event, Happening
from ..logic.hints import Advice, Hint
from ..logic.loot import FREEZE_MOVES, ITEM_NAMES, Item
from ..logic.position import Cause, Status
from ..logic.reasons import counted
from ..logic.rules import TITLES, Rules, preset_name
from ..logic.weather import Sky

_USED = {
    Item.FREEZE: f"Every ghost is frozen for {FREEZE_MOVES} more moves.",
    Item.BOMB: "The bomb goes off.",
    Item.RADAR: "The radar shows all that is next to you.",
}
_CAUSES = {
    Cause.MINE: "That was a mine.",
    Cause.NO_MINE: "No mine was there.",
    Cause.GHOST: "A ghost caught you.",
}


def title(rules: Rules) -> str:
    name = preset_name(rules)
    return f"{TITLES[rules.kind]}: {name.partition('-')[2].title() if name else 'Custom'}"


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 1000 else f"{minutes // 60}h"


def news(event: Event, game: Game) -> str | None:
    item = ITEM_NAMES[event.item] if event.item else ""
    match event.kind:
        case Happening.RENEWED if not game.player:
            return "Re-checked. The mines have moved, so read the numbers afresh."
        case Happening.CALM if game.player:
            return "The storm has passed. The mines have moved, so read the numbers afresh."
        case Happening.LIGHTNING:
            return f"Lightning has opened {counted(len(event.cells), 'safe cell')}, so that you need not guess."
        case Happening.KILLED:
            return "You destroyed a ghost!" if len(event.cells) == 1 else f"You destroyed {len(event.cells)} ghosts!"
        case Happening.RETURNED:
            return "The storm has brought a ghost back."
        case Happening.STOLEN:
            return f"The ghosts stole your {item}!"
        case Happening.FOUND:
            return f"You found a {item}!"
        case Happening.USED if event.item:
            return _USED[event.item]
        case Happening.UNDONE:
            return "Undone, for 50 points." + " This game is now practice." * game.practice
        case Happening.HINT:
            return event.hint.text if event.hint else "A hint was taken."
    return None


def situation(game: Game) -> str:
    """What to say when there is no news."""
    board = game.position.board
    if game.status is Status.WON:
        sheet = game.scoresheet
        praise = " One to be proud of!" * (sheet.proud and not game.practice)
        outcome = "Practice done" if game.practice else "Won"
        return f"{outcome}: {sheet.total:,} of a possible {sheet.maximum:,}.{praise}"
    if game.weather.sky is Sky.STORM:
        return "Storm! The mines are on the move, and your cleared ground is shrinking."
    if game.weather.sky is Sky.WARNING:
        return "A storm is coming!" + (f" {_underfoot(game)}" if game.player else " Finish what you have worked out.")
    if game.player:
        return f"{_underfoot(game)} {_danger(game)}"
    if board.stale:
        return "The wavy cells are stale. Clear any cell of their area, or R, to re-check."
    return f"{counted(game.mines_left, 'mine')} to detonate." + " This is practice." * game.practice


def _underfoot(game: Game) -> str:
    number = game.position.board.number(game.player) if game.player else None
    return "You are on a crater." if number is None else f"You are on {'an' if number == 8 else 'a'} {number}."


def _danger(game: Game) -> str:
    freezes = [ghost.frozen for ghost in game.ghosts]
    rest = ghosts.moves_to_rest(game.position.moves)
    resting = "The ghosts rest on your next move. " if rest == 1 else f"The ghosts rest in {rest} moves. "
    thawing = f"One thaws in {min(filter(None, freezes))}." if any(freezes) else ""
    return resting * (0 in freezes) + thawing


def inquest(game: Game) -> tuple[str, Hint | None]:
    """What a death should teach: the numbers that gave the mistake away, or a sure move that was there."""
    death = game.position.death
    if death is None or death.cause is Cause.GHOST:
        return f"{_CAUSES[Cause.GHOST]} They rest on every fourth move: gain ground then.", None
    cause, outlook = _CAUSES[death.cause], game.outlook()
    if hint := hints.explain(outlook, death.cell):
        return f"{cause} {hint.text}", hint
    hint = hints.advise(outlook)
    if hint.advice is Advice.GUESS:
        return f"{cause} Bad luck: no sure move was to be seen.", None
    return f"{cause} A sure move lay elsewhere. {hint.text}", hint
