"""Draws the farmyard with droppings on its track."""

from typing import cast

from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.palette import PAINT
from jakkiebak.droppings import Messy, at_stake, free_eggs
from jakkiebak.rules import State, ahead
from jakkiebak.table.acting import Acting
from jakkiebak.table.beats import Beat
from jakkiebak.table.layout import RING
from jakkiebak.table.view import NEST, View, spotlight
from jakkiebak.with_droppings.beats import Plop, Slip
from jakkiebak.with_droppings.drawings import MOODS, dropping, where_to

SWIRL, WARNING = 68, 88
ALARM = art.burst("#ff8a3c")
"""In a colour that is no player's."""


def messy(state: State) -> Messy:
    return cast(Messy, state)


def eggs_jumped(beat: Beat, eggs: int) -> int:
    seat = beat.flip.player
    return (beat.after.positions[seat] - beat.before.positions[seat]) % eggs - 1


class MessyView(View):
    plop: Plop | None = None

    @property
    def placing(self) -> bool:
        return bool(messy(self.state).waiting)

    @property
    def _seeking(self) -> bool:
        return super()._seeking and not self.placing

    @property
    def _at_stake(self) -> int | None:
        return at_stake(self.race.setup, messy(self.state)) if self._seeking else None

    @property
    def _since(self) -> float:
        return self.plop.ends if self.plop else super()._since

    def _eggs_jumped(self, beat: Beat) -> int:
        return eggs_jumped(beat, self.layout.eggs)

    def _eggs_to_jump(self) -> int:
        here = self.state.positions[self.state.turns.current]
        return (ahead(self.race.setup, self.state)[0] - here) % self.layout.eggs - 1

    def _on_its_mind(self) -> Art:
        colour = self.colours[self.state.turns.current]
        return where_to(colour) if self.placing else super()._on_its_mind()

    def _acting(self) -> Acting:
        acting = super()._acting()
        if self.placing:
            acting.threatened = [self.state.turns.current]
        return acting

    def _feathers(self) -> tuple[list[tuple[int, ...]], list[tuple[Beat, int, int, float]]]:
        if isinstance(self.last, Slip) and self.canvas.passed(self.last.hops):
            return list(self.last.after.piles.held), []
        return super()._feathers()

    def _coop(self, shut: bool) -> None:
        super()._coop(shut or self.placing)

    def _track(self, places: list[tuple[float, float]]) -> None:
        canvas, layout, state = self.canvas, self.layout, messy(self.state)
        colour = self.colours[state.turns.current]
        free = free_eggs(self.race.setup, state) if self.placing else []
        for egg in free:
            canvas.art(spotlight(PAINT[colour]), layout.egg(egg), 94 * layout.egg_scale)
        super()._track(places)
        for seat, lies in enumerate(state.droppings):
            if lies is not None and seat != self._in_front:
                self._dropping(seat, lies)
        for egg in free:
            if canvas.hover == f"egg-{egg}":
                canvas.art(dropping(colour, "cheeky"), layout.egg(egg), self._swirl)

    @property
    def _in_front(self) -> int | None:
        """No tail may hide the dropping at stake. Only the bird that jumps it passes over it."""
        return None if self.last and self.showing and self.last.flip.right else self._at_stake

    def _chickens(self, places: list[tuple[float, float]]) -> None:
        super()._chickens(places)
        seat = self._in_front
        if seat is not None and (egg := messy(self.state).droppings[seat]) is not None:
            self._dropping(seat, egg)

    def _egg(self, egg: int, scale: float, radius: float = RING) -> None:
        """Under a dropping, as under a bird, there is no picture to look for by mistake."""
        lying = messy(self.state).droppings
        if egg in lying:
            nest = art.dot(NEST[self.colours[lying.index(egg)]])
            self.canvas.art(nest, self.layout.egg(egg), 74 * scale)
        else:
            super()._egg(egg, scale, radius)

    @property
    def _swirl(self) -> float:
        return SWIRL * (1 if self.layout.eggs >= 20 else 1.25)

    def _dropping(self, seat: int, egg: int) -> None:
        canvas, (x, y) = self.canvas, self.layout.egg(egg, RING + 8)
        new = self.plop is not None and self.plop.seat == seat
        mood, hop = "calm", 0.0
        if seat == self._at_stake or new:
            mood, hop = "cheeky", 12 * canvas.bounce(self._since, 1.2, 3)
        if seat == self._at_stake:
            canvas.art(ALARM, (x, y), self._swirl * 1.2)
        if self.last and self.showing and not self.last.flip.right and seat == self._at_stake:
            mood = "giggling" if canvas.passed(self.last.turned + 0.4) else mood
        canvas.art(dropping(self.colours[seat], mood), (x, y - 4 - hop), self._swirl)

    def _thinker(self, seat: int, slide: float) -> None:
        super()._thinker(seat, slide)
        if (owner := self._at_stake) is not None:
            self._warning(owner)

    def _warning(self, owner: int) -> None:
        """At the feet of whoever is about to choose, holding the feather that it would cost."""
        canvas, (x, y), seat = self.canvas, self.layout.thinker, self.state.turns.current
        x, y = x - 96, y + 58
        canvas.art(ALARM, (x, y), WARNING * 1.3)
        if owner != seat and (tail := self._tail(seat)):
            canvas.art(art.turned(art.load(f"feather/{tail[-1]}"), -25), (x - 30, y - 46), 96)
        canvas.art(dropping(self.colours[owner], "cheeky"), (x, y - 4), WARNING)

    def prefetch(self) -> None:
        super().prefetch()
        self.canvas.art(ALARM, (0, 0), self._swirl * 1.2)
        for seat, colour in enumerate(self.colours):
            self._warning(seat)
            for mood in MOODS:
                self.canvas.art(dropping(colour, mood), (0, 0), self._swirl)
