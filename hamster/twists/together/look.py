"""The table with the cat: the roller and the cat face each other across this round's token."""

from dataclasses import replace
from typing import Any

from common.api import (
    GOLD,
    LEAF,
    LEEWAY,
    WOOD,
    Art,
    Cursor,
    Player,
    Point,
    Purpose,
    around,
    art,
    between,
    draw_star,
    ease,
    face,
    mix,
    standing,
)
from hamster.keys.controls import COMPUTER
from hamster.keys.keycaps import keycaps
from hamster.ring import lap
from hamster.rules import COLOURS, State, Verdict
from hamster.table.hands import paw_of
from hamster.table.layout import Layout
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.round import Round
from hamster.table.tokens import TOKEN_FLIGHT, TOKEN_WAIT
from hamster.table.view import View
from hamster.twists.together import cat
from hamster.twists.together.foreleg import draw_foreleg
from hamster.twists.together.rules import Together, taken

KEY = "hamster.together"
FIGURE, WAITING, KEY_SIDE = 190, 56, 66
DRAGGED = 0.6
"""The share of a token's flight for which the cat drags it home."""
STAR = 84
TOLD = 3.0
"""Seconds that the narrator takes to tell the dice."""
PARROT = "twist.parrot"
"""What is told of a roll that has no dice."""
KNOCKED = TOKEN_WAIT + TOKEN_FLIGHT - 0.1
"""Seconds from a verdict until the cat's token hits a star."""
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
        waits = lap(table.app.ring_pace) if table.switching.scanners([roller]) else 0
        round_.judge.limit = self.twist.patience[roller] / 1000 + waits + TOLD * table.described

    def opened(self, round_: Round) -> None:
        """Nobody races the roller, so the dice can be told to a player who cannot see them."""
        if self.table.described and not self.table.teaching:
            self.table.app.narrator.drop(at_once=True)
            self.table.app.narrator.say(*[f"colour.{die}" for die in round_.roll.dice] or [PARROT])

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
        elif isinstance(event, Verdict) and taken(t.clip.after) in self.twist.star_marks:
            t.meanwhile().wait(KNOCKED).sound("pay")

    def layout(self, usual: Layout) -> Layout:
        return cat.with_cat(usual)

    def arrange(self, view: View) -> None:
        view.replaced |= {Layer.BANK, Layer.SEATS, Layer.SCORES, Layer.TOKENS, Layer.ROLLER}
        if self.table.rolling:  # while the roller looks, only the paw moves
            view.replaced.add(Layer.HINT)
        view.cheered = tuple(range(len(view.players))) if view.cheered else ()
        view.offers_dice = self.table.ready
        view.shows_keyboard &= not view.controls[view.roller].device
        view.typists = [
            mine if seat == view.roller else replace(mine, device=COMPUTER)
            for seat, mine in enumerate(view.controls)
        ]

    def draw(self, view: View, layer: Layer) -> None:
        if layer is Layer.BANK:
            self._cat(view, places_in(view))
        elif layer is Layer.SEATS:
            _family(view)
        elif layer is Layer.HANDS:
            self._stars(view, places_in(view))
        elif layer is Layer.TOKENS and 0 < view.paying < 1:
            _flying_token(view, places_in(view))

    def _cat(self, view: View, places: cat.Places) -> None:
        canvas, state, (x, y) = view.canvas, counted(view), places.prize
        canvas.still(cat.draw_rows, places, sum(state.piles.scores), taken(state))
        canvas.art("cat/dish", (x, y + 22), cat.DISH)
        if not view.paying or (view.passed and not self.match.over):
            canvas.art("token", places.prize, cat.TOKEN)
        reaches = view.paying < DRAGGED  # afterwards she needs both paws to gloat or to sulk with
        pose = "sly" if reaches else "gloat" if _pounced(view) else "sulk"
        since = view.closed + TOKEN_WAIT + DRAGGED * TOKEN_FLIGHT
        hop = 14 * canvas.bounce(since, 1.2, 3) if _pounced(view) else 0
        at = places.cat[0], places.cat[1] - hop
        sits = not (view.round or self.match.setup.time_used)  # that drawing has both its paws
        canvas.art("cat/cat" if sits else f"cat/{pose}", at, places.size)
        if reaches and not sits:
            draw_foreleg(canvas, places.shoulder, _paw(view, places), places.scale)
        ms = self.twist.patience[view.roller]
        badge = places.right - 32, places.cat[1] - places.size / 2 - 24
        canvas.panel(around(badge, 60), radius=30, raised=False)
        canvas.art(art.icon("hare" if ms < HARE else "walk" if ms < WALK else "snail"), badge, 44)

    def _stars(self, view: View, places: cat.Places) -> None:
        """They stand in her row. The places that a loss has added to it are green."""
        canvas, twist, hers = view.canvas, self.twist, taken(self.match.state)
        eased = range(max(twist.par + LEEWAY, taken(counted(view))), twist.limit)
        for index in eased if twist.stage else ():
            canvas.art(art.dot(LEAF), places.hers(index), places.step - 10)
        for mark in (mark for mark in twist.star_marks if mark > taken(view.before)):
            x, y = places.hers(mark - 1)
            knocked = view.closed + KNOCKED if mark <= hers else None
            draw_star(canvas, (x, y + (cat.ROW - STAR) / 2), STAR, knocked)

    def prefetch(self, view: View) -> None:
        canvas, places = view.canvas, places_in(view)
        for pose in "cat", "sly", "gloat", "sulk":
            canvas.art(f"cat/{pose}", (0, 0), places.size)
        for step in range(51):
            draw_foreleg(canvas, places.shoulder, places.paw(step / 50), places.scale)
        for ours in 1, places.needed:
            canvas.still(cat.draw_rows, places, ours, 0)
        for seat, player in enumerate(view.players):
            for mood in "", "glad", "startled":
                canvas.art(_figure(player, mood), (0, 0), FIGURE)
                canvas.art(face(player, mood), (0, 0), WAITING)
            canvas.art(paw_of(player), (0, 0), 60)
            width = view.layout.parts[seat].keys.w + 8
            for lit in (), COLOURS:
                keycaps(canvas, (0, 0), view.controls[seat], view.inputs, lit, width, KEY_SIDE)


