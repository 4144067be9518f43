"""What the narrator says of a button: `button.NAME`, unless it is named here."""

from common.players import CHICKENS, Spoken
from common.ui.paint.canvas import Hotspot

SAID_AS = {
    **dict.fromkeys(("youngest", "lightest"), "starts"),
    **dict.fromkeys(("eye", "game"), "watch"),
    **dict.fromkeys(("choose", "usual"), "keys"),
    **dict.fromkeys(("plus", "minus", "slow", "steady", "quick", "calm", "players"), "parents"),
    **dict.fromkeys(
        ("data", "remove", "age", "stickers", "voices", "access", "speech", "limit", "charts"),
        "parents",
    ),
    "skip": "play",
    "leave": "home",
    "rules": "book",
    "pointer": "mouse",
    "run": "pause",
    "full": "fullscreen",
    "page": "games",
    "others": "next",
}


def lines_for(spot: Hotspot) -> tuple[Spoken, ...]:
    if spot.says is not None:
        return spot.says
    stem = spot.name.partition("-")[0]
    return (f"button.{SAID_AS.get(stem, stem)}",)


def place_of(spot: Hotspot) -> tuple[Spoken, ...]:
    """For a ring that is named aloud: a house by its number, and a hamster by its colour."""
    stem, _, number = spot.name.partition("-")
    if stem in ("tile", "digit"):
        return (f"number.{int(number) + (stem == 'tile')}",)
    return (f"colour.{stem}",) if stem in CHICKENS else ()
