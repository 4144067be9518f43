"""One roll at the table: a timed question that several seats answer."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from common.api import Question
from hamster.judge import LAST_CALL, Hand, Judge, own_time
from hamster.rules import COLOURS, Roll, Setup, State, Verdict, right_card
from hamster.scanning import Scanning

DICE_PASS = 1.5
"""Seconds after the verdict at which the dice go on. Until then a late slap rolls nothing."""
LONGEST_WAIT = 4.0
"""Seconds for which a replay shows anybody thinking."""


class SwitchPress(NamedTuple):
    steps: bool


class Round(Question):
    """An answer is a card, the press of a switch, or a recorded hand."""

    def __init__(self, setup: Setup, before: State, roll: Roll, now: float) -> None:
        self.judge = Judge(roll.dice, setup, before.turns, right_card(setup, before, roll))
        super().__init__(self.judge.slappers, COLOURS)
        self.before, self.roll, self.thrown = before, roll, now
        self.read_at = now
        """Every press up to this moment has been heard."""
        self.settled = False
        """Whether the dice show their faces. The judge opens once they have reached the screen."""
        self.hidden = self.stopped = False
        self.recorded: list[Hand] | None = None
        """In a replay: the hands of `roll`, which is not judged again."""
        self.scanning: Scanning | None = None
        self.explained = inf
        """When the dice begin to send their hamsters away, if that is before the verdict."""
        self.verdict: Verdict | None = None
        self.closed = inf

    def take(self, seat: int, option: str | SwitchPress | Hand, now: float) -> None:
        if isinstance(option, str):
            self.judge.press(seat, option, now, since=self.read_at)
        elif isinstance(option, Hand):
            self.judge.add(option)
        elif self.scanning:
            self.scanning.press(seat, now, option.steps)

    def is_closed(self, now: float) -> bool:
        waits = self.scanning is not None and self.scanning.holds
        due = now >= self.judge.closes and not waits
        return due or self.stopped or self.read_at >= self.judge.deadline

    def stop(self, now: float) -> None:
        """Play is interrupted. The roll closes if a right hand has landed, or if it was due to."""
        self.read_at = now
        found = not self.held and any(h.card == self.answer for h in self.judge.landed(now))
        self.judge.closes_by = min(self.judge.closes_by, now if found else inf)
        self.stopped = not self.is_closed(now)

    def played(self, now: float) -> Roll:
        slaps = self.judge.roll(now).slaps
        return replace(self.roll, slaps=slaps) if self.recorded is None else self.roll

    def replay(self, opened: float) -> None:
        """Time the hands of `roll` as they landed, but with a long think cut short."""
        judge, self.recorded, delay, took = self.judge, [], 0.0, 0.0
        judge.open(opened)
        for slap in self.roll.slaps:
            delay += min(LONGEST_WAIT, max(1e-6, slap.ms / 1000 - took))
            took, lands = slap.ms / 1000, judge.opened + delay
            flight = min(took - own_time(took, judge.setup.slowness_of(slap.player)), delay)
            self.recorded.append(Hand(slap.player, slap.card, lands - flight, lands))
        if judge.lasts < inf:
            return
        if judge.limit < inf:
            judge.limit = max(took, judge.limit) * min(1, LONGEST_WAIT / (took or judge.limit))
        else:
            judge.closes_by = judge.opened + delay + LAST_CALL + 0.1

    @property
    def held(self) -> bool:
        """Whether the hands are out of sight: by a twist, or until a switch player has chosen."""
        return self.hidden or (self.scanning is not None and self.scanning.holds)

    @property
    def answer(self) -> str:
        """The card to slap. All that the table shows or hints of it comes from here."""
        return self.judge.card

    @property
    def right(self) -> str | None:
        """The card to slap, once it may be shown."""
        return self.answer if self.verdict else None
