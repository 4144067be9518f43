"""Where each person has got to on the journey, and the terms on which a party plays a stage."""

from collections.abc import Sequence
from typing import NamedTuple

from common.family import roster
from common.family.family import Family
from common.family.garden import gets_eggs
from common.family.person import Person
from common.journey import LEEWAY, STAGES, TRIES, Stage, next_miss_rate, par_for, stage_of
from common.json_values import digest
from common.match import AnyMatch
from common.players import Player


class Terms(NamedTuple):
    par: int
    limit: int
    paws: tuple[int, ...]
    """Each seat's milliseconds from the party's first visit. There are none before it."""


def people(family: Family, players: Sequence[Player]) -> list[Person]:
    return [family.of(roster.find(family, p) or p) for p in players if not p.computer]


def travellers(family: Family, players: Sequence[Player]) -> list[Person]:
    """Return those whose progress the map shows: the children, if there are any."""
    known = [roster.find(family, player) or player for player in players]
    return people(family, [player for player in known if gets_eggs(player)] or known)


def has_passed(person: Person, stage: int) -> bool:
    return person.stars.get(str(stage), 0) > 0 or person.losses.get(str(stage), 0) >= TRIES


def next_stage(family: Family, players: Sequence[Player]) -> int | None:
    """Return the first stage that some traveller has yet to pass, or None at the end."""
    party, stages = travellers(family, players), range(1, STAGES + 1)
    return next((n for n in stages if not all(has_passed(one, n) for one in party)), None)


def last_open(family: Family, players: Sequence[Player]) -> int:
    """Return the furthest stage that anyone in the party may play."""
    party = people(family, players)
    passed = (n for n in range(1, STAGES) if any(has_passed(one, n) for one in party))
    return max(passed, default=0) + 1


def stars(family: Family, players: Sequence[Player], stage: int) -> int:
    """Return the stars that every traveller in the party has."""
    return min((one.stars.get(str(stage), 0) for one in travellers(family, players)), default=0)


def losses(family: Family, players: Sequence[Player], stage: int) -> int:
    return max((one.losses.get(str(stage), 0) for one in travellers(family, players)), default=0)


def credit(family: Family, match: AnyMatch) -> None:
    """Give the stars of a finished stage, or its loss, to everyone who took part."""
    if not (against := stage_of(match)):
        return
    stage, won = str(against.stage), against.stars(match.state)
    for person in {id(one): one for one in people(family, match.everyone)}.values():
        if won:
            person.stars[stage] = max(won, person.stars.get(stage, 0))
        else:
            person.losses[stage] = person.losses.get(stage, 0) + 1


class Course(NamedTuple):
    """One game's stages, as one party finds them."""

    family: Family
    players: Sequence[Player]
    game: str
    first_miss_rate: float

    @property
    def miss_rate(self) -> float:
        return (self.family.together.get(self._key) or [self.first_miss_rate])[0]

    @property
    def _key(self) -> str:
        return _key(self.family, self.players, f"journey-{self.game}")

    def terms(self, stage: Stage, length: int, highest_par: int) -> Terms:
        """`length` is the stage's eggs or rounds."""
        family, players = self.family, self.players
        visit = family.together.get(_key(family, players, f"stage-{stage.number}"))
        par, *paws = visit or [par_for(length, self.miss_rate, stage.hardness, highest_par)]
        by_seat = sorted(zip(_in_order(family, players), paws, strict=False))
        limit = int(par) + LEEWAY * (1 + losses(family, players, stage.number))
        return Terms(int(par), limit, tuple(int(paw) for _, paw in by_seat))

    def learn(self, stage: Stage, misses: int, reached: int) -> None:
        rate = next_miss_rate(self.miss_rate, misses, reached, stage.hardness)
        self.family.together[self._key] = [round(rate, 4)]


def visit(family: Family, match: AnyMatch) -> None:
    """Fix the par and paws of a stage that the party begins, so that getting better earns stars."""
    if against := stage_of(match):
        seats = _in_order(family, match.players) if against.paws else ()
        key = _key(family, match.players, f"stage-{against.stage}")
        family.together.setdefault(key, [against.par, *(against.paws[seat] for seat in seats)])


def _who(family: Family, players: Sequence[Player]) -> list[str]:
    """A child who moves up an age gets more pictures, so her party begins afresh."""
    known = {person.id for person in family.members}
    return [p.computer or f"{p.id if p.id in known else ''} {p.age}" for p in players]


def _in_order(family: Family, players: Sequence[Player]) -> list[int]:
    """Return the seats in an order that does not depend on who sat down first."""
    return sorted(range(len(players)), key=_who(family, players).__getitem__)


def _key(family: Family, players: Sequence[Player], what: str) -> str:
    return f"{what}:{digest(sorted(_who(family, players)))}"
