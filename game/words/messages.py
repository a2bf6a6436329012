"""The words of the status lines."""

from collections import Counter
from typing import assert_never

from ..logic import Game, Rules, scoring
from ..logic.events import Arrangement, Event, EventKind
from ..logic.field.cells import NEIGHBOURS, Cell
from ..logic.ghosts import HABITS, TIMER_MS
from ..logic.levels import level_of
from ..logic.loot import ITEMS, Item
from ..logic.moves import DIRECTIONS, Verb, ahead
from ..logic.solving.advice import DeathAnalysis, Mistake
from ..logic.state.position import Cause, Status
from ..logic.storms.schedule import Sky
from . import flock
from .flock import COMPASS
from .items import item_words
from .plurals import counted

PAUSED, HALTED = "The game is paused.", "That cost a life. Go on when you are ready."
GAME_OVER = "This try is over."
PEEKING = "Peeking. "
AIMED = "Now press a tool's button to use it on this cell."
AIM_FIRST = "Choose a covered cell first, then press a tool."
SLID = "That press slid, so it did nothing."
STORM_COMING = "A storm is coming!"
FLED = "The last ghost flees!"
GHOST_IN_REACH = "A ghost is in reach. If it is over a mine, detonate now!"
TOO_MANY_IN_REACH = "Blast now, and another ghost catches you."
CORNERED, ITEMS_ARE_FREE = "You are cornered: every step is caught.", "An item takes no move."
BOX_HOLDS, BOX_NAMED_FOR = "The box holds an item.", 2  # moves
NOTHING_STALE = "Nothing is stale, so there is nothing to re-check."
NOTHING_PASTED = "Nothing could be pasted. Copy a game code first, or type it in."
TIMER = f"Ghosts also step after standing {TIMER_MS / 1000} s."

WON_BANNER, CAUGHT_BANNER, BLAST_BANNER, PAUSED_BANNER = "Field swept!", "Caught!", "Boom!", "Paused"
HUNT_BANNER, BLOWN_BANNER = "Field won!", "Blown away!"


def title(rules: Rules) -> str:
    level = level_of(rules)
    return f"{rules.traits.title}: {level.title if level else 'Custom'}"


