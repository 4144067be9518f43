"""What each player did well, worked out from the record."""

from dataclasses import dataclass

from common.api import Performance, Player, Praise, Talent, Words
from jakkiebak.fair_play import HANDICAP
from jakkiebak.record import JakkiebakMatch
from jakkiebak.rules import Flip, Hop

TELLING = 5
"""Fewer flips than this say nothing about memory."""


@dataclass
class Feats:
    flips: int = 0
    found: int = 0
    longest_run: int = 0
    jumps: int = 0


def feats(race: JakkiebakMatch) -> list[Feats]:
    seats = [Feats() for _ in race.players]
    for state, events in race.history():
        for event in events:
            if isinstance(event, Flip):
                mine = seats[event.player]
                mine.flips += 1
                mine.found += event.right
                mine.longest_run = max(mine.longest_run, state.run)
            elif isinstance(event, Hop):
                seats[event.player].jumps += len(event.jumped)
    return seats


def praise(race: JakkiebakMatch, say: Words) -> list[Praise]:
    return [_praise(mine, say) for mine in feats(race)]


def _praise(mine: Feats, say: Words) -> Praise:
    if mine.jumps:
        return [("jump", say.count("praise.jumps", mine.jumps))]
    if mine.longest_run > 1:
        return [("steps", say("praise.run", n=mine.longest_run))]
    if mine.found:
        return [("brain", say.count("praise.found", mine.found))]
    return [("heart", say("praise.tried" if mine.flips else "praise.company"))]


def showings(race: JakkiebakMatch) -> list[Performance]:
    """The longest run, and memory as fair play measures it, which allows for help and track."""
    tiles = len(race.setup.coop)
    seats = zip(feats(race), HANDICAP.weigh(race), strict=True)
    return [
        Performance(
            mine.longest_run or None,
            min(tiles, HANDICAP.estimate(Player(), weights)) if mine.flips >= TELLING else None,
        )
        for mine, weights in seats
    ]


TALENT = Talent("steps", "brain", showings, max, lambda run, say: f"{run:.0f}", "jakkiebak.unit")
