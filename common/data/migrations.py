"""Turns what earlier releases stored into what this one stores. No other code knows those forms.

Each step works on plain JSON, with the figures of its own time, so it never needs to change.
"""

from math import exp
from typing import Any

from common.fields import Field
from common.json_values import digest, plain

Json = dict[str, Any]

SHORTEST_EVENING = 20
"""Minutes. The bedtime of 1.0.0 was for one game, so its shortest would be no evening at all."""
ROLES = {"jakkiebak": ("youngest",), "hamster": ("lightest", "oldest")}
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


def upgrade_settings(file: Field) -> Field:
    """Return a settings file of any release in today's form."""
    if "player" in file.entries():  # 1.1.0 kept a spare file for each player
        file = Field({"format": file["format"].value, "family": [file["player"].value]})
        return Field(upgrade_settings(file).value | {"chosen": []})  # type: ignore[operator]
    for member in file.get("family", []).each():
        member["name"].text()
    settings: Json = plain(file.value)
    for member in settings.get("family", []):
        if not (isinstance(member.get("id"), str) and member["id"]):
            member["id"] = digest(member["name"])
    _move_bedtime(settings)
    _move_answers(settings)
    _move_nudges(settings)
    _move_evidence(settings)
    return Field(settings)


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
    if isinstance(evening := settings.get("evening"), dict):
        evening.pop("until_morning", None)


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
