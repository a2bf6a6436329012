"""The second edition: hunts, on a map that forks, and then the Demon. No clock runs."""

from ..edition import FIELD_COUNT, Edition
from . import deal, fork, places, rewards

SECOND = Edition(
    number=2,
    places=list(places.PLACES),
    perks=rewards.PERKS,
    supplies=rewards.SUPPLIES,
    set_legs={1: fork.FIRST_LEG, FIELD_COUNT: fork.LAST_LEG},
    ground=deal.ground_of,
    fork=fork.fork,
    deal=deal.deal,
    stormy=[name for name, place in places.PLACES.items() if place.storm_moves < places.QUICK_HUNT],
)
