"""Seating the players. Each game adds its own questions and variants."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import FRect

from common.app.app import App
from common.app.game import Dealer, Purpose
from common.app.screen import Screen
from common.app.seating import Seating
from common.match import Action, Outcome, Setup, State
from common.players import CHICKENS, Player
from common.screens.fair_play import FairPlay, Help
from common.screens.lesson import OfferLesson
from common.screens.rules_page import RulesPage
from common.screens.who import Who
from common.ui import art
from common.ui.art import Art
from common.ui.canvas import Canvas, around, row
from common.ui.inputs import Hover, Input
from common.ui.name_field import NameField
from common.ui.palette import LEAF, SAND
from common.ui.player_card import portrait
from common.ui.pointing import HESITATION, point_at
from common.ui.widgets import button, corner_button, sign

SEAT = (282, 462)


@dataclass(frozen=True)
class Option:
    name: str
    picture: Art | str
    label: str
    chosen: bool
    act: Callable[[], object]
    suggested: bool = False


class SetupScreen(Screen, Dealer[Setup, State, Action, Outcome]):
    first_focus = "play"
    game_name: str
    footer = 0.0
    """Room at the bottom of each seat for `draw_footer`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = next(game for game in app.games if game.name == self.game_name)
        roles = {g.name: [role for role, _ in getattr(g.setup, "roles", ())] for g in app.games}
        self.seating = Seating(app.settings, self.game.seats, roles)
        self.players = self.seating.players
        self.choices = app.settings.choices_in(self.game_name)
        for i, (role, _) in enumerate(self.roles):
            self.choices[role] = self.choices.get(role, i) % len(self.players)
        self.name_field = NameField()
        self._touched = 0.0
        self._picked_at = [-1.0] * self.game.seats[-1]

    def options(self) -> list[Option]:
        return []

    def switch(self, name: str, picture: str) -> Option:
        on = self.is_on(name)
        toggle = partial(self.choices.update, {name: int(not on)})
        return Option(name, picture, self.say(f"option.{name}"), on, toggle)

    def is_on(self, name: str) -> bool:
        return bool(self.choices.get(name))

    def describe_help(self, skills: list[float]) -> list[Help]:
        raise NotImplementedError

    @property
    def skills(self) -> list[float]:
        return self.app.skills(self.game_name, self.players)

    def draw_portrait(self, canvas: Canvas, seat: int, box: FRect) -> None:
        hop = canvas.bounce(self._picked_at[seat], 0.4)
        canvas.art(art.dot(SAND), box.center, box.h)
        player = self.players[seat]
        chicken = art.chicken(player.chicken, mood="happy" if hop else "calm")
        canvas.art(portrait(player, chicken), (box.centerx, box.centery - 16 * hop), box.h * 0.94)

    def draw_footer(self, canvas: Canvas, seat: int, box: FRect) -> None:
        """Anything more that the game shows of a seat."""

    @property
    def typing(self) -> bool:
        return self.name_field.active

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Hover):
            self._touched = self.now
        return self.name_field.handle(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        x, y = canvas.box.center
        sign(canvas, self.say("setup.title"), (x, y - 304), 30)
        shown = min(self.game.seats[-1], len(self.players) + 1)
        for seat, box in enumerate(row((x, y - 28), shown, *SEAT, 14)):
            if seat < len(self.players):
                self._draw_seat(canvas, seat, box)
            else:
                add = around(box.center, 190, 180)
                button(canvas, "add", add, "plus", self._add, self.say("setup.add"))

        fair = Option("fair", "scales", self.say("option.fair"), self.is_on("fair"), self._fair)
        options = [*self.options(), fair] if self.game.handicap else self.options()
        boxes = row(
            (x - 140, y + 278), len(options), min(160, 890 / max(1, len(options)) - 12), 116, 12
        )
        for option, box in zip(options, boxes, strict=True):
            picture, label = option.picture, option.label
            button(canvas, option.name, box, picture, option.act, label, chosen=option.chosen)
            if option.suggested:
                canvas.art(art.icon("star"), (box.left + 12, box.top + 8), 48)
        play = FRect(boxes[-1].right + 24 if boxes else x - 128, y + 226, 256, 104)
        button(canvas, "play", play, "play", self._play, self.say("setup.play"), fill=LEAF)
        corner_button(canvas, "back", self.escape)
        if self.game.pictures:
            corner_button(canvas, "book", self._rules, right=True)
        point_at(canvas, (play.left + 56, play.centery + 6), self._touched + 2 * HESITATION)

    @property
    def outlook(self) -> object:
        return list(self.players), dict(self.choices)

    def rehearse(self, canvas: Canvas) -> None:
        table = self.game.table(self.app, self.deal(Random(0)), Purpose.PREVIEW)
        table.preview(canvas)
        table.rehearse(canvas)
        if self.game.lesson and self.game.name not in self.app.settings.offered:
            OfferLesson(self.app, self.game, tuple(self.players)).preview(canvas)

    def _draw_seat(self, canvas: Canvas, seat: int, box: FRect) -> None:
        player = self.players[seat]
        canvas.panel(box)
        roles_top = box.bottom - self.footer - 106
        name = FRect(box.left + 14, roles_top - 70, box.w - 28, 58)
        chickens = row((box.centerx, name.top - 40), len(CHICKENS), 58, 58, 7)
        stage = FRect(box.left, box.top + 10, box.w, chickens[0].top - box.top - 18)

        self.draw_portrait(canvas, seat, stage)
        for colour, spot in zip(CHICKENS, chickens, strict=True):
            pick, mine = partial(self._pick, seat, colour), colour == player.chicken
            button(canvas, f"chicken-{seat}-{colour}", spot, art.chicken(colour), pick, chosen=mine)
        rename = partial(self._rename, seat)
        self.name_field.draw(canvas, f"name-{seat}", name, player.called(self.say), rename)

        width = (box.w - 28 - 10 * (len(self.roles) - 1)) / max(1, len(self.roles))
        spots = row((box.centerx, roles_top + 46), len(self.roles), width, 92, 10)
        for (role, picture), spot in zip(self.roles, spots, strict=True):
            answer = partial(self.choices.update, {role: seat})
            label, mine = self.say(f"role.{role}"), self.choices[role] == seat
            button(canvas, f"{role}-{seat}", spot, art.load(picture), answer, label, chosen=mine)
        self.draw_footer(
            canvas, seat, FRect(box.left, box.bottom - self.footer, box.w, self.footer)
        )
        who = around((box.left + 38, box.top + 38), 56)
        button(canvas, f"who-{seat}", who, "person", partial(self._ask_who, seat))
        age = art.load(f"age/{player.age}") if player.age else art.icon("scales")
        if self.game.handicap:
            button(canvas, f"age-{seat}", who.move(0, 62), age, self._ask_ages)
        if len(self.players) > self.game.seats[0]:
            leave = around((box.right - 38, box.top + 38), 56)
            button(canvas, f"remove-{seat}", leave, "minus", partial(self.seating.remove, seat))

    def _fair(self) -> None:
        self.app.settings.choices["fair"] = int(not self.is_on("fair"))
        if self.is_on("fair"):
            self._ask_ages()

    def _ask_ages(self) -> None:
        self.app.scenes.push(
            FairPlay(self.app, self.players, lambda: self.describe_help(self.skills))
        )

    def _rules(self) -> None:
        self.app.scenes.push(RulesPage(self.app, self.game))

    def _add(self) -> None:
        self._picked_at[len(self.players)] = self.now
        self.seating.add()

    def _pick(self, seat: int, colour: str) -> None:
        self.seating.pick(seat, colour)
        self._picked_at[seat] = self.now
        self.sound("cluck")

    def _rename(self, seat: int, name: str) -> None:
        if not self.seating.rename(seat, name):
            self.app.scenes.notify(self.say("notice.name_taken", name=name))

    def _ask_who(self, seat: int) -> None:
        self.app.scenes.push(Who(self.app, self.players, partial(self._seat, seat)))

    def _seat(self, seat: int, player: Player) -> None:
        self.seating.seat(seat, player)
        self._picked_at[seat] = self.now

    def keep(self) -> None:
        self.seating.keep()
        self.app.save_settings()

    def leave(self) -> None:
        self.keep()

    def _play(self) -> None:
        app = self.app
        first_time = self.game.lesson and self.game.name not in app.settings.offered
        if first_time:
            app.settings.offered.append(self.game.name)
        self.keep()
        app.begin(self.deal(app.chance))
        if first_time:
            app.scenes.push(OfferLesson(app, self.game, tuple(self.players)))
