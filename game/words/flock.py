"""The words of Flock: its sheep, their prospects, and how they fared."""

import re
from collections.abc import Callable, Iterable

from ..logic import Game
from ..logic.events import Event, EventKind
from ..logic.field.cells import Cell
from ..logic.sheep import Forecast, SheepStatus, count
from ..logic.solving.advice import Hint
from ..logic.storms.prospects import Prospects
from .plurals import counted

NAMES = "Daisy", "Bluebell", "Primrose", "Sloe", "Clover", "Harebell", "Gorse", "Bramble"
COMPASS = {(1, 0): "east", (0, 1): "south", (-1, 0): "west", (0, -1): "north"}

STORMS, TAKE, FOLD = "Storms", "take", "Fold"
FORECAST_HELP = (
    "The forecast: dots for your moves left, then each storm's way, and how many cells it blows the sheep. "
    "It takes those on red over the edge."
)
AIM = "Save the sheep: open a cell where one stands or will land."
ALL_SAFE = "Every sheep is going to land on safe ground."
SAVED_SIGN, LOST_SIGN = "\N{SHEEP}", "\N{DASH SYMBOL}"  # in a shared line


def name(sheep: int) -> str:
    return NAMES[sheep % len(NAMES)]


def _names(sheep: Iterable[int]) -> str:
    *others, last = map(name, sheep)
    return f"{', '.join(others)} and {last}" if others else last


def forecast(storms: Forecast, on_screen: Callable[[Cell], Cell]) -> str:
    listed = ", ".join(f"{COMPASS[on_screen(gust.wind)]} {gust.force}" for gust in storms)
    return f"Forecast: {listed}." if storms else ""


def situation(prospects: Prospects) -> str:
    """Which sheep goes over next, and when."""
    if not (in_danger := prospects.in_danger):
        return f"{ALL_SAFE} Press Wait to bring the storm."
    storms = prospects.storms_left(in_danger[0])
    first = [sheep for sheep in in_danger if prospects.storms_left(sheep) == storms]
    moves = prospects.moves_until(storms)
    if moves == 1:
        return f"Your next move brings the storm that takes {_names(first)} over the edge!"
    fate = f"{_names(first)} {'goes' if len(first) == 1 else 'go'} over the edge in {moves} moves."
    return f"Your next move brings a storm! {fate}" if prospects.moves_left == 1 else fate


def of_place(game: Game, sheep: int, calm: int) -> str:
    """About the cell that a sheep stands on, once so many storms have passed."""
    prospects, cell = game.ask.prospects(), game.sheep[sheep].track[calm]
    haven, storms = prospects.havens[sheep], prospects.storms_left(sheep)
    moves, lands = counted(prospects.moves_until(calm + 1), "move"), f"{name(sheep)} lands here {_in_storm(calm)}"
    if haven is not None:
        return f"{lands}, and is safe." if calm == haven else f"{name(sheep)} will land safe {_in_storm(haven)}."
    if not calm:
        then = "then" if storms == 1 else f"in {prospects.moves_until(storms)}"
        return f"{name(sheep)} is here for {moves}, and goes over the edge {then}. Open this cell to save her."
    if game.ask.is_clear(cell):
        return f"{lands}, but the wind will cover it first. To shelter it, open every dotted cell."
    if not game.ask.would_last(cell, calm):
        return f"{lands}. A crater would catch her, but the wind would cover a cell that is cleared too soon."
    return f"{lands}. Open it within {moves} to save her."


def _in_storm(storms: int) -> str:
    return "in the next storm" if storms == 1 else f"after {storms} storms"


def news(events: list[Event]) -> str:
    saved, lost = (
        [event.sheep or 0 for event in events if event.kind is kind]
        for kind in (EventKind.SHEEP_SAVED, EventKind.SHEEP_LOST)
    )
    blasted = any(event.kind is EventKind.DETONATED for event in events)
    grief = f"{_names(lost)} {'has' if len(lost) == 1 else 'have'} gone over the edge." if lost else ""
    joy = f"{_names(saved)} {'is' if len(saved) == 1 else 'are'} {'sooty, but ' * blasted}safe!" if saved else ""
    return f"{grief} {joy}".strip()


def purpose_of(hint: Hint) -> str:
    if hint.all_safe:
        return "No sheep is in danger, so any move will do."
    if hint.sheep is None:
        return ""
    return f"It may be too late for {name(hint.sheep)}." if hint.long_shot else f"To reach {name(hint.sheep)}."


def tally(saved: int, flock: int) -> str:
    if saved == flock:
        return {1: "the sheep", 2: "both sheep"}.get(flock, f"all {flock} sheep") + " saved"
    return f"{saved or 'none'} of {flock} sheep saved"


def signs(saved: int, flock: int) -> str:
    """The saved come first, so that it does not tell which was hard to reach."""
    return SAVED_SIGN * saved + LOST_SIGN * (flock - saved)


def without_signs(line: str) -> str:
    """The font has neither."""
    return re.sub(f"[{SAVED_SIGN}{LOST_SIGN}]+ ", "", line)


def ending(game: Game) -> str:
    lost = [number for number, sheep in enumerate(game.sheep) if sheep.status is SheepStatus.LOST]
    if len(lost) == len(game.sheep):
        return f"The wind took {_names(lost)}." + (" The review can show a rescue." if game.setup.dealer else "")
    saved = tally(count(game.sheep, SheepStatus.SAVED), len(game.sheep)).capitalize()
    return f"{saved}, but the wind took {_names(lost)}." if lost else f"{saved}!"


def won_banner(saved: int, flock: int) -> str:
    return "All safe home!" if saved == flock else f"{saved} of {flock} home"
