"""A child's garden.

A click pokes a thing, and picks it up, glowing. The next click, on a place or a partner,
sends it there. So poking and carrying need no buttons to tell them apart.
"""

from dataclasses import replace
from functools import partial
from math import dist
from random import Random

from pygame import FRect

from common.app.app import App
from common.app.screen import Screen
from common.family import prizes, roster
from common.family.garden import BLOOM, Garden
from common.family.keepsakes import FLIES, FLOATS
from common.players import HATS, Player
from common.screens.garden import belongings
from common.screens.garden.ground import GATE, in_pond
from common.screens.garden.hatching import Hatching
from common.screens.garden.life import Life
from common.screens.garden.meetings import LONGEST, Sounds, can_meet
from common.screens.garden.piece import Piece
from common.ui.audio.music import Tune
from common.ui.input.inputs import Click, Hover, Input, Press, Release
from common.ui.input.keyboard import ARROWS
from common.ui.motion import Point, between
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.parts.figure import standing
from common.ui.parts.pointing import HESITATION, point_at
from common.ui.parts.toys import Toys, pokeable
from common.ui.parts.widgets import corner_button, sign
from common.ui.scene import Door, Part

AWAKE, IN_HAND, POTTER = 30, 10, 1.6
"""Seconds after the last touch, and between two strolls."""
DRAG, NUDGE = 12, 30
NIGHT = "#1b246a70"
CHILD_AT = (-526, 258)
PLACES = {
    "left": ((-400, 60), (-440, -10), (-410, 130), (-240, 20)),
    "path": ((-60, 100), (-50, 0), (-60, 150), (-230, 130)),
    "right": ((290, -10), (380, 0), (120, 30), (530, 20)),
    "pond": ((310, 140), (410, 190), (200, 110), (480, 170), (350, 90)),
    "sky": ((0, -260), (200, -270), (-220, -270), (420, -280)),
}
"""For those who have no pointer. Of each, the first that is free is offered."""
NEEDS = {"pond": FLOATS, "sky": FLIES}


