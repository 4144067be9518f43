"""The players whom the app remembers. A player with no name is a guest, and is not among them."""

import os
from collections.abc import Sequence
from dataclasses import replace

from common.fair_play import Handicap
from common.match import AnyMatch
from common.players import Player
from common.settings import MOST_MEMBERS, Settings


def named(settings: Settings, name: str) -> Player | None:
    return next((m for m in settings.family if m.name.casefold() == name.casefold()), None)


def is_member(player: Player, member: Player) -> bool:
    """Records from elsewhere know players by name only."""
    if player.id or player.computer:
        return player.id == member.id
    return player.name.casefold() == member.name.casefold()


def enrol(settings: Settings, player: Player) -> Player:
    """Remember the player as they are now, and return them with their id."""
    if not (player.id or player.computer) and player.name and not named(settings, player.name):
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
    forget(settings, member)
    settings.family = [other for other in settings.family if other.id != member.id]
    settings.seats = tuple(
        Player(chicken=p.chicken) if p.id == member.id else p for p in settings.seats
    )


def _whose(player: Player) -> str:
    """A guest is followed by their chicken, for as long as they stay."""
    return player.id or player.computer or f"guest-{player.chicken}"


def evidence(settings: Settings, game: str, players: Sequence[Player]) -> list[list[float]]:
    return [settings.evidence.get(f"{game}:{_whose(player)}", []) for player in players]


def learn(settings: Settings, handicap: Handicap, match: AnyMatch) -> None:
    """Take in a finished game, with or without fair play, but not for strangers in a record."""
    game, known = match.rules.name, {member.id for member in settings.family}
    learnt = handicap.learn(evidence(settings, game, match.players), match)
    for player, weights in zip(match.players, learnt, strict=True):
        if player.id in known or player in settings.seats:
            settings.evidence[f"{game}:{_whose(player)}"] = weights


def forget(settings: Settings, player: Player) -> None:
    for key in [key for key in settings.evidence if key.partition(":")[2] == _whose(player)]:
        del settings.evidence[key]
