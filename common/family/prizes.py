"""Who gets an egg, a cup or a souvenir for a game."""

from collections.abc import Iterable, Sequence

from common.family import roster, travels
from common.family.family import Family, pair
from common.family.garden import gets_eggs
from common.family.keepsakes import SOUVENIRS
from common.family.person import GUEST
from common.journey import STAGES_IN_A_LAND, stage_of
from common.match import AnyMatch
from common.players import LEVELS, Player


def egg_for(game: str, actions: int) -> str:
    """Name the egg of a game. One that two laptops each played to an end brings two."""
    return f"{game}/{actions}"


def give_eggs(family: Family, match: AnyMatch) -> None:
    """Give an egg to each child who played. A stranger becomes a guest, to have a garden."""
    for player in match.everyone:
        child = roster.find(family, player) or player
        if gets_eggs(child) and child.id not in family.gone():
            if not family.of(child).role:
                child = roster.welcome(family, child, GUEST)
            family.of(child).earned.add(egg_for(match.id or roster.new_id(), len(match.actions)))


def yet_to_pass(family: Family, match: AnyMatch) -> int:
    """Return how many of this match's people have not passed its stage, if it is one."""
    if not (against := stage_of(match)):
        return 0
    people = travels.people(family, match.everyone)
    return sum(not travels.has_passed(person, against.stage) for person in people)


def give_souvenirs(family: Family, match: AnyMatch) -> None:
    """Give each child who played the souvenir of every land whose last stage they have passed."""
    known = (roster.find(family, player) for player in match.everyone)
    for child in (family.of(player) for player in known if player and gets_eggs(player)):
        for land, (name, kind) in enumerate(SOUVENIRS.items(), 1):
            if travels.has_passed(child, land * STAGES_IN_A_LAND):
                child.things.setdefault(name, kind.home)


def count_eggs(family: Family, games: Iterable[tuple[str, Sequence[Player]]]) -> bool:
    """Give each child any eggs missing for their games in the album, the newest game first.

    Returns whether anything has changed.
    """
    before, known = set(family.same), {}
    played: dict[str, dict[str, None]] = {}
    for game, people in games:
        for player in people:
            if player not in known:
                known[player] = _owner(family, player)
            if (child := known[player]) and gets_eggs(child):
                played.setdefault(child.id, {})[game] = None
    changed = family.same != before
    for id_, own in played.items():
        earned = family.people[id_].earned
        if (owed := len(own) - len(earned)) > 0:
            earned.update([game for game in own if game not in earned][:owed])
            changed = True
    return changed


def _owner(family: Family, player: Player) -> Player | None:
    unclaimed = player.id in family.dropped and player.id in family.gone()
    if unclaimed and (member := roster.named(family, player.name)):
        family.same.add(pair(member.id, player.id))
        return member
    return roster.find(family, player)


def gardeners(family: Family) -> list[Player]:
    """Return who has a garden. Whoever has grown up keeps what they had."""
    return [p for p in family.everyone if gets_eggs(p) or family.of(p).earned]


def win_cups(family: Family, match: AnyMatch, seat: int) -> list[str]:
    """For a winner who had no help: the friends that they have now beaten for the first time."""
    member, ending = roster.member_for(family, match.players[seat]), match.ending
    won = ending and ending.why == "won" and seat in ending.winners
    if not (member and ending and won) or match.handovers:
        return []
    losers = (p.computer for s, p in enumerate(match.players) if s not in ending.winners)
    new = [f for f in losers if f and f not in cups_of(family, member, match.rules.name)]
    family.of(member).cups |= {f"{match.rules.name}:{friend}" for friend in new}
    return new


def cups_of(family: Family, player: Player, game: str) -> list[str]:
    """Return the friends that this player has beaten at this game."""
    return [level for level in LEVELS if f"{game}:{level}" in family.of(player).cups]
