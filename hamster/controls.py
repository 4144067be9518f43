"""Which keys slap which card. Keys are SDL scancodes: places on the keyboard, not letters."""

from collections.abc import Sequence

from common.players import Player

Keys = tuple[int, ...]

DEFAULT_KEYS: tuple[Keys, ...] = (
    (20, 26, 8, 21),  # Q W E R, as named on a US keyboard
    (24, 12, 18, 19),  # U I O P
    (6, 25, 5, 17),  # C V B N
    (80, 81, 82, 79),  # ← ↓ ↑ →
)


def seat_keys(players: Sequence[Player]) -> list[Keys]:
    return list(DEFAULT_KEYS[: len(players)])


def left_to_right(keys: Sequence[Keys]) -> list[int]:
    """The seats, in the order in which their keys lie on the keyboard."""
    return [seat for seat in (0, 2, 1, 3) if seat < len(keys)]
