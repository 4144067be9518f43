"""The players whom the app remembers. A guest has an id and a face, but is not among them."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from common.fair_play import Handicap
from common.family.garden import gets_eggs
from common.family.settings import Settings
from common.match import AnyMatch
from common.players import CHICKENS, FACES, LEVELS, Player, free_faces, with_own_faces
from common.standings import Standing

AnyHandicap = Handicap[Any, Any, Any, Any]

GUEST = "guest:"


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
        change(
            settings, replace(player, face=member.face, hat=member.hat)
        )  # a twin borrows one for a game only
    elif player.name:
        return welcome(settings, player)
    return player


def welcome(settings: Settings, player: Player) -> Player:
    """A new member, who needs no name."""
    face = player.face or free_faces(settings.family)[0]
    chicken = player.chicken or CHICKENS[len(settings.family) % len(CHICKENS)]
    member = replace(player, id=player.id or new_id(), face=face, chicken=chicken)
    if gets_eggs(member) and (garden := settings.gardens.pop(f"{GUEST}{face}", None)):
        settings.gardens[member.id] = replace(garden, hat="")
        member = replace(member, hat=member.hat or garden.hat)
    settings.family.append(member)
    return member


def join_namesakes(settings: Settings, joined: Callable[[Player], float]) -> None:
    """Someone who was added in two copies of the family is one person: the earlier of the two."""
    first: dict[str, Player] = {}
    for member in sorted(settings.family, key=lambda member: (joined(member), member.id)):
        if (same := first.setdefault(member.name.casefold() or member.id, member)) is not member:
            if member.id in settings.gardens:
                settings.garden_of(same).take_over(settings.gardens[member.id])
            if cups := settings.cups.get(member.id):
                settings.cups[same.id] = cups | settings.cups.get(same.id, {})
            for key, learnt in list(settings.standings.items()):
                if key.endswith(f":{member.id}"):
                    settings.standings.setdefault(key.replace(member.id, same.id), learnt)
            settings.seats = tuple(same if p.id == member.id else p for p in settings.seats)
            remove(settings, member)


def wear(settings: Settings, child: Player, hat: str) -> None:
    if member := member_for(settings, child):
        change(settings, replace(member, hat=hat))
    else:
        settings.garden_of(child).hat = hat


def hat_of(settings: Settings, player: Player) -> str:
    """A visitor's is kept in the garden of her animal."""
    if member := member_for(settings, player):
        return member.hat
    garden = settings.gardens.get(f"{GUEST}{player.face}") if gets_eggs(player) else None
    return garden.hat if garden else player.hat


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
        return (
            replace(player, name=member.name, face=member.face, hat=member.hat)
            if member
            else replace(player, hat=hat_of(settings, player))
        )

    return with_own_faces([today(player) for player in players], settings.family)


def rename(settings: Settings, member: Player, name: str) -> None:
    change(settings, replace(member, name=name))
    settings.seats = as_now(settings, settings.seats)


def remove(settings: Settings, member: Player) -> None:
    settings.family = [other for other in settings.family if other.id != member.id]
    settings.gardens.pop(member.id, None)
    settings.cups.pop(member.id, None)
    settings.seats = tuple(
        Player(chicken=p.chicken) if p.id == member.id else p for p in settings.seats
    )
    _forget_strangers(settings)


def vouch_for(settings: Settings, players: Sequence[Player]) -> None:
    """A grown-up knows of these, so from now on only a parent can remove them."""
    settings.this_run.on_trial -= {player.id for player in players}


def vouch_for_finishers(settings: Settings, parties: Iterable[Sequence[tuple[str, str]]]) -> None:
    """Eggs and standings tell of a finished game even once the album has been emptied."""
    settings.this_run.on_trial -= {
        *(own for party in parties for own, _ in party),
        *(own for own, garden in settings.gardens.items() if garden.earned),
        *(key.partition(":")[2] for key, learnt in settings.standings.items() if learnt.games),
    }


def _key(game: str, player: Player) -> str:
    return f"{game}:{player.computer or player.id}"


def standings(
    settings: Settings, game: str, handicap: AnyHandicap, players: Sequence[Player]
) -> list[Standing]:
    return [settings.standings.get(_key(game, p)) or handicap.first_standing(p) for p in players]


def games_played(settings: Settings, game: str, player: Player) -> int:
    standing = settings.standings.get(_key(game, member_for(settings, player) or player))
    return standing.games if standing else 0