class GardenScreen(Screen):
    first_focus = "back"

    def __init__(self, app: App, child: Player, arriving: str = "") -> None:
        super().__init__(app)
        self._child, self._arriving = child, arriving
        self.toys, self.life = Toys("place/garden", self.pokes), Life(Random(child.id))
        self.life.gather(self.garden)
        self.held: Piece | None = None
        self._pressed: tuple[Hotspot, Point] | None = None
        self._dragged: Point | None = None
        self._touched = self._pottered = self._bloomed = 0.0
        self._turns: dict[Piece, int] = {}
        self._tried = False
        self._visited = app.visits_by_switch(child)

    @property
    def child(self) -> Player:
        return roster.find(self.app.family, self._child) or self._child

    @property
    def garden(self) -> Garden:
        return self.app.family.of(self._child)

    @property
    def night(self) -> bool:
        return self.app.bedtime.over

    @property
    def chooser(self) -> Player | None:
        return None if self._visited else self._child

    @property
    def first_choice(self) -> str:
        return "put" if self.held else "egg" if self.garden.eggs else "poke"

    @property
    def _ringed(self) -> bool:
        """A ring is slower than a pointer, so a piece that was picked up stays held."""
        return self.buttons.focus_shown or self.app.scenes.switch_user.active

    def greet(self) -> None:
        self.app.count_eggs()
        self._touched = self.now
        self._welcome(self._arriving)
        if self.night:
            self.speak("evening.night")
        elif self.now or not (self.life.pieces or self.garden.eggs):
            self.speak()
        else:
            self.speak("ask.garden" if self.life.pieces else "ask.egg")

    def interrupt(self) -> None:
        if self._dragged:
            self._let_go()
        self._pressed = None

    leave = interrupt

    def _welcome(self, name: str) -> None:
        self._arriving = ""
        self.life.gather(self.garden)
        if self.night:
            return
        if piece := self.life.pieces.get(name):
            self._play(piece, self.life.arrive(piece, self.now))
        elif name == BLOOM:
            self._bloomed = self.now + 1.2
            self.sound("chime-0", 1.2)
        elif name:
            self.pokes.poke(f"hat-{name}", "boing")

    def advance(self, seconds: float) -> bool:
        changed = super().advance(seconds)
        self._tried |= self.held is not None
        idle = self.now - self._touched
        if self.held and idle > IN_HAND and not (self._pressed or self._ringed):
            self.held, changed = None, True
        if self.now >= self._pottered + POTTER and idle < AWAKE - LONGEST:
            self._pottered = self.now
            if not (self.night or self.app.settings.calm):
                self.life.potter(self.garden, self.now, self.held)
                changed = True
        return changed

    def _play(self, piece: Piece, sounds: Sounds) -> None:
        """Play these sounds for a piece, in place of any that it still had to make."""
        turn = self._turns[piece] = self._turns.get(piece, 0) + 1
        self._touched = self.now

        def sound(name: str) -> None:
            if self._turns[piece] == turn:
                self.sound(name)

        for moment, name in sounds:
            self.after(moment - self.now, partial(sound, name))

    def _choose(self, piece: Piece) -> None:
        if self.held and can_meet(self.held, piece):
            self._introduce(self.held, piece)
            return
        self.held, self._touched = piece, self.now
        if self.now >= piece.acting_since + piece.act.seconds:  # drumming lets an act finish
            self._play(piece, self.life.poke(piece, self.now))

    def _introduce(self, animal: Piece, thing: Piece) -> None:
        self._play(thing, [])
        self._play(animal, self.life.introduce(self.garden, animal, thing, self.now))
        self._empty_hand(animal)

    def _put(self, piece: Piece, at: Point) -> None:
        self._play(piece, self.life.put(self.garden, piece, at, self.now))
        self._empty_hand(piece)

    def _empty_hand(self, piece: Piece) -> None:
        self.held, self.buttons.focus = None, f"poke-{piece.name}"
        self.app.save()

    def _wear(self, hat: str, animal: Piece | None = None) -> None:
        """Put a hat on the held animal, or else on the child. The same hat again comes off."""
        animal, self.held, self._touched = animal or self.held, None, self.now
        if animal and animal.animal:
            if self.garden.worn.pop(animal.name, "") != hat:
                self.garden.worn[animal.name] = hat
            self._play(animal, [(self.now, f"{animal.kind.sound}-0")])
            self.life.rest(animal, self.now)
        else:
            self.app.family.of(self.child).hat = "" if self.child.hat == hat else hat
            self.pokes.poke("child", "boing")
        self.app.save()

    def _poke_child(self) -> None:
        self.held, self._touched = None, self.now
        self.pokes.poke("child", "boing")

    def _hatch(self) -> None:
        hatching = Hatching(self.app, self.child)
        self.app.scenes.push(hatching)
        self.held, self._arriving = None, hatching.keepsake

    def handle(self, event: Input) -> bool:
        if self.night:
            return False
        if isinstance(event, Click | Press):
            self.interrupt()
            self._touched = self.now
        match event:
            case Click(at):
                return self._press(at)
            case Hover(at) if self._pressed:
                self._drag(self._pressed[0], self._pressed[1], at)
            case Release(None) if self._pressed:
                self._let_go()
            case Press(key, shifted=True) if key in ARROWS:
                if piece := self._piece(self.buttons.focus):
                    (x, y), (across, down) = piece.at, ARROWS[key]
                    self._put(piece, (x + NUDGE * across, y + NUDGE * down))
                    return True
        return False

    def _piece(self, hotspot: str) -> Piece | None:
        return self.life.pieces.get(hotspot.removeprefix("poke-"))

    def _under(self, at: Point) -> list[Hotspot]:
        """The nearest first, so that a small thing behind a big one can be reached."""
        spots = (s for s in self.app.scenes.frame().hotspots if s.box.collidepoint(at))
        return sorted(spots, key=lambda spot: (spot.name != "back", dist(spot.box.center, at)))

    def _feet(self, piece: Piece, pointer: Point) -> Point:
        width, height = self.app.scenes.size
        return pointer[0] - width / 2, pointer[1] - height / 2 + 0.38 * piece.kind.size

    def _press(self, at: Point) -> bool:
        """What can be dragged answers only when it is let go."""
        spot = next(iter(self._under(at)), None)
        if spot and (self._piece(spot.name) or spot.name.startswith("hat-")):
            self._pressed = spot, at
        elif self.held and (not spot or spot.name.startswith("put-")):
            self._put(self.held, self._aimed(self.held, at))
        else:
            return False
        self.buttons.focus_shown = False
        return True

    def _aimed(self, piece: Piece, pointer: Point) -> Point:
        """Pointing at the water is enough to get in, even if its feet would be on the bank."""
        feet = self._feet(piece, pointer)
        pointed = feet[0], pointer[1] - self.app.scenes.size[1] / 2
        return pointed if in_pond(pointed) and not in_pond(feet) else feet

    def _drag(self, spot: Hotspot, start: Point, at: Point) -> None:
        if self._dragged or dist(start, at) > DRAG:
            self._dragged, self.held, self._touched = at, self._piece(spot.name), self.now
            if self.held:
                self._play(self.held, [])
                self.life.free(self.held, self.now, self._feet(self.held, at))
            self.app.scenes.refresh()

    def _let_go(self) -> None:
        pressed, at = self._pressed, self._dragged
        self._pressed = self._dragged = None
        if not pressed:
            return
        spot = pressed[0]
        if not at:
            spot.act()
            return
        piece = self._piece(spot.name)
        others = [p for under in self._under(at) if (p := self._piece(under.name))]
        if not piece:
            self._wear(spot.name.removeprefix("hat-"), next((p for p in others if p.animal), None))
        elif thing := next((other for other in others if can_meet(piece, other)), None):
            self._introduce(piece, thing)
        else:
            self._put(piece, self._aimed(piece, at))
            if animal := next((other for other in others if can_meet(other, piece)), None):
                self._introduce(animal, piece)

    def prefetch_parts(self) -> list[Part]:
        return [
            ((name, piece.width, piece.inwards), partial(piece.prefetch, hat=hat))
            for name, piece in self.life.pieces.items()
            for hat in [self.garden.worn.get(name, "")]
        ]

    @property
    def tune(self) -> Tune | None:
        return None if self.app.bedtime.over else Tune("garden")

    def draw(self, canvas: Canvas) -> None:
        garden, middle = self.garden, canvas.box.center
        asleep = self.night or canvas.passed(self._touched + AWAKE)
        canvas.backdrop("place/garden")
        self.toys.draw(canvas)
        falling = self._bloomed > canvas.now and not canvas.calm
        canvas.still(belongings.flowers, middle, garden.flowers - falling)
        for piece in sorted(self.life.pieces.values(), key=self._depth):
            held = piece is self.held
            piece.draw(canvas, garden.worn.get(piece.name, ""), asleep and not held, held)
        if falling:
            t, newest = canvas.progress(self._bloomed - 1.2, 1.2), garden.flowers - 1
            x, y = between(GATE, belongings.flower_place(newest), t, 300)
            canvas.art(belongings.flower(newest), (middle[0] + x, middle[1] + y - 20), 92)
        self._draw_hers(canvas)
        if self.night:
            canvas.hotspots.clear()
            canvas.veil(NIGHT)
            canvas.art("icon/moon", (middle[0], middle[1] - 290), 96)
        corner_button(canvas, "back", self.escape)
        if not self.night:
            self._offer(canvas)
        if self.life.pieces and not (self._tried or self.held or asleep):
            box = [*self.life.pieces.values()][-1].box(canvas.now, canvas.calm)
            point_at(canvas, box.move(middle).center, HESITATION, small=True)

    def _depth(self, piece: Piece) -> float:
        return piece.depth(self.now) + 2000 * (piece is self.held and self._dragged is not None)

    def _draw_hers(self, canvas: Canvas) -> None:
        garden, child, (x, y) = self.garden, self.child, canvas.box.center
        games = (game.rules.name for game in self.app.games)
        won = (cup for game in games for cup in prizes.cups_of(self.app.family, child, game))
        mood = (
            "sleepy" if self.night else "" if self.pokes.count(canvas, "child") is None else "glad"
        )
        self.pokes.draw(
            canvas, "child", standing(child, mood), (x + CHILD_AT[0], y + CHILD_AT[1]), 150
        )
        canvas.hotspots.append(
            pokeable("child", around((x + CHILD_AT[0], y + 280), 90, 120), self._poke_child)
        )
        canvas.still(belongings.cups, (x, y), tuple(won))
        hats = (name for name in garden.things if name in HATS)
        for hat, place in zip(hats, belongings.HAT_PLACES, strict=False):
            name, box = f"hat-{hat}", around(place, 58).move(x, y)
            if hat == child.hat:
                canvas.art("garden/glow", box.center, 62)
            carried = self._dragged if self._pressed and self._pressed[0].name == name else None
            self.pokes.draw(canvas, name, f"hat/{hat}", carried or box.center, 58)
            canvas.hotspots.append(Hotspot(name, box, partial(self._wear, hat), sound=""))
        canvas.still(belongings.nest, (x, y), garden.eggs)
        if garden.eggs:
            box = around((x + belongings.NEST[0], y + 292), 190, 108)
            canvas.hotspots.append(
                Hotspot("egg", box, Door(partial(Hatching, self.app, self._child), self._hatch))
            )
            if not (garden.things or self.night):
                point_at(canvas, box.center, 1, small=True)
        elif not garden.things:
            sign(canvas, self.say("album.no_eggs"), (x, y - 304), 26, 760)

    def _offer(self, canvas: Canvas) -> None:
        for name, piece in self.life.pieces.items():
            box = piece.box(canvas.now, canvas.calm).move(canvas.box.center).clamp(canvas.box)
            spot = pokeable(name, box, partial(self._choose, piece))
            says = (f"keepsake.{name}",) if self.app.settings.ring_speaks else ()
            canvas.hotspots.append(replace(spot, reach=True, says=says))
        if self.held and not self._dragged:
            self._offer_places(canvas, self.held)
        self.toys.offer(canvas)

    def _offer_places(self, canvas: Canvas, piece: Piece) -> None:
        taken: list[FRect] = [spot.box for spot in canvas.hotspots]
        shown = self._ringed or canvas.passed(piece.busy_until)  # the act comes first
        for name, places in PLACES.items():
            if name not in NEEDS or NEEDS[name] in piece.kind.traits:
                boxes = {at: around(at, 58).move(canvas.box.center) for at in places}
                at = min(boxes, key=lambda at: len(boxes[at].collidelistall(taken)))
                put = partial(self._put, piece, (at[0], at[1] + 14))
                canvas.art("garden/place", boxes[at].center, 58, alpha=shown)
                spot = Hotspot(f"put-{name}", boxes[at], put, sound="", says=("button.lawn",))
                canvas.hotspots.append(spot)
