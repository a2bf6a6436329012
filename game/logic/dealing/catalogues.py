"""The levels whose boards were chosen beforehand, and which of those boards a seed names.

A board's *entry* is its place in its catalogue. Seeds with the same entry deal the same board, though they may mirror
it and bring other storms, so a player who has met one of them has met all.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from ..kinds import Kind

FIRST_DAY = date(1970, 1, 1)  # so that no short seed is taken for a date
_SIZES = {"maelstrom": 512, "croft": 200, "pasture": 200, "fell": 200}  # released seeds rest on these


def catalogue(name: str) -> Sequence[int]:
    """A seed for each entry, in order. It is empty for a preset that deals a new board from every seed."""
    return range(_SIZES.get(name, 0))


def entry_of(name: str, seed: int) -> int | None:
    """None for a preset with no catalogue. A daily seed is its own entry, so a board that comes round counts afresh."""
    if name not in _SIZES:
        return None
    return seed if day_of(name, seed) else seed % _SIZES[name]


def seed_for(name: str, entry: int, random_seed: int) -> int:
    """The seed for that entry which is near a random one, so that the mirroring and the storms are left to chance."""
    seed = random_seed - random_seed % _SIZES[name] + entry
    return entry if day_of(name, seed) else seed


def daily_seed(kind: Kind, day: date) -> int:
    return int(f"{day:%Y%m%d}{list(Kind).index(kind)}")


def day_of(name: str, seed: int) -> date | None:
    """The day whose daily board this seed deals at this level, if any."""
    with suppress(ValueError, OverflowError):
        day = date(seed // 100_000, seed // 1000 % 100, seed // 10 % 100)
        if day >= FIRST_DAY and any(kind.traits.daily_level == name and daily_seed(kind, day) == seed for kind in Kind):
            return day
    return None
