"""A party that is about to play, and all that a game may ask of it or show of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Generic

from pygame import FRect

from common.app.app import App
from common.app.game import AnyGame
from common.app.screen import Screen
from common.app.twists import on_offer
from common.family.seating import Choices, Seating
from common.match import Action, Match, Outcome, Setup, State
from common.players import Player, Spoken
from common.screens.seating.fair_play import Help
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas
from common.ui.parts.faces import face


@dataclass(frozen=True)
class Option:
    name: str
    picture: Art | str
    label: str
    chosen: bool
    act: Callable[[], object]
    suggested: bool = False
    says: tuple[Spoken, ...] | None = None


class PartyScreen(Screen, Generic[Setup, State, Action, Outcome]):
    game_name: str
    roles: tuple[tuple[str, str], ...] = ()
    """The questions that one click on a player answers, with their pictures."""
    for_party: tuple[str, ...] = ()
    """The choices that are remembered for these players only."""
    pieces = True
    """Whether the chickens play a part."""
    footer = 0.0
    """Room at the bottom of each seat for `draw_footer`."""
    band = 0.0
    """Room below the seats for `draw_band`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = next(game for game in app.games if game.name == self.game_name)
        """In the way that is chosen. That is always the printed one at first."""
        self.ways = self.game, *self.game.ways
        self.seating = Seating(app.family, self.game.seats, partial(app.friend_for, self.game))
        self.players = self.seating.players
        self.too_many = self.objection(self.players)
        while self.objection(self.players) and len(self.players) > self.game.seats[0]:
            self.players.pop()
        roles = [role for role, _ in self.roles]
        self.choices = Choices(self.seating, self.game_name, roles, self.for_party)
        self.wanted_twists: list[str] = []

    @property
    def twists_on_offer(self) -> list[str]:
        return on_offer(self.app, self.game, self.players)

    @property
    def twists(self) -> list[str]:
        """The twists to deal with: those that were switched on, and suit this party and way."""
        return [name for name in self.wanted_twists if name in self.twists_on_offer]

    def choose_way(self, way: AnyGame) -> None:
        self.game = way
        self.seating.make_room(way.seats)

    def deal(self, chance: Random) -> Match[Setup, State, Action, Outcome]:
        raise NotImplementedError

    def options(self) -> list[Option]:
        return []

    def objection(self, players: Sequence[Player]) -> str | None:
        """Why these cannot all play, if they cannot: the name of a text."""
        return None

    def switch(self, name: str, picture: str) -> Option:
        on = self.is_on(name)
        toggle = partial(self.choices.update, {name: int(not on)})
        return Option(name, picture, self.say(f"option.{name}"), on, toggle)

    def is_on(self, name: str) -> bool:
        if name == "fair":
            return bool(self.app.settings.fair) and self.seating.known
        return bool(self.choices.get(name))

    def describe_help(self, skills: list[float]) -> list[Help]:
        raise NotImplementedError

    @property
    def skills(self) -> list[float]:
        return self.app.skills(self.game_name, self.players)

    def draw_portrait(self, canvas: Canvas, seat: int, box: FRect) -> None:
        canvas.art(face(self.players[seat]), box.center, min(box.size))

    def draw_footer(self, canvas: Canvas, seat: int, box: FRect) -> None:
        """Anything more that the game shows of a seat."""

    def draw_band(self, canvas: Canvas, box: FRect) -> None:
        """Anything that the game shows of all seats together."""

    def badge(self, seat: int) -> Art | None:
        """What a seat will play with, shown beside its name."""
        return None

    def play(self) -> None:
        raise NotImplementedError
