"""The words for each row of the expedition's tables, by edition: its places, ghosts and rewards."""

from typing import NamedTuple

from ...logic.expedition.edition import LIFE_POINTS
from ...logic.ghosts import TIMER_MS, GhostKind
from ...logic.loot import FREEZE_MOVES
from ...logic.state.aims import DEMON_BLASTS
from ..walking import HABITS


class EditionWords(NamedTuple):
    introduction: str
    places: dict[str, str]
    ghosts: dict[GhostKind, str]
    rewards: dict[str, str]


_LIFE = f"One more life, worth {LIFE_POINTS:,} points if you keep it."

_FIRST = EditionWords(
    introduction="This is the first edition: sweep each field against the clock. No field needs a guess.",
    places={
        "Meadow": "Clear every safe cell. Reach the box soon, for an item.",
        "Orchard": "The ambusher heads you off: it makes for the green mark.",
        "Quarry": "Now detonate every mine. A ghost over one dies with it.",
        "Moor": "Storms move mines, take ground, and bring ghosts back.",
        "Graveyard": f"Ghosts no longer wait for you: they step after {TIMER_MS / 1000} s.",
        "Marsh": "The thief takes the box, and drops it if killed.",
        "Summit": "The Demon cannot be killed, and calls a ghost each storm.",
    },
    ghosts=HABITS | {GhostKind.DEMON: "Blasts only throw him back. Each storm he calls a ghost."},
    rewards={
        "long arm": "Detonate up to 2 cells away, killing ghosts in the line.",
        "shrapnel": "A detonation freezes ghosts by the mine for 3 moves.",
        "salt": "Ghosts, but not the Demon, stick in craters for 2 moves.",
        "sandbags": "Storms spare the ground near you, and sweep ghosts off it.",
        "lantern": "Ghosts rest on every second move, but storms come sooner.",
        "padlock": "If you hold an item, two ghosts by you are thrown back.",
        "dowsing rod": "A box holds two items, and shows the 3 nearest mines.",
        "storm chaser": "Storms come sooner. Every 2nd gives a bomb, if you have none.",
        "bombs": "Three bombs: each kills the ghosts next to you.",
        "freeze guns": f"Three guns: each freezes all ghosts for {FREEZE_MOVES} moves.",
        "field kit": "A bomb, two freeze guns and a radar.",
        "life": _LIFE,
    },
)

_SECOND = EditionWords(
    introduction=(
        "Hunt the ghosts: prove a mine, lure one over it, and detonate. They move only when you do, and the last flees."
    ),
    places={
        "Meadow": "Lure a ghost on to a mine beside you, and detonate it.",
        "Orchard": "Trees stop ghosts as they stop you. Dodge round them.",
        "Marsh": "Ghosts cross the pools. You must go round.",
        "Ford": "Ghosts cross the river anywhere; you, only at a ford.",
        "Ruins": "Walls stop ghosts, and shelter the ground behind them.",
        "Quarry": "Storms come often, but cannot cover the old craters.",
        "Moor": "Open ground, where a storm comes every 5 moves.",
        "Lake": "Ghosts come over the water. Keep off the shore.",
        "Graveyard": "Tombs stop ghosts, and make them come in single file.",
        "Summit": f"Blast the Demon {DEMON_BLASTS} times with mines. Bombs do not count.",
    },
    ghosts=HABITS | {GhostKind.DEMON: f"{DEMON_BLASTS} blasts fell him. Each blast or storm brings a hound."},
    rewards={
        "long arm": "Blast a mine 2 cells off, and any ghost between.",
        "wide blast": "A blast also hits ghosts on the mine's 4 sides.",
        "staff": "Step at any ghost but the Demon to push it back.",
        "salt": "Craters hold all but the Demon for 2 moves.",
        "lightning rod": "Storms kill ghosts over craters or water.",
        "thunderclap": "Blast a ghost, and the rest miss their move.",
        "lantern": "All but hounds rest on every third move.",
        "dowsing rod": "Blast a ghost, and the 3 nearest mines show.",
        "bombs": "Two bombs: each kills the ghosts next to you.",
        "field kit": "A bomb, a freeze gun and a radar.",
        "life": _LIFE,
    },
)

EDITIONS = {1: _FIRST, 2: _SECOND}
