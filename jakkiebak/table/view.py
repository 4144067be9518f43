"""Draws the farmyard table at one moment."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from common.api import (
    GOLD,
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
from jakkiebak.rules import PICTURES, Hop, State, eggs_sought, hop_to
from jakkiebak.table.acting import OWN_TURN, REPERTOIRE, Act, Acting
from jakkiebak.table.ground import nest, shell, spotlight, yard
from jakkiebak.table.layout import EGG, ON_EGG, layout_for
from jakkiebak.table.look import Layer
from jakkiebak.table.plumage import AHEAD, WIDTH, plumed
from jakkiebak.table.stands import HEAD, LARGEST, Stand, stand_at
from jakkiebak.table.tiles import Tiles, picture

if TYPE_CHECKING:
    from jakkiebak.table.scene import Farmyard

FEATHER_FLIGHT, HAND_OVER = 0.9, 0.3
THINKER = 1.26
"""The scale of the bird under the thought bubble."""
FEATHER = 92
SPOTLIGHT = 98
LEAP = 90
DUSK = "#141c5a"


def tap_me(colour: str) -> Art:
    return art.collage(140, 140, (art.chicken(colour), 66, 62, 120), ("icon/tap", 92, 102, 76))


def _egg(canvas: Canvas, centre: Point, scale: float, shown: Art, sought: bool) -> None:
    """Only the egg that is sought has an outline, but in the clear view all do."""
    canvas.art(shell(sought or canvas.clear), (centre[0], centre[1] - 2), EGG * scale)
    canvas.art(shown, centre, ON_EGG * scale * (1 if sought else 0.9))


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
        home = None if self.state.to_go is None else setup.start[0]
        self.helped = any(setup.help) or any(setup.lit)
        size, pictures = canvas.box.size, len(setup.coop)
        self.layout = layout_for(size, pictures, table.teaching, home, self.helped)
        self.colours, self.riders = [player.chicken for player in players], list(players)
        self.hops = list(self._hops())
        """Where each hop that has begun has brought its bird."""
        start = self.clips[0].before if self.clips else self.state
        birds = {bird.seat: bird for bird in (*map(Bird, count(), start.positions), *self.hops)}
        self.birds = list(birds.values())
        self.tails, self._flying = self._feathers(start)
        self.thinker = (self.state.winners or [self.state.turns.current])[0]
        self.ended = bool(self.state.winners or self.state.lost)
        self.sought = [] if self.ended else eggs_sought(setup, self.state)
        """The eggs that are lit."""
        self.landing = self.sought[0] if self.sought else None
        """Where the nearest right tile would bring the bird."""
        self.eggs = {egg: picture(shown) for egg, shown in enumerate(setup.track)}
        # A bird's egg wears its colour and no picture: nobody can look for the wrong one.
        landed = (bird for bird in self.birds if bird.height < 0.3)
        self.nests = {round(b.egg) % self.layout.eggs: self.colours[b.seat] for b in landed}
        row = (seat for egg in self.sought for seat in hop_to(setup, self.state, egg).jumped)
        self.threatened = [seat for seat in row if self.tails[seat]]
        self.shut = table.awaiting_tap and not self.showing
        """Whether the coop is shut."""
        self.thought = self._thought()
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
            Layer.GROUND: self._ground,
            Layer.TRACK: self._track,
            Layer.COOP: self._coop,
            Layer.THOUGHT: self._thinker,
            Layer.BIRDS: self._chickens,
            Layer.TOP: lambda: self.table.draw_signs(self.canvas, self.layout.signs),
        }
        for layer, draw in layers.items():
            draw()
            for look in self.table.looks:
                look.draw(self, layer)

    def prefetch(self) -> None:
        canvas, layout, unseen = self.canvas, self.layout, (0, 0)

        def draw(seat: int, act: Act, scale: float) -> None:
            figure = self.figure(seat, act)
            canvas.art(figure, unseen, figure.width * scale)

        for seat in self.state.winners:
            for pose in "up", "down":
                for scale in LARGEST[layout.eggs], THINKER:
                    draw(seat, Act("happy", pose), scale)
        if self.race.over:
            return
        for seat, colour in enumerate(self.colours):
            soon = seat in (self.thinker, self.state.turns.passed().current)
            for act in (act for act in REPERTOIRE if soon or act.mood != "happy"):
                draw(seat, act, LARGEST[layout.eggs])
            for act in OWN_TURN if seat == self.thinker else OWN_TURN[:soon]:
                draw(seat, act, THINKER)
            if soon:
                self._bubble(seat, tap_me(colour) if self.race.setup.tap else art.icon("trophy"))
            canvas.art(spotlight(colour), unseen, SPOTLIGHT * layout.egg_scale)
        self.tiles.prefetch(lantern=self.helped)
        for number in range(len(PICTURES)):
            self._bubble(self.thinker, picture(number))
            for sought in True, False:
                _egg(canvas, unseen, layout.egg_scale, picture(number), sought)
        for look in self.table.looks:
            look.prefetch(self)

    def figure(self, seat: int, act: Act) -> Art:
        """In a race the tail is the score. The hen that all ride has none."""
        draw = plumed if self.layout.home is None else rider
        return draw(self.riders[seat], self.tail(seat), act.mood, act.pose)

    @property
    def feet(self) -> Point:
        """Where a bird's feet are, from the middle of its figure as it faces right."""
        return 100 + (AHEAD - WIDTH / 2 if self.layout.home is None else -90), 62

    def tail(self, seat: int) -> tuple[str, ...]:
        return tuple(self.colours[feather] for feather in self.tails[seat])

    def _ground(self) -> None:
        if not self.canvas.clear:
            self.canvas.art(yard(self.layout), self.layout.yard.center)

    def _track(self) -> None:
        canvas, layout, scale = self.canvas, self.layout, self.layout.egg_scale
        for egg in range(layout.eggs):
            if egg in self.nests and egg not in self.sought:
                canvas.art(nest(self.nests[egg]), layout.egg(egg), 100 * scale)
            elif egg in self.eggs and egg not in self.sought:
                canvas.still(_egg, layout.egg(egg), scale, self.eggs[egg], False)
        self._jump_trail()
        for egg in self.sought:
            swell, lit = 1 + 0.08 * canvas.bounce(self.since, 0.9, 2), self.colours[self.thinker]
            canvas.art(spotlight(lit), layout.egg(egg), SPOTLIGHT * scale, stretch=(swell, swell))
            if egg in self.eggs:
                canvas.still(_egg, layout.egg(egg), scale, self.eggs[egg], True)

    def _coop(self) -> None:
        self.tiles.draw(self.shut)
        if self.state.asleep:
            self._nightfall()

    def _nightfall(self) -> None:
        self.canvas.veil(DUSK)
        self.canvas.art(art.icon("moon"), self.layout.centre, 240)

    def _thinker(self) -> None:
        canvas, seat, last = self.canvas, self.thinker, self.last
        arrived = canvas.progress(self.since, HAND_OVER) if last else 1
        handed = last and last.before.turns.current != seat and not canvas.calm
        (x, y), act = self.layout.thinker, self.acting.act(seat)
        figure = self.figure(seat, act)
        canvas.art("place/patch", (x, y + 28))
        hop = 18 * canvas.bounce(self.since, 0.35) + figure.height * THINKER * act.rise
        at, size = (x + (60 * (1 - ease(arrived)) if handed else 0), y - 8 - hop), figure.width
        self.table.pokes.draw(canvas, f"chicken-{seat}", figure, at, size * THINKER, (-1, 1))
        self._bubble(seat, self.thought, 1 if canvas.calm else mix(0.5, 1, overshoot(arrived)))

    def _bubble(self, seat: int, thought: Art, grown: float = 1) -> None:
        canvas, bubble = self.canvas, self.layout.bubble
        for across, down, size in (74, 60, 20), (84, 26, 32):
            puff = around((bubble.centerx - across, bubble.bottom + down), size)
            canvas.panel(puff, radius=size / 2, raised=False)
        canvas.panel(bubble, radius=64, rim=PAINT[self.colours[seat]])
        canvas.art(thought, bubble.center, bubble.w * 0.74, stretch=(grown, grown))

    def stand(self, bird: Bird) -> Stand:
        """Return where a bird is drawn, and how large."""
        eggs = self.layout.eggs
        gaps = ((other.egg - bird.egg) % eggs for other in self.birds if other is not bird)
        gap = min((min(gap, eggs - gap) for gap in gaps), default=eggs)
        (x, y), scale = stand_at(self.layout, bird.egg, gap)
        return Stand((x, max(y - LEAP * bird.height, -HEAD * scale)), scale)

    def _chickens(self) -> None:
        stands = {bird.seat: self.stand(bird) for bird in self.birds}
        for bird in sorted(self.birds, key=lambda b: (b.height, stands[b.seat].centre[1])):
            self._piece(bird.seat, bird.egg, stands[bird.seat])
        for victim, taker, feather, t in self._flying:
            x, y = between(stands[victim].centre, stands[taker].centre, ease(t))
            at = between((x, y), self.layout.centre, (0.42 + 0.12 * feather) * hump(t))
            spin = 0 if self.canvas.calm else 360 * ease(t)
            self.canvas.art(f"feather/{self.colours[feather]}", at, FEATHER, angle=spin)
        for (x, y), scale in stands.values() if self.state.asleep else ():
            self.canvas.art(art.icon("zzz"), (x + 60 * scale, y - 40 * scale), 52)

    def _piece(self, seat: int, egg: float, stand: Stand) -> None:
        act, (x, y), largest = self.acting.act(seat), stand.centre, LARGEST[self.layout.eggs]
        unstaged = ((clip.event(Hop), clip) for clip in self.clips if not clip.close_ups)
        jumped = (clip["plucks"] for hop, clip in unstaged if hop and seat in hop.jumped)
        shake = sum(self.canvas.bounce(moment, 0.6, 3) for moment in jumped)
        facing = self.layout.facing(egg) * (-1 if act.looks_back else 1)
        if act.tile is not None:
            facing = 1 if self.layout.tiles[act.tile].centerx > x else -1
        figure, shrunk = self.figure(seat, act), stand.scale / largest
        at = x, y - 7 * shake - figure.height * stand.scale * act.rise
        name, size = f"chicken-{seat}", figure.width * largest
        self.table.pokes.draw(self.canvas, name, figure, at, size, (facing * shrunk, shrunk))

    def _jump_trail(self) -> None:
        """Dots along the row ahead lead to the egg that is sought, beyond it."""
        egg = self.state.positions[self.thinker]
        steps = (self.sought[0] - egg) % self.layout.eggs if self.sought else 0
        hopping = self.last and self.last.event(Hop) and not self.canvas.passed(self.last["lands"])
        for dot in range(2, 4 * steps - 1) if steps > 1 and not hopping else ():
            self.canvas.panel(around(self.layout.egg(egg + dot / 4), 14), GOLD, 7, raised=False)
