"""The map: one land at a time, with the party on the road before its next stage."""

from collections.abc import Sequence
from functools import partial
from random import Random

from common.app.app import App
from common.app.journey import deal_stage
from common.app.screen import Screen
from common.family import roster, travels
from common.journey import LANDS, STAGES, STAGES_IN_A_LAND, land_of, stage_of
from common.match import AnyMatch
from common.players import Player
from common.screens.journey import road
from common.screens.journey.party import (
    draw_huddle,
    is_known,
    last_seating,
    party_of,
    unfinished_stage,
)
from common.screens.journey.prize import Prize, prize_for
from common.screens.journey.stops import Stop, stop_at
from common.screens.journey.travellers import Travellers
from common.screens.play.offer_lesson import begin
from common.ui.audio.music import Tune
from common.ui.motion import Point, ease, mix
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.palette import CREAM, GOLD
from common.ui.parts.pointing import point_at
from common.ui.parts.widgets import CORNER, button, corner_button, pressable, sign
from common.ui.scene import Door, Part, Scene

SETS_OFF, WALK, HOPS = 0.4, 1.8, 5
NEXT, OPEN, UNKNOWN, PRIZE, TRAVELLER = 156, 104, 62, 170, 124
"""Widths."""


def open_journey(app: App, after: AnyMatch | None = None) -> Scene:
    """Return the map for those who played that stage, or else for the party of last time."""
    if after and (against := stage_of(after)):
        passed = app.newly_passed and app.last_finished is after
        return JourneyMap(app, party_of(app, after), against.stage, passed)
    party = last_seating(app).players
    return JourneyMap(app, party) if is_known(app, party) else Travellers(app, open_journey)


