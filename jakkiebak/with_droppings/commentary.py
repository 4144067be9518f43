"""An egg of the track in words, for a player who cannot see it."""

from common.players import Spoken
from jakkiebak.record import Race

KEY = "jakkiebak.droppings"
HIGHEST_NUMBER = 12


def egg_in_words(race: Race, egg: int) -> tuple[Spoken, ...]:
    """By the bird that will come to it first."""
    eggs = len(race.setup.track)
    steps, seat = min(((egg - at) % eggs, seat) for seat, at in enumerate(race.state.positions))
    if 1 < steps <= HIGHEST_NUMBER:
        return f"number.{steps}", f"{KEY}.ahead", race.players[seat]
    return f"{KEY}.just_ahead" if steps == 1 else f"{KEY}.far_ahead", race.players[seat]
