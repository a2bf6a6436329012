"""Which sound each event makes, and on which channel."""

import pyxel

from ..choices import Choices
from ..logic import Game
from ..logic.events import Event, Happening
from ..logic.loot import Item
from ..logic.position import Cause
from .atlas import Sound

# Sounds on one channel cut each other short, so those that come together are kept apart.
_CHANNELS = {
    1: (Sound.DETONATE, Sound.BOMB, Sound.FREEZE, Sound.RADAR, Sound.FOUND, Sound.RECHECK, Sound.WIND),
    2: (Sound.WARNING, Sound.THUNDER, Sound.LIGHTNING, Sound.WIN, Sound.LOSS, Sound.CAUGHT),
    3: (Sound.STOLEN, Sound.GHOST_STEP, Sound.GHOST_KILLED, Sound.GHOST_RETURNS),
}
_OF_EVENT = {
    Happening.RENEWED: (Sound.RECHECK,),
    Happening.DETONATED: (Sound.DETONATE,),
    Happening.QUERIED: (Sound.QUERY,),
    Happening.STEPPED: (Sound.STEP,),
    Happening.WAITED: (Sound.STEP,),
    Happening.CHASED: (Sound.GHOST_STEP,),
    Happening.KILLED: (Sound.GHOST_KILLED,),
    Happening.RETURNED: (Sound.GHOST_RETURNS,),
    Happening.STOLEN: (Sound.STOLEN,),
    Happening.FOUND: (Sound.FOUND,),
    Happening.WARNING: (Sound.WARNING,),
    Happening.STORM: (Sound.THUNDER, Sound.WIND),
    Happening.LIGHTNING: (Sound.LIGHTNING,),
    Happening.UNDONE: (Sound.UNDO,),
    Happening.HINT: (Sound.HINT,),
    Happening.WON: (Sound.WIN,),
}
_OF_ITEM = {Item.FREEZE: Sound.FREEZE, Item.BOMB: Sound.BOMB, Item.RADAR: Sound.RADAR}


def play(sound: Sound, choices: Choices) -> None:
    if choices.sound:
        pyxel.play(next((channel for channel, sounds in _CHANNELS.items() if sound in sounds), 0), int(sound))


def of(event: Event, game: Game) -> tuple[Sound, ...]:
    if event.kind is Happening.CLEARED:
        return (Sound.SPREAD if len(event.cells) > 1 else Sound.CLEAR,)
    if event.kind is Happening.USED and event.item:
        return (_OF_ITEM[event.item],)
    if event.kind is Happening.LOST and game.position.death:
        return (Sound.CAUGHT if game.position.death.cause is Cause.GHOST else Sound.LOSS,)
    return _OF_EVENT.get(event.kind, ())
