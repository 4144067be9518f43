"""The one rule by which any two copies of a family are merged, wherever they come from.

A copy is a set of facts: each is one value of the settings, with the time at which it was chosen.
What was earned only grows, a removal is itself a fact, and any other choice goes to whoever made it
last. The rule gives the same result in any order, and as often as it is applied.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from common.family.settings import FORMAT, Settings, known_values, read_settings
from common.fields import Field
from common.json_values import digest

Place = tuple[str, ...]
"""The keys that lead to a value. A member of the family goes by their id."""

ODD, UNDATED, TAKEN_IN = 0, 1, 2
"""In place of a time: for a value that cannot be used, for one from a file of release 1.1.0 or
before, and for such a one that we already hold. So none of those undoes a later choice."""
PRUNED = ("standings", "nudges", "game_choices", "together")
"""These forget guests and old parties, which is not worth remembering for ever."""


class Fact(NamedTuple):
    chosen: int
    """In milliseconds since 1970, but always after all that was known then."""
    value: Any
    """None once it has been removed."""


Copy = dict[Place, Fact]


def merged(ours: Copy, theirs: Copy) -> Copy:
    both = ours | {place: fact for place, fact in theirs.items() if place not in ours}
    for place in ours.keys() & theirs.keys():
        if theirs[place].chosen != UNDATED or ours[place].chosen != UNDATED:
            both[place] = max(ours[place], theirs[place], key=lambda fact: _rank(place, fact))
        elif _earned(place, theirs[place]) > _earned(place, ours[place]):
            both[place] = theirs[place]
    return both


def _rank(place: Place, fact: Fact) -> tuple[float, int, str]:
    return _earned(place, fact), fact.chosen, json.dumps(fact.value, sort_keys=True)


def _earned(place: Place, fact: Fact) -> float:
    """How far something has come that never goes back: a player's removal, eggs, or learning."""
    match place, fact.value:
        case ("family", _, "id"), None:
            return 1
        case ("gardens", _, "earned" | "opened"), int(count) if fact.chosen != ODD:
            return count
        case ("standings", _), [_, _, _, int(games), *_] if fact.chosen != ODD:
            return games
    return 0


def taken_in(copy: Copy) -> Copy:
    return {p: Fact(TAKEN_IN, f.value) if f.chosen == UNDATED else f for p, f in copy.items()}


def values_of(settings: Settings) -> dict[Place, Any]:
    return dict(_leaves(_by_id(known_values(settings))))


def with_changes(copy: Copy, before: dict[Place, Any], after: dict[Place, Any], now: int) -> Copy:
    """The copy, once what differs between `before` and `after` has been chosen."""
    now = max([now, *(fact.chosen + 1 for fact in copy.values())])
    gone = before.keys() - after.keys()
    facts = {p: f for p, f in copy.items() if p not in gone}
    facts |= {place: Fact(now, None) for place in gone if place[0] not in PRUNED}
    facts |= {
        place: Fact(now, value) for place, value in after.items() if value != before.get(place)
    }
    return {place: facts[place] for place in after if place in facts} | facts


def read_copy(file: Field) -> Copy:
    """From a settings file of any release. Values that we do not know are facts too."""
    settings = read_settings(file)
    found: Any = file.value
    ids = (member.id for member in settings.family)
    members = [
        member | {"id": id_} for member, id_ in zip(found.get("family", []), ids, strict=True)
    ]
    known, written = values_of(settings), dict(_leaves(_by_id(found | {"family": members})))
    dates = file.optional("chosen", _read_dates, None)
    usual = {} if dates is None else values_of(Settings())
    copy = {p: Fact(at, None) for p, (at, mark) in (dates or {}).items() if mark == digest(None)}
    for place, value in (known | written).items():
        chosen, mark = (dates or {}).get(place, (0, ""))
        if mark == digest(value):
            copy[place] = Fact(chosen, value)
        elif place in written and not _usable(value, known.get(place)):
            copy[place] = Fact(ODD, value)
        elif mark or value != usual.get(place):  # by hand, or by a release that keeps no times
            copy[place] = Fact(max(UNDATED, chosen + 1), value)
    return copy


def _usable(written: object, understood: object) -> bool:
    """Seats are completed as they are read."""
    return written == understood or (isinstance(written, list) and isinstance(understood, list))


def _read_dates(dates: Field) -> dict[Place, tuple[int, str]]:
    rows = ((row.each(3)) for row in dates.each())
    return {
        tuple(key.text() for key in place): (chosen.whole(0, 10**16), mark.text())
        for chosen, mark, *place in rows
    }


def write_copy(copy: Copy) -> dict[str, Any]:
    """The values, with each fact's time and a mark of its value."""
    dates = [[fact.chosen, digest(fact.value), *place] for place, fact in copy.items()]
    return _nested(copy) | {"chosen": dates}


def settings_of(copy: Copy) -> Settings:
    return read_settings(Field(_nested(copy)))


def _nested(copy: Copy) -> dict[str, Any]:
    removed = {
        p[1] for p, fact in copy.items() if p[::2] == ("family", "id") and fact.value is None
    }
    file: dict[str, Any] = known_values(Settings()) | {"family": {}}
    for place, (_, value) in sorted(copy.items(), key=lambda item: len(item[0]) > 2):
        if value is not None and not (
            place[0] in ("family", "gardens", "cups") and removed & {*place[1:2]}
        ):
            branch = file
            for key in place[:-1]:
                if not isinstance(branch.get(key), dict):  # an odd value gives way to good ones
                    branch[key] = {}
                branch = branch[key]
            if not (isinstance(branch.get(place[-1]), dict) and branch[place[-1]]):
                branch[place[-1]] = value
    members = [{"name": ""} | member for member in file["family"].values() if "id" in member]
    return file | {"format": FORMAT, "family": members}


def _by_id(file: dict[str, Any]) -> dict[str, Any]:
    values = {key: value for key, value in file.items() if key not in ("format", "chosen")}
    return values | {"family": {member["id"]: member for member in file["family"]}}


def _leaves(values: dict[str, Any], above: Place = ()) -> Iterator[tuple[Place, Any]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*above, key))
        elif value is not None:
            yield (*above, key), value
