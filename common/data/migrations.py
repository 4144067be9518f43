"""Turns what earlier releases stored into what this one stores. No other code knows those forms.

Each step works on plain JSON, with the figures of its own time.
"""

import re
import shutil
from collections.abc import Iterator
from math import exp
from pathlib import Path
from typing import Any
from zlib import crc32

from common.data.files import move
from common.family.facts import UNDATED, Copy, Fact, Place
from common.family.family import MOST_PEOPLE
from common.fields import Field
from common.json_values import digest, plain

Json = dict[str, Any]

SHORTEST_EVENING = 20
"""Minutes. The bedtime of 1.0.0 was for one game, so its shortest would be no evening at all."""
ROLES = {"jakkiebak": ("youngest",), "hamster": ("lightest", "oldest")}
DEFAULTS = {
    "language": "",
    "volume": 4,
    "muted": False,
    "pace": "steady",
    "calm": False,
    "fullscreen": True,
    "seats": [{"name": "", "chicken": c} for c in ("red", "yellow")],
}
"""These were written even when nobody had chosen them."""
STANDING = ("skill", "experience", "odd", "games", "trend", "form", "wobble")
SKILLS = {
    "jakkiebak": [half / 2 for half in range(27)],
    "hamster": [step / 12 for step in range(-24, 13)],
}
FIRST_GUESS = {
    "jakkiebak": {"little": (2.5, 1.5), "child": (4.5, 2), "grown": (8, 2.5), "": (6.5, 3)},
    "hamster": {
        "little": (-0.75, 0.35),
        "child": (-0.35, 0.35),
        "grown": (0.25, 0.3),
        "": (0, 0.6),
    },
}


def read_old_settings(file: Field) -> Copy:
    """Return the facts in a settings file of format 1 or 2."""
    if "player" in file.entries():  # 1.1.0 kept a spare file for each player
        file = Field({"family": [file["player"].value]})
    for written in file.get("family", []).each(0, MOST_PEOPLE):
        written["name"].text()
    settings: Json = plain(file.value)
    for player in *_people(settings, "family"), *_people(settings, "seats"):
        if not isinstance(player.get("id", ""), str):
            del player["id"]
    for member in _people(settings, "family"):
        member["id"] = member.get("id") or digest(member["name"])
    for step in _move_bedtime, _move_answers, _move_nudges, _move_evidence:
        step(settings)
    dates = _dates(file)
    copy: Copy = {}
    for old, new, value in _facts(settings, dates):
        within = (at for place, (at, _) in dates.items() if place[: len(old)] == old)
        changed_at, mark = dates.get(old, (max([UNDATED, *within]), None))
        edited = mark not in (None, digest(_value_at(file, old)))
        copy[new] = Fact(max(UNDATED, changed_at + edited), value)
    return copy


def _dates(file: Field) -> dict[Place, tuple[int, str | None]]:
    """From 1.2.0 on, `chosen` had the time of each value, and a mark that showed an edit."""

    def read(rows: Field) -> dict[Place, tuple[int, str | None]]:
        return {
            tuple(key.text() for key in place): (at.whole(0, 10**16), mark.text())
            for at, mark, *place in (row.each(3) for row in rows.each())
        }

    return file.optional("chosen", read, {})


def _value_at(file: Field, place: Place) -> object:
    value: Any = file.value
    for key in place:
        if isinstance(value, list):
            value = {str(each.get("id")): each for each in value if isinstance(each, dict)}
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _facts(
    settings: Json, dates: dict[Place, tuple[int, str | None]]
) -> Iterator[tuple[Place, Place, Any]]:
    """Yield each value's old place, its new place and its new form."""
    yield from _people_s_facts(settings)
    yield from _evening_s_facts(_part(settings, "evening"))
    for key, new in ("game_choices", "answers"), ("own_keys", "own_keys"):
        yield from (((key, k), (new, k), v) for k, v in _part(settings, key).items() if v != {})
    for name, answer in _part(settings, "choices").items():
        yield ("choices", name), (name,), bool(answer)
    undone = [place for place, (_, mark) in dates.items() if mark == digest(None)]
    # Of two namesakes, 1.2.0 dropped one id just as it did that of a removed player.
    dropped = sorted(place[1] for place in undone if place[::2] == ("family", "id"))
    if dropped:
        yield ("family",), ("dropped",), dropped
    for place in undone:
        if place[0] == "family" or place[2:3] == ("worn",):
            yield place, ("people", *place[1:]), None
        elif len(place) == 1 and place[0] not in settings:
            yield place, place, None
    moved = "format chosen family gardens cups switches standings nudges together evening choices"
    for key in settings.keys() - {*moved.split(), "game_choices", "own_keys"}:
        if (key,) in dates or settings[key] != DEFAULTS.get(key):
            yield (key,), (key,), _nameless_seats(settings) if key == "seats" else settings[key]


