"""The table with the cat: one heap for the family, and the cat's beside it."""

from typing import Any

from pygame import FRect

from common.api import Cursor, Point, Purpose, art, between, ease
from hamster.ring import lap
from hamster.rules import Verdict
from hamster.table.hands import paw_of
from hamster.table.layout import Layout
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.round import Round
from hamster.table.view import TOKEN_WAIT, View, draw_bank
from hamster.twists.together import cat
from hamster.twists.together.rules import ENOUGH, Together, taken

KEY = "hamster.together"
CAT, TOKEN = 156, 58
DRAGGED = 0.6
"""The share of a token's flight for which the cat drags it home."""
HARE, WALK = 1900, 3100
"""The milliseconds that the cat leaves a seat, below which it has that picture."""


class CatLook(BurrowLook):
    twist: Together

    def greet(self, t: Cursor) -> None:
        if not self.match.actions and self.table.purpose is Purpose.PLAY:
            t.say(f"{KEY}.goal", remark=True, always=True)

    def prepare(self, round_: Round) -> None:
        """Waiting for a switch's ring can take a lap."""
        table, roller = self.table, round_.before.turns.current
        waits = lap(table.app.ring_pace) if table.scanners([roller]) else 0
        round_.judge.limit = self.twist.patience[roller] / 1000 + waits

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        state, slaps = self.match.state, verdict.roll.slaps
        line = f"{KEY}.ours" if verdict.scorers else f"{KEY}.hers"
        telling.outcome, telling.outcome_lines = self.say(line), (line,)
        telling.comment, telling.remark = (line,), True
        if not verdict.scorers:
            telling.sound, telling.delay = "cat-gloat", 0.6
            if slaps and slaps[0].player in self.table.people:
                telling.comment, telling.remark = None, not self.table.beginners
        elif sum(state.piles.scores) == state.needed:
            telling.comment = telling.outcome_lines = (f"{KEY}.enough",)
            telling.remark = False

    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Verdict) and event.scorers:
            t.meanwhile().wait(1.2).sound("cat-sulk")

    def layout(self, usual: Layout) -> Layout:
        return cat.with_room(usual, len(self.match.players))

    def arrange(self, view: View) -> None:
        view.replaced |= {Layer.BANK, Layer.SCORES, Layer.TOKENS}
        if self.table.rolling:  # while the roller looks, only the paw moves
            view.replaced.add(Layer.HINT)
        view.marked = None if view.passed and self.match.over else view.roller
        view.cheered = tuple(range(len(view.players))) if view.cheered else ()
        view.offers_dice = self.table.ready

    def draw(self, view: View, layer: Layer) -> None:
        canvas, places = view.canvas, cat.places(view.layout, view.before.needed or ENOUGH)
        if layer is Layer.BANK:
            self._cat(view, places)
        elif layer is Layer.SCORES:
            for seat, box in enumerate(view.layout.seats):
                head, ms = view.layout.head(seat), self.twist.patience[seat]
                name = FRect(head.right + 2, box.top + 8, box.right - head.right - 52, 46)
                canvas.text(view.players[seat].called(self.say), name, 28)
                pace = "hare" if ms < HARE else "walk" if ms < WALK else "snail"
                canvas.art(art.icon(pace), (box.right - 28, head.centery), 44)
        elif layer is Layer.TOKENS and 0 < view.paying < 1:
            ours = sum(view.before.piles.scores)
            at = between(places.prize, places.ours(ours), ease(view.paying), 90)
            if _pounced(view):
                (x, y), dropped = _paw(view, places), max(0, view.paying - DRAGGED) / (1 - DRAGGED)
                at = between((x, y - cat.REACH), places.hers(taken(view.before)), ease(dropped))
            canvas.art("token", at, TOKEN)
        elif layer is Layer.SIGNS and self.table.rolling and not self.table.teaching:
            view.roller_sign(paw_of(view.players[view.roller]))

    def _cat(self, view: View, places: cat.Places) -> None:
        canvas, state = view.canvas, view.before if view.paying < 1 else self.match.state
        if not view.shows_keyboard:
            canvas.still(cat.draw_heaps, places, sum(state.piles.scores), taken(state))
        stock = (self.match.state if view.passed else view.before).stock
        canvas.still(draw_bank, view.layout, max(0, stock - 1))
        canvas.still(cat.draw_path, places)
        if stock and (view.passed or not view.paying):
            canvas.art("token", places.prize, TOKEN)
        if view.paying < 1:  # afterwards the cat needs both paws to gloat or to sulk with
            cat.draw_arm(canvas, places, _paw(view, places))
        pose = (
            "gloat"
            if _pounced(view)
            else "sulk"
            if view.verdict
            else "sly"
            if view.round
            else "cat"
        )
        hop = 14 * canvas.bounce(view.closed + TOKEN_WAIT, 1.2, 3) if _pounced(view) else 0
        canvas.art(f"cat/{pose}", (places.cat[0], places.cat[1] - hop), CAT)

    def prefetch(self, view: View) -> None:
        needed = view.before.needed or ENOUGH
        for pose in "cat", "sly", "gloat", "sulk":
            view.canvas.art(f"cat/{pose}", (0, 0), CAT)
        for ours in 1, needed:
            view.canvas.still(cat.draw_heaps, cat.places(view.layout, needed), ours, 0)
        for player in view.players:
            view.canvas.art(paw_of(player), (0, 0), 60)


def _pounced(view: View) -> bool:
    return view.verdict is not None and not view.verdict.scorers


def _paw(view: View, places: cat.Places) -> Point:
    """Return where the paw is. It creeps at an even pace until the roll closes."""
    canvas, crept = view.canvas, view.match.setup.time_used
    if round_ := view.round:
        crept = round_.judge.used(min(canvas.now, view.closed))
        if not view.verdict:
            canvas.progress(round_.judge.opened, round_.judge.limit)  # asks for frames
    at = places.paw(crept)
    if _pounced(view):
        at = between(at, places.paw(1), ease(canvas.progress(view.closed, TOKEN_WAIT / 2)))
    return between(at, places.paw(0), ease(min(1, view.paying / DRAGGED)))


LOOK = CatLook
