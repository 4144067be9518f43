"""Welcoming, finding, joining and removing the people whom the app remembers."""

import os
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from common.family.family import Family, pair
from common.family.person import MEMBER
from common.players import CHICKENS, LEVELS, Player, free_faces, with_own_chickens, with_own_faces


def new_id() -> str:
    return os.urandom(6).hex()


def named(family: Family, name: str) -> Player | None:
    same = (m for m in family.members if name and m.name.casefold() == name.casefold())
    return next(same, None)


def tag(family: Family, player: Player) -> str:
    """Return what tells this player's buttons from the others': a name, or else an animal."""
    first = named(family, player.name)
    return player.name if player.name and (not first or first.id == player.id) else player.face


def find(family: Family, player: Player) -> Player | None:
    """Return the member or guest that this player is: by id, or in a foreign record by name."""
    id_ = family.id_now(player.id)
    if (person := family.people.get(id_)) and person.role:
        return person.as_player(id_)
    if player.computer or not player.name or id_ in family.gone():
        return None
    return next((other for other in family.everyone if _alike(other, player)), None)


def member_for(family: Family, player: Player) -> Player | None:
    found = find(family, player)
    return found if found and family.of(found).role == MEMBER else None


def as_now(family: Family, players: Sequence[Player]) -> tuple[Player, ...]:
    """Return the players of an earlier game, with the names and faces that they have today."""

    def today(player: Player) -> Player:
        if found := find(family, player):
            return replace(player, id=found.id, name=found.name, face=found.face, hat=found.hat)
        return replace(player, name="") if player.id in family.gone() else player

    return with_own_faces([today(player) for player in players], family.everyone)


def enrol(family: Family, player: Player) -> Player:
    """Remember the player as they are now, and return them with their id.

    Whoever gives a name joins the family. The seat of a removed player goes to a new guest.
    """
    if player.computer:
        return player
    if player.id in family.gone():
        player = Player(chicken=player.chicken)
    if found := find(family, player):
        player = replace(player, id=found.id)
        # Someone with the same animal borrows another for one game only.
        change(family, replace(player, name=found.name, face=found.face, hat=found.hat))
        return player
    player = replace(player, id=player.id or new_id())
    return welcome(family, player) if player.name else player


def welcome(family: Family, player: Player, role: str = MEMBER) -> Player:
    """Add someone, who needs no name."""
    face = player.face or free_faces(family.everyone)[0]
    chicken = player.chicken or CHICKENS[len(family.members) % len(CHICKENS)]
    player = replace(player, id=player.id or new_id(), face=face, chicken=chicken)
    last = max((person.joined for person in family.people.values()), default=0)
    person = family.of(player)
    person.role, person.joined = role, person.joined or last + 1
    change(family, player)
    return player


def change(family: Family, player: Player) -> None:
    """Store a player's looks. Whoever is knowingly made like another is somebody else."""
    person = family.of(player)
    if _label(person.as_player(player.id)) != _label(player):
        twins = (m for m in family.members if m.id != player.id and _label(m) == _label(player))
        family.apart |= {pair(player.id, twin.id) for twin in twins}
    person.look_like(player)


def rename(family: Family, player: Player, name: str) -> None:
    welcome(family, replace(family.of(player).as_player(player.id), name=name))


def remove(family: Family, player: Player) -> None:
    family.removed[player.id] = player.face
    family.removed_names.add(player.name)
    family.people.pop(player.id, None)
    seat(family, last_party(family))


def last_party(family: Family) -> tuple[Player, ...]:
    """Return who played last time, as they are now."""
    party: list[Player] = []
    for player in family.seats:
        found = find(family, player)
        gone = player.id in family.gone() or (found and found.id in [p.id for p in party])
        party.append(Player(chicken=player.chicken) if gone else found or player)
    return with_own_chickens(party)


def seat(family: Family, players: Sequence[Player]) -> tuple[Player, ...]:
    """Make these the party of last time, and forget the strangers who were in the one before."""
    party = tuple(enrol(family, player) for player in players)
    family.seats = tuple(replace(player, name="") for player in party)
    seated = {*LEVELS, *(player.id for player in party)}
    family.people = {id_: p for id_, p in family.people.items() if p.role or id_ in seated}
    return party


def _label(player: Player) -> tuple[str, str]:
    return (player.name.casefold(), "") if player.name else ("", player.face)


def _alike(one: Player, other: Player) -> bool:
    ages = {one.age, other.age} - {""}
    return _label(one) == _label(other) and len(ages) < 2


def namesakes(family: Family) -> list[tuple[Player, Player]]:
    """Return the pairs of members who may be one person, entered on two laptops."""
    return [
        (one, other)
        for one, other in combinations(family.members, 2)
        if _label(one) == _label(other) and not _known_apart(family, one.id, other.id)
    ]


def _known_apart(family: Family, *ids: str) -> bool:
    return any({*map(family.id_now, both.split("="))} == {*ids} for both in family.apart)


def join(family: Family, one: Player, other: Player) -> None:
    """Store that two ids are one person. The animal with the larger garden stays."""
    kept = min(one, other, key=lambda player: _claim(family, player))
    for player in one, other:
        family.of(player).face = kept.face
    family.on_trial -= {one.id, other.id}
    family.same.add(pair(one.id, other.id))


def _claim(family: Family, player: Player) -> tuple[bool, int, str]:
    """A sort key: whoever comes first keeps an animal that two people have."""
    person = family.of(player)
    return person.role != MEMBER, -len(person.earned), player.id


def settle(family: Family) -> bool:
    """After a merge: join one pair of namesakes, and return True, or else share out the animals."""
    for one, other in namesakes(family):
        if _alike(one, other):
            join(family, one, other)
            return True
    for player in with_own_faces(sorted(family.everyone, key=lambda p: _claim(family, p))):
        family.of(player).face = player.face
    if any(player.id in family.gone() for player in family.seats):
        seat(family, last_party(family))
    return False


def vouch_for(family: Family, players: Sequence[Player]) -> None:
    """A grown-up knows of these, so from now on only a parent can remove them."""
    family.on_trial -= {player.id for player in players}