def _nameless_seats(settings: Json) -> object:
    ids = {member["name"]: member["id"] for member in _people(settings, "family") if member["name"]}
    seats = (
        {"id": ids.get(str(seat.get("name")), "")} | seat for seat in _people(settings, "seats")
    )
    return [
        {key: value for key, value in seat.items() if value and key != "name"} for seat in seats
    ]


def _people_s_facts(settings: Json) -> Iterator[tuple[Place, Place, Any]]:
    family = _people(settings, "family")
    for joined, member in enumerate(family, 1):
        id_, own = member["id"], member | {"role": "member", "joined": joined}
        yield from (
            (("family", id_, key), ("people", id_, key), value)
            for key, value in own.items()
            if key != "id" and value != ""
        )
    for id_ in list(_part(settings, "gardens")):
        yield from _garden_s_facts(id_, _part(settings["gardens"], id_))
    # The guests with one animal shared a garden. It goes to the one who sat down last.
    guests = (seat for seat in _people(settings, "seats") if seat.get("id"))
    same = [
        f"{guest['id']}=guest:{guest.get('face')}"
        for guest in guests
        if f"guest:{guest.get('face')}" in settings["gardens"]
        and guest["id"] not in [member["id"] for member in family]
    ]
    if same:
        yield ("seats",), ("same",), sorted(same)
    for id_ in list(_part(settings, "cups")):
        yield ("cups", id_), ("people", id_, "cups"), sorted(_part(settings["cups"], id_))
    for id_, on in _part(settings, "switches").items():
        yield ("switches", id_), ("one_switch",) if id_ == "*" else ("people", id_, "switch"), on
    for old, new in ("standings", "standings"), ("nudges", "nudges"), ("together", "paces"):
        for key, value in _part(settings, old).items():
            game, _, who = key.partition(":")
            if old == "standings" and isinstance(value, list):
                value = dict(zip(STANDING, value, strict=False))
            of_a_party = old == "together" and game == "jakkiebak"
            yield (old, key), (old, key) if of_a_party else ("people", who, new, game), value


def _garden_s_facts(id_: str, garden: Json) -> Iterator[tuple[Place, Place, Any]]:
    """Eggs were counted. Each gets a name of its own, the same in every copy."""
    things, read = _part(garden, "things"), Field(garden)
    opened = read.optional("opened", lambda count: count.count(10**4), len(things))
    earned = read.optional("earned", lambda count: count.count(10**4), opened)
    values = {
        "earned": sorted(f"{id_}:{egg}" for egg in range(earned)),
        "flowers": max(0, opened - len(things)),
        "hat": garden.get("hat"),
    }
    if id_.startswith("guest:"):
        values |= {"role": "guest", "face": id_.removeprefix("guest:")}
    old, new = ("gardens", id_), ("people", id_)
    yield from (((*old, key), (*new, key), value) for key, value in values.items() if value)
    for name, place in things.items():
        place = place if isinstance(place, list) else [0, 0]
        yield (*old, "things", name), (*new, "things", name), place
    for animal, hat in _part(garden, "worn").items():
        yield (*old, "worn", animal), (*new, "worn", animal), hat


def _evening_s_facts(evening: Json) -> Iterator[tuple[Place, Place, Any]]:
    def number(key: str) -> float:
        return Field(evening).optional(key, lambda value: value.number(0, 10**9), 0.0)

    if evening:
        limit = {"minutes": number("minutes"), "games": 0 if number("minutes") else number("games")}
        yield ("evening", "minutes" if limit["minutes"] else "games"), ("limit",), limit
    match evening.get("seen"):
        case [float() | int() as date, float() | int() as uptime, str(boot)]:
            unfinished = evening.get("unfinished")
            pairs = unfinished if isinstance(unfinished, list) else []
            used = {
                "morning": date + number("until_morning"),
                "by_uptime": {boot: uptime + number("until_morning")} if boot else {},
                "extended": 0,
                "ended": evening.get("ended") is True,
                "games_used": number("games_used"),
                "seconds_used": number("seconds_used"),
                "unfinished": {str(p[0]): p[-1] for p in pairs if isinstance(p, list) and p},
            }
            yield ("evening",), ("evening",), used


