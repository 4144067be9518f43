"""Draws the farmyard table at one moment."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count
from math import cos, degrees, pi
from typing import TYPE_CHECKING, NamedTuple

from pygame.math import clamp

from common.api import (
    GOLD,
    INK,
    PAINT,
    SHOWN,
    Art,
    Canvas,
    Clip,
    Point,
    around,
    art,
    between,
    ease,
    hump,
    mix,
    overshoot,
    rider,
)
from jakkiebak.rules import ENOUGH, PICTURES, Hop, State, egg_ahead, hop_to
from jakkiebak.table.acting import OWN_TURN, REPERTOIRE, Act, Acting
from jakkiebak.table.cards import Card, draw_card
from jakkiebak.table.layout import TRACK_RADIUS, Layout
from jakkiebak.table.look import Layer
from jakkiebak.table.tiles import LIGHT, Tiles, picture

if TYPE_CHECKING:
    from jakkiebak.table.scene import Farmyard

FEATHER_FLIGHT, HAND_OVER = 0.9, 0.3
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
    canvas: Canvas, centre: Point, angle: float, usual: float, scale: float, shown: Art
) -> None:
    shell = art.turned(art.load("egg"), round(degrees(angle), 1))
    grown = scale / usual
    canvas.art(shell, centre, shell.width * usual, stretch=(grown, grown))
    canvas.art(shown, centre, ON_EGG * scale)


class Bird(NamedTuple):
    seat: int
    egg: float
    """A fraction while it hops."""
    height: float = 0


class View:
    """One frame. Its attributes say what it shows, and each look may change them in `arrange`."""

    def __init__(self, canvas: Canvas, table: "Farmyard", settled: bool = False) -> None:
        """A `settled` view leaves out what is still being shown of the last actions."""
        self.canvas, self.table, self.race = canvas, table, table.match
        setup, players = self.race.setup, self.race.players
        self.clips = [] if settled else table.clips
        self.last = last = self.clips[-1] if self.clips else None
        self.showing = last is not None and not canvas.passed(last[SHOWN])
        """Whether the last action is still being shown. Meanwhile `state` is that before it."""
        self.state: State = last.before if last and self.showing else self.race.state
        self.since = 0 if last is None else -9 if self.showing else last[SHOWN]
        """When the question that is shown came up."""
        self.layout = Layout(canvas.box, len(setup.coop), len(players))
        self.colours, self.riders = [player.chicken for player in players], list(players)
        self.hops = list(self._hops())
        """Where each hop that has begun has brought its bird."""
        start = self.clips[0].before if self.clips else self.state
        birds = {bird.seat: bird for bird in (*map(Bird, count(), start.positions), *self.hops)}
        self.birds = list(birds.values())
        self.tails, self._flying = self._feathers(start)
        self.thinker = (self.state.winners or [self.state.turns.current])[0]
        self.ended = bool(self.state.winners or self.state.lost)
        self.sought = [] if self.ended else [egg_ahead(setup, self.state)]
        """The eggs that are lit."""
        self.eggs = {egg: picture(shown) for egg, shown in enumerate(setup.track)}
        # A bird's egg wears its colour and no picture: nobody can look for the wrong one.
        landed = (bird for bird in self.birds if bird.height < 0.3)
        self.nests = {round(b.egg) % self.layout.eggs: self.colours[b.seat] for b in landed}
        row = (seat for egg in self.sought for seat in hop_to(setup, self.state, egg).jumped)
        self.threatened = [seat for seat in row if self.tails[seat]]
        self.shut = table.awaiting_tap and not self.showing
        """Whether the coop is shut."""
        self.thought = self._thought()
        self.cards = not table.teaching
        lit = () if self.ended else setup.lit_for(self.state.actions)
        self.tiles = Tiles(canvas, self.layout, self.clips, lit)
        for look in table.looks:
            look.arrange(self)
        self.acting = Acting(canvas, self.state, self.clips, table.pokes, self.threatened)

    def _thought(self) -> Art:
        if self.shut:
            return tap_me(self.colours[self.thinker])
        if self.sought:
            return self.eggs[self.sought[0]]
        return art.icon("zzz" if self.state.asleep else "trophy")

    def _hops(self) -> Iterator[Bird]:
        for clip in self.clips:
            if (hop := clip.event(Hop)) and (t := self._along(clip, "hops", None)):
                height = 1 if hop.steps > 1 else 0 if self.canvas.calm or hop.steps < 0 else 0.22
                egg = clip.before.positions[hop.player] + hop.steps * ease(t)
                yield Bird(hop.player, egg, height * hump(t))

    def _along(self, clip: Clip, mark: str, seconds: float | None) -> float:
        """Behind a close-up nothing moves: the table changes at one go."""
        if clip.close_ups:
            return float(self.canvas.passed(clip["plucks"]))
        return self.canvas.progress(clip[mark], seconds or clip["lands"] - clip[mark])

    def _feathers(
        self, start: State
    ) -> tuple[list[tuple[int, ...]], list[tuple[int, int, int, float]]]:
        """Return each tail, and each feather in the air: from whom, to whom, which, and how far."""
        tails, flying = list(start.piles.held), []
        for clip in (clip for clip in self.clips if "plucks" in clip.marks):
            if clip.before.piles != clip.after.piles and (
                t := self._along(clip, "plucks", FEATHER_FLIGHT)
            ):
                tails = list(clip.after.piles.held)
                if t < 1 and (hop := clip.event(Hop)):
                    held = clip.before.piles.held
                    tails[hop.player] = held[hop.player]
                    flying += [(seat, hop.player, f, t) for seat in hop.jumped for f in held[seat]]
        return tails, flying

    def draw(self) -> None:
        layers: dict[Layer, Callable[[], None]] = {
            Layer.GROUND: partial(self.canvas.art, "place/yard", self.layout.centre),
            Layer.TRACK: self._track,
            Layer.COOP: self._coop,
            Layer.THOUGHT: self._thinker,
            Layer.BIRDS: self._chickens,
            Layer.TOP: self._cards,
        }
        for layer, draw in layers.items():
            draw()
            for look in self.table.looks:
                look.draw(self, layer)

    def prefetch(self) -> None:
        canvas, layout, unseen = self.canvas, self.layout, (0, 0)
        for seat in self.state.winners:
            for pose in "up", "down":
                for size in self._piece_size, THINKER * MOUNTED:
                    canvas.art(self._figure(seat, Act("happy", pose)), unseen, size)
        if self.race.over:
            return
        for seat, colour in enumerate(self.colours):
            soon = seat in (self.thinker, self.state.turns.passed().current)
            for act in REPERTOIRE:
                canvas.art(self._figure(seat, act), unseen, self._piece_size)
            for act in OWN_TURN if seat == self.thinker else OWN_TURN[:soon]:
                canvas.art(self._figure(seat, act), unseen, THINKER * MOUNTED)
            for at_turn in (True, False) if self.cards else ():
                self._card(seat, at_turn)
            if soon:
                self._bubble(seat, tap_me(colour) if self.race.setup.tap else art.icon("trophy"))
            canvas.art(spotlight(PAINT[colour]), unseen, SPOTLIGHT)
        self.tiles.prefetch(lantern=any(self.race.setup.help))
        for number in range(len(PICTURES)):
            self._bubble(self.thinker, picture(number))
            for scale in layout.egg_scale, SOUGHT:
                canvas.art(picture(number), unseen, ON_EGG * scale)
        for look in self.table.looks:
            look.prefetch(self)

    def _figure(self, seat: int, act: Act) -> Art:
        return rider(self.riders[seat], self.tail(seat), act.mood, act.pose)

    @property
    def _piece_size(self) -> float:
        """As large as leaves the pictures on the eggs beside it in view."""
        return CHICKEN * MOUNTED * (1 if self.layout.eggs >= 20 else 1.2)

    def tail(self, seat: int) -> tuple[str, ...]:
        return tuple(self.colours[feather] for feather in self.tails[seat])

    def _track(self) -> None:
        canvas, layout = self.canvas, self.layout
        for egg in range(layout.eggs):
            if layout.eggs < 20 and self.state.to_go is None:
                prints = art.turned(art.icon("steps"), round(degrees(layout.angle(egg + 0.5))) + 90)
                canvas.art(prints, layout.egg(egg + 0.5), 40)
            if egg in self.nests and egg not in self.sought:
                canvas.art(art.dot(NEST[self.nests[egg]]), layout.egg(egg), 84 * layout.egg_scale)
            elif egg not in self.sought:
                self._egg(egg, layout.egg_scale)
        for egg in self.sought:
            swell, paint = 1 + 0.08 * canvas.bounce(self.since, 0.9, 2), self.colours[self.thinker]
            canvas.art(
                spotlight(PAINT[paint]),
                layout.egg(egg, TRACK_RADIUS - 10),
                SPOTLIGHT,
                stretch=(swell, swell),
            )
            self._egg(egg, SOUGHT, radius=TRACK_RADIUS - 10)

    def _egg(self, egg: int, scale: float, radius: float = TRACK_RADIUS) -> None:
        layout, spot = self.layout, self.layout.egg(egg, radius)
        if egg in self.eggs:
            self.canvas.still(
                _egg, spot, layout.angle(egg), layout.egg_scale, scale, self.eggs[egg]
            )

    def _coop(self) -> None:
        self.tiles.draw(self.shut)
        if self.state.asleep:
            self._nightfall()

    def _nightfall(self) -> None:
        self.canvas.veil(DUSK)
        self.canvas.art(art.icon("moon"), self.layout.centre, 240)
        for _, egg, _ in self.birds:
            self.canvas.art(art.icon("zzz"), self.layout.egg(egg, TRACK_RADIUS - 76), 52)

    def _cards(self) -> None:
        for seat in range(len(self.colours)) if self.cards else ():
            at_turn = seat in (self.state.winners or [self.state.turns.current])
            self._card(seat, at_turn)

    def _card(self, seat: int, at_turn: bool) -> None:
        player, counts = self.race.players[seat], [len(tail) for tail in self.tails]
        card = Card(
            player.called(self.table.say),
            player.chicken,
            self._figure(seat, Act(self.acting.on_card(seat))),
            self.tail(seat),
            goal=min(ENOUGH, len(counts)),
            at_turn=at_turn,
            leads=counts[seat] == max(counts) > 1,
            helped=bool(self.race.setup.help and self.race.setup.help[seat]),
        )
        self.canvas.still(draw_card, tuple(self.layout.cards[seat]), card)

    def _thinker(self) -> None:
        canvas, seat, last = self.canvas, self.thinker, self.last
        arrived = canvas.progress(self.since, HAND_OVER) if last else 1
        handed = last and last.before.turns.current != seat and not canvas.calm
        (x, y), act, size = self.layout.thinker, self.acting.act(seat), THINKER * MOUNTED
        canvas.art("place/patch", (x, y + 22))
        hop = 18 * canvas.bounce(self.since, 0.35) + size * act.rise
        at = x + (60 * (1 - ease(arrived)) if handed else 0), y - 14 - hop
        self.table.pokes.draw(canvas, f"chicken-{seat}", self._figure(seat, act), at, size, (-1, 1))
        self._bubble(seat, self.thought, 1 if canvas.calm else mix(0.5, 1, overshoot(arrived)))

    def _bubble(self, seat: int, thought: Art, grown: float = 1) -> None:
        canvas, bubble = self.canvas, self.layout.bubble
        for across, down, size in (78, 58, 20), (84, 24, 32):
            puff = around((bubble.centerx - across, bubble.bottom + down), size)
            canvas.panel(puff, radius=size / 2, raised=False)
        canvas.panel(bubble, radius=64, rim=PAINT[self.colours[seat]])
        canvas.art(thought, bubble.center, bubble.w * 0.74, stretch=(grown, grown))

    def _chickens(self) -> None:
        crowding = {bird: self._crowding(bird) for bird in self.birds}
        spots = {
            bird.seat: self._lifted(bird.egg, bird.height + STAGGER * tight * cos(pi * bird.egg))
            for bird, tight in crowding.items()
        }
        self._jump_trail()
        for bird in sorted(self.birds, key=lambda bird: (bird.height, spots[bird.seat][1])):
            grown = 1 + 0.4 * bird.height - 0.12 * crowding[bird]
            self._piece(bird.seat, bird.egg, spots[bird.seat], grown)
        for victim, taker, feather, t in self._flying:
            x, y = between(spots[victim], spots[taker], ease(t))
            at = between((x, y), self.layout.centre, (0.42 + 0.12 * feather) * hump(t))
            spin = 0 if self.canvas.calm else 360 * ease(t)
            self.canvas.art(f"feather/{self.colours[feather]}", at, FEATHER, angle=spin)

    def _piece(self, seat: int, egg: float, spot: Point, grown: float) -> None:
        act, size = self.acting.act(seat), self._piece_size
        unstaged = ((clip.event(Hop), clip) for clip in self.clips if not clip.close_ups)
        jumped = (clip["plucks"] for hop, clip in unstaged if hop and seat in hop.jumped)
        shake = sum(self.canvas.bounce(moment, 0.6, 3) for moment in jumped)
        facing = self.layout.facing(egg) * (-1 if act.looks_back else 1)
        if act.tile is not None:
            facing = 1 if self.layout.tiles[act.tile].centerx > spot[0] else -1
        at, figure = (spot[0], spot[1] - 7 * shake - size * act.rise), self._figure(seat, act)
        self.table.pokes.draw(
            self.canvas, f"chicken-{seat}", figure, at, size, (facing * grown, grown)
        )

    def _crowding(self, bird: Bird) -> float:
        """From 0 to 1. In a row the chickens stand a little apart and smaller, to stay distinct."""
        eggs = self.layout.eggs
        gaps = ((other.egg - bird.egg) % eggs for other in self.birds if other is not bird)
        nearest = min((min(gap, eggs - gap) for gap in gaps), default=eggs)
        return clamp(2 - nearest, 0, 1) if eggs >= 20 else 0

    def _lifted(self, egg: float, height: float) -> Point:
        """Up in the air is towards the coop: outwards, a jump would leave the window."""
        x, y = self.layout.egg(egg, TRACK_RADIUS - 3 - 104 * height)
        half = self._piece_size / 2
        return x, min(max(y - 4, self.canvas.box.top + half - 4), self.canvas.box.bottom - half)

    def _jump_trail(self) -> None:
        """Dots over the row ahead show that the egg sought lies beyond it."""
        egg = self.state.positions[self.thinker]
        over = (self.sought[0] - egg) % self.layout.eggs - 1 if self.sought else 0
        hopping = self.last and self.last.event(Hop) and not self.canvas.passed(self.last["lands"])
        if over and not hopping:
            dots = 5 * (over + 1)
            for i in range(2, dots - 1):
                spot = self._lifted(egg + (over + 1) * i / dots, 0.62 * hump(i / dots) ** 0.5)
                self.canvas.panel(around(spot, 14), GOLD, 7, raised=False)