def places_in(view: View) -> cat.Places:
    """Return where the rows lie, also for a look that stands something on them."""
    return cat.places(view.layout, view.before.rounds, view.before.needed or 0)


def counted(view: View) -> State:
    """Return the state that the rows show: a token counts once it has landed."""
    return view.before if view.paying < 1 else view.match.state


def _figure(player: Player, mood: str) -> Art:
    """The jumper has no hamster's colour, which could be taken for a hint."""
    return standing(replace(player, chicken="purple") if player.face else player, mood)


def _family(view: View) -> None:
    """Draw the roller, large and with their keys, and the others in the order of their turns."""
    canvas, seats, roller, count = view.canvas, view.seats, view.roller, len(view.players)
    head, *_, keys = view.layout.parts[roller]
    canvas.panel(head, GOLD, head.w / 2, rim=WOOD)
    at = head.centerx, head.centery - 14 - seats.hop(roller)
    canvas.art(_figure(view.players[roller], seats.mood(roller)), at, FIGURE)
    seats.draw_keys(roller, KEY_SIDE)
    for place, seat in enumerate((roller + later) % count for later in range(1, count)):
        at = keys.left + 36 + (WAITING + 4) * place, keys.top - 36 - seats.hop(seat)
        canvas.art(face(view.players[seat], seats.mood(seat)), at, WAITING)


def _flying_token(view: View, places: cat.Places) -> None:
    if _pounced(view):
        (x, y), t = _paw(view, places), ease(max(0, view.paying - DRAGGED) / (1 - DRAGGED))
        at = between((x - places.reach, y), places.hers(taken(view.before)), t)
    else:
        t = ease(view.paying)
        at = between(places.prize, places.ours(sum(view.before.piles.scores)), t, 90)
    shrunk = mix(1, places.step / cat.TOKEN, t)
    view.canvas.art("token", at, cat.TOKEN, stretch=(shrunk, shrunk))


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
