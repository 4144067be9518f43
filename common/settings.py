"""What the family chose, kept from one evening to the next."""

from dataclasses import dataclass

from common.fields import Field
from common.language import LANGUAGES
from common.players import Player, read_players, write_player

FORMAT = 1


@dataclass
class Settings:
    language: str = ""
    """Empty until the family chooses one: then the system's language is followed."""
    seats: tuple[Player, ...] = (Player(chicken="red"), Player(chicken="yellow"))


def read_settings(file: Field) -> Settings:
    file.check_format(FORMAT)
    return Settings(
        language=file["language"].among(("", *LANGUAGES)),
        seats=read_players(file["seats"]),
    )


def write_settings(settings: Settings) -> dict[str, object]:
    return {
        "format": FORMAT,
        "language": settings.language,
        "seats": [write_player(player) for player in settings.seats],
    }
