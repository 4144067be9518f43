"""What the family chose, kept from one evening to the next."""

from collections import ChainMap
from collections.abc import MutableMapping
from dataclasses import dataclass, field, replace

from common.fields import Field
from common.language import LANGUAGES
from common.players import CHICKENS, Player, read_player, read_players, write_player

FORMAT = 1
LOUDEST = 5
MOST_MEMBERS = 200
PACES = {"slow": 1.7, "steady": 1.0, "quick": 0.6}
"""How long the table lingers, on a wrong tile above all."""


@dataclass
class Settings:
    language: str = ""
    """Empty until the family chooses one: then the system's language is followed."""
    volume: int = 4
    muted: bool = False
    pace: str = "steady"
    calm: bool = False
    fullscreen: bool = True
    offered: list[str] = field(default_factory=list)
    """The games whose lesson has been offered."""
    choices: dict[str, int] = field(default_factory=dict)
    """Answers that hold for each game without one of its own: fair play, and those of 1.0.0."""
    evidence: dict[str, list[float]] = field(default_factory=dict)
    """What fair play has learnt, for each game and player."""
    family: list[Player] = field(default_factory=list)
    seats: tuple[Player, ...] = (Player(chicken="red"), Player(chicken="yellow"))
    game_choices: dict[str, dict[str, int]] = field(default_factory=dict)
    """Each game's last answers in set-up: who is youngest, which track, which variant."""

    @property
    def loudness(self) -> float:
        return 0 if self.muted else (self.volume / LOUDEST) ** 2

    @property
    def lingering(self) -> float:
        return PACES[self.pace]

    def choices_in(self, game: str) -> MutableMapping[str, int]:
        return ChainMap(self.game_choices.setdefault(game, {}), self.choices)


def read_settings(file: Field) -> Settings:
    file.check_format(FORMAT)
    usual = Settings()
    return Settings(
        language=file.get("language", usual.language).among(("", *LANGUAGES)),
        volume=file.get("volume", usual.volume).whole(1, LOUDEST),
        muted=file.get("muted", usual.muted).flag(),
        pace=file.get("pace", usual.pace).among(list(PACES)),
        calm=file.get("calm", usual.calm).flag(),
        fullscreen=file.get("fullscreen", usual.fullscreen).flag(),
        offered=[game.text() for game in file.get("offered", []).each(0, 100)],
        choices=_read_choices(file.get("choices", {})),
        game_choices={
            game: _read_choices(own) for game, own in file.get("game_choices", {}).entries().items()
        },
        evidence={
            whose: [weight.number(-999, 0) for weight in weights.each(0, 100)]
            for whose, weights in file.get("evidence", {}).entries().items()
        },
        family=[_read_member(m) for m in file.get("family", []).each(0, MOST_MEMBERS)],
        seats=read_players(file["seats"]),
    )


def _read_choices(choices: Field) -> dict[str, int]:
    return {name: n.whole(0, 999) for name, n in choices.entries().items()}


def _read_member(member: Field) -> Player:
    return replace(
        read_player(member), id=member["id"].text(), chicken=member["chicken"].among(CHICKENS)
    )


def write_settings(settings: Settings) -> dict[str, object]:
    return {
        "format": FORMAT,
        **vars(settings),
        "offered": list(settings.offered),
        "choices": dict(settings.choices),
        "game_choices": {game: dict(own) for game, own in settings.game_choices.items()},
        "evidence": dict(settings.evidence),
        "family": [write_player(member) for member in settings.family],
        "seats": [write_player(player) for player in settings.seats],
    }