def nudge_of(settings: Settings, game: str, player: Player) -> int:
    return settings.nudges.get(_key(game, player), 0)


def set_nudge(settings: Settings, game: str, player: Player, nudge: int) -> None:
    settings.nudges[_key(game, player)] = nudge


def skills(
    settings: Settings, game: str, handicap: AnyHandicap, players: Sequence[Player]
) -> list[float]:
    """The skills that fair play evens out. A parent has the last word."""
    even = handicap.feedback.to_even_out(players, standings(settings, game, handicap, players))
    nudges = (nudge_of(settings, game, player) for player in players)
    return [skill - handicap.notch * nudge for skill, nudge in zip(even, nudges, strict=True)]


def learn(settings: Settings, handicap: AnyHandicap, match: AnyMatch) -> None:
    """Take in a finished game, with or without fair play."""
    if match.ending and not match.ending.teaches:
        return
    game = match.rules.name
    players = [member_for(settings, player) or player for player in match.players]
    if not all(player.computer for player in players):
        seats = zip(players, handicap.weigh(match), strict=True)
        measured = [handicap.estimate(player, weights) for player, weights in seats]
        before = standings(settings, game, handicap, players)
        for player, standing in zip(
            players, handicap.feedback.correct(before, match, measured), strict=True
        ):
            if not player.computer:
                settings.standings[_key(game, player)] = standing
    _forget_strangers(settings)


def win_cups(settings: Settings, match: AnyMatch, seat: int) -> list[str]:
    """For a winner who had no help: the friends that they have now beaten for the first time."""
    member, ending = member_for(settings, match.players[seat]), match.ending
    if (
        not (member and ending and ending.why == "won" and seat in ending.winners)
        or match.handovers
    ):
        return []
    losers = (p.computer for s, p in enumerate(match.players) if s not in ending.winners)
    new = [f for f in losers if f and f not in cups_of(settings, member, match.rules.name)]
    for friend in new:
        settings.cups.setdefault(member.id, {})[f"{match.rules.name}:{friend}"] = True
    return new


def cups_of(settings: Settings, player: Player, game: str) -> list[str]:
    """The friends that this player has beaten at this game."""
    return [level for level in LEVELS if settings.cups.get(player.id, {}).get(f"{game}:{level}")]


def egg_winners(settings: Settings, players: Sequence[Player]) -> dict[int, Player]:
    """The seats that get an egg for a game, and whose garden it goes to."""
    owners = (member_for(settings, p) or replace(p, id=f"{GUEST}{p.face}") for p in players)
    return {seat: owner for seat, owner in enumerate(owners) if owner.face and gets_eggs(owner)}


def guest_gardeners(settings: Settings) -> list[Player]:
    """A guest's garden goes with the animal, until a child of the family chooses that animal."""
    keys = (key for key in settings.gardens if key.startswith(GUEST))
    guests = (Player(id=key, face=key[len(GUEST) :], hat=settings.gardens[key].hat) for key in keys)
    return [guest for guest in guests if guest.face in FACES]


def gardeners(settings: Settings) -> list[Player]:
    return [*(m for m in settings.family if has_garden(settings, m)), *guest_gardeners(settings)]


def has_garden(settings: Settings, player: Player) -> bool:
    """Whoever has grown up keeps what they had."""
    garden = settings.gardens.get(player.id)
    return gets_eggs(player) or bool(garden and garden.earned)


def count_eggs(settings: Settings, parties: Mapping[tuple[tuple[str, str], ...], int]) -> bool:
    """A child has at least an egg for each of her games on the shelf."""
    games: Counter[Player] = Counter()
    for party, count in parties.items():
        for member in {member_for(settings, Player(name, id=own)) for own, name in party}:
            if member and gets_eggs(member):
                games[member] += count
    owed = {child: n for child, n in games.items() if n > settings.garden_of(child).earned}
    for child, count in owed.items():
        settings.garden_of(child).earned = count
    return bool(owed)


def _forget_strangers(settings: Settings) -> None:
    """A guest is followed for as long as they keep their seat."""
    known = {*LEVELS, *(p.id for p in (*settings.family, *settings.seats) if p.id)}
    for learnt in settings.standings, settings.nudges:
        for key in [key for key in learnt if key.partition(":")[2] not in known]:
            del learnt[key]
