"""Choosing the board of a new game."""

from random import SystemRandom

from ..logic import Rules
from ..logic.codes.game_codes import SHORT_SEEDS
from ..logic.dealing.catalogues import catalogue, seed_for
from ..logic.levels import preset_name
from .profile import Profile
from .scores.results import entry_name


def any_seed() -> int:
    return SystemRandom().randrange(SHORT_SEEDS)


def fresh_seed(rules: Rules, profile: Profile) -> int:
    """On a level with a catalogue it names a board that this player has not met, while any is left."""
    level = preset_name(rules)
    if not (level and (entries := range(len(catalogue(level))))):
        return any_seed()
    met = profile.scores.boards_met()
    unmet = [entry for entry in entries if entry_name(level, entry) not in met]
    return seed_for(level, SystemRandom().choice(unmet or entries), any_seed())
