"""When the hands of a recorded roll are shown again."""

from collections.abc import Iterator

from hamster.judge import Hand, own_time
from hamster.rules import Roll, Setup

LONGEST_WAIT = 4.0


def hands_of(roll: Roll, setup: Setup, opened: float) -> Iterator[Hand]:
    """They land as they did, but nobody sits through a long think again."""
    delay, last_ms = 0.0, 0
    for slap in roll.slaps:
        delay += min(LONGEST_WAIT, max(0, slap.ms - last_ms) / 1000)
        last_ms = slap.ms
        own = own_time(slap.ms / 1000, setup.slowness_of(slap.player))
        flight = min(slap.ms / 1000 - own, delay)
        yield Hand(slap.player, slap.card, opened + delay - flight, opened + delay)
