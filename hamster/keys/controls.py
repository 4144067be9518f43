"""What slaps which card. Keys are SDL scancodes: places on the keyboard, not letters."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import dist, inf
from statistics import fmean

from common.api import POINTER, Player
from hamster.rules import COLOURS

Keys = tuple[int, ...]

DEFAULT_KEYS: tuple[Keys, ...] = (
    (20, 26, 8, 21),  # Q W E R, as named on a US keyboard
    (24, 12, 18, 19),  # U I O P
    (6, 25, 5, 17),  # C V B N
    (80, 81, 82, 79),  # ← ↓ ↑ →
)
USUAL_KEYS: tuple[Keys, ...] = (
    *DEFAULT_KEYS,
    (34, 35, 36, 37),  # 5 6 7 8: reached from above, and clear of the other hands
    (4, 22, 7, 9),  # A S D F
    (13, 14, 15, 51),  # J K L ;
)
"""With those for a table at which more than four type."""
COMPUTER = "computer"
SWITCH = "switch"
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
MIDDLE = 6.5
PLACES: dict[int, tuple[float, float]] = {
    **{key: (ACROSS[key], line) for line, (_, keys) in enumerate(_ROWS[:4]) for key in keys},
    80: (14.6, 3.6),
    81: (15.6, 3.6),
    82: (15.6, 2.6),
    79: (16.6, 3.6),
    **{key: (19 + (key - 89) % 3, 3 - (key - 89) // 3) for key in range(89, 98)},
    84: (20, 0),
    85: (21, 0),
    86: (22, 0),
    87: (22, 1),
    98: (19, 4),
    99: (21, 4),
}
"""Where each lies on a picture of the keyboard."""
_NEEDED = (40, 41, 43, 44, 88)  # Enter, Escape, Tab, Space, the number pad's Enter


@dataclass(frozen=True)
class Controls:
    keys: Keys
    device: str = ""
    """Used instead of the keys, if there is one."""

    def card_for_key(self, key: int) -> str | None:
        return COLOURS[self.keys.index(key)] if key in self.keys and not self.device else None

    def card_for_pad(self, pad: str, way: str) -> str | None:
        return COLOURS[PAD_WAYS.index(way)] if way and pad == self.device else None


def way_of(controls: Controls) -> str:
    return {"": "keys", POINTER: "mouse", SWITCH: "switch"}.get(controls.device, "pad")


def icon_of(device: str) -> str:
    icons = {"": "keyboard", POINTER: "mouse", SWITCH: "switch", COMPUTER: "robot"}
    return icons.get(device, "gamepad")


def unsuitable(key: int) -> str | None:
    """Why this key cannot slap, if it cannot: the name of a text."""
    if key in _NEEDED:
        return "keys.needed"
    return None if key in ACROSS else "keys.special"


def seat_controls(
    players: Sequence[Player], pads: Collection[str], family: Sequence[Player] = ()
) -> list[Controls]:
    """Everyone's choice where it can be had, and otherwise keys that nobody else uses.

    Players bring their choices from other evenings, so they may clash, and a gamepad may be absent.
    A member of the `family` who has no keys yet leaves those of absent members alone, if possible.
    """
    devices = _devices(players, pads)
    taken: set[int] = set()
    keys: dict[int, Keys] = {}

    def offer(seat: int, group: Keys) -> None:
        usable = {key for key in group if key in ACROSS and key not in taken}
        if seat not in keys and len(usable) == len(COLOURS):
            keys[seat] = group
            taken.update(group)

    everyone, here = range(len(players)), {player.id for player in players}
    members = {member.id for member in family}
    owned = {key for member in family if member.id not in here for key in member.keys}
    unowned = [group for group in DEFAULT_KEYS if owned.isdisjoint(group)]
    typists = [seat for seat in everyone if not devices[seat]]
    for seats in sorted(typists, key=lambda seat: _misses_pad(players[seat], pads)), everyone:
        for seat in seats:
            offer(seat, players[seat].keys)
        new = [seat for seat in seats if players[seat].id in members and not players[seat].keys]
        for seat in seats:
            if seat < len(DEFAULT_KEYS) and (seat not in new or DEFAULT_KEYS[seat] in unowned):
                offer(seat, DEFAULT_KEYS[seat])
        for seat in new:
            for group in unowned:
                offer(seat, group)
        for seat in seats:
            for group in USUAL_KEYS:
                offer(seat, group)
            offer(seat, tuple(key for key in list(ACROSS)[1:] if key not in taken)[: len(COLOURS)])
    return [Controls(keys[seat], device) for seat, device in enumerate(devices)]


def _misses_pad(player: Player, pads: Collection[str]) -> bool:
    """Such a player is served last, so that nobody else loses their keys or the mouse."""
    return player.device not in ("", POINTER, *pads)


def _devices(players: Sequence[Player], pads: Collection[str]) -> list[str]:
    free, devices = [POINTER, *pads], []
    for player in players:
        there = not player.computer and player.device in free
        devices.append(COMPUTER if player.computer else player.device if there else "")
        if there:
            free.remove(player.device)
    typists = [seat for seat, device in enumerate(devices) if not device]
    typists.sort(key=lambda seat: _misses_pad(players[seat], pads))
    waiting, taken = [], set[int]()
    for seat in typists:  # whoever can have their own keys keeps them
        if players[seat].keys and taken.isdisjoint(players[seat].keys):
            taken.update(players[seat].keys)
        else:
            waiting.append(seat)
    # Those who have none come first: the little ones, and then the last to sit down.
    waiting.sort(key=lambda s: (bool(players[s].keys), 0 if players[s].age == "little" else 9 - s))
    waiting.sort(key=lambda seat: _misses_pad(players[seat], pads))
    for device in free:
        first = players[waiting[0]] if waiting else Player()
        little = device == POINTER and first.age == "little" and not (first.keys or first.device)
        if little or (waiting and devices.count("") > len(DEFAULT_KEYS)):
            devices[waiting.pop(0)] = device
    return devices


def nearest_seat(key: int, controls: Sequence[Controls]) -> int | None:
    """Whose key was probably meant."""
    reaches = [
        (dist(PLACES[key], PLACES[own]), seat)
        for seat, mine in enumerate(controls)
        for own in mine.keys
        if key in PLACES and not mine.device
    ]
    return min(reaches)[1] if reaches else None


def left_to_right(controls: Sequence[Controls]) -> list[int]:
    """Return the seats in the order in which their keys lie on the keyboard.

    A mouse, a gamepad or a switch lies to its right, and a computer friend takes the middle.
    """

    def across(seat: int) -> float:
        mine = controls[seat]
        if mine.device:
            return MIDDLE if mine.device == COMPUTER else inf
        return fmean(ACROSS[key] for key in mine.keys)

    return sorted(range(len(controls)), key=across)
