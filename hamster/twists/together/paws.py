"""How long the cat leaves each player on the journey."""

from collections.abc import Sequence

from common.api import Family, Player, age_of
from hamster.record import ToniMatch, verdicts

FIRST_MS = {"little": 4500, "child": 3000, "big": 3000, "grown": 1500, "": 3000}
KEPT, RANK = 20, 16
TOO_LATE = 1.25
"""In paws."""
KEY = "hamster.journey"


def paw_for(family: Family, player: Player) -> int:
    return max(1, round(sorted(_times(family, player))[RANK - 1]))


def learn(family: Family, contest: ToniMatch, paws: Sequence[int]) -> None:
    for number, verdict in enumerate(verdicts(contest)):
        seat = (contest.setup.first + number) % len(paws)
        player, slaps = contest.players[seat], verdict.roll.slaps
        if slaps or verdict.card:  # keeping still for the sleeper tells nothing of speed
            ms = slaps[0].ms if slaps else round(TOO_LATE * paws[seat])
            family.of(player).paces[KEY] = [*_times(family, player)[1:], min(ms, 10**6)]


def _times(family: Family, player: Player) -> list[float]:
    times = family.of(player).paces.get(KEY, [])
    return times if len(times) == KEPT else [FIRST_MS[age_of(player)]] * KEPT
