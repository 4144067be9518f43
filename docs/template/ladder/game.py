"""The game's set-up and its table."""

from dataclasses import replace
from random import Random

from common.api import (
    Canvas,
    Game,
    Match,
    Purpose,
    SetupScreen,
    Table,
    around,
    button,
    face,
    player_card,
    row,
)

from .record import RULES, TOGETHER, Climb
from .rules import Setup, State


class LadderSetup(SetupScreen[Setup, State, int, int]):
    game_name = RULES.name
    roles = (("youngest", "icon/baby"),)

    def deal(self, chance: Random) -> Climb:
        return Match(self.game.rules, tuple(self.players), Setup(self.choices["youngest"]))


class Ladder(Table[Setup, State, int, int]):
    thrown = 0.0

    @property
    def ready(self) -> bool:
        return not self.match.over and self.now >= self.thrown + 0.4 * self.pace

    def perform(self, action: int) -> None:
        self.commit(action)
        self.thrown = self.now
        self.sound("dice")

    def throw(self) -> None:
        if self.ready:
            self.perform(self.app.chance.randint(1, 3))

    def advance(self, seconds: float) -> bool:
        """Returns whether there is something new to draw."""
        changed, player = (
            super().advance(seconds),
            self.match.players[self.match.state.turns.current],
        )
        if self.purpose is Purpose.PLAY and player.computer and self.ready:
            self.throw()
            return True
        return changed

    def draw_table(self, canvas: Canvas) -> None:
        (x, y), state, players = canvas.box.center, self.match.state, self.match.players
        hop = 30 * canvas.bounce(self.thrown, 0.4)
        button(canvas, "dice", around((x, y - 80 - hop), 180), "dice", self.throw)
        for seat, box in enumerate(row((x, y + 180), len(players), 280, 130, 12)):
            name, rungs = players[seat].called(self.say), ["token"] * state.piles.scores[seat]
            rim = "#ffd45e" if seat == state.turns.current else None
            player_card(canvas, box, name, face(players[seat]), rungs, rim=rim)


_PRINTED = Game(RULES, "place/meadow", LadderSetup, Ladder)
GAME = replace(_PRINTED, ways=(replace(_PRINTED, rules=TOGETHER),))
