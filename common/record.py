"""The game record: saved game, replay and bug report in one JSON object (docs/records.md)."""

from collections.abc import Sequence
from dataclasses import asdict, fields, is_dataclass
from typing import Any

from common import moved
from common.fields import Field
from common.match import AnyMatch, AnyRules, Match
from common.players import read_players, write_player
from common.refusal import Refusal

FORMAT = 1
MOST_ACTIONS = 100_000


def read_record(record: Field, rulebooks: Sequence[AnyRules]) -> AnyMatch:
    """Check a record whole, by playing it through the rules."""
    record.check_format(FORMAT)
    by_name = {rules.name: rules for rules in rulebooks}
    rules = by_name[record["game"].among(list(by_name))]
    players = read_players(record["players"], rules.seats)
    match = Match(rules, players, rules.read_setup(record["setup"], len(players)))
    match.started = record.get("started", "").text()
    for index, action in enumerate(record["actions"].each(0, MOST_ACTIONS)):
        try:
            match.play(rules.read_action(action, len(players)))
        except Refusal as refusal:
            refusal.action = index
            raise
    return match


def write_record(match: AnyMatch) -> dict[str, object]:
    actions = list(match.actions)
    return {
        "format": FORMAT,
        "game": match.rules.name,
        "started": match.started,
        "players": [write_player(player) for player in match.players],
        "setup": _without_defaults(match.setup),
        "actions": [asdict(a) for a in actions]
        if actions and is_dataclass(actions[0])
        else actions,
    }


def _without_defaults(setup: Any) -> dict[str, object]:
    """Leave out what is not in use, so that a printed game has only the plain keys."""
    values = ((field, getattr(setup, field.name)) for field in fields(setup))
    return {field.name: value for field, value in values if value != field.default}


moved.forward(__name__)
