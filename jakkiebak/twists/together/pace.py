"""The track and the wolf's stones for a party, so that most laps are close, and most are won."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from common.api import LEEWAY, Family, Player, age_of, digest, next_miss_rate, par_for
from jakkiebak.record import TWISTS, JakkiebakMatch
from jakkiebak.rules import Setup, YardTwist, deal
from jakkiebak.twists.together.rules import Together, taken

SCORES = {"little": 3, "child": 4.5, "big": 4.5, "grown": 8, "": 5.5}
FIRST_MISS_RATE = {6: 0.55, 8: 0.4, 10: 0.3}
"""By the pictures that a party starts from."""
PATIENT = "patient-wolf"
LAPS_KEPT, PARTIES_KEPT = 8, 60


class Form(NamedTuple):
    """How a party has done against the patient wolf."""

    miss_rate: float
    """The share of eggs at which he takes a stone."""
    laps: Sequence[float] = ()
    """The stones that each of its last laps took or, if it was lost, would have taken."""


def starting_pictures(players: Sequence[Player]) -> int:
    score = mean(SCORES[age_of(player)] for player in players)
    return 6 if score < 4 else 8 if score < 7 else 10


def has_open_tiles(players: Sequence[Player]) -> bool:
    return starting_pictures(players) == 6


def wolf_twists(players: Sequence[Player], stones: int, **stage: int) -> list[YardTwist]:
    """Return the twists with which this party plays against the wolf."""
    twists = [Together(stones, **stage), TWISTS[PATIENT]()]
    return [*twists, TWISTS["open-tiles"]()] if has_open_tiles(players) else twists


def highest_par(eggs: int) -> int:
    return 7 * eggs // 12


def reached(lap: JakkiebakMatch) -> int:
    """Return how many eggs were sought in a finished lap, counting any that were skipped."""
    return sum(lap.state.piles.scores) + lap.state.lost


def stones_for(eggs: int, form: Form) -> int:
    if len(form.laps) < LAPS_KEPT:
        return par_for(eggs, form.miss_rate, 1, highest_par(eggs)) + LEEWAY
    # With more stones than eggs he could never arrive.
    return min(round(sorted(form.laps)[4]) + 1, eggs)


def lay_lap(family: Family, players: Sequence[Player], first: int, chance: Random) -> Setup:
    setup = deal(chance, 1, first, starting_pictures(players))
    stones = stones_for(len(setup.track), form_of(family, players))
    return setup.with_twists(*wolf_twists(players, stones))


def form_of(family: Family, players: Sequence[Player]) -> Form:
    known = family.together.get(_key(family, players)) or [
        FIRST_MISS_RATE[starting_pictures(players)]
    ]
    return Form(known[0], [max(0, stones) for stones in known[1:]])


def learn(family: Family, lap: JakkiebakMatch) -> None:
    """Add this lap to the party's form, unless it had twists, or another wolf or track."""
    patient = lap.setup.twist(TWISTS[PATIENT])
    twisted = any(twist.optional for twist in lap.setup.twists)
    if twisted or not patient or len(lap.setup.coop) != starting_pictures(lap.players):
        return
    form, stones, eggs = form_of(family, lap.players), taken(lap.state), len(lap.setup.track)
    laps = [*form.laps, round(stones * eggs / reached(lap), 2)][-LAPS_KEPT:]
    key, forms = _key(family, lap.players), family.together
    forms.pop(key, None)  # the parties are kept in the order in which they last played
    forms[key] = [round(next_miss_rate(form.miss_rate, stones, reached(lap)), 4), *laps]
    for party in [party for party in forms if party.startswith("jakkiebak:")][:-PARTIES_KEPT]:
        del forms[party]


def _key(family: Family, players: Sequence[Player]) -> str:
    """On a longer track a party begins afresh."""
    who = sorted(family.party_names(players))
    return f"jakkiebak:{digest([starting_pictures(players), *who])}"
