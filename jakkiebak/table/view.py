"""Draws the farmyard table at one moment."""

from collections.abc import Sequence
from functools import cache
from math import cos, degrees, pi

from common.language import Words
from common.ui.motion import Point, between, ease, hump, mix, overshoot
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import GOLD, INK, PAINT, SAND
from common.ui.parts.faces import face, hatted, with_piece
from common.ui.parts.player_card import player_card, portrait
from common.ui.parts.toys import Pokes
from jakkiebak.record import Race
from jakkiebak.rules import ENOUGH, PICTURES, ahead, sought
from jakkiebak.table.beats import FEATHER_FLIGHT, HAND_OVER, TURN_OVER, Beat
from jakkiebak.table.layout import RING, Layout
from jakkiebak.table.tiles import LIGHT, Tiles, picture

CHICKEN = 102
THINKER = 196
FEATHER = 92
CARD_FEATHER = 60
SPOTLIGHT = 118
ON_EGG = 54
SOUGHT = 1.06
STAGGER = 0.17
POKED = ("happy", "startled", "proud", "cross")
DUSK = "#141c5a"


@cache
def spotlight(paint: str) -> Art:
    """A lit disc, edged in the seeker's colour."""
    rings = ((60, INK), (57.5, paint), (51, LIGHT))
    return Art("".join(f'<circle cx="60" cy="60" r="{r}" fill="{c}"/>' for r, c in rings), 120, 120)


def tap_me(colour: str) -> Art:
    return art.collage(140, 140, (art.chicken(colour), 66, 62, 120), ("icon/tap", 92, 102, 76))


def _egg(
    canvas: Canvas, centre: Point, angle: float, usual: float, scale: float, shown: int | None
) -> None:
    shell = art.turned(art.load("egg"), round(degrees(angle), 1))
    grown, alpha = scale / usual, 0.45 if shown is None else 1
    canvas.art(shell, centre, shell.width * usual, stretch=(grown, grown), alpha=alpha)
    if shown is not None:
        canvas.art(picture(shown), centre, ON_EGG * scale)


