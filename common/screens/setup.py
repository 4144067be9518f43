"""Who's playing? Faces, and one big button. Each game adds its own questions and variants."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from pygame import FRect

from common import moved
from common.app.app import App
from common.app.game import Dealer, Purpose
from common.app.screen import Screen
from common.app.seating import Choices, Seating
from common.match import Action, Outcome, Setup, State
from common.players import Player
from common.screens.bench import Bench
from common.screens.details import Details
from common.screens.fair_play import FairQuestion, Help
from common.screens.lesson import OfferLesson
from common.ui import art
from common.ui.announcements import Spoken
from common.ui.art import Art
from common.ui.canvas import Canvas, Hotspot, around, row
from common.ui.faces import face
from common.ui.inputs import Hover, Input
from common.ui.palette import CREAM, GOLD, GRASS, SAND, WHITE
from common.ui.pointing import HESITATION, point_at
from common.ui.widgets import button, corner_button, pressable, sign
from common.value import value

GO = (760, 150)


@value
class Option:
    name: str
    picture: Art | str
    label: str
    chosen: bool
    act: Callable[[], object]
    suggested: bool = False
    says: tuple[Spoken, ...] | None = None


class SetupScreen(Screen, Dealer[Setup, State, Action, Outcome]):
    """All that a game adds is shown by `Details`, behind one button."""

    asks: tuple[Spoken, ...] = ("ask.who",)
    first_focus = "play"
    game_name: str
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
        self.seating = Seating(app.settings, self.game.seats, partial(app.friend_for, self.game))
        self.players = self.seating.players
        too_many = self.objection(self.players)
        while self.objection(self.players) and len(self.players) > self.game.seats[0]:
            self.players.pop()
        roles = [role for role, _ in self.roles]
        self.choices = Choices(self.seating, self.game_name, roles, self.for_party)
        self.bench = Bench(self, self.seating, self.objection)
        if too_many:
            self.bench.refuse(too_many, 12)
            self.asks = too_many, *self.asks
        self._touched = 0.0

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
        return bool(self.choices.get(name)) and (name != "fair" or self.seating.known)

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
        """What a seat will play with."""
        return art.chicken(self.players[seat].chicken) if self.pieces else None

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Hover):
            self._touched = self.now
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        x, y = canvas.box.center
        sign(canvas, self.say("setup.title"), (x, y - 306), 30)
        newcomer = self.bench.draw(canvas)
        go = around(
            (x - 86 * bool(self.roles and not self.seating.fresh), y + 254),
            min(GO[0], 270 + 124 * len(self.players)),
            GO[1],
        )
        self._draw_go(canvas, go)
        if self.roles and not self.seating.fresh:
            self._draw_starter(canvas, around((go.right + 100, go.centery), 150, GO[1]))
        corner_button(canvas, "back", self.escape)
        corner_button(canvas, "sliders", self._details, right=True, name="more")
        if self._strangers and not self.app.settings.family:
            point_at(canvas, newcomer, self._touched + 0.5)
        else:
            point_at(canvas, (go.left + 96, go.centery + 6), self._touched + HESITATION / 2)

    @property
    def _strangers(self) -> bool:
        """Nobody has ever played, so the big button holds two guests and must not beckon."""
        return self.seating.fresh and not any(player.id for player in self.app.settings.seats)

    def _draw_go(self, canvas: Canvas, box: FRect) -> None:
        says = ("button.same" if self.seating.fresh and not self._strangers else "button.play",)
        top = pressable(canvas, Hotspot("play", box, self.play, box.h / 2, says=says))
        canvas.panel(top, SAND if self._strangers else GRASS, box.h / 2, rim=WHITE)
        canvas.art(art.icon("play"), (top.left + 100, top.centery - 18), 88)
        label = self.say(
            "setup.same" if self.seating.fresh and self.players[0].id else "setup.play"
        )
        canvas.text(label, around((top.left + 114, top.bottom - 36), 132, 40), 26)
        size = min(112, 530 / len(self.players) - 4)
        spots = row((top.centerx + 72, top.centery), len(self.players), size, size, 4)
        for seat, (player, spot) in enumerate(zip(self.players, spots, strict=True)):
            spot.y -= 22 * self.bench.hop(canvas, player)
            canvas.art(art.dot(CREAM), spot.center, size)
            canvas.art(face(player), spot.center, size * 0.86)
            if badge := self.badge(seat):
                canvas.art(badge, (spot.left + size * 0.2, spot.bottom - size * 0.1), size * 0.48)

    def _draw_starter(self, canvas: Canvas, box: FRect) -> None:
        role, picture = self.roles[0]
        holder = self.choices[role]
        pass_on = partial(self.choices.update, {role: (holder + 1) % len(self.players)})
        label = self.say(f"role.{role}")
        button(canvas, "starts", box, face(self.players[holder]), pass_on, label)
        canvas.panel(around((box.right - 12, box.top + 10), 56), radius=28, raised=False)
        canvas.art(picture, (box.right - 12, box.top + 10), 42)
        first = around((box.left + 26, box.top + 26), 40)
        canvas.panel(first, GOLD, 20, raised=False)
        canvas.text("1", first.inflate(-8, -6), 26)

    @property
    def outlook(self) -> object:
        return list(self.players), dict(self.choices)

    def rehearse(self, canvas: Canvas) -> None:
        table = self.game.table(self.app, self.deal(Random(0)), Purpose.PREVIEW)
        table.preview(canvas)
        table.rehearse(canvas)
        if self.game.lesson and self.game.name not in self.app.settings.offered:
            OfferLesson(self.app, self.game, tuple(self.players)).preview(canvas)

    def _details(self) -> None:
        self.seating.take_seats()
        self.app.scenes.push(Details(self))

    def keep(self) -> None:
        if not self.seating.fresh:
            self.seating.keep()
            self.app.save_settings()

    def leave(self) -> None:
        self.keep()

    def play(self) -> None:
        app = self.app
        if all(player.computer for player in self.players):
            self.speak("ask.who")
            self.bench.refuse("setup.nobody")
            return
        if self.game.handicap and self.seating.ages_differ and "fair" not in app.settings.choices:
            app.scenes.push(FairQuestion(app, self.play))
            return
        first_time = self.game.lesson and self.game.name not in app.settings.offered
        if first_time:
            app.settings.offered.append(self.game.name)
        self.choices.settle()
        self.seating.keep(playing=True)
        app.save_settings()
        app.begin(self.deal(app.chance))
        if first_time:
            app.scenes.push(OfferLesson(app, self.game, tuple(self.players)))
        self.before_play()

    def before_play(self) -> None:
        """The table is laid. A game may put something in front of it."""


moved.forward(__name__)
