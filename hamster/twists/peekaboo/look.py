"""Each die peeps out from under its cup, and hides again. The hands hide until all are in."""

from math import inf

from common.api import Tune, ease, mix
from hamster.rules import COLOURS, DICE, Verdict
from hamster.table.cards import Pose
from hamster.table.hands import paw_of
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.round import Round
from hamster.table.view import View

COVERED, SHOWN, LIFT = 0.25, 1.0, 0.12
"""Seconds before the first die shows, for which each does, and in which a cup moves."""
LAST_CALL, FOR_A_LITTLE_ONE = 4.0, 8.0
"""Where keeping still may be right: seconds after the last slap at which a roll closes."""
CUP, HAT, RAISED = 128, 0.38, 55
"""A raised cup shrinks to a hat, for there is no room above the tray."""
PAW, WAITING = 70, 0.45
READY = 0.6
"""A computer friend has had time to think, and needs this share of its usual time."""


class PeekabooLook(BurrowLook):
    def accompany(self, tune: Tune) -> Tune:
        """The dice must be remembered."""
        return tune._replace(level=0)

    def prepare(self, round_: Round) -> None:
        judge, setup = round_.judge, self.match.setup
        round_.hidden, judge.delay, judge.last_call = True, COVERED + DICE * SHOWN, inf
        if not setup.roller_only and any(twist.keeps_still for twist in setup.twists):
            little = any(p.age == "little" and not p.computer for p in self.match.players)
            wait, judge.lasts = FOR_A_LITTLE_ONE if little else LAST_CALL, inf
            judge.also_closes = lambda: wait + max([judge.opened, *(h.lands for h in judge.hands)])

    def settled(self, round_: Round) -> None:
        table = self.table
        for die in range(DICE):
            table.sound_if_open(round_, f"pop-{die % 2}", table.now + COVERED + SHOWN * die)
        table.sound_if_open(round_, "chime-0", table.now + round_.judge.delay)

    def react(self, round_: Round, card: str, seconds: float) -> tuple[str, float]:
        return card, READY * seconds

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        if len(verdict.scorers) > 1:
            telling.outcome = self.say("hamster.peekaboo.tokens", n=len(verdict.scorers))

    def arrange(self, view: View) -> None:
        """The hamsters are pale until slaps count, and then jump up."""
        round_, canvas, poses = self.table.rolling, view.canvas, view.cards.poses
        if not (round_ and round_.settled):
            return
        view.replaced.add(Layer.DICE)
        opened = round_.judge.opened
        if canvas.passed(opened + 0.3):
            return
        alpha, hop = 1 if canvas.passed(opened) else WAITING, 16 * canvas.bounce(opened, 0.3)
        view.cards.aside = set() if canvas.passed(opened) else set(COLOURS)
        for colour in COLOURS:
            poses[colour] = poses.get(colour, Pose())._replace(hop=hop, alpha=alpha)

    def draw(self, view: View, layer: Layer) -> None:
        round_ = self.table.rolling
        if round_ and round_.settled and layer is Layer.DICE:
            for die in range(DICE):
                _cup(view, round_, die)
        elif round_ and layer is Layer.SCORES and not self.match.setup.roller_only:
            for hand in round_.judge.hands:  # who is in, but not on which card
                if view.canvas.passed(hand.lands):
                    x, y = view.layout.seats[hand.player].midtop
                    view.canvas.art(paw_of(view.players[hand.player]), (x, y - 30), PAW)

    def prefetch(self, view: View) -> None:
        for cup in "peekaboo/cup", "peekaboo/cup-up":
            view.canvas.art(cup, (0, 0), CUP)
        for player in view.players:
            view.canvas.art(paw_of(player), (0, 0), PAW)


def _cup(view: View, round_: Round, die: int) -> None:
    canvas, (x, y) = view.canvas, view.layout.die(die)
    shows = round_.judge.opened - SHOWN * (DICE - die)
    up = ease(canvas.progress(shows, LIFT) - canvas.progress(shows + SHOWN - LIFT, LIFT))
    if up:
        view.tray.draw_die(round_.roll.dice[die], die)
    cup, size = "peekaboo/cup-up" if up else "peekaboo/cup", mix(1, HAT, up)
    canvas.art(cup, (x, y - 2 - RAISED * up), CUP, stretch=(size, size))


LOOK = PeekabooLook
