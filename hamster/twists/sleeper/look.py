"""In each third of the game another hamster yawns, puts on a nightcap and sleeps."""

from functools import partial
from math import inf

from common.api import PAINT, SAND, Cursor, Script, ease
from hamster.rules import COLOURS, Verdict
from hamster.table.cards import HAMSTER, Pose
from hamster.table.look import BurrowLook, Layer, Telling
from hamster.table.round import Round
from hamster.table.view import View
from hamster.twists.sleeper.rules import Sleeper

STILL = 4.0
"""Seconds that a roll lasts when it calls the sleeper."""
CHEERED = 2.0
"""Seconds from a verdict until the next hamster falls asleep."""
YAWN, DOZING = 0.8, 2.6
FORGETS = 0.25
"""How often a computer friend slaps the sleeper all the same."""
NIGHT, FAINT, CAP = "#cfc4ee", 0.3, 150
SNORES = (-62, -66, 22), (-78, -94, 28), (-66, -128, 36)
"""From the middle of the card, each with its width."""


class SleeperLook(BurrowLook):
    twist: Sleeper
    shown = ""
    """Who is seen to sleep. So a game that is resumed shows him falling asleep again."""
    began = inf
    """When he began to, while that is being shown."""

    @property
    def has_news(self) -> bool:
        return self.began < inf or self.shown != self.twist.asleep(self.match.state)

    def introduce(self) -> Script[None]:
        table = self.table
        if not self.has_news:
            return
        if table.round:
            yield from table.wait(table.round.closed + CHEERED - table.now)
        self._doze(table.begin_clip(self.match.state))
        table.timeline.advance(table.now)
        yield lambda: table.now >= self.began + DOZING
        self.began = inf

    def greet(self, t: Cursor) -> None:
        if self.began < inf:  # a pause has cut it short
            self._doze(t)

    def _doze(self, t: Cursor) -> None:
        def snore(began: float) -> None:
            if began == self.began:
                self.table.sound("snore")

        if self.began != t.at:
            t.meanwhile().wait(YAWN).do(partial(snore, t.at))
        self.table.round, self.began = None, t.at
        self.shown = self.twist.asleep(self.match.state)
        self.table.pokes.calm_down()
        t.caption(self.say("hamster.sleeper.dozes", colour=self.say(f"colour.{self.shown}")))
        t.say(f"hamster.sleeper.{self.shown}", always=True)

    def prepare(self, round_: Round) -> None:
        if not round_.answer:
            round_.judge.lasts = STILL

    def react(self, round_: Round, card: str, seconds: float) -> tuple[str, float]:
        if round_.answer:
            return card, seconds
        return self.shown if self.table.app.chance.random() < FORGETS else "", seconds

    def tell(self, verdict: Verdict, telling: Telling) -> None:
        if verdict.card:
            return
        telling.why, telling.why_line = self.say("hamster.sleeper.why"), "hamster.sleeper.why"
        if verdict.scorers:
            telling.sound = "snore"
        elif not self.match.state.together:
            telling.outcome = self.say("hamster.sleeper.woken")
            telling.outcome_lines = ()

    def arrange(self, view: View) -> None:
        canvas, cards, sleeper = view.canvas, view.cards, self.shown
        if not sleeper or cards.poses:  # another twist is showing something
            return
        cards.tints[sleeper] = NIGHT
        others, pose = set(COLOURS) - {sleeper}, Pose("-asleep")
        if self.began < inf:
            cards.aside, cards.poses = others, dict.fromkeys(others, Pose(alpha=FAINT))
            pose = pose if canvas.passed(self.began + YAWN) else Pose("-cheer")
        elif view.verdict and not view.verdict.card:
            cards.aside, cards.right = others, sleeper
            cards.burst = sleeper if view.cheered else None
        elif cards.right and not cards.sent:
            pose = pose._replace(alpha=FAINT)
        if view.hands and view.hands.landed(sleeper) and not view.passed:
            pose = Pose("-squeak")
        if not cards.gone(sleeper):
            cards.poses[sleeper] = pose

    def draw(self, view: View, layer: Layer) -> None:
        canvas, cards = view.canvas, view.cards
        if layer is not Layer.CARDS or cards.tints.get(self.shown) != NIGHT:
            return
        if not (pose := cards.poses.get(self.shown)):
            return
        x, y = view.layout.cards[self.shown].center
        on = ease(canvas.progress(self.began, YAWN)) if self.began < inf else 1
        at = x + 6, y - 100 - pose.hop - 50 * (1 - on)
        canvas.art("sleeper/cap", at, CAP, alpha=min(pose.alpha, 3 * on))
        called = view.verdict and not view.verdict.card
        since = self.began + YAWN if self.began < inf else view.closed if called else -inf
        for i, (right, down, width) in enumerate(SNORES if pose.suffix == "-asleep" else ()):
            if canvas.passed(since + 0.3 * i):
                canvas.art("sleeper/snore", (x + right, y + down), width, alpha=pose.alpha)
        if self.began < inf:
            canvas.passed(self.began + DOZING)  # asks for a frame then

    def prefetch(self, view: View) -> None:
        canvas = view.canvas
        canvas.art("sleeper/cap", (0, 0), CAP)
        for *_, width in SNORES:
            canvas.art("sleeper/snore", (0, 0), width)
        for colour in self.twist.sleepers:
            canvas.art(f"hamster/{colour}-asleep", (0, 0), HAMSTER)
            for rim in SAND, PAINT[colour]:
                canvas.panel(view.layout.cards[colour], NIGHT, 24, rim)


LOOK = SleeperLook
