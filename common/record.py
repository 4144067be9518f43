"""The game record: saved game, replay and bug report in one JSON object (docs/records.md)."""

from collections.abc import Sequence
from dataclasses import asdict, is_dataclass
from pathlib import Path

from common.fields import Field
from common.files import read_json
from common.match import AnyMatch, AnyRules, Match
from common.players import read_players, write_player
from common.refusal import Refusal

FORMAT = 1
MOST_ACTIONS = 100_000


def load_record(path: Path, rulebooks: Sequence[AnyRules]) -> AnyMatch:
    return read_record(read_json(path), rulebooks)


def read_record(record: Field, rulebooks: Sequence[AnyRules]) -> AnyMatch:
    """Check a record whole, by playing it through the rules."""
    record.check_format(FORMAT)
    by_name = {rules.name: rules for rules in rulebooks}
    rules = by_name[record["game"].among(list(by_name))]
    players = read_players(record["players"])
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
    return {
        "format": FORMAT,
        "game": match.rules.name,
        "started": match.started,
        "players": [write_player(player) for player in match.players],
        "setup": _plain(match.setup),
        "actions": [_plain(action) for action in match.actions],
    }


def _plain(value: object) -> object:
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else value
