"""Who's playing? Faces, and one big button. Each game adds its own questions and variants."""

from functools import partial
from random import Random

from pygame import FRect

from common.app.app import App
from common.app.game import AnyGame, Purpose
from common.match import Action, Outcome, Setup, State
from common.players import Spoken
from common.screens.play.offer_lesson import OfferLesson
from common.screens.seating.bench import Bench
from common.screens.seating.details import Details
from common.screens.seating.fair_play import FairQuestion
from common.screens.seating.party import PartyScreen
from common.ui.input.inputs import Hover, Input
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import CREAM, GOLD, GRASS, SAND, WHITE
from common.ui.parts.faces import face
from common.ui.parts.pointing import HESITATION, point_at
from common.ui.parts.widgets import button, corner_button, pressable, sign, tick
from common.ui.scene import Door, Part

GO = (760, 150)
WAY = (290, 100)


class SetupScreen(PartyScreen[Setup, State, Action, Outcome]):
    """All that a game adds is shown by `Details`, behind one button."""

    asks: tuple[Spoken, ...] = ("ask.who",)
    first_focus = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.bench = Bench(self, self.seating, self.objection, self.game_name)
        if self.too_many:
            self.bench.refuse(self.too_many, 12)
            self.asks = self.too_many, *self.asks
        self._touched = 0.0

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Hover):
            self._touched = self.now
        return False

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        x, y = canvas.box.center
        if not self.bench.refusing(canvas):
            self._draw_ways(canvas, (x, y - 295))
        self.bench.draw(canvas)
        starter = len(self.roles) == 1 and not self.seating.fresh  # more are behind the sliders
        go = around(
            (x - 86 * starter, y + 254),
            min(GO[0], 270 + 124 * len(self.players)),
            GO[1],
        )
        self._draw_go(canvas, go)
        if starter:
            self._draw_starter(canvas, around((go.right + 100, go.centery), 150, GO[1]))
        corner_button(canvas, "back", self.escape)
        corner_button(
            canvas, "sliders", Door(partial(Details, self), self._details), right=True, name="more"
        )
        if self.seating.fresh and not self._suggested:
            self.bench.point(canvas, self._touched + 0.5)
        elif self.seating.fresh:
            self.bench.point(canvas, self._touched + HESITATION / 2)
        else:
            point_at(canvas, (go.left + 96, go.centery + 6), self._touched + HESITATION / 2)

    @property
    def _strangers(self) -> bool:
        """Nobody has ever played, so the big button holds two guests and must not beckon."""
        return self.seating.fresh and not any(player.id for player in self.app.family.seats)

    @property
    def _suggested(self) -> bool:
        return not self._strangers and self.seating.has_just_played(self.app.moment().date)

    @property
    def _gone_home(self) -> bool:
        """The party of last time played long ago, so the big button holds empty chairs."""
        dated = self.seating.fresh and self.app.family.played_at > 0
        return dated and not self._suggested

    def _draw_ways(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        if len(self.ways) == 1:
            sign(canvas, self.say("setup.title"), centre, 30)
            return
        width = min(WAY[0], 980 / len(self.ways) - 20)
        for way, box in zip(self.ways, row(centre, len(self.ways), width, WAY[1], 20), strict=True):
            name, choose = f"way-{way.rules.way or 'printed'}", partial(self._tap_way, way)
            top = pressable(canvas, Hotspot(name, box, choose, 26, says=(f"way.{way.key}",)))
            canvas.panel(top, GOLD if way is self.game else CREAM, 26)
            canvas.art(f"way/{way.key}", top.center, top.w - 20)
            if way is self.game:
                tick(canvas, (top.right - 8, top.top + 10))

    def _tap_way(self, way: AnyGame) -> None:
        self.choose_way(way)
        self.speak(f"way.{way.key}")

    def _draw_go(self, canvas: Canvas, box: FRect) -> None:
        fresh, empty = self.seating.fresh, self._gone_home
        same = fresh and not (empty or self._strangers)
        says = ("ask.who" if empty else "button.same" if same else "button.play",)
        top = pressable(canvas, Hotspot("play", box, self.play, box.h / 2, says=says))
        canvas.panel(top, SAND if fresh and not self._suggested else GRASS, box.h / 2, rim=WHITE)
        canvas.art(art.icon("play"), (top.left + 100, top.centery - 18), 88)
        label = self.say("setup.same" if same else "setup.play")
        canvas.text(label, around((top.left + 114, top.bottom - 36), 132, 40), 26)
        size = min(112, 530 / len(self.players) - 4)
        spots = row((top.centerx + 72, top.centery), len(self.players), size, size, 4)
        for seat, (player, spot) in enumerate(zip(self.players, spots, strict=True)):
            if empty:
                canvas.art(art.icon("chair"), spot.center, size * 0.8)
                continue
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

    def prefetch_parts(self) -> list[Part]:
        return [((list(self.players), dict(self.choices), self.game.key), self.prefetch)]

    def prefetch(self, canvas: Canvas) -> None:
        table = self.game.table(self.app, self.deal(Random(0)), Purpose.PREVIEW)
        table.preview(canvas)
        table.prefetch(canvas)
        if self.game.lesson and self.game.key not in self.app.family.offered:
            OfferLesson(self.app, self.game, tuple(self.players)).preview(canvas)
        if self._asks_about_fair_play:
            FairQuestion(self.app, self.play).preview(canvas)

    @property
    def _asks_about_fair_play(self) -> bool:
        unasked = self.app.settings.fair is None
        return bool(self.game.handicap) and self.seating.ages_differ and unasked

    def _details(self) -> None:
        self.seating.take_seats()
        self.app.scenes.push(Details(self))

    def keep(self) -> None:
        if not self.seating.fresh:
            self.seating.keep()
            self.app.save()

    def leave(self) -> None:
        self.keep()

    def play(self) -> None:
        app = self.app
        if self._gone_home:
            self.speak("ask.who")
            return
        if all(player.computer for player in self.players):
            self.speak("ask.who")
            self.bench.refuse("setup.nobody")
            return
        if self._asks_about_fair_play:
            app.scenes.push(FairQuestion(app, self.play))
            return
        first_time = self.game.lesson and self.game.key not in app.family.offered
        if first_time:
            app.family.offered.add(self.game.key)
        self.choices.settle()
        self.seating.begin(app.moment().date)
        app.save()
        app.begin(self.deal(app.chance))
        if first_time:
            app.scenes.push(OfferLesson(app, self.game, tuple(self.players)))
        self.before_play()

    def before_play(self) -> None:
        """The table is laid. A game may put something in front of it."""
