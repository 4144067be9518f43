"""'Show me': one plain roll, then a pair swaps, and everyone who is new has a go at that."""

from collections.abc import Sequence
from dataclasses import replace

from common.match import Match
from common.players import Player
from hamster.record import SWAPS, Contest
from hamster.rules import TOKENS
from hamster.swaps import EVERY, SwapSetup
from hamster.table.lesson import SCRIPT, BurrowLesson, Go
from hamster.with_swaps.scene import SwapBurrow

PAIR = "red", "green"


class SwapLesson(SwapBurrow, BurrowLesson):
    def lay(self, players: tuple[Player, ...], first: int) -> Contest:
        """One token short of the only swap."""
        match: Contest = Match(SWAPS, players, SwapSetup(first, 1, penalty=False, pairs=(PAIR,)))
        match.state = replace(match.state, stock=TOKENS - EVERY + 1)
        return match

    def script(self, learners: Sequence[int]) -> list[Go]:
        """Neighbours are asked for opposite ends of the string, so that copying is no use."""
        goes = [Go(learners[0], SCRIPT["pair"], "hamster.lesson.pair")]
        for i, seat in enumerate(learners):
            goes.append(Go(seat, (PAIR[i % 2], "yellow", PAIR[i % 2]), "hamster.swaps.lesson"))
        return goes
