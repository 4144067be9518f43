"""Settings as releases 1.0.0 and 1.1.0 wrote them, without the times of their choices."""

from typing import Any

from common.family.settings import FORMAT, Settings, known_values
from common.json_values import as_found
from common.players import fits_format_1
from common.record import FORMAT_1_SEATS

MOST_MEMBERS = 200
"""In format 1."""
FORMAT_1_KEYS = {
    *("format", "language", "volume", "muted", "pace", "calm", "fullscreen"),
    *("offered", "choices", "evidence", "family", "seats"),
}


def write_settings(settings: Settings) -> dict[str, object]:
    found, understood = settings.found or ({}, {})
    now = known_values(settings)
    written: dict[str, Any] = as_found(found, understood, now)
    written["format"] = now["format"] = 1
    if written != now or not _fits_format_1(written):
        written["format"] = FORMAT
    return written


def _fits_format_1(written: dict[str, Any]) -> bool:
    """Whether release 1.0.0 would take all of it, and lose nothing on writing it again."""
    players = written["family"] + written["seats"]
    return (
        written.keys() <= FORMAT_1_KEYS
        and written["language"] in ("", "fr", "nl", "en")
        and len(written["family"]) <= MOST_MEMBERS
        and len(written["seats"]) in FORMAT_1_SEATS
        and fits_format_1(players)
        and not any("face" in player for player in players)
    )
