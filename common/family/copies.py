"""Copies of all that a family has stored: reading, merging and writing them.

Merging gives the same result in any order, and however often it is done.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from common.family.bedtime import Bedtime
from common.family.facts import (
    INVALID,
    UNDATED,
    UNDATED_HELD,
    Copy,
    Fact,
    Kind,
    Place,
    kinds,
    latest,
    values_in,
)
from common.family.family import MOST_PEOPLE, Family, aliases
from common.family.person import Person
from common.family.settings import Settings
from common.fields import Field
from common.json_values import digest
from common.refusal import Refusal

FORMAT = 4
PEOPLE = "people"
_OF_A_PERSON = kinds(Person)
_KINDS = kinds(Settings) | kinds(Bedtime) | kinds(Family)


@dataclass
class Stored:
    settings: Settings = field(default_factory=Settings)
    bedtime: Bedtime = field(default_factory=Bedtime)
    family: Family = field(default_factory=Family)

    def values(self) -> dict[Place, Any]:
        values = [item for part in vars(self).values() for item in values_in(part)]
        for id_, person in self.family.people.items():
            values += values_in(person, (PEOPLE, id_))
        return dict(values)

    def load(self, copy: Copy) -> None:
        """Take this copy's values, in place, for the app holds on to the parts."""
        new = Stored()
        for place, (changed_at, value) in sorted(copy.items(), key=lambda f: (f[1][0], f[0])):
            if (kind := kind_at(place)) and value is not None and changed_at != INVALID:
                holder, name = new._holder_of(place), place[-1 - kind.keyed]
                if kind.keyed:
                    getattr(holder, name)[place[-1]] = kind.read(Field(value))
                else:
                    setattr(holder, name, kind.read(Field(value)))
        for ours, theirs in zip(vars(self).values(), vars(new).values(), strict=True):
            vars(ours).update({name: getattr(theirs, name) for name in kinds(ours)})
        self.family.people = new.family.people

    def _holder_of(self, place: Place) -> object:
        if place[0] == PEOPLE:
            return self.family.people.setdefault(place[1], Person())
        return next(part for part in vars(self).values() if place[0] in kinds(part))


def _declared(place: Place) -> tuple[Kind | None, int]:
    """Return the kind of the field that this place is in, and the length of its facts' places."""
    above = 2 * (place[0] == PEOPLE)
    kind = (_OF_A_PERSON if above else _KINDS).get(place[above]) if place[above:] else None
    return kind, above + 1 + bool(kind and kind.keyed)


def kind_at(place: Place) -> Kind | None:
    kind, length = _declared(place)
    return kind if len(place) == length else None


def merged(*copies: Copy) -> Copy:
    """Merge copies. A person's facts go under one id, and those of a removed person go."""
    copy = _merge(item for copy in copies for item in copy.items())
    known = Stored()
    known.load({p: fact for p, fact in copy.items() if p[0] in ("same", "removed", "dropped")})
    now, gone = aliases(known.family.same), known.family.gone()
    return _merge(
        ((PEOPLE, now.get(place[1], place[1]), *place[2:]) if owner(place) else place, fact)
        for place, fact in copy.items()
        if owner(place) not in gone
    )


def owner(place: Place) -> str | None:
    return place[1] if place[0] == PEOPLE and place[1:] else None


def _merge(facts: Iterable[tuple[Place, Fact]]) -> Copy:
    copy: Copy = {}
    for place, fact in facts:
        other, kind = copy.setdefault(place, fact), kind_at(place)
        if other != fact:
            usable = kind and INVALID not in (fact.changed_at, other.changed_at)
            copy[place] = (kind.merge if kind and usable else latest)(other, fact)
    return copy


def held(copy: Copy) -> Copy:
    """Return the copy with its undated facts ahead of any undated ones that come later."""
    return {
        p: Fact(UNDATED_HELD, f.value) if f.changed_at == UNDATED else f for p, f in copy.items()
    }


def with_changes(copy: Copy, before: dict[Place, Any], after: dict[Place, Any], now: int) -> Copy:
    """Return the copy, once what differs between `before` and `after` has been chosen."""
    now = max([now, *(fact.changed_at + 1 for fact in copy.values())])
    new = copy | {p: Fact(now, value) for p, value in after.items() if value != before.get(p)}
    for place in before.keys() - after.keys():
        if (kind := kind_at(place)) and kind.removable:
            new[place] = Fact(now, None)
        else:
            new.pop(place, None)
    return new


def read_copy(file: Field) -> Copy:
    """Read a settings file. A value that was edited by hand counts as newer."""
    rows = (row.each(3) for row in file.get("changed", []).each())
    dates = {
        tuple(key.text() for key in place): (changed_at.whole(0, 10**16), mark.text())
        for changed_at, mark, *place in rows
    }
    # People who cannot be read are damage, and then the spare is better.
    Field([*file.get(PEOPLE, {}).members()], PEOPLE).items(0, MOST_PEOPLE)
    copy = {p: Fact(at, None) for p, (at, mark) in dates.items() if mark == digest(None)}
    values = {key: v for key, v in file.members().items() if key not in ("format", "changed")}
    for place, value in _leaves(values):
        changed_at, mark = dates.get(place, (UNDATED_HELD, ""))
        copy[place] = Fact(changed_at + (mark != digest(value)), value)
    return checked(copy)


def checked(copy: Copy) -> Copy:
    """Return the copy with each value that cannot be used marked INVALID. It is still kept."""
    return {
        place: fact if _usable(place, fact.value) else Fact(INVALID, fact.value)
        for place, fact in copy.items()
    }


def _usable(place: Place, value: object) -> bool:
    if not (kind := kind_at(place)):
        return len(place) == _declared(place)[1]  # something unknown, or else out of its place
    with suppress(Refusal):
        if value is not None:
            kind.read(Field(value))
        return value is not None or kind.removable
    return False


def _leaves(values: dict[str, Any], above: Place = ()) -> Iterator[tuple[Place, Any]]:
    for key, value in values.items():
        place = (*above, key)
        if isinstance(value, dict) and len(place) < _declared(place)[1]:
            yield from _leaves(value, place)
        elif value is not None:
            yield place, value


def write_copy(copy: Copy) -> dict[str, Any]:
    """Return the values, and under `changed` each one's time and a mark that shows an edit."""
    # A name comes first in its person, where `purge.py` can find it even in a damaged file.
    in_order = sorted(copy, key=lambda place: (place[:2], place[2:] != ("name",), place))
    file: dict[str, Any] = {"format": FORMAT}
    for place in (place for place in in_order if copy[place].value is not None):
        branch = file
        for key in place[:-1]:
            if not isinstance(branch.get(key), dict):  # an invalid value gives way to good ones
                branch[key] = {}
            branch = branch[key]
        branch[place[-1]] = copy[place].value
    return file | {"changed": [[copy[p].changed_at, digest(copy[p].value), *p] for p in in_order]}
