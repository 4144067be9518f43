"""Who is in the family, who is who, and what it has played together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from common.family.facts import each, earned, fact
from common.family.person import GUEST, MEMBER, Person, read_figures
from common.fields import Field
from common.players import ANY_SEATS, FACES, Player, read_player, with_own_chickens

MOST_PEOPLE = 1000
"""In a settings file."""


def _read_answers(answers: Field) -> dict[str, int]:
    return {name: answer.whole(0, 999) for name, answer in answers.entries().items()}


def _read_seats(seats: Field) -> tuple[Player, ...]:
    named = (Field({"name": ""} | seat.members()) for seat in seats.each(1, ANY_SEATS[-1]))
    return with_own_chickens([read_player(seat) for seat in named])


def pair(one: str, other: str) -> str:
    """Return the name under which something about two ids is stored."""
    return "=".join(sorted((one, other)))


def aliases(pairs: Iterable[str]) -> dict[str, str]:
    """Map each id of a person with several to the one under which their facts are kept."""
    groups: dict[str, set[str]] = {}
    for one, _, other in (both.partition("=") for both in pairs):
        group = groups.get(one, {one}) | groups.get(other, {other})
        groups |= dict.fromkeys(group, group)
    return {id_: min(group) for id_, group in groups.items()}


@dataclass
class Family:
    people: dict[str, Person] = field(default_factory=dict)
    """By id."""
    same: set[str] = earned()
    """Each `pair` of ids that is one person."""
    apart: set[str] = earned()
    """Each `pair` of namesakes that is two people."""
    removed: dict[str, str] = each(lambda face: face.among(("", *FACES)), removable=False)
    """The animal of each removed id, under which their games stay in the album."""
    dropped: set[str] = earned()
    """Ids that count as removed, unless their games show them to be a member's."""
    seats: tuple[Player, ...] = fact((Player(chicken="red"), Player(chicken="yellow")), _read_seats)
    """The party of last time, without names: `roster.last_party` adds those."""
    company: bool = fact(False, Field.flag)
    """Whether the last seat is a friend's or a guest's, who came as someone was alone."""
    played_at: int = fact(0, lambda date: date.whole(0, 10**11))
    """When that party began a game, in seconds since 1970."""
    offered: set[str] = earned()
    """The lessons that have been offered."""
    answers: dict[str, dict[str, int]] = each(_read_answers, removable=False)
    """The last answers in set-up, by game and by `game:party`."""
    together: dict[str, list[float]] = each(read_figures, removable=False)
    """By `game:party`: what playing together has learnt."""

    # These are forgotten when the app closes.
    played: bool = field(default=False, compare=False)
    on_trial: set[str] = field(default_factory=set, compare=False)
    """The ids of members who were made in set-up, for all we know by a child alone."""
    removed_names: set[str] = field(default_factory=set, compare=False)
    """To be taken out of the records that have a name but no id."""

    @property
    def members(self) -> list[Player]:
        return self._with_role(MEMBER)

    @property
    def guests(self) -> list[Player]:
        return self._with_role(GUEST)

    @property
    def everyone(self) -> list[Player]:
        return self.members + self.guests

    def _with_role(self, role: str) -> list[Player]:
        in_order = sorted(self.people.items(), key=lambda item: (item[1].joined, item[0]))
        return [person.as_player(id_) for id_, person in in_order if person.role == role]

    def party_names(self, players: Iterable[Player]) -> list[str]:
        """Name each seat for what is stored of a party. Guests of one age count as the same."""
        ids = {member.id for member in self.members}
        return [p.computer or (p.id if p.id in ids else p.age) for p in players]

    def id_now(self, id_: str) -> str:
        return aliases(self.same).get(id_, id_)

    def gone(self) -> set[str]:
        """Return every id of everyone who has been removed."""
        now = aliases(self.same)
        removed = {now.get(id_, id_) for id_ in self.removed} | (self.dropped - now.keys())
        return removed | {id_ for id_ in now if now[id_] in removed}

    def of(self, player: Player) -> Person:
        """Return what is this player's. Nothing is kept of a removed player, or one with no id."""
        id_ = player.computer or self.id_now(player.id)
        if id_ not in self.people and (not id_ or id_ in self.gone()):
            return Person()
        return self.people.setdefault(id_, Person())
