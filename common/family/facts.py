"""Stored values as facts, which two copies of a family can merge in any order.

A stored dataclass declares each field with `fact`, `each` or `earned`. That says how the value is
read and how two copies of it merge. Nothing else needs to know the field.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import field, fields, is_dataclass
from typing import Any, NamedTuple, TypeVar

from common.fields import Field
from common.json_values import plain

T = TypeVar("T")
Place = tuple[str, ...]
"""The keys that lead to a value in the settings file."""


class Fact(NamedTuple):
    changed_at: int
    """Milliseconds since 1970, but always after every change that was known then."""
    value: Any
    """Plain JSON, or None for the default."""


Copy = dict[Place, Fact]
Merge = Callable[[Fact, Fact], Fact]

INVALID, UNDATED, UNDATED_HELD = 0, 1, 2
"""In place of a time: for a value that cannot be used, for one from a file without times, and for
such a one that we already hold. None of those undoes a later choice."""


def latest(ours: Fact, theirs: Fact) -> Fact:
    return max(ours, theirs, key=lambda fact: (fact.changed_at, json.dumps(fact.value)))


def most(measure: Callable[[Any], Any]) -> Merge:
    """Return a merge that keeps the value with the greater measure, or else the later one."""

    def merge(ours: Fact, theirs: Fact) -> Fact:
        if measure(ours.value) == measure(theirs.value):
            return latest(ours, theirs)
        return max(ours, theirs, key=lambda fact: measure(fact.value))

    return merge


def _union(ours: Fact, theirs: Fact) -> Fact:
    return Fact(max(ours.changed_at, theirs.changed_at), sorted({*ours.value, *theirs.value}))


class Kind(NamedTuple):
    read: Callable[[Field], Any]
    merge: Merge = latest
    keyed: bool = False
    """True for a dict whose entries are separate facts."""
    removable: bool = True
    """False if a merge brings back a value that one copy has dropped."""


def fact(default: T, read: Callable[[Field], T], merge: Merge = latest) -> T:
    """Declare one value."""
    return field(default=default, metadata={"kind": Kind(read, merge, removable=merge is latest)})


def each(read: Callable[[Field], T], merge: Merge = latest, removable: bool = True) -> dict[str, T]:
    """Declare a dict whose entries are merged one by one."""
    kind = Kind(read, merge, keyed=True, removable=removable and merge is latest)
    return field(default_factory=dict, metadata={"kind": kind})


def earned() -> set[str]:
    """Declare a set of names that only grows."""
    kind = Kind(lambda names: {name.text() for name in names.each()}, _union, removable=False)
    return field(default_factory=set, metadata={"kind": kind})


def kinds(holder: Any) -> dict[str, Kind]:
    """Return the declared fields of a dataclass, or of an instance of one."""
    return {one.name: one.metadata["kind"] for one in fields(holder) if one.metadata}


def values_in(holder: Any, above: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Yield each declared value of a dataclass that is not its default, as plain JSON."""
    for name, kind in kinds(holder).items():
        value = getattr(holder, name)
        if kind.keyed:
            yield from (((*above, name, key), _written(entry)) for key, entry in value.items())
        elif value != getattr(type(holder), name, set()):
            yield (*above, name), _written(value)


def _written(value: Any) -> Any:
    if isinstance(value, set):
        return sorted(value)
    if isinstance(value, tuple) and value and is_dataclass(value[0]):
        return plain([{key: v for key, v in vars(item).items() if v} for item in value])
    if is_dataclass(value):
        return plain(vars(value))
    return plain(value._asdict() if hasattr(value, "_asdict") else value)
