"""The players whom the app remembers. A player with no name is a guest, and is not among them."""

import os
from collections.abc import Sequence
from dataclasses import replace

from common.players import Player
from common.settings import MOST_MEMBERS, Settings


def named(settings: Settings, name: str) -> Player | None:
    return next((m for m in settings.family if m.name.casefold() == name.casefold()), None)


def is_member(player: Player, member: Player) -> bool:
    """Records from elsewhere know players by name only."""
    return player.id == member.id if player.id else player.name.casefold() == member.name.casefold()


def enrol(settings: Settings, player: Player) -> Player:
    """Remember the player as they are now, and return them with their id."""
    if not player.id and player.name and not named(settings, player.name):
        if len(settings.family) < MOST_MEMBERS:
            player = replace(player, id=os.urandom(6).hex())
            settings.family.append(player)
    else:
        settings.family = [player if m.id == player.id else m for m in settings.family]
    return player


def seat(settings: Settings, players: Sequence[Player]) -> None:
    settings.seats = tuple(enrol(settings, player) for player in players)


def rename(settings: Settings, member: Player, name: str) -> None:
    enrol(settings, replace(member, name=name))
    settings.seats = tuple(
        replace(p, name=name) if p.id == member.id else p for p in settings.seats
    )


def remove(settings: Settings, member: Player) -> None:
    settings.family = [other for other in settings.family if other.id != member.id]
    settings.seats = tuple(
        Player(chicken=p.chicken) if p.id == member.id else p for p in settings.seats
    )
