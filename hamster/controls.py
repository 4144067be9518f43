"""What slaps which card. Keys are SDL scancodes: places on the keyboard, not letters."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from common.players import POINTER, Player
from hamster.rules import COLOURS

Keys = tuple[int, ...]

DEFAULT_KEYS: tuple[Keys, ...] = (
    (20, 26, 8, 21),  # Q W E R, as named on a US keyboard
    (24, 12, 18, 19),  # U I O P
    (6, 25, 5, 17),  # C V B N
    (80, 81, 82, 79),  # ← ↓ ↑ →
)
COMPUTER = "computer"
PAD_WAYS = ("right", "up", "down", "left")
"""For each card, where its colour is on an Xbox controller."""

# The keys that may slap, row by row from the left: digits, letters, arrows, number pad.
_ROWS = (
    (0, (53, *range(30, 40), 45, 46)),
    (1.5, (20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48, 49)),
    (1.75, (4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52, 50)),
    (1.25, (100, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56)),
    (15, (80, 81, 82, 79)),
    (19, (*range(84, 88), *range(89, 100))),
)
ACROSS = {key: left + i for left, keys in _ROWS for i, key in enumerate(keys)}
"""How far to the right each suitable key lies, in key widths."""
_NEEDED = (40, 41, 43, 44, 88)  # Enter, Escape, Tab, Space, the number pad's Enter


@dataclass(frozen=True)
class Controls:
    keys: Keys
    device: str = ""
    """Used instead of the keys, if there is one."""

    def card_for_key(self, key: int) -> str | None:
        return COLOURS[self.keys.index(key)] if key in self.keys and not self.device else None

    def card_for_pad(self, pad: str, way: str) -> str | None:
        return COLOURS[PAD_WAYS.index(way)] if pad == self.device else None


def unsuitable(key: int) -> str | None:
    """Why this key cannot slap, if it cannot: the name of a text."""
    if key in _NEEDED:
        return "keys.needed"
    return None if key in ACROSS else "keys.special"


def seat_controls(players: Sequence[Player], pads: Container[str]) -> list[Controls]:
    """Everyone's choice where it can be had, and otherwise keys that nobody else uses.

    Players bring their choices from other evenings, so they may clash, and a gamepad may be absent.
    """
    taken: set[int] = set()
    keys: dict[int, Keys] = {}

    def offer(seat: int, group: Keys) -> None:
        usable = {key for key in group if key in ACROSS and key not in taken}
        if seat not in keys and len(usable) == len(COLOURS):
            keys[seat] = group
            taken.update(group)

    for seat, player in enumerate(players):
        offer(seat, player.keys)
    for seat in range(len(players)):
        offer(seat, DEFAULT_KEYS[seat])
    for seat in range(len(players)):
        for group in DEFAULT_KEYS:
            offer(seat, group)
        offer(seat, tuple(key for key in list(ACROSS)[1:] if key not in taken)[: len(COLOURS)])

    controls: list[Controls] = []
    for seat, player in enumerate(players):
        if player.computer:
            controls.append(Controls(keys[seat], COMPUTER))
            continue
        there = player.device == POINTER or player.device in pads
        free = all(other.device != player.device for other in controls)
        controls.append(Controls(keys[seat], player.device if there and free else ""))
    return controls


def left_to_right(controls: Sequence[Controls]) -> list[int]:
    """The seats, in the order in which their keys lie on the keyboard."""
    return sorted(range(len(controls)), key=lambda s: sum(ACROSS[k] for k in controls[s].keys))
