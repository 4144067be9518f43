"""Who slaps with a switch, and which presses are theirs."""

from collections.abc import Sequence
from dataclasses import replace

from common.api import POINTER, App, Click, Input, PadPress, Player, is_switch, steps
from hamster.keys.controls import SWITCH, Controls


def switch_seats(app: App, players: Sequence[Player]) -> list[int]:
    """A switch that works everything is the first person's, unless somebody has their own."""
    seats = [seat for seat, player in enumerate(players) if app.has_switch(player)]
    own = [seat for seat in seats if app.family.of(players[seat]).switch]
    return own or seats[:1]


def with_switches(
    app: App, players: Sequence[Player], controls: Sequence[Controls]
) -> list[Controls]:
    seats = switch_seats(app, players)
    return [replace(c, device=SWITCH) if seat in seats else c for seat, c in enumerate(controls)]


def presser(
    event: Input,
    seats: Sequence[int],
    players: Sequence[Player],
    controls: Sequence[Controls],
    pads: Sequence[str] = (),
) -> int | None:
    """Return which of these seats pressed a switch. Another's mouse or gamepad is no switch.

    Of two, the first has Space, the left button or the first gamepad, and the next has the rest.
    """
    source = event.pad if isinstance(event, PadPress) else POINTER * isinstance(event, Click)
    others = (mine.device for seat, mine in enumerate(controls) if seat not in seats)
    if not is_switch(event) or (source and source in others):
        return None
    owners = [seat for seat in seats if players[seat].device == source] or seats
    free = [pad for pad in pads if all(mine.device != pad for mine in controls)]
    first = source == free[0] if source in free and free[1:] else steps(event)
    return owners[0 if first else -1] if owners else None
