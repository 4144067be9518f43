"""The players whom the app remembers. A guest has an id and a face, but is not among them."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from common.data.settings import Settings
from common.fair_play import Handicap
from common.match import AnyMatch
from common.players import CHICKENS, LEVELS, Player, free_faces, with_own_faces


def named(settings: Settings, name: str) -> Player | None:
    same = (m for m in settings.family if name and m.name.casefold() == name.casefold())
    return next(same, None)


def member_for(settings: Settings, player: Player) -> Player | None:
    """By id, or else by name: a record may come from elsewhere, or outlive its settings."""
    by_id = next((member for member in settings.family if member.id == player.id), None)
    return None if player.computer else by_id or named(settings, player.name)


def enrol(settings: Settings, player: Player) -> Player:
    """Remember the player as they are now, and return them with their id.

    A guest gets an id too, so that fair play can follow them, also once they give a name.
    """
    if player.computer:
        return player
    player = replace(player, id=player.id or new_id())
    if member := member_for(settings, player):
        change(settings, replace(player, face=member.face))  # a twin borrows one for a game only
    elif player.name:
        return welcome(settings, player)
    return player


def welcome(settings: Settings, player: Player) -> Player:
    """A new member, who needs no name."""
    face = player.face or free_faces(settings.family)[0]
    chicken = player.chicken or CHICKENS[len(settings.family) % len(CHICKENS)]
    settings.family.append(replace(player, id=player.id or new_id(), face=face, chicken=chicken))
    return settings.family[-1]


def change(settings: Settings, member: Player) -> None:
    settings.family = [member if other.id == member.id else other for other in settings.family]


def new_id() -> str:
    return os.urandom(6).hex()


def seat(settings: Settings, players: Sequence[Player]) -> None:
    settings.seats = tuple(enrol(settings, player) for player in players)
    _forget_strangers(settings)


def as_now(settings: Settings, players: Sequence[Player]) -> tuple[Player, ...]:
    """The players of an earlier game, with the names and faces that they have today."""

    def today(player: Player) -> Player:
        member = member_for(settings, player)
        return replace(player, name=member.name, face=member.face) if member else player

    return with_own_faces([today(player) for player in players], settings.family)


def rename(settings: Settings, member: Player, name: str) -> None:
    change(settings, replace(member, name=name))
    settings.seats = as_now(settings, settings.seats)


def remove(settings: Settings, member: Player) -> None:
    settings.family = [other for other in settings.family if other.id != member.id]
    settings.seats = tuple(
        Player(chicken=p.chicken) if p.id == member.id else p for p in settings.seats
    )
    _forget_strangers(settings)


def evidence(settings: Settings, game: str, players: Sequence[Player]) -> list[list[float]]:
    return [settings.evidence.get(f"{game}:{p.computer or p.id}", []) for p in players]


def learn(settings: Settings, handicap: Handicap[Any, Any, Any, Any], match: AnyMatch) -> None:
    """Take in a finished game, with or without fair play."""
    game = match.rules.name
    learnt = handicap.learn(evidence(settings, game, match.players), match)
    for player, weights in zip(match.players, learnt, strict=True):
        settings.evidence[f"{game}:{player.computer or player.id}"] = weights
    _forget_strangers(settings)


def _forget_strangers(settings: Settings) -> None:
    """A guest is followed for as long as they keep their seat."""
    known = {*LEVELS, *(p.id for p in (*settings.family, *settings.seats) if p.id)}
    settings.evidence = {k: v for k, v in settings.evidence.items() if k.partition(":")[2] in known}