def upgrade_recordings(folder: Path) -> None:
    """Give each recording a name with its time. Up to 1.2.0 that time was on a second copy."""
    for wav in folder.glob("*/*.wav"):
        if not re.search(r"@\d{15}$", wav.stem):
            mark, takes = f"-{crc32(wav.read_bytes()):08x}", folder / "takes" / wav.parent.name
            own = [take.name[:15] for take in takes.glob(f"{wav.stem}/*{mark}.take")]
            move(wav, wav.with_stem(f"{wav.stem}@{max(own, default=f'{UNDATED:015}')}"))
    for take in folder.glob("takes/*/*/*.take"):
        kind, name = take.parts[-3:-1]
        kept = folder / kind / f"{name}@{take.name[:15]}"
        if take.stem.endswith("-00000000"):
            kept.parent.mkdir(exist_ok=True)
            move(take, kept.with_name(f"{kept.name}.deleted"))
        elif any(kept.parent.glob(f"{name}@*.wav")):  # otherwise a parent has deleted it by hand
            move(take, kept.with_name(f"{kept.name}.wav"))
    for spare in folder.glob("*/*.wav.spare"):
        if "@" not in spare.name:
            spare.unlink()
    shutil.rmtree(folder / "takes", ignore_errors=True)


def game_id(record: Field) -> str:
    """Return an id for a record without one, from the parts that no later move can change."""
    setup = {k: v.value for k, v in record["setup"].entries().items()}
    deal = {key: value for key, value in setup.items() if key not in ("lit", "played", "dusk")}
    names = [player["name"].text() for player in record["players"].each()]
    return digest([record["game"].text(), record.optional("started", Field.text, ""), names, deal])


def _part(settings: Json, key: str) -> Json:
    """Return an object of the file, in place of whatever else is under that key."""
    if not isinstance(settings.get(key), dict):
        settings[key] = {}
    part: Json = settings[key]
    return part


def _people(settings: Json, key: str) -> list[Json]:
    people = settings.get(key)
    return [each for each in people if isinstance(each, dict)] if isinstance(people, list) else []


def _move_bedtime(settings: Json) -> None:
    limit = _part(settings, "choices").pop("limit", 0)
    if isinstance(limit, int) and limit and "evening" not in settings:
        settings["evening"] = {"minutes": max(limit, SHORTEST_EVENING)}


def _move_answers(settings: Json) -> None:
    """1.0.0 kept one set of answers from set-up, for the seats of last time."""
    old, new = _part(settings, "choices"), _part(settings, "game_choices")
    members = {member["id"] for member in _people(settings, "family")}
    who = [
        str(p.get("computer") or (p["id"] if str(p.get("id")) in members else p.get("age", "")))
        for p in _people(settings, "seats")
    ]
    in_order = sorted(range(len(who)), key=who.__getitem__)
    for game, roles in ROLES.items():
        answers = {role: in_order.index(old[role]) for role in roles if old.get(role) in in_order}
        if game == "jakkiebak" and "pictures" in old:
            answers["pictures"] = old["pictures"]
        if answers and not any(party.startswith(f"{game}:") for party in new):
            new[f"{game}:{digest(sorted(who))}"] = answers
    for variant in {"penalty", "take_turns"} & old.keys():
        _part(new, "hamster").setdefault(variant, old[variant])
    settings["choices"] = {key: old[key] for key in ("fair", "company") if key in old}


def _move_nudges(settings: Json) -> None:
    """In 1.0.0 a parent's adjustment was part of the player, and held for both games."""
    for player in *_people(settings, "family"), *_people(settings, "seats"):
        if (nudge := player.pop("nudge", 0)) and player.get("id"):
            for game in ROLES:
                _part(settings, "nudges").setdefault(f"{game}:{player['id']}", nudge)


def _move_evidence(settings: Json) -> None:
    """1.0.0 kept the log-likelihood of each skill. Their mean becomes the first standing."""
    people = *_people(settings, "seats"), *_people(settings, "family")
    ages = {str(player.get("id")): str(player.get("age")) for player in people}
    for key, weights in _part(settings, "evidence").items():
        game, _, who = key.partition(":")
        skills = SKILLS.get(game, [])
        usable = isinstance(weights, list) and len(weights) == len(skills) > 0
        if who in ages and usable and all(isinstance(w, int | float) for w in weights):
            usual, spread = FIRST_GUESS[game].get(ages[who], FIRST_GUESS[game][""])
            logs = [
                w - ((s - usual) / spread) ** 2 / 2 for s, w in zip(skills, weights, strict=True)
            ]
            chances = [exp(log - max(logs)) for log in logs]
            mean = sum(s * c for s, c in zip(skills, chances, strict=True)) / sum(chances)
            _part(settings, "standings").setdefault(key, [round(mean, 3), 1, 0, 0, 0, 0, 0])
    del settings["evidence"]
