"""Seating the players. Each game adds its own questions and variants."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from pygame import FRect

from common import family
from common.colours import COLOURS
from common.match import AnyMatch
from common.players import FEWEST_PLAYERS, MOST_PLAYERS, Player, free_chickens
from common.screens.fair_play import FairPlay, Help
from common.screens.lesson import OfferLesson
from common.screens.rules_page import RulesPage
from common.screens.who import Who
from common.ui import art
from common.ui.app import App
from common.ui.art import Art
from common.ui.canvas import Canvas, around, row
from common.ui.inputs import Hover, Input
from common.ui.name_field import NameField
from common.ui.palette import LEAF, SAND
from common.ui.player_card import portrait
from common.ui.pointing import HESITATION, point_at
from common.ui.scene import Scene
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


class SetupScreen(Scene):
    first_focus = "play"
    game_name: str
    roles: tuple[tuple[str, str], ...]
    """The questions that one click on a player answers, with their pictures."""
    footer = 0.0
    """Room at the bottom of each seat for `draw_footer`."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = next(game for game in app.games if game.name == self.game_name)
        self.players = list(app.settings.seats)
        self.choices = app.settings.choices
        for i, (role, _) in enumerate(self.roles):
            self.choices[role] = self.choices.get(role, i) % len(self.players)
        self._old_hands = {member.id for member in app.settings.family}
        self.name_field = NameField()
        self._touched = 0.0
        self._picked_at = [-1.0] * MOST_PLAYERS

    def options(self) -> list[Option]:
        raise NotImplementedError

    def deal(self, chance: Random) -> AnyMatch:
        raise NotImplementedError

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
        shown = min(MOST_PLAYERS, len(self.players) + 1)
        for seat, box in enumerate(row((x, y - 28), shown, *SEAT, 14)):
            if seat < len(self.players):
                self._draw_seat(canvas, seat, box)
            else:
                add = around(box.center, 190, 180)
                button(canvas, "add", add, "plus", self._add, self.say("setup.add"))

        fair = Option("fair", "scales", self.say("option.fair"), self.is_on("fair"), self._fair)
        options = [*self.options(), fair]
        boxes = row((x - 140, y + 278), len(options), min(160, 890 / len(options) - 12), 116, 12)
        for option, box in zip(options, boxes, strict=True):
            picture, label = option.picture, option.label
            button(canvas, option.name, box, picture, option.act, label, chosen=option.chosen)
            if option.suggested:
                canvas.art(art.icon("star"), (box.left + 12, box.top + 8), 48)
        play = FRect(boxes[-1].right + 24, y + 226, 256, 104)
        button(canvas, "play", play, "play", self._play, self.say("setup.play"), fill=LEAF)
        corner_button(canvas, "back", self.escape)
        corner_button(canvas, "book", self._rules, right=True)
        point_at(canvas, (play.left + 56, play.centery + 6), self._touched + 2 * HESITATION)

    @property
    def outlook(self) -> object:
        return list(self.players), dict(self.choices)

    def rehearse(self, canvas: Canvas) -> None:
        table = self.game.table(self.app, self.deal(Random(0)), False)
        table.preview(canvas)
        table.rehearse(canvas)
        if self.game.name not in self.app.settings.offered:
            OfferLesson(self.app, self.game, tuple(self.players)).preview(canvas)

    def _draw_seat(self, canvas: Canvas, seat: int, box: FRect) -> None:
        player = self.players[seat]
        canvas.panel(box)
        roles_top = box.bottom - self.footer - 106
        name = FRect(box.left + 14, roles_top - 70, box.w - 28, 58)
        chickens = row((box.centerx, name.top - 40), len(COLOURS), 58, 58, 7)
        stage = FRect(box.left, box.top + 10, box.w, chickens[0].top - box.top - 18)

        self.draw_portrait(canvas, seat, stage)
        for colour, spot in zip(COLOURS, chickens, strict=True):
            pick, mine = partial(self._pick, seat, colour), colour == player.chicken
            button(canvas, f"chicken-{seat}-{colour}", spot, art.chicken(colour), pick, chosen=mine)
        rename = partial(self._rename, seat)
        self.name_field.draw(canvas, f"name-{seat}", name, player.called(self.say), rename)

        width = (box.w - 28 - 10 * (len(self.roles) - 1)) / len(self.roles)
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
        button(canvas, f"age-{seat}", who.move(0, 62), age, self._ask_ages)
        if len(self.players) > FEWEST_PLAYERS:
            leave = around((box.right - 38, box.top + 38), 56)
            button(canvas, f"remove-{seat}", leave, "minus", partial(self._remove, seat))

    def _fair(self) -> None:
        self.choices["fair"] = int(not self.is_on("fair"))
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
        self.players.append(Player(chicken=free_chickens(self.players)[0]))

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        for role, _ in (role for game in self.app.games for role in game.setup.roles):
            if (holder := self.choices.get(role)) is not None:
                self.choices[role] = 0 if holder == seat else holder - (holder > seat)

    def _pick(self, seat: int, colour: str) -> None:
        """Whoever had that chicken gets this player's in exchange."""
        swap = {colour: self.players[seat].chicken, self.players[seat].chicken: colour}
        self.players[:] = [replace(p, chicken=swap.get(p.chicken, p.chicken)) for p in self.players]
        self._picked_at[seat] = self.now
        self.sound("cluck")

    def _rename(self, seat: int, name: str) -> None:
        """A typed name is somebody's: it brings a member to the seat, or makes a newcomer."""
        player, member = self.players[seat], family.named(self.app.settings, name)
        others = self.players[:seat] + self.players[seat + 1 :]
        if name and any(other.name.casefold() == name.casefold() for other in others):
            self.app.scenes.notify(self.say("notice.name_taken", name=name))
        elif member and member.id != player.id and not player.computer:
            self._seat(seat, member)
        elif member is None and (player.id in self._old_hands or (player.name and not name)):
            self._seat(seat, Player(name, computer=player.computer))
        else:  # a guest gives their name, or a spelling is mended
            self.players[seat] = replace(player, name=name)

    def _ask_who(self, seat: int) -> None:
        self.app.scenes.push(Who(self.app, self.players, partial(self._seat, seat)))

    def _seat(self, seat: int, player: Player) -> None:
        """They bring their own chicken if it is free, and otherwise take this seat's."""
        free = player.chicken in free_chickens(self.players)
        self.players[seat] = player if free else replace(player, chicken=self.players[seat].chicken)
        self._picked_at[seat] = self.now

    def keep(self) -> None:
        family.seat(self.app.settings, self.players)
        self.players[:] = self.app.settings.seats
        self.app.save_settings()

    def close(self) -> None:
        self.keep()

    def escape(self) -> None:
        self.keep()
        super().escape()

    def _play(self) -> None:
        app = self.app
        first_time = self.game.name not in app.settings.offered
        if first_time:
            app.settings.offered.append(self.game.name)
        self.keep()
        app.begin(self.deal(app.chance))
        if first_time:
            app.scenes.push(OfferLesson(app, self.game, tuple(self.players)))
