"""What the family chose, kept from one evening to the next."""

from collections import ChainMap
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from common.family.evening import Evening, read_evening
from common.family.garden import Garden, read_garden
from common.fields import Field
from common.json_values import plain
from common.language import LANGUAGES
from common.players import (
    ANY_SEATS,
    MOST_NUDGE,
    Player,
    read_player,
    read_players,
    with_own_faces,
    write_player,
)
from common.standings import Standing

T = TypeVar("T")

FORMAT = 2
LOUDEST = 5
SPEECH = ("chatty", "lessons", "off")
EVERYONE = "*"
RING_PACES = (0.7, 1.0, 1.4, 2.0, 3.0, 4.5)
"""Seconds for each step."""
PACES = {"slow": 1.7, "steady": 1.0, "quick": 0.6}
"""How long the table lingers, on a wrong tile above all."""


@dataclass
class ThisRun:
    """What is forgotten when the app closes."""

    played: bool = False
    on_trial: set[str] = field(default_factory=set)
    """The ids of members who were made in set-up, for all we know by a child alone."""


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
    """Answers that hold for every game: fair play, and whether the last seat is company."""
    family: list[Player] = field(default_factory=list)
    seats: tuple[Player, ...] = (Player(chicken="red"), Player(chicken="yellow"))
    game_choices: dict[str, dict[str, int]] = field(default_factory=dict)
    """Each game's last answers in set-up: who is youngest, which track, which variant."""
    speech: str = "chatty"
    standings: dict[str, Standing] = field(default_factory=dict)
    """What fair play has learnt, for each game and player."""
    nudges: dict[str, int] = field(default_factory=dict)
    """A parent's + and –, for each game and player."""
    gardens: dict[str, Garden] = field(default_factory=dict)
    """By the id of the child."""
    evening: Evening = field(default_factory=Evening)
    together: dict[str, list[float]] = field(default_factory=dict)
    """What the ways to play together have learnt, for each game and player or party."""
    cups: dict[str, dict[str, bool]] = field(default_factory=dict)
    """By the id of the player: each `game:friend` that they have beaten without help."""
    speech_volume: int = 0
    """Until it is set, speech is as loud as the effects' `volume`."""
    played_at: int = 0
    """When `seats` began a game, in seconds since 1970."""
    this_run: ThisRun = field(default_factory=ThisRun, compare=False, repr=False)
    switches: dict[str, bool] = field(default_factory=dict)
    """Who plays with a switch: by id, or EVERYONE."""
    two_switches: bool = False
    ring_pace: int = 2
    """An index of RING_PACES."""
    ring_speaks: bool = False
    """Whether the narrator says where the ring is, and all that is turned."""
    clear_view: bool = False
    subtitles: bool = False
    """Whether all that the narrator says is shown too."""
    own_keys: dict[str, int] = field(default_factory=dict)
    """By the name of a command: the scancode of another key that gives it, or 0."""

    @property
    def loudness(self) -> float:
        return 0 if self.muted else (self.volume / LOUDEST) ** 2

    @property
    def speech_loudness(self) -> float:
        return 0 if self.muted else ((self.speech_volume or self.volume) / LOUDEST) ** 2

    @property
    def lingering(self) -> float:
        return PACES[self.pace]

    def garden_of(self, child: Player) -> Garden:
        return self.gardens.setdefault(child.id, Garden())

    def choices_in(self, game: str) -> MutableMapping[str, int]:
        return ChainMap(self.game_choices.setdefault(game, {}), self.choices)


def read_settings(file: Field) -> Settings:
    file.check_format(FORMAT)
    usual = Settings()
    readers: dict[str, Callable[[Field], Any]] = {
        "language": lambda language: language.among(("", *LANGUAGES)),
        "volume": lambda volume: volume.whole(1, LOUDEST),
        "speech_volume": lambda volume: volume.whole(0, LOUDEST),
        "switches": partial(_each_known, Field.flag),
        "ring_pace": lambda pace: pace.whole(0, len(RING_PACES) - 1),
        **dict.fromkeys(("two_switches", "ring_speaks", "clear_view", "subtitles"), Field.flag),
        "own_keys": _read_choices,
        "muted": Field.flag,
        "played_at": lambda date: date.whole(0, 10**11),
        "pace": lambda pace: pace.among(list(PACES)),
        "calm": Field.flag,
        "gardens": partial(_each_known, read_garden),
        "evening": read_evening,
        "standings": partial(_each_known, _read_standing),
        "nudges": partial(_each_known, lambda nudge: nudge.whole(-MOST_NUDGE, MOST_NUDGE)),
        "speech": lambda speech: speech.among(SPEECH),
        "fullscreen": Field.flag,
        "offered": lambda games: [game.text() for game in games.each()],
        "choices": _read_choices,
        "game_choices": partial(_each_known, _read_choices),
        "together": partial(_each_known, lambda all_: [n.number(-1e6, 1e6) for n in all_.each()]),
        "cups": partial(_each_known, partial(_each_known, Field.flag)),
        "seats": partial(read_players, seats=ANY_SEATS),
    }
    settings = Settings(
        **{key: file.optional(key, read, getattr(usual, key)) for key, read in readers.items()}
    )
    # A family that cannot be read is no single value: that is damage, and the spare is better.
    settings.family = [*with_own_faces([read_member(m) for m in file.get("family", []).each()])]
    return settings


def _each_known(read: Callable[[Field], T], values: Field) -> dict[str, T]:
    known = ((key, values.optional(key, read, None)) for key in values.entries())
    return {key: value for key, value in known if value is not None}


def _read_choices(choices: Field) -> dict[str, int]:
    return _each_known(lambda choice: choice.whole(0, 999), choices)


def _read_standing(standing: Field) -> Standing:
    skill, experience, odd, games, trend, form, wobble = standing.each(7, 7)
    return Standing(
        skill.number(-99, 99),
        experience.number(0, 10**9),
        odd.whole(-9, 9),
        games.whole(0, 10**9),
        trend.number(-99, 99),
        form.number(-99, 99),
        wobble.number(0, 999),
    )


def read_member(member: Field) -> Player:
    player = read_player(member)
    return replace(player, chicken=player.chicken or "red")


def known_values(settings: Settings) -> dict[str, Any]:
    values = {key: value for key, value in vars(settings).items() if key != "this_run"}
    written: dict[str, Any] = plain(
        values
        | {
            "format": FORMAT,
            "family": [write_player(member) for member in settings.family],
            "seats": [write_player(player) for player in settings.seats],
            "gardens": {child: vars(garden) for child, garden in settings.gardens.items()},
            "evening": {k: v for k, v in vars(settings.evening).items() if k != "at_table"},
        }
    )
    return written
