"""Draws the farmyard table at one moment."""

from collections.abc import Sequence
from functools import cache
from math import cos, degrees, pi

from common.language import Words
from common.ui.motion import Point, between, ease, hump, mix, overshoot
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around
from common.ui.palette import GOLD, INK, PAINT
from common.ui.parts.birds import rider
from common.ui.parts.toys import Pokes
from jakkiebak.record import Race
from jakkiebak.rules import ENOUGH, PICTURES, ahead, sought
from jakkiebak.table.acting import OWN_TURN, REPERTOIRE, Act, Acting
from jakkiebak.table.beats import FEATHER_FLIGHT, HAND_OVER, Beat
from jakkiebak.table.cards import Card, draw_card
from jakkiebak.table.layout import RING, Layout
from jakkiebak.table.tiles import LIGHT, Tiles, picture

CHICKEN = 102
THINKER = 196
MOUNTED = 1.22
"""How much larger the drawing of a bird is with its rider."""
FEATHER = 92
SPOTLIGHT = 118
ON_EGG = 54
SOUGHT = 1.06
STAGGER = 0.17
DUSK = "#141c5a"
NEST = {"red": "#e58a8a", "yellow": "#957a00", "green": "#14715c", "blue": "#86b0e8"}
NEST |= {"purple": "#7443b8", "white": "#4b4a5c"}
"""Under a bird lies its own colour: dark under a light bird, and light under a dark one."""


@cache
def spotlight(paint: str) -> Art:
    """A lit disc, edged in the seeker's colour."""
    rings = ((60, INK), (57.5, paint), (51, LIGHT))
    return Art("".join(f'<circle cx="60" cy="60" r="{r}" fill="{c}"/>' for r, c in rings), 120, 120)


def tap_me(colour: str) -> Art:
    return art.collage(140, 140, (art.chicken(colour), 66, 62, 120), ("icon/tap", 92, 102, 76))


