"""What each player did well, worked out from the record."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from common.api import Art, Feat, Performance, Player, Praise, Talent, Words, art
from jakkiebak.fair_play import HANDICAP
from jakkiebak.record import JakkiebakMatch
from jakkiebak.rules import PICTURES, Flip, Hop

TELLING = 5
"""Fewer flips than this say nothing about memory."""
HEAPS = (
    ((50, 50, 90),),
    ((31, 34, 60), (69, 68, 60)),
    ((50, 27, 52), (26, 73, 52), (74, 73, 52)),
)
"""The centres and widths of one, two and three pictures in a square of 100."""


@dataclass
class Feats:
    flips: int = 0
    found: list[int] = field(default_factory=list)
    """The pictures, in order."""
    remembered: list[int] = field(default_factory=list)
    """Those of them that had been turned before."""
    best_run: list[int] = field(default_factory=list)
    jumped: list[int] = field(default_factory=list)
    """The seats."""

    @property
    def longest_run(self) -> int:
        return len(self.best_run)


def feats(race: JakkiebakMatch) -> list[Feats]:
    seats = [Feats() for _ in race.players]
    seen: set[int] = set()
    run: list[int] = []
    for state, events in race.history():
        for event in events:
            if isinstance(event, Flip):
                mine = seats[event.player]
                mine.flips += 1
                if event.right:
                    mine.found.append(event.picture)
                    mine.remembered += [event.picture] * (event.picture in seen)
                    run = [*run, event.picture]
                    mine.best_run = max(mine.best_run, run, key=len)
                run = run if state.run else []
                seen.add(event.picture)
            elif isinstance(event, Hop):
                seats[event.player].jumped += event.jumped
    return seats


def praise(race: JakkiebakMatch, say: Words) -> list[Praise]:
    return [list(_praise(race, mine, say)) for mine in feats(race)]


def _praise(race: JakkiebakMatch, mine: Feats, say: Words) -> Iterator[Feat]:
    if mine.jumped:
        bird = art.chicken(race.players[mine.jumped[-1]].chicken, (), "startled")
        leap = art.collage(100, 100, (bird, 46, 64, 70), ("results/leap", 50, 50, 100))
        yield Feat(leap, say.count("praise.jumps", len(mine.jumped)), "praise.jump")
    if mine.longest_run > 2:
        words = say("praise.run", n=mine.longest_run)
        yield Feat(_heap(mine.best_run), words, "praise.steps")
    if len(mine.remembered) > max(1, mine.flips / 4):  # a guesser finds some too
        yield Feat(_heap(mine.remembered[-2:]), say("praise.memory"), "praise.brain")
    if mine.found:
        words = say.count("praise.found", len(mine.found))
        yield Feat(_heap(mine.found), words, "praise.found")


def _heap(found: list[int]) -> Art:
    """Return the last three of these pictures, close together."""
    layout = HEAPS[min(len(found), len(HEAPS)) - 1]
    pictures = (f"picture/{PICTURES[number]}" for number in reversed(found))
    pieces = ((picture, *place) for picture, place in zip(pictures, layout, strict=False))
    return art.collage(100, 100, *pieces)


def showings(race: JakkiebakMatch) -> list[Performance]:
    """The longest run, and memory as fair play measures it, which allows for help and track."""
    tiles = len(race.setup.coop)
    seats = zip(feats(race), HANDICAP.weigh(race), strict=True)
    return [
        Performance(
            mine.longest_run or None,
            max(0, min(tiles, HANDICAP.estimate(Player(), weights)))
            if mine.flips >= TELLING
            else None,
        )
        for mine, weights in seats
    ]


TALENT = Talent("steps", "brain", showings, max, lambda run, say: f"{run:.0f}", "jakkiebak.unit")
