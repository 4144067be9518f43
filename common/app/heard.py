"""What is worth recording in the family's own voice, by how often an evening brings it up."""

import json
from collections.abc import Callable, Sequence
from functools import cache

from common.about import ASSETS
from common.players import Player, Spoken
from common.ui.audio.narrator import script

NAMES = "names"
"""In the table, all calls of a person by name."""


@cache
def times_heard() -> dict[str, int]:
    """In simulated evenings; `python -m tests.tools.count_lines` writes the file."""
    times: dict[str, int] = json.loads((ASSETS / "lines-heard.json").read_bytes())
    return times


def most_heard_first(language: str) -> list[str]:
    return sorted(script(language), key=lambda line: -times_heard().get(line, 0))


def share_recorded(members: Sequence[Player], recorded: Callable[[Spoken], bool]) -> float:
    """Of all that is said in an evening."""
    names = sum(map(recorded, members)) / max(1, len(members))
    own = (n * (names if line == NAMES else recorded(line)) for line, n in times_heard().items())
    return sum(own) / sum(times_heard().values())
