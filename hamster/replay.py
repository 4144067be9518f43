"""Acts a recorded roll out again."""

from typing import TYPE_CHECKING

from hamster.judge import LAST_CALL, TUMBLE, Hand, own_time
from hamster.rules import Roll

if TYPE_CHECKING:
    from hamster.scene import Burrow

LONGEST_WAIT = 4.0


def reenact(table: "Burrow", roll: Roll) -> None:
    """The hands land as they did, but nobody sits through a long think again."""
    round_ = table.throw(roll.dice, TUMBLE[0])
    round_.recorded = roll
    delay, last_ms = TUMBLE[0], 0
    for slap in roll.slaps:
        delay += min(LONGEST_WAIT, max(0, slap.ms - last_ms) / 1000)
        last_ms = slap.ms
        own = own_time(slap.ms / 1000, table.match.setup.slowness_of(slap.player))
        flight = min(slap.ms / 1000 - own, delay - TUMBLE[0])
        hand = Hand(slap.player, slap.card, table.now + delay - flight, table.now + delay)
        round_.judge.hands.append(hand)
        table.sound("slap", delay)
    table.after(delay + LAST_CALL + 0.1, table.halt)
