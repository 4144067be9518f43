"""Twists: small changes to a game's rules, which can be mixed.

Each lies in a folder of the game's `twists` package, named as the twist but with `_` for `-`. Its
`rules.py` has TWIST and its `look.py` has LOOK. Nothing else lists it. An `optional` one also
has a `lesson.py` with `lesson`, the drawing `twist/NAME`, and the text and line `twist.NAME`.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

from common.fields import Field
from common.players import Player
from common.refusal import Refusal

if TYPE_CHECKING:
    from common.family.family import Family


class Company(NamedTuple):
    """What may keep a party from playing a twist."""

    switch: bool
    """Whether anyone plays with a switch."""
    unseen: bool
    """Whether the table is described for a player who cannot see it."""
    first_game: bool


@dataclass(frozen=True)
class Twist:
    """A change to a game's rules, whose fields are stored in the record. Each game adds hooks."""

    name: ClassVar[str]
    clashes: ClassVar[tuple[str, ...]] = ()
    """A twist mixes with every other that neither of the two names here."""
    needs: ClassVar[tuple[str, ...]] = ()
    rank: ClassVar[int] = 0
    """Twists apply from the lowest rank up, however a record lists them."""
    optional: ClassVar[bool] = False
    """True if it can be switched on in set-up once it has been met. It then has a sign."""
    after_stage: ClassVar[int] = 0
    """For a twist that no stage has: the stage that opens it."""

    @classmethod
    def suits(cls, company: Company) -> bool:
        """Return whether it can be played this way. If not, its stages are played without it."""
        return True

    @classmethod
    def read(cls, setup: Field, seats: int) -> Self:
        """Read this twist's fields from a record's set-up."""
        return cls()

    @classmethod
    def deal(cls, chance: Random, family: "Family", players: Sequence[Player]) -> Self:
        """Return this twist as it is for a new game."""
        return cls()

    def reseated(self, family: "Family", players: Sequence[Player], seat: int) -> Self:
        """Return this twist as it is once that seat has changed hands."""
        return self


T = TypeVar("T", bound=Twist)


@dataclass(frozen=True, kw_only=True)
class Twisted:
    """The base of a set-up that can have twists."""

    twists: tuple[Any, ...] = ()

    def twist(self, kind: type[T]) -> T | None:
        return next((twist for twist in self.twists if isinstance(twist, kind)), None)

    def with_twists(self, *twists: Twist) -> Self:
        """Return this set-up with these twists too, each in place of any of its name."""
        by_name = {twist.name: twist for twist in (*self.twists, *twists)}
        return replace(self, twists=tuple(sorted(by_name.values(), key=lambda t: (t.rank, t.name))))


@dataclass(frozen=True, kw_only=True)
class WithParts:
    """The base of a state in which each twist can keep a part of its own."""

    parts: tuple[tuple[str, Any], ...] = ()

    def part(self, twist: Twist | type[Twist], usual: Any = None) -> Any:
        return dict(self.parts).get(twist.name, usual)

    def with_part(self, twist: Twist | type[Twist], part: object) -> Self:
        return replace(self, parts=tuple((dict(self.parts) | {twist.name: part}).items()))


def twist_names(setup: Field) -> list[str]:
    """Return the twists that a record's set-up names. A `way` is a list of one."""
    names = [name.text() for name in setup.get("twists", []).each(0, 100)]
    return [name for name in dict.fromkeys([*names, setup.get("way", "").text()]) if name]


class Twists(Mapping[str, Any]):
    """A game's kinds of twist, by name. Each is imported when it is first needed."""

    def __init__(self, package: str) -> None:
        self._package = package

    @cached_property
    def _names(self) -> list[str]:
        (folder,) = import_module(self._package).__path__
        found = (f for f in os.listdir(folder) if os.path.isfile(f"{folder}/{f}/rules.py"))
        return sorted(name.replace("_", "-") for name in found)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return self._module(name, "rules").TWIST

    def look(self, name: str) -> Any:
        return self._module(name, "look").LOOK

    def lesson(self, name: str) -> Any:
        return self._module(name, "lesson").lesson

    def _module(self, name: str, file: str) -> Any:
        return import_module(f"{self._package}.{name.replace('-', '_')}.{file}")

    def objection(self, names: Iterable[str]) -> Refusal | None:
        """Return why these twists cannot be played together, if they cannot."""
        names = list(names)
        for name in names:
            for other in (other for other in self[name].clashes if other in names):
                return Refusal("clash", one=json.dumps(name), other=json.dumps(other))
            for other in (other for other in self[name].needs if other not in names):
                return Refusal("needs", one=json.dumps(name), other=json.dumps(other))
        return None

    def read(self, setup: Field, seats: int) -> list[Any]:
        if refusal := self.objection(names := twist_names(setup)):
            raise refusal
        return [self[name].read(setup, seats) for name in names]
