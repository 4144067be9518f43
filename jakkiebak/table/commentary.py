"""The whole table in words, for a player who cannot see it."""

from common.players import Spoken
from jakkiebak.coop import COOP_ROWS
from jakkiebak.record import Race
from jakkiebak.rules import PICTURES
from jakkiebak.table.announcements import find
from jakkiebak.table.beats import Beat


def house(tile: int) -> str:
    return f"number.{tile + 1}"


def row_and_house(tile: int, tiles: int) -> tuple[Spoken, ...]:
    rows = [row for row, houses in enumerate(COOP_ROWS[tiles], 1) for _ in range(houses)]
    return f"row.{rows[tile]}", house(tile)


def turned(race: Race, beat: Beat) -> tuple[Spoken, ...]:
    """Which house it was, what it showed, and who lost feathers by it."""
    flip = beat.flip
    lines: list[Spoken] = [house(flip.tile), f"tile.{PICTURES[flip.picture]}"]
    if flip.right:
        lines.append("jakkiebak.jump" if flip.jumped else "jakkiebak.right")
    for seat in flip.jumped:
        if beat.before.piles.held[seat]:
            lines += race.players[seat], "jakkiebak.plucked"
    return tuple(lines)


def to_find(race: Race, lit: tuple[int, ...]) -> tuple[Spoken, ...]:
    return find(race), *(("jakkiebak.hint_lit", *map(house, sorted(lit))) if lit else ())
