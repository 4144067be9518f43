"""Each seat's pace: how it is shown, and the judge who holds the roller to it."""

from dataclasses import replace

from common.app.app import App
from common.turns import Turns
from hamster.cat import Hunt, patience_for
from hamster.judge import Hand, Judge
from hamster.rules import Dice, Setup

HARE, WALK = 1900, 3100
"""The milliseconds that the cat leaves a seat, below which it has that picture."""


def pace_icon(patience: int) -> str:
    return "hare" if patience < HARE else "walk" if patience < WALK else "snail"


def hand_over(app: App, hunt: Hunt, seat: int) -> None:
    """The newcomer gets their own pace. The others keep theirs."""
    patience = list(hunt.setup.patience)
    patience[seat] = patience_for(app.family, hunt.players)[seat]
    hunt.setup = replace(hunt.setup, patience=tuple(patience))


class CatJudge(Judge):
    def __init__(self, dice: Dice, setup: Setup, turns: Turns, seconds: float) -> None:
        super().__init__(dice, setup, turns)
        self.seconds = seconds

    @property
    def deadline(self) -> float:
        return self.opened + self.seconds

    def press(self, player: int, card: str, now: float, since: float | None = None) -> Hand | None:
        """A press that may have been made in time counts, however late it is read."""
        if (now if since is None else since) >= self.deadline:
            return None
        return super().press(player, card, min(now, self.deadline), since)
