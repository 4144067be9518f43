"""Who's playing? A perch, a bench and one button. Each game adds its questions and variants."""

from functools import partial
from random import Random

from pygame import FRect

from common.app.app import App
from common.app.game import Purpose
from common.match import Action, Outcome, Setup, State
from common.players import Spoken
from common.screens.play.offer_lesson import OfferLesson, begin
from common.screens.seating.details import Details
from common.screens.seating.fair_play import FairQuestion
from common.screens.seating.lineup import Lineup
from common.screens.seating.party import PartyScreen
from common.screens.seating.ways import Ways, draw_way
from common.ui.input.inputs import Hover, Input
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import GRASS, SAND, WHITE
from common.ui.parts.pointing import HESITATION, point_at
from common.ui.parts.widgets import corner_button, pressable, twist_sign
from common.ui.scene import Door, Part

GO = 204


class SetupScreen(PartyScreen[Setup, State, Action, Outcome]):
    """All that a game adds is shown by `Details`, behind one button."""

    asks: tuple[Spoken, ...] = ("ask.who",)
    first_focus = "play"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lineup = Lineup(self, self.seating, self.objection, self.game_name)
        if self.too_many:
            self.lineup.refuse(self.too_many, 12)
            self.asks = self.too_many, *self.asks
        self._touched = 0.0

    def handle(self, event: Input) -> bool:
        if not isinstance(event, Hover):
            self._touched = self.now
        return False

    def draw(self, canvas: Canvas) -> None:
        lineup, aside = self.lineup, self.lineup.aside(canvas)
        canvas.backdrop(self.game.place)
        lineup.draw(canvas, self.pieces, self.badge)
        go = around((aside.centerx, aside.bottom - GO / 2 - 20), GO)
        if len(self.ways) > 1:
            self._draw_way(canvas, around((aside.centerx, aside.top + 80), 180, 153))
        else:
            go.centery = aside.centery
        self._draw_go(canvas, go)
        corner_button(canvas, "back", self.escape)
        corner_button(
            canvas, "sliders", Door(partial(Details, self), self._details), right=True, name="more"
        )
        if self.seating.fresh and not lineup.suggested:
            lineup.point(canvas, self._touched + 0.5)
        elif self.seating.fresh:
            lineup.point(canvas, self._touched + HESITATION / 2)
        else:
            point_at(canvas, (go.right - 30, go.centery - 10), self._touched + HESITATION / 2)

    def _draw_way(self, canvas: Canvas, box: FRect) -> None:
        """The chosen way, which opens the step where another is chosen."""
        door = Door(partial(Ways, self), lambda: self.app.scenes.push(Ways(self)))
        says = f"way.{self.game.key}", "button.ways"
        card = pressable(canvas, Hotspot("ways", box, door, says=says))
        canvas.panel(card.move(12, -10), SAND)
        canvas.panel(card.move(6, -5), SAND, raised=False)
        canvas.panel(card)
        draw_way(canvas, self.game, card.inflate(-16, -16))
        twists = self.twists
        for name, spot in zip(twists, row(card.midbottom, len(twists), 56, 56, 2), strict=True):
            twist_sign(canvas, name, spot)

    def _draw_go(self, canvas: Canvas, box: FRect) -> None:
        """The button turns green only for a party that is there."""
        lineup, fresh = self.lineup, self.seating.fresh
        same = fresh and bool(lineup.perched)
        says = ("ask.who" if lineup.gone_home else "button.same" if same else "button.play",)
        top = pressable(canvas, Hotspot("play", box, self.play, GO / 2, says=says))
        canvas.panel(top, SAND if fresh and not lineup.suggested else GRASS, GO / 2, rim=WHITE)
        canvas.art(art.icon("play"), (top.centerx + 6, top.centery - 24), 108)
        label = self.say("setup.same" if same else "setup.play")
        canvas.text(label, around((top.centerx, top.centery + 47), 136, 36), 26)

    def prefetch_parts(self) -> list[Part]:
        party = list(self.players), self.seating.fresh, self.game.key
        return [
            ((list(self.players), dict(self.choices), self.game.key, self.twists), self.prefetch),
            (party, partial(self.lineup.prefetch, riding=self.pieces)),
        ]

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
        if self.lineup.gone_home:
            self.speak("ask.who")
            return
        if all(player.computer for player in self.players):
            self.speak("ask.who")
            self.lineup.refuse("setup.nobody")
            return
        if self._asks_about_fair_play:
            app.scenes.push(FairQuestion(app, self.play))
            return
        self.choices.settle()
        self.seating.begin(app.moment().date)
        begin(app, self.deal(app.chance))
        self.before_play()

    def before_play(self) -> None:
        """The table is laid. A game may put something in front of it."""