class JourneyMap(Screen):
    def __init__(
        self, app: App, party: Sequence[Player], played: int = 0, passed: bool = False
    ) -> None:
        """The party may have just `played` a stage, and `passed` it for the first time."""
        super().__init__(app)
        self.party, self._played = tuple(party), played
        self.next = travels.next_stage(app.family, party)
        self._last_open = travels.last_open(app.family, party)
        self._prize_due = passed and played % STAGES_IN_A_LAND == 0
        self._prize_shown = False
        self._walk = 0.0, -WALK
        """From which bend the party sets off, and when."""
        self._turn_to(land_of(played) if played else self._own_land)
        if passed and self._bend:
            self._walk = road.bend_of(played) - 1, SETS_OFF

    @property
    def _own_land(self) -> int:
        return land_of(self.next or STAGES)

    @property
    def _bend(self) -> int | None:
        """Where the party stands, if it is in the land that is shown."""
        if self._prize_due or (self.land == self._own_land and not self.next):
            return road.PRIZE - 1
        return road.bend_of(self.next) - 1 if self.next and self.land == self._own_land else None

    @property
    def awaits_a_choice(self) -> bool:
        return not self._prize_due

    @property
    def tune(self) -> Tune:
        return Tune(f"land-{self.land}")

    def _turn_to(self, land: int) -> None:
        self.land, first = land, land * STAGES_IN_A_LAND + 1
        self._numbers = range(first, first + STAGES_IN_A_LAND)
        self.stops = [
            stop_at(self.app, number, self.party)
            for number in self._numbers
            if number <= self._last_open
        ]
        onwards = f"stage-{self.next}" if self.next else "prize"
        if land != self._own_land:
            onwards = "later" if land < self._own_land else "earlier"
        self.first_focus = self.buttons.focus = onwards

    def _browse(self, land: int) -> None:
        self._turn_to(land)
        self._walk = 0, -WALK
        self.speak(f"journey.land.{land}")

    def enter(self) -> None:
        if self._played:
            self.party = roster.seat(self.app.family, self.party)
            self.app.family.company = False
            self.app.save()
        self._hop_along()
        if self._prize_due:
            self.after(SETS_OFF + WALK + 0.3, self._give_prize)

    def _hop_along(self) -> None:
        for hop in range(HOPS) if self._walk[1] > self.now else ():
            self.sound("hop", SETS_OFF + WALK * hop / HOPS)

    def _give_prize(self) -> None:
        self._prize_due, self._prize_shown = False, True
        self.app.scenes.push(Prize(self.app, self.party, self.land))

    def greet(self) -> None:
        if self._prize_shown and self.land < self._own_land:
            self._turn_to(self._own_land)
            self._walk = 0, self.now + SETS_OFF
            self._hop_along()
        self._prize_shown = False
        eased = any(stop.eased for stop in self.stops if stop.number == self.next)
        self.asks = () if self._prize_due else (f"journey.land.{self.land}",)
        if self.next in self._numbers and not self._prize_due:
            self.asks += ("journey.eased", "ask.journey") if eased else ("ask.journey",)
        super().greet()

    def prefetch_parts(self) -> list[Part]:
        return [((self.land, self._prize_due), self.prefetch)]

    def prefetch(self, canvas: Canvas) -> None:
        draw_huddle(canvas, self.party, (0, 0), TRAVELLER, "")
        if self._prize_due:
            Prize(self.app, self.party, self.land).preview(canvas, 2)
        for land in self.land - 1, self.land + 1:
            if 0 <= land <= land_of(self._last_open):
                road.draw_land(canvas, land)

    def _at(self, canvas: Canvas, bend: float) -> Point:
        x, y = road.place(self.land, bend)
        return canvas.box.centerx + x, canvas.box.centery + y

    def draw(self, canvas: Canvas) -> None:
        road.draw_land(canvas, self.land)
        sign(canvas, self.say(f"journey.land.{self.land}"), (canvas.box.centerx, 38), 26)
        for number in self._numbers[len(self.stops) :]:
            canvas.art("journey/unknown", self._at(canvas, road.bend_of(number)), UNKNOWN)
        for stop in (stop for stop in self.stops if stop.number != self.next):
            self._draw_stop(canvas, stop)
        self._draw_prize(canvas)
        self._draw_party(canvas)
        for stop in (stop for stop in self.stops if stop.number == self.next):
            self._draw_stop(canvas, stop)  # last, so that no crowd hides it
        if self._prize_due:
            canvas.hotspots.clear()
        else:
            self._draw_ways_out(canvas)
        corner_button(canvas, "home", self.escape)
        for spot in canvas.hotspots:
            if spot.name == self.first_focus and self.next:
                x = min(spot.box.centerx + spot.box.w * 0.3, canvas.box.right - CORNER)
                tip = x, spot.box.centery + spot.box.h * 0.1
                since = max(0.6, self._walk[1] + WALK)
                point_at(canvas, tip, since, small=spot.box.w < OPEN)

    def _draw_stop(self, canvas: Canvas, stop: Stop) -> None:
        number, is_next = stop.number, stop.number == self.next
        box = around(self._at(canvas, road.bend_of(number)), NEXT if is_next else OPEN)
        door = Door(partial(self._table, number), partial(self._play, number))
        says = ("button.onward", *stop.says) if is_next else stop.says
        spot = Hotspot(f"stage-{number}", box, door, box.w / 2, says=says)
        stop.draw(canvas, pressable(canvas, spot), is_next)

    def _draw_prize(self, canvas: Canvas) -> None:
        """The prize peeps out of its parcel until it is won. Then a click shows it large."""
        (x, y), family = self._at(canvas, road.PRIZE), self.app.family
        box = around((x, y - 52), PRIZE)
        people = travels.people(family, self.party)
        won = any(travels.has_passed(person, self._numbers[-1]) for person in people)
        if won:
            show = self.door(Prize, self.party, self.land)
            box = pressable(canvas, Hotspot("prize", box, show, PRIZE / 2))
        canvas.art("journey/rays", box.center, PRIZE * 1.3)
        canvas.art(prize_for(self.party, self.land), box.center, PRIZE * 0.9)
        if self._prize_due or not won:
            canvas.art("journey/parcel", (x, y + 8), PRIZE * 0.86)

    def _draw_party(self, canvas: Canvas) -> None:
        if self._bend is None:
            return
        start, since = self._walk
        walked = canvas.progress(since, WALK)
        x, y = self._at(canvas, mix(start, self._bend, ease(walked)))
        mood = "glad" if walked < 1 or self._bend == road.PRIZE - 1 else ""
        draw_huddle(canvas, self.party, (x, y + 16), TRAVELLER, mood, walked % 1 * HOPS)

    def _draw_ways_out(self, canvas: Canvas) -> None:
        arrows = (
            ("earlier", "back", self.land - 1, CORNER, road.ENTRANCE),
            ("later", "next", self.land + 1, canvas.box.right - CORNER, road.EXIT),
        )
        for name, icon, land, x, bend in arrows:
            if 0 <= land < LANDS and land <= land_of(self._last_open):
                box, turn = around((x, self._at(canvas, bend)[1]), 68), partial(self._browse, land)
                fill = GOLD if name == self.first_focus else CREAM
                button(canvas, name, box, icon, turn, fill=fill, says=(f"journey.land.{land}",))
        who = around((canvas.box.right - CORNER, CORNER), 64)
        button(canvas, "travellers", who, art.icon("party"), self.door(Travellers, open_journey))

    def _table(self, number: int) -> Scene:
        left = unfinished_stage(self.app, number, self.party)
        return self.app.table_of(left or deal_stage(self.app, number, self.party, Random(0)))

    def _play(self, number: int) -> None:
        app, seating = self.app, last_seating(self.app)
        seating.players[:] = self.party
        seating.begin(app.moment().date)
        if left := unfinished_stage(app, number, self.party):
            app.save()
            app.sit_down(left)
        else:
            begin(app, deal_stage(app, number, seating.players, app.chance))