class View:
    def __init__(
        self,
        canvas: Canvas,
        say: Words,
        race: Race,
        beats: Sequence[Beat],
        pokes: Pokes | None = None,
    ) -> None:
        self.pokes = pokes or Pokes(lambda: 0, lambda _: None)
        self.canvas, self.say, self.race, self.beats = canvas, say, race, beats
        self.layout = Layout(canvas.box, len(race.setup.coop), len(race.players))
        self.colours = [player.chicken for player in race.players]
        self.last = beats[-1] if beats else None
        self.showing = self.last is not None and not canvas.passed(self.last.thinks)
        """Whether the last flip is still being compared with the picture that was sought."""
        self.state = self.last.before if self.last and self.showing else race.state
        lit = () if self.state.winners else race.setup.lit_for(self.state.flips)
        self.tiles = Tiles(canvas, self.layout, beats, lit)
        self.tails, self.flying = self._feathers()

    def draw(self, awaiting_tap: bool = False) -> None:
        self.canvas.art("place/yard", self.layout.centre)
        places = self._places()
        self._track(places)
        self.tiles.draw()
        if awaiting_tap and not self.showing:  # the coop is shut
            self.canvas.art(art.dot(SAND, 0.6), self.layout.centre, 464)
        if self.state.asleep:
            self._nightfall(places)
        self._thought(awaiting_tap and not self.showing)
        self._chickens(places)

    def prefetch(self) -> None:
        canvas, layout, unseen = self.canvas, self.layout, (0, 0)
        for seat, player in enumerate(self.race.players):
            soon = seat in (self.state.turns.current, self.state.turns.passed().current)
            for mood in "happy", "startled", "calm":
                chicken = hatted(art.chicken(player.chicken, self._tail(seat), mood), player.hat)
                canvas.art(chicken, unseen, CHICKEN * layout.egg_scale)
                if soon:
                    canvas.art(portrait(player, chicken), unseen, THINKER)
                self._card(seat, chicken, at_turn=True)
            if soon:
                self._bubble(
                    seat, tap_me(player.chicken) if self.race.setup.tap else art.icon("trophy")
                )
            canvas.art(spotlight(PAINT[player.chicken]), unseen, SPOTLIGHT)
        self.tiles.prefetch(lantern=any(self.race.setup.help))
        for number in range(len(PICTURES)):
            self._bubble(self.state.turns.current, picture(number))
            for scale in layout.egg_scale, SOUGHT:
                canvas.art(picture(number), unseen, ON_EGG * scale)

    def _places(self) -> list[tuple[float, float]]:
        """Each chicken's egg (a fraction while it hops) and height."""
        start = self.beats[0].before if self.beats else self.race.state
        places = [(float(egg), 0.0) for egg in start.positions]
        for beat in self.beats:
            if beat.flip.right and (t := self._along(beat, beat.hops, beat.lands - beat.hops)):
                seat, over = beat.flip.player, len(beat.flip.jumped)
                height = 1 if over else 0 if self.canvas.calm else 0.22
                places[seat] = beat.before.positions[seat] + (1 + over) * ease(t), height * hump(t)
        return places

    def _along(self, beat: Beat, start: float, seconds: float) -> float:
        """Behind a staged pluck nothing moves: the table changes at one go."""
        return (
            float(self.canvas.passed(beat.plucks))
            if beat.staged
            else self.canvas.progress(start, seconds)
        )

    def _feathers(self) -> tuple[list[tuple[int, ...]], list[tuple[Beat, int, int, float]]]:
        """Each tail, and each feather in the air with the seat that it comes from."""
        tails = list((self.beats[0].before if self.beats else self.race.state).piles.held)
        flying = []
        for beat in self.beats:
            if beat.flip.jumped and (t := self._along(beat, beat.plucks, FEATHER_FLIGHT)):
                for victim in beat.flip.jumped:
                    feathers, tails[victim] = tails[victim], ()
                    if t < 1:
                        flying += [(beat, victim, feather, t) for feather in feathers]
                    else:
                        tails[beat.flip.player] += feathers
        return tails, flying

    def _chicken(self, seat: int) -> Art:
        mood = "asleep" if self.state.asleep else "happy" if seat in self.state.winners else "calm"
        for beat in self.beats:
            if not beat.flip.right and seat == beat.flip.player:
                if self._during(beat.turned + TURN_OVER, beat.turned + 1):
                    mood = "startled"
            elif beat.flip.jumped and self._during(beat.plucks, beat.ends):
                if seat in beat.flip.jumped:
                    mood = "startled"
                elif seat == beat.flip.player:
                    mood = "happy"
        if (
            mood == "calm"
            and (count := self.pokes.count(self.canvas, f"chicken-{seat}")) is not None
        ):
            mood = POKED[count % len(POKED)]
        return hatted(
            art.chicken(self.colours[seat], self._tail(seat), mood), self.race.players[seat].hat
        )

    def _tail(self, seat: int) -> tuple[str, ...]:
        return tuple(self.colours[feather] for feather in self.tails[seat])

    def _portrait(self, seat: int) -> Art:
        return portrait(self.race.players[seat], self._chicken(seat))

    def _during(self, start: float, end: float) -> bool:
        return self.canvas.passed(start) and not self.canvas.passed(end)

    def _track(self, places: list[tuple[float, float]]) -> None:
        canvas, layout = self.canvas, self.layout
        # An egg under a chicken is blank, so that nobody can look for the wrong one.
        covered = {round(egg) % layout.eggs for egg, height in places if height < 0.3}
        target = None if self.state.winners else ahead(self.race.setup, self.state)[0]
        for egg in range(layout.eggs):
            if layout.eggs < 20:
                prints = art.turned(art.icon("steps"), round(degrees(layout.angle(egg + 0.5))) + 90)
                canvas.art(prints, layout.egg(egg + 0.5), 40)
            if egg != target:
                self._egg(egg, layout.egg_scale, egg in covered)
        if target is not None:
            swell = 1 + 0.08 * canvas.bounce(self._since, 0.9, 2)
            centre, paint = layout.egg(target, RING - 10), self.colours[self.state.turns.current]
            canvas.art(spotlight(PAINT[paint]), centre, SPOTLIGHT, stretch=(swell, swell))
            self._egg(target, SOUGHT, blank=False, radius=RING - 10)

    def _egg(self, egg: int, scale: float, blank: bool, radius: float = RING) -> None:
        shown, layout = None if blank else self.race.setup.track[egg], self.layout
        spot = layout.egg(egg, radius)
        self.canvas.still(_egg, spot, layout.angle(egg), layout.egg_scale, scale, shown)

    @property
    def _since(self) -> float:
        """When the picture now sought came up."""
        return 0 if self.last is None else -9 if self.showing else self.last.thinks

    def _nightfall(self, places: list[tuple[float, float]]) -> None:
        self.canvas.veil(DUSK)
        self.canvas.art(art.icon("moon"), self.layout.centre, 240)
        for egg, _ in places:
            self.canvas.art(art.icon("zzz"), self.layout.egg(egg, RING - 76), 52)

    def draw_cards(self) -> None:
        for seat in range(len(self.colours)):
            at_turn = seat in (self.state.winners or [self.state.turns.current])
            self._card(seat, self._chicken(seat), at_turn)

    def _card(self, seat: int, chicken: Art, at_turn: bool) -> None:
        box, name = self.layout.cards[seat], self.race.players[seat].called(self.say)
        feathers = [f"feather/{colour}" for colour in self._tail(seat)]
        feathers += ["feather/none"] * (min(ENOUGH, len(self.colours)) - len(feathers))
        rim = PAINT[self.colours[seat]] if at_turn else None
        both, size = (
            with_piece(face(self.race.players[seat]), chicken),
            min(CARD_FEATHER, box.h / 2),
        )
        player_card(self.canvas, box, name, both, feathers, rim=rim, size=size)
        if self.race.setup.help and self.race.setup.help[seat]:
            self.canvas.art("friend/lantern", (box.left + 20, box.bottom - 20), 52)
        if at_turn and not self.state.winners:
            self.canvas.art(art.icon("back"), (box.right + 4, box.top + 22), 52)

    def _thought(self, awaiting_tap: bool) -> None:
        canvas, layout = self.canvas, self.layout
        seat = (self.state.winners or [self.state.turns.current])[0]
        handed = self.last is None or not self.last.flip.right
        arrived = canvas.progress(self._since, HAND_OVER) if self.last else 1
        x, y = layout.thinker
        slide = 0 if canvas.calm or not handed else 60 * (1 - ease(arrived))
        hop = 18 * canvas.bounce(self._since, 0.35)
        self.pokes.draw(
            canvas, f"chicken-{seat}", self._portrait(seat), (x + slide, y - hop), THINKER, (-1, 1)
        )

        thought = picture(sought(self.race.setup, self.state))
        if awaiting_tap:
            thought = tap_me(self.colours[seat])
        elif self.state.winners:
            thought = art.icon("zzz" if self.state.asleep else "trophy")
        self._bubble(seat, thought, 1 if canvas.calm else mix(0.5, 1, overshoot(arrived)))

    def _bubble(self, seat: int, thought: Art, grown: float = 1) -> None:
        canvas, bubble = self.canvas, self.layout.bubble
        for across, down, size in (62, 58, 20), (76, 24, 32):
            puff = around((bubble.centerx - across, bubble.bottom + down), size)
            canvas.panel(puff, radius=size / 2, raised=False)
        canvas.panel(bubble, radius=64, rim=PAINT[self.colours[seat]])
        canvas.art(thought, bubble.center, bubble.w * 0.74, stretch=(grown, grown))

    def _chickens(self, places: list[tuple[float, float]]) -> None:
        canvas, layout = self.canvas, self.layout
        crowding = [self._crowding(seat, places) for seat in range(len(places))]
        spots = [
            self._lifted(egg, height + STAGGER * tight * cos(pi * egg))
            for (egg, height), tight in zip(places, crowding, strict=True)
        ]
        self._jump_trail()
        for seat in sorted(range(len(places)), key=lambda seat: (places[seat][1], spots[seat][1])):
            egg, height = places[seat]
            shake = sum(
                canvas.bounce(beat.plucks, 0.6, 3)
                for beat in self.beats
                if seat in beat.flip.jumped and not beat.staged
            )
            grown = 1 + 0.4 * height - 0.16 * crowding[seat]
            self.pokes.draw(
                canvas,
                f"chicken-{seat}",
                self._chicken(seat),
                (spots[seat][0], spots[seat][1] - 7 * shake),
                CHICKEN * layout.egg_scale,
                stretch=(layout.facing(egg) * grown, grown),
            )
        for beat, victim, feather, t in self.flying:
            x, y = between(spots[victim], spots[beat.flip.player], ease(t))
            at = between((x, y), layout.centre, (0.42 + 0.12 * feather) * hump(t))
            spin = 0 if canvas.calm else 360 * ease(t)
            canvas.art(f"feather/{self.colours[feather]}", at, FEATHER, angle=spin)

    def _crowding(self, seat: int, places: list[tuple[float, float]]) -> float:
        """From 0 to 1. In a row the chickens stand a little apart and smaller, to stay distinct."""
        eggs = self.layout.eggs
        gaps = (
            (egg - places[seat][0]) % eggs for other, (egg, _) in enumerate(places) if other != seat
        )
        return max(0, min(1, 2 - min(min(gap, eggs - gap) for gap in gaps))) * (eggs >= 20)

    def _lifted(self, egg: float, height: float) -> Point:
        """Up in the air is towards the coop: outwards, a jump would leave the window."""
        x, y = self.layout.egg(egg, RING - 3 - 104 * height)
        return x, max(y - 4, self.canvas.box.top + CHICKEN * 0.52 * self.layout.egg_scale)

    def _jump_trail(self) -> None:
        """Dots over the row ahead show that the egg sought lies beyond it."""
        over = len(ahead(self.race.setup, self.state)[1])
        if (
            over
            and not self.state.winners
            and (not self.last or self.canvas.passed(self.last.lands))
        ):
            egg, dots = self.state.positions[self.state.turns.current], 5 * (over + 1)
            for i in range(2, dots - 1):
                spot = self._lifted(egg + (over + 1) * i / dots, 0.62 * hump(i / dots) ** 0.5)
                self.canvas.panel(around(spot, 14), GOLD, 7, raised=False)
