"""The game record: saved game, replay and bug report in one JSON object (docs/records.md)."""

import json
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from common.fields import Field
from common.json_values import as_found, plain
from common.match import MOST_ACTIONS, MOST_HANDOVERS, AnyMatch, AnyRules, Match
from common.players import read_player, read_players, write_player
from common.refusal import Refusal
from common.twists import twist_names

FORMAT = 4


def rules_of(record: Field, rulebooks: Sequence[AnyRules]) -> AnyRules:
    record.check_format(FORMAT)
    by_name = {rules.name: rules for rules in rulebooks}
    if (name := record["game"].text()) not in by_name:
        raise Refusal("game", found=json.dumps(name[:30]), options=", ".join(by_name))
    rules = by_name[name]
    names = twist_names(record["setup"])
    for twist in names:
        if not (twist in rules.twists or any(twist == way.way for way in rules.ways)):
            raise Refusal("way", found=json.dumps(twist[:30]))
    return rules.way_for(names)


def read_record(record: Field, rulebooks: Sequence[AnyRules]) -> AnyMatch:
    """Check a record whole, by playing it through the rules."""
    rules = rules_of(record, rulebooks)
    players = read_players(record["players"], rules.seats)
    match = Match(rules, players, rules.read_setup(record["setup"], len(players)))
    match.started, match.id, match.order = read_label(record)
    for index, action in enumerate(record["actions"].each(0, MOST_ACTIONS)):
        try:
            match.play(rules.read_action(action, len(players)))
        except Refusal as refusal:
            refusal.action = index
            raise
    after, changes = 0, []
    for change in record.get("changes", []).each(0, MOST_HANDOVERS):
        after = change["after"].whole(after, len(match.actions))
        seat = change["seat"].whole(0, len(players) - 1)
        changes.append((after, seat, read_player(change["player"])))
    match.hand_over_all(changes)
    match.found = record.value, _head(match)
    return match


def read_label(record: Field) -> tuple[str, str, int]:
    """Return a game's starting time, its id, and its place in the order of play."""
    return (
        record.optional("started", Field.text, ""),
        record.optional("id", Field.text, ""),
        record.optional("order", lambda order: order.whole(0, 10**15), 0),
    )


def write_record(match: AnyMatch) -> dict[str, object]:
    """Raises a Refusal for a game that has grown too long to be read back."""
    Field(match.actions, "actions").items(0, MOST_ACTIONS)
    Field(list(match.handovers), "changes").items(0, MOST_HANDOVERS)
    found, understood = match.found or ({"actions": []}, {})
    record: dict[str, Any] = as_found(found, plain(understood), plain(_head(match)))
    played = found["actions"][: len(match.actions)]
    new = [match.rules.write_action(action) for action in match.actions[len(played) :]]
    record["actions"] = played + plain(new)
    record["format"] = FORMAT
    return record


def _head(match: AnyMatch) -> dict[str, object]:
    label = {"id": match.id, "order": match.order}
    return {
        "format": FORMAT,
        "game": match.rules.name,
        "started": match.started,
        **{key: value for key, value in label.items() if value},
        "players": [write_player(player) for player in match.players_at(-1)],
        "setup": _setup(match),
        **({"changes": _changes(match)} if match.handovers else {}),
    }


def _changes(match: AnyMatch) -> list[dict[str, object]]:
    players, changes = list(match.players), []
    for after, seat, left in reversed(match.handovers):
        changes.append({"after": after, "seat": seat, "player": write_player(players[seat])})
        players[seat] = left
    return changes[::-1]


def _setup(match: AnyMatch) -> dict[str, object]:
    setup = _without_defaults(match.setup)
    twists = match.setup.twists if setup.pop("twists", None) else ()
    for twist in twists:
        setup |= _without_defaults(twist)
    names = [twist.name for twist in twists] or [match.rules.way]
    return setup | {"twists": names} if any(names) else setup


def _without_defaults(setup: Any) -> dict[str, object]:
    """Leave out what is not in use, so that a printed game has only the plain keys."""
    values = ((field, getattr(setup, field.name)) for field in fields(setup))
    return {field.name: value for field, value in values if value != field.default}