def _egg(
    canvas: Canvas, centre: Point, angle: float, usual: float, scale: float, shown: int
) -> None:
    shell = art.turned(art.load("egg"), round(degrees(angle), 1))
    grown = scale / usual
    canvas.art(shell, centre, shell.width * usual, stretch=(grown, grown))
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
        self.layout = self._lay_out()
        self.colours = [player.chicken for player in race.players]
        self.last = beats[-1] if beats else None
        self.showing = self.last is not None and not canvas.passed(self.last.thinks)
        """Whether the last flip is still being compared with the picture that was sought."""
        self.state = self.last.before if self.last and self.showing else race.state
        lit = () if self.state.winners else race.setup.lit_for(self.state.flips)
        self.tiles = Tiles(canvas, self.layout, beats, lit)
        self.tails, self.flying = self._feathers()
        self.acting = self._acting()

    def _lay_out(self) -> Layout:
        return Layout(self.canvas.box, len(self.race.setup.coop), len(self.race.players))

    @property
    def _seeking(self) -> bool:
        """Whether there is a picture to find."""
        return not self.state.winners

    def _eggs_jumped(self, beat: Beat) -> int:
        return len(beat.flip.jumped)

    def _eggs_to_jump(self) -> int:
        return len(ahead(self.race.setup, self.state)[1])

    def _on_its_mind(self) -> Art:
        return picture(sought(self.race.setup, self.state))

    def _acting(self) -> Acting:
        row = ahead(self.race.setup, self.state)[1] if self._seeking else ()
        threatened = [seat for seat in row if self.tails[seat]]
        return Acting(self.canvas, self.state, self.beats, self.pokes, threatened)

    def draw(self, awaiting_tap: bool = False) -> None:
        self.canvas.art("place/yard", self.layout.centre)
        places = self._places()
        self._track(places)
        self._coop(shut=awaiting_tap and not self.showing)
        if self.state.asleep:
            self._nightfall(places)
        self._thought(awaiting_tap and not self.showing)
        self._chickens(places)

    def _coop(self, shut: bool) -> None:
        self.tiles.draw(shut)

    def prefetch(self) -> None:
        canvas, layout, unseen = self.canvas, self.layout, (0, 0)
        for seat, player in enumerate(self.race.players):
            soon = seat in (self.state.turns.current, self.state.turns.passed().current)
            for act in REPERTOIRE:
                canvas.art(self._figure(seat, act), unseen, self._piece_size)
            for act in OWN_TURN if seat == self.state.turns.current else OWN_TURN[:soon]:
                canvas.art(self._figure(seat, act), unseen, THINKER * MOUNTED)
            for at_turn in True, False:
                self._card(seat, at_turn)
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

    def prefetch_triumph(self) -> None:
        for seat in self.state.winners:
            for pose in "up", "down":
                for size in self._piece_size, THINKER * MOUNTED:
                    self.canvas.art(self._figure(seat, Act("happy", pose)), (0, 0), size)

    def _places(self) -> list[tuple[float, float]]:
        """Each chicken's egg (a fraction while it hops) and height."""
        start = self.beats[0].before if self.beats else self.race.state
        places = [(float(egg), 0.0) for egg in start.positions]
        for beat in self.beats:
            if beat.flip.right and (t := self._along(beat, beat.hops, beat.lands - beat.hops)):
                seat, over = beat.flip.player, self._eggs_jumped(beat)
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

    def _figure(self, seat: int, act: Act) -> Art:
        return rider(self.race.players[seat], self._tail(seat), act.mood, act.pose)

    @property
    def _piece_size(self) -> float:
        """As large as leaves the pictures on the eggs beside it in view."""
        return CHICKEN * MOUNTED * (1 if self.layout.eggs >= 20 else 1.2)

    def _tail(self, seat: int) -> tuple[str, ...]:
        return tuple(self.colours[feather] for feather in self.tails[seat])

    def _track(self, places: list[tuple[float, float]]) -> None:
        canvas, layout = self.canvas, self.layout
        # A bird's egg wears its colour and no picture: nobody can look for the wrong one.
        covered = {
            round(egg) % layout.eggs: colour
            for (egg, height), colour in zip(places, self.colours, strict=True)
            if height < 0.3
        }
        target = ahead(self.race.setup, self.state)[0] if self._seeking else None
        for egg in range(layout.eggs):
            if layout.eggs < 20:
                prints = art.turned(art.icon("steps"), round(degrees(layout.angle(egg + 0.5))) + 90)
                canvas.art(prints, layout.egg(egg + 0.5), 40)
            if egg in covered and egg != target:
                canvas.art(art.dot(NEST[covered[egg]]), layout.egg(egg), 84 * layout.egg_scale)
            elif egg != target:
                self._egg(egg, layout.egg_scale)
        if target is not None:
            swell = 1 + 0.08 * canvas.bounce(self._since, 0.9, 2)
            centre, paint = layout.egg(target, RING - 10), self.colours[self.state.turns.current]
            canvas.art(spotlight(PAINT[paint]), centre, SPOTLIGHT, stretch=(swell, swell))
            self._egg(target, SOUGHT, radius=RING - 10)

    def _egg(self, egg: int, scale: float, radius: float = RING) -> None:
        shown, layout = self.race.setup.track[egg], self.layout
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
            self._card(seat, at_turn)

    def _card(self, seat: int, at_turn: bool) -> None:
        player, counts = self.race.players[seat], [len(tail) for tail in self.tails]
        card = Card(
            player.called(self.say),
            player.chicken,
            self._figure(seat, Act(self.acting.on_card(seat))),
            self._tail(seat),
            goal=min(ENOUGH, len(counts)),
            at_turn=at_turn,
            leads=counts[seat] == max(counts) > 1,
            helped=bool(self.race.setup.help and self.race.setup.help[seat]),
        )
        self.canvas.still(draw_card, tuple(self.layout.cards[seat]), card)

    def _thought(self, awaiting_tap: bool) -> None:
        canvas = self.canvas
        seat = (self.state.winners or [self.state.turns.current])[0]
        handed = self.last is None or not self.last.flip.right
        arrived = canvas.progress(self._since, HAND_OVER) if self.last else 1
        self._thinker(seat, 0 if canvas.calm or not handed else 60 * (1 - ease(arrived)))
        thought = self._on_its_mind()
        if awaiting_tap:
            thought = tap_me(self.colours[seat])
        elif self.state.winners:
            thought = art.icon("zzz" if self.state.asleep else "trophy")
        self._bubble(seat, thought, 1 if canvas.calm else mix(0.5, 1, overshoot(arrived)))

    def _thinker(self, seat: int, slide: float) -> None:
        (x, y), act, size = self.layout.thinker, self.acting.act(seat), THINKER * MOUNTED
        self.canvas.art("place/patch", (x, y + 22))
        hop = 18 * self.canvas.bounce(self._since, 0.35) + size * act.rise
        at = x + slide, y - 14 - hop
        self.pokes.draw(self.canvas, f"chicken-{seat}", self._figure(seat, act), at, size, (-1, 1))

    def _bubble(self, seat: int, thought: Art, grown: float = 1) -> None:
        canvas, bubble = self.canvas, self.layout.bubble
        for across, down, size in (78, 58, 20), (84, 24, 32):
            puff = around((bubble.centerx - across, bubble.bottom + down), size)
            canvas.panel(puff, radius=size / 2, raised=False)
        canvas.panel(bubble, radius=64, rim=PAINT[self.colours[seat]])
        canvas.art(thought, bubble.center, bubble.w * 0.74, stretch=(grown, grown))

    def _chickens(self, places: list[tuple[float, float]]) -> None:
        crowding = [self._crowding(seat, places) for seat in range(len(places))]
        spots = [
            self._lifted(egg, height + STAGGER * tight * cos(pi * egg))
            for (egg, height), tight in zip(places, crowding, strict=True)
        ]
        self._jump_trail()
        for seat in sorted(range(len(places)), key=lambda seat: (places[seat][1], spots[seat][1])):
            egg, height = places[seat]
            self._piece(seat, egg, spots[seat], 1 + 0.4 * height - 0.12 * crowding[seat])
        self._flying_feathers(spots)

    def _piece(self, seat: int, egg: float, spot: Point, grown: float) -> None:
        act, size = self.acting.act(seat), self._piece_size
        shake = sum(
            self.canvas.bounce(beat.plucks, 0.6, 3)
            for beat in self.beats
            if seat in beat.flip.jumped and not beat.staged
        )
        facing = self.layout.facing(egg) * (-1 if act.looks_back else 1)
        if act.tile is not None:
            facing = 1 if self.layout.tiles[act.tile].centerx > spot[0] else -1
        at, figure = (spot[0], spot[1] - 7 * shake - size * act.rise), self._figure(seat, act)
        self.pokes.draw(self.canvas, f"chicken-{seat}", figure, at, size, (facing * grown, grown))

    def _flying_feathers(self, spots: list[Point]) -> None:
        canvas, layout = self.canvas, self.layout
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
        half = self._piece_size / 2
        return x, min(max(y - 4, self.canvas.box.top + half - 4), self.canvas.box.bottom - half)

    def _jump_trail(self) -> None:
        """Dots over the row ahead show that the egg sought lies beyond it."""
        over = self._eggs_to_jump()
        if over and self._seeking and (not self.last or self.canvas.passed(self.last.lands)):
            egg, dots = self.state.positions[self.state.turns.current], 5 * (over + 1)
            for i in range(2, dots - 1):
                spot = self._lifted(egg + (over + 1) * i / dots, 0.62 * hump(i / dots) ** 0.5)
                self.canvas.panel(around(spot, 14), GOLD, 7, raised=False)
