"""Who plays, and what follows from that. These are the rules of it; `SetupScreen` draws them."""

from collections.abc import Callable, Iterator, MutableMapping, Sequence
from dataclasses import replace

from common.family import roster
from common.family.family import Family
from common.json_values import digest
from common.players import PIECES, Player, free_faces, with_own_chickens, with_own_faces

FRIEND = {"little": "chick", "child": "duck", "big": "owl", "grown": "owl", "": "duck"}
SIZE = {"little": 0, "child": 1, "big": 2, "": 3, "grown": 4}
BY_SIZE = {"youngest": min, "lightest": min, "oldest": max}
PARTIES_KEPT = 60
A_WHILE = 2 * 3600
A_NIGHT = 8 * 3600
"""The app may have been left open, with the lid shut."""


class Seating:
    def __init__(
        self, family: Family, seats: range, friend_for: Callable[[Player], str | None]
    ) -> None:
        self.family, self.seats, self._friend_for = family, seats, friend_for
        self.players: list[Player] = []
        """Dialogs change this list in place."""
        self.fresh = True
        """Nobody has sat down yet, and `players` is the party of last time."""
        self.company = False
        """Whether the last seat is a friend's or a guest's, who came as someone was alone."""
        self._changed = False
        self._as_last_time()

    @property
    def chosen(self) -> list[Player]:
        return [] if self.fresh else self.players[: len(self.players) - self.company]

    def has(self, player: Player) -> bool:
        return _key(player) in map(_key, self.chosen)

    def guest(self) -> Player:
        return Player(id=roster.new_id(), face=free_faces([*self.chosen, *self.family.everyone])[0])

    def toggle(self, player: Player) -> None:
        others = [other for other in self.chosen if _key(other) != _key(player)]
        party = others if self.has(player) else [*others, player]
        if party and not (self.has(player) and all(other.computer for other in party)):
            self.fresh, self._changed = False, True
            self._seat(party)
        else:
            self._as_last_time()

    def make_room(self, seats: range) -> None:
        """For another way to play. Whoever is alone gets company only where that is needed."""
        chosen, self.seats = self.chosen, seats
        if self.fresh:
            self._as_last_time()
        else:
            self._seat(chosen)

    def take_seats(self) -> None:
        """The party of last time sits down. Guests need an id, to be told apart."""
        self.fresh = False
        self.players[:] = [roster.enrol(self.family, player) for player in self.players]

    def next_chicken(self, seat: int) -> None:
        """Whoever had that one gets this player's in exchange."""
        pieces, own = PIECES[: max(4, len(self.players))], self.players[seat].chicken
        other = pieces[(pieces.index(own) + 1) % len(pieces)]
        swap = {own: other, other: own}
        self.players[:] = [replace(p, chicken=swap.get(p.chicken, p.chicken)) for p in self.players]

    @property
    def ages_differ(self) -> bool:
        return len({player.age for player in self.players if player.age}) > 1

    @property
    def known(self) -> bool:
        """Whether anything is known of anyone. Grown-up strangers get the printed game."""
        members = (roster.member_for(self.family, player) for player in self.players)
        return any(members) or any(player.age not in ("", "grown") for player in self.players)

    def has_just_played(self, date: float) -> bool:
        """Whether the party of last time is likely to be still in the room."""
        family = self.family
        return abs(date - family.played_at) < (A_NIGHT if family.played else A_WHILE)

    def begin(self, date: float) -> None:
        self.keep(playing=True)
        self.family.played_at, self.family.played = max(0, int(date)), True
        people = [player for player in self.players if not player.computer]
        if len(people) > 1 and any(player.age == "grown" for player in people):
            roster.vouch_for(self.family, people)

    def unmake(self, member: Player) -> None:
        if self.has(member):
            self.toggle(member)
        roster.remove(self.family, member)
        if self.fresh:
            self._as_last_time()

    def keep(self, playing: bool = False) -> None:
        """A party that never played does not replace that of last time."""
        if playing or not self._changed:
            self.players[:] = roster.seat(self.family, self.players)
            self.family.company = self.company
        else:
            self.players[:] = [roster.enrol(self.family, player) for player in self.players]

    def _as_last_time(self) -> None:
        party = list(roster.last_party(self.family))
        self.fresh, self._changed = True, False
        self._seat(party[: len(party) - self.family.company])

    def _seat(self, party: list[Player]) -> None:
        party = party[: self.seats[-1]]
        self.company = len(party) == 1 < self.seats[0]
        if self.company and not party[0].computer:
            party.append(Player(computer=self._friend_for(party[0]) or FRIEND[party[0].age]))
        while len(party) < self.seats[0]:
            party.append(Player(id=roster.new_id()))
        self.players[:] = with_own_chickens(with_own_faces(party, self.family.everyone))


class Choices(MutableMapping[str, int]):
    """A game's answers in set-up. Roles, and what is named `for_party`, belong to one party."""

    def __init__(
        self, seating: Seating, game: str, roles: Sequence[str], for_party: Sequence[str]
    ) -> None:
        self._seating, self._game, self._roles, self._for_party = seating, game, roles, for_party
        self._family = seating.family

    @property
    def _own(self) -> MutableMapping[str, int]:
        return self._family.answers.setdefault(self._game, {})

    def __getitem__(self, name: str) -> int:
        if name in self._roles:
            return self._holder(name)
        if name in self._for_party:
            return self._answers[name]
        return self._own[name]

    def __setitem__(self, name: str, answer: int) -> None:
        if name in self._roles:
            self._remember({name: self._in_order().index(answer)})
        elif name in self._for_party:
            self._remember({name: answer})
        else:
            self._own[name] = answer

    def __delitem__(self, name: str) -> None:
        del self._own[name]

    def __iter__(self) -> Iterator[str]:
        names = dict.fromkeys([*self._own, *self._roles, *self._for_party])
        return (name for name in names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def settle(self) -> None:
        """The party is going to play, so its answers are the last to be forgotten."""
        self._remember({})

    def _holder(self, role: str) -> int:
        players = self._seating.players
        if role in self._answers:
            return self._in_order()[self._answers[role] % len(players)]
        seats = [seat for seat, player in enumerate(players) if not player.computer] or [0]
        if extreme := BY_SIZE.get(role):
            size = extreme(SIZE[players[seat].age] for seat in seats)
            seats = [seat for seat in seats if SIZE[players[seat].age] == size]
        return (extreme or min)(seats)

    def _remember(self, answers: dict[str, int]) -> None:
        every = self._family.answers
        every[self._party] = every.pop(self._party, {"played": 1}) | answers
        for party in [name for name in every if ":" in name][:-PARTIES_KEPT]:
            del every[party]

    @property
    def _answers(self) -> dict[str, int]:
        return self._family.answers.get(self._party, {})

    @property
    def _party(self) -> str:
        return f"{self._game}:{digest(sorted(self._who()))}"

    def _in_order(self) -> list[int]:
        """The seats, in an order that does not depend on who sat down first."""
        return sorted(range(len(self._seating.players)), key=self._who().__getitem__)

    def _who(self) -> list[str]:
        who = self._family.party_names(self._seating.players)
        return [who[0], "friend"] if self._seating.company else who


def youngest(players: Sequence[Player]) -> int:
    """Return the seat of the youngest person, going by age groups."""
    seats = range(len(players))
    return min(seats, key=lambda seat: (bool(players[seat].computer), SIZE[players[seat].age]))


def _key(player: Player) -> str:
    return player.computer or player.id
