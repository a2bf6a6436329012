"""What is said of an expedition: the way ahead, the field in hand, and how it ended."""

from collections import Counter

from ...logic import Expedition, Game
from ...logic.expedition.edition import FIELD_COUNT, FIRST_LIVES, LIFE_POINTS, Leg
from ...logic.ghosts import GhostKind
from ...logic.state.aims import Aim
from ...logic.state.position import Status
from ..messages import FLED, clock, lives_left
from ..panel import ButtonWords
from ..plurals import counted
from ..walking import ghost_name
from .expedition_tables import EDITIONS

Note = tuple[str, str]
"""A heading and a sentence."""

THE_RUN = f"{FIELD_COUNT} fields, {FIRST_LIVES} lives and no undo. You keep what you find."
HOW_TO_DETONATE = "Right-click a mine one step away, or X and an arrow."
LEAVE, TO_THE_MAP = "Leave for now", "to the map."
MAP = ButtonWords("Map", "the way, the ghosts and your perks.", "Tab")
CHOOSE_FIRST = "Choose first", "Press one of the cards, then take it."
UNKNOWN = "Not yet chosen", "After each field the way forks, and you choose."
HOW_TO_REVIEW = "Press a field on the map to review it."
PERK = "Perk"
STORMY = "Stormy", "Storm"  # the fullest first
GUIDE = "Press one to read of it."
PRACTICE = "Not for the table: this code was played before."


def introduction(edition: int) -> str:
    return f"{EDITIONS[edition].introduction} {THE_RUN}"


def of_ghost(edition: int, kind: GhostKind) -> Note:
    return ghost_name(kind), EDITIONS[edition].ghosts[kind]


def of_reward(edition: int, name: str) -> Note:
    return name.capitalize(), EDITIONS[edition].rewards[name]


def in_one(note: Note) -> str:
    heading, text = note
    return f"{heading}: {text[0].lower()}{text[1:]}"


def field_title(place: str, number: int) -> str:
    return f"{place}, field {number} of {FIELD_COUNT}"


def of_field(run: Expedition, leg: Leg, number: int) -> Note:
    return field_title(leg.place, number), EDITIONS[run.edition].places[leg.place]


def of_fork(run: Expedition) -> Note:
    if not run.tables.forks:
        title, text = of_field(run, run.fork[0], run.field + 1)
        return f"Next: {title}", text
    return f"Choose your way to field {run.field + 1}", "A perk lasts all the way, but its field has an extra ghost."


def pack(leg: Leg) -> str:
    counts = Counter(leg.ghosts).items()
    names = ["the Demon" if kind is GhostKind.DEMON else counted(count, kind) for kind, count in counts]
    return ", ".join(names).replace("thiefs", "thieves")


def of_way(run: Expedition, leg: Leg) -> list[Note]:
    """The fullest first."""
    text = EDITIONS[run.edition].places[leg.place]
    return [(f"{leg.place}: {pack(leg)}", text), (pack(leg), text), of_field(run, leg, run.field + 1)]


def new_in_field(run: Expedition) -> list[str]:
    """Each kind of ghost that the run has not met, and then the place."""
    *behind, leg = run.legs
    met = {kind for earlier in behind for kind in earlier.ghosts} | {GhostKind.CHASER, GhostKind.DEMON}
    new = [kind for kind in dict.fromkeys(leg.ghosts) if kind not in met and run.tables.forks]
    return [*(in_one(of_ghost(run.edition, kind)) for kind in new), EDITIONS[run.edition].places[leg.place]]


def whereabouts(run: Expedition) -> list[str]:
    """The fullest first."""
    count, left = f"{run.field}/{FIELD_COUNT}", _left_to_do(run.game)
    with_aim = [f"{field_title(run.place, run.field)}: {left}", f"{run.place} {count}: {left}", f"{count}: {left}"]
    with_aim = [*(f"{text} to go" for text in with_aim), with_aim[-1], left]
    return [*(with_aim if left else []), field_title(run.place, run.field), f"{run.place} {count}", count]


def _left_to_do(game: Game) -> str:
    aim = game.setup.modifiers.aim
    if not aim or game.status is Status.WON:
        return ""
    if aim == Aim.DEMON:
        return counted(game.ask.blasts_to_fell_demon(), "blast")
    return counted(len(game.ghosts) - 1, "kill")  # the last ghost flees


def field_won(run: Expedition) -> str:
    game = run.game
    if game.setup.modifiers.aim:
        fled = run.aim == Aim.HUNT and not game.ghosts and game.scoresheet.earned.ghosts < game.rules.ghosts
        won = f"The {run.place} is yours, in {counted(game.ask.moves_made(), 'move')}, for {game.score:,} points."
        return f"{FLED} {won}" if fled else won
    return f"The {run.place} is swept, in {clock(game.elapsed_ms)}, for {game.score:,} points."


def outcome(run: Expedition) -> str:
    if run.status is Status.WON:
        deed = "The Demon has fallen!" if run.aim == Aim.DEMON else "You have swept the Demon's Summit!"
        return f"{deed} {lives_left(run.lives).removesuffix('.')}: +{LIFE_POINTS * run.lives:,}."
    at = {"Summit": "on", "Moor": "on", "Ford": "at", "Lake": "by"}.get(run.place, "in")
    return f"The expedition ended {at} the {run.place}."


def totals(run: Expedition) -> str:
    moves = counted(sum(game.ask.moves_made() for game in run.games), "move")
    taken = moves if run.game.setup.modifiers.aim else clock(run.elapsed_ms)
    return f"{run.score:,} points in {taken}" + (", with help." if run.aided else ".")


def shared_line(run: Expedition, *, practice: bool) -> str:
    got = "won" if run.status is Status.WON else f"field {run.field} of {FIELD_COUNT}"
    return f"Stormsweeper expedition{' (practice)' if practice else ''}: {got}, {totals(run)}"
