"""Which twists the app's droppings are played with."""

from jakkiebak.record import TWISTS
from jakkiebak.rules import YardTwist
from jakkiebak.twists.droppings.rules import Droppings

MOST_WHO_MOVE = 3
"""With more players the track is crowded enough."""


def droppings_for(seats: int) -> list[YardTwist]:
    return [Droppings(), TWISTS["moving-droppings"]()] if seats <= MOST_WHO_MOVE else [Droppings()]