def game_title(game: Game) -> str:
    level = level_of(game.rules)
    if game.practice:
        return f"{title(game.rules)}, practice"
    return title(game.rules) + (", Fair off" if not game.rules.fair and (not level or level.rules.fair) else "")


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}" if minutes < 1000 else f"{minutes // 60}h"


def lives_left(lives: int) -> str:
    return f"{lives or 'No'} {'life' if lives == 1 else 'lives'} left."


def going_on(game: Game) -> str:
    lives, respite = lives_left(game.ask.lives()), game.setup.modifiers.respite
    return f"{lives} Near ghosts are thrown back, and all are frozen for {respite} moves."


def about_lives(lives: int) -> str:
    return f"{lives_left(lives)} A death costs one, and play goes on from just before it."


def wind_label(wind: Cell, columns: int) -> str:
    """The top of the screen is north."""
    return f"Blows {COMPASS[wind]}" if columns >= 11 else "Wind"


def book_offer(*, touch: bool) -> str:
    return "New here? There are no flags. Press Learn" + ("." if touch else " (L).")


def paused(*, touch: bool) -> str:
    return "Paused. Tap the board to go on." if touch else "Paused. Click the board, or press a key, to go on."


def armed(tool: Verb, game: Game) -> str:
    if tool is Verb.DETONATE and not game.rules.detonating:
        return "This game has no detonating. Press X again to put it away."
    return f"Armed: an arrow will now {tool} the cell on that side."


def second_press(*, mine: bool, walking: bool) -> str:
    doubt = "That is a mine!" if mine else "That cell is queried."
    return f"{doubt} Press again only if you mean to {'step on' if walking else 'clear'} it."


def item_chosen(item: Item) -> str:
    return f"The {ITEMS[item].name} is chosen. Z uses it."


def greetings(game: Game, code: str | None, why_unranked: str | None, *, aim_first: bool) -> list[str]:
    """What to say until the first move: the fullest first, and last what must be said."""
    if aim_first:
        advice = "Choose a cell, then press a tool."
    elif game.player:
        advice = "Step with the arrows, or click a cell."
    else:
        advice = "Left button clears, right detonates."
    needed = [text for text in (game.rules.restless and game.rules.ghosts and TIMER, why_unranked) if text]
    needed += [flock.AIM] if game.sheep and not needed else []
    by_moves = (
        [f"A storm comes after every {counted(game.rules.storm_moves, 'move')}."] if game.rules.storm_moves else []
    )
    told = [*by_moves, *(["Strict stops a guess, and counts it."] if game.rules.strict else [])]
    with_code = [f"Code {code}"] if code else []
    options = (
        [*needed, *told, advice, *with_code],
        [*needed, *told, advice],
        [*needed, *told] or [advice],
        needed or [advice],
    )
    return ["\n".join(lines) for lines in options]


def news(events: list[Event], game: Game, *, scored: bool) -> str:
    """Of what a move or a storm did, every item that was found is told, and the last thing that happened."""
    found = [ITEMS[event.item].name for event in events if event.kind is EventKind.FOUND and event.item]
    latest = ""
    for event in events:
        latest = "" if event.kind is EventKind.FOUND else _news_of(event, game, scored) or latest
    if not found:
        return f"{flock.news(events)} {latest}".strip()
    items = [f"a {name}" if count == 1 else counted(count, name) for name, count in Counter(found).items()]
    return f"You found {' and '.join(items)}! {latest}".strip()


def _news_of(event: Event, game: Game, scored: bool) -> str | None:
    item = ITEMS[event.item].name if event.item else ""
    match event.kind:
        case EventKind.RENEWED if game.rules.storm_moves:
            return None
        case EventKind.CALM if game.rules.storm_moves and not game.player:
            return "The storm has passed. Mines may have blown on to the ground that it took."
        case EventKind.RENEWED if not game.player and game.rules.wind:
            return "Re-checked. Mines may have blown on to the ground that was lost."
        case EventKind.RENEWED if not game.player:
            return "Re-checked. The mines have moved, so read the numbers afresh."
        case EventKind.CALM if game.player and game.rules.wind:
            return "The storm took ground, and may have moved mines. Trust only the numbers that show."
        case EventKind.CALM if game.player:
            return "The storm has passed. The mines have moved, so read the numbers afresh."
        case EventKind.DETONATED if game.rules.craters and game.mines_left == game.rules.mines - 1:
            return "That left a crater: safe ground, which shows no number."
        case EventKind.LIGHTNING:
            return f"Lightning has opened {counted(len(event.cells), 'safe cell')}, so that you need not guess."
        case EventKind.KILLED:
            return "You killed a ghost!" if len(event.cells) == 1 else f"You killed {len(event.cells)} ghosts!"
        case EventKind.FLED:
            return FLED
        case EventKind.WOUNDED:
            blasts = counted(game.ask.blasts_to_fell_demon(), "blast")
            return f"The Demon is thrown back, and calls a hound! {blasts} to go."
        case EventKind.STRUCK:
            return f"The lightning rod has struck {counted(len(event.cells), 'ghost')}!"
        case EventKind.RETURNED:
            return "The storm has brought a ghost back."
        case EventKind.CALLED:
            return "The Demon has called another ghost."
        case EventKind.THROWN:
            return "A ghost is thrown back, frozen."
        case EventKind.BOX if game.ask.box_stays() and game.started:
            return f"A box! Its cell is safe, and it stays for {game.ask.box_stays()} moves."
        case EventKind.BOX_GONE:
            return "The box has sunk into the ground."
        case EventKind.BOX_TAKEN:
            return "The thief has the box. Kill it, and it will drop it."
        case EventKind.LIFE_LOST:
            return f"That cost a life. {lives_left(game.ask.lives())}"
        case EventKind.STOLEN:
            return f"The ghosts stole your {item}!"
        case EventKind.USED if event.item:
            return item_words(event.item, game.setup.modifiers).used
        case EventKind.UNDONE if not scored:
            return "Undone."
        case EventKind.UNDONE:
            return f"Undone, for {-scoring.UNDO} points." + (" This game is now practice." if game.practice else "")
        case EventKind.HINT if scored and not event.hint:  # a record keeps only what it cost
            return "A hint was taken."
    return None


def situation(game: Game, wind: Cell | None) -> str:
    """What to say when there is no news. `wind` is as the screen shows it."""
    if game.sheep and not game.ask.death():
        return flock.situation(game.ask.prospects()) if game.status is Status.PLAYING else flock.ending(game)
    if game.status is Status.WON:
        sheet = game.scoresheet
        praise = " One to be proud of!" if sheet.proud and not (game.practice or game.aided) else ""
        outcome = "Practice done" if game.practice else "Won"
        return f"{outcome}: {sheet.total:,} of a possible {sheet.maximum:,}.{praise}"
    if game.status is Status.LOST:
        return lives_left(game.ask.lives()) if game.setup.modifiers.lives else f"Lost, with {game.score:,} points."
    if game.weather.sky is Sky.STORM:
        return _blowing(wind)
    if game.moves_left == 1:
        return "Your next move brings a storm!" + (" It will cover the white cells." if game.threatened else "")
    if game.setup.modifiers.aim and (advice := _at_close_quarters(game)):
        return advice
    if game.weather.sky is Sky.WARNING:
        return f"{STORM_COMING} " + (
            "It will cover the white cells." if game.threatened else "Finish what you have worked out."
        )
    if game.player:
        box = [BOX_HOLDS] if game.ask.box_stays() and game.ask.moves_made() <= BOX_NAMED_FOR else []
        return " ".join([_underfoot(game, game.player), *_ghost_news(game), *box])
    if game.ask.first_stale_cell():
        return ("The numbers that show still hold. " if wind else "") + "Re-check to renew the wavy cells."
    storm = f"In {game.moves_left} moves a storm" if game.moves_left else "The next storm"
    advice = f" {storm} covers the white cells." if game.threatened else ""
    return f"{counted(game.mines_left, 'mine')} to detonate." + (" This is practice." if game.practice else advice)


def _blowing(wind: Cell | None) -> str:
    return f"Storm! It blows {COMPASS[wind]}, and takes ground." if wind else "Storm! The mines are on the move."


def storm_picture(wind: Cell | None) -> str:
    return f"{_blowing(wind)} A press skips this."


def of_guess(cell: Cell, arrangement: Arrangement, game: Game, *, scored: bool) -> str:
    """Why Strict stopped a move. The screen rings its cell, and shows the arrangement on blue."""
    could = "could be a mine" if cell in arrangement.mines else "could be safe"
    neighbours = filter(game.ask.on_board, (ahead(cell, offset) for offset in NEIGHBOURS))
    if any(game.ask.number_at(there) is not None for there in neighbours):
        why = f"The ringed cell {could}: the blue cells, with crosses for mines, fit every number."
    else:
        why = f"No number touches the ringed cell, so it {could}."
    if not scored:
        return f"That was a guess, so it was stopped. {why}"
    return f"A guess, not a death: the move was not made, and cost {-scoring.GUESS} points. {why}"


def _at_close_quarters(game: Game) -> str:
    """Whether a ghost's cell is a mine is for the player to prove."""
    ask, items = game.ask, f" {ITEMS_ARE_FREE}" if any(game.items.values()) else ""
    cells = filter(ask.is_covered, map(ask.line_of_fire, DIRECTIONS.values()))
    blasts = [f"detonate {x} {y}" for x, y in {ghost.cell for ghost in game.ghosts}.intersection(cells)]
    if not all(ask.foresee(blast).caught for blast in blasts):
        return GHOST_IN_REACH
    if all(game.why_not(move) or ask.foresee(move).caught for move in ("wait", *(f"step {way}" for way in DIRECTIONS))):
        return CORNERED + items
    return TOO_MANY_IN_REACH + items if blasts else ""


def _underfoot(game: Game, walker: Cell) -> str:
    number = game.ask.number_at(walker)
    return "You are on a crater." if number is None else f"You are on {'an' if number == 8 else 'a'} {number}."


def _ghost_news(game: Game) -> list[str]:
    """Whichever matters sooner: a thaw or a rest."""
    freezes, rest = [ghost.frozen for ghost in game.ghosts], game.ask.moves_to_rest()
    thaw = min(filter(None, freezes), default=None)
    if thaw and (thaw < rest or 0 not in freezes):
        return [f"A ghost thaws in {counted(thaw, 'move')}."]
    resters = [HABITS[ghost.kind].rests for ghost in game.ghosts]
    if any(resters):
        who = "The ghosts" if all(resters) else "All but hounds"
        return [f"{who} rest on your next move." if rest == 1 else f"{who} rest in {rest} moves."]
    return ["Hounds never rest."] if resters else []


def of_death(analysis: DeathAnalysis, proof: str, game: Game) -> str:
    """What a death should teach. The screen rings the fatal cell, and marks the one that the proof speaks of."""
    cause = _cause(analysis.death.cause, game)
    match analysis.mistake:
        case Mistake.CAUGHT:
            return cause
        case Mistake.MISREAD:
            return f"{cause} {proof}"
        case Mistake.NEEDLESS_GUESS:
            return f"{cause} It was a guess, but another cell was certain. {proof}"
        case Mistake.FORCED_GUESS:
            return f"{cause} Bad luck: no sure move was to be seen."
        case _:
            assert_never(analysis.mistake)


def _cause(cause: Cause, game: Game) -> str:
    lost, rest_every = "You lost a life" if game.ask.lives() else "You lost", game.setup.modifiers.rest_every
    match cause:
        case Cause.MINE:
            return f"{lost}: the ringed cell was a mine."
        case Cause.NO_MINE:
            return f"{lost}: the ringed cell had no mine."
        case Cause.WALKED_INTO_GHOST:
            return "You walked into a ghost. Even a frozen one kills."
        case Cause.CAUGHT_AFTER_MOVE if any(g.cell == game.player and not HABITS[g.kind].rests for g in game.ghosts):
            return "A hound stepped on to you after your move. Hounds never rest."
        case Cause.CAUGHT_AFTER_MOVE:
            return f"A ghost stepped on to you after your move. They rest one move in {rest_every}."
        case Cause.CAUGHT_BY_TIMER:
            return f"The timer ran out, and a ghost caught you: here they step after {TIMER_MS / 1000} s."
        case _:
            assert_never(cause)
