"""The lantern, which narrows a helped player's choice to a few lit tiles.

Skill is the number of tiles that a player can keep in mind. The model: with skill s among n
tiles, a tile is forgotten along a smooth curve that leaves a share s / n of the coop known, and a
player who does not recall the right one picks among the lit tiles that they cannot rule out.
Equal chances of a right flip make a fair game.

Help is the number of tiles left dark; a fraction is a mix of the two nearest whole numbers. Past
two lit tiles, it is how often the wrong one is the tile seen last, which helps only a child who
pays attention. Past that, once results have shown the need, the right tile is at times alone.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import exp, log
from random import Random
from typing import NamedTuple

from common.api import Feedback, Handicap, Player, Showing, shares
from jakkiebak.record import JakkiebakMatch, flips_of
from jakkiebak.rules import TRACKS, sought, tile_of

FEWEST_LIT = 2
SCALE = tuple(half / 2 for half in range(27))
SUREST = 0.97
FORGETTING = 3
OLDEST = 40
JUST_SEEN = 0.9
"""Anyone knows the tile that was turned last about this well."""
STUCK = {2: 1.6, 3: 1.3, 4: 1.2, 5: 1.15, 6: 1.12}
"""With no help, a share k of the coop known is worth only k to this power, by number of players:
after a miss the tile stays unknown until somebody turns it. Set by simulation."""
A_TILE = 0.33
"""The log-odds of a right flip that one more tile in mind is worth."""
GAME_EDGE = 4.0
GUESSING = 1.0
MOST_GIFTS = 0.5
"""The greatest help, for a skill below GUESSING: so often, only the right tile is lit."""
NEGLIGIBLE = 0.02
"""A gap in the chance of a right flip that is not worth lighting the lantern for."""


class Choice(NamedTuple):
    """What a player faced."""

    age: int
    """Flips since the right tile was last seen, or 0 if it never was."""
    seen: int
    """With the next two: the wrong tiles that they could pick."""
    unseen: int
    just_seen: int


def chance_of_right(knows_right: float, knows_wrong: Sequence[float]) -> float:
    doubts = [1.0]  # the chance that 0, 1, 2… wrong tiles cannot be ruled out
    for known in knows_wrong:
        doubts = [
            a * known + b * (1 - known) for a, b in zip([*doubts, 0], [0, *doubts], strict=True)
        ]
    luck = sum(chance / (1 + count) for count, chance in enumerate(doubts))
    return knows_right + (1 - knows_right) * luck


def _known(skill: float, tiles: int) -> float:
    return max(0, min(SUREST, skill / tiles))


def _recalled(age: int, known: float, tiles: int) -> float:
    """A forgetting curve, whose half-life is such that this share of the coop is known."""
    half_life = -tiles * log(1 - known) + 0.01
    return SUREST / (1 + (age / half_life) ** FORGETTING) if age else 0


@lru_cache(1024)
def _luck(seen: int, unseen: int, just_seen: int, tiles: int) -> list[float]:
    knowns = (_known(skill, tiles) for skill in SCALE)
    wrongs = ([k] * seen + [0] * unseen + [max(k, JUST_SEEN)] * just_seen for k in knowns)
    return [chance_of_right(0, wrong) for wrong in wrongs]


@lru_cache(4096)
def _weights(choice: Choice, found: bool, tiles: int) -> list[float]:
    weights = []
    for skill, luck in zip(SCALE, _luck(*choice[1:], tiles), strict=True):
        recalled = _recalled(choice.age, _known(skill, tiles), tiles)
        right = recalled + (1 - recalled) * luck
        weights.append(log(max(1e-3, right if found else 1 - right)))
    return weights


def weigh(race: JakkiebakMatch) -> list[list[float]]:
    coop = race.setup.coop
    last_seen: dict[int, int] = {}
    flips: list[list[list[float]]] = [[[0.0] * len(SCALE)] for _ in race.players]
    for before, flip in flips_of(race):
        number, right = before.actions, before.coop.index(flip.sought)
        wrong = set(race.setup.lit_for(number) or range(len(coop))) - {right}
        seen = len(wrong & last_seen.keys())
        fresh = number > 0 and tile_of(race.actions[number - 1]) in wrong
        age = min(OLDEST, number - last_seen.get(right, number))
        choice = Choice(age, seen - fresh, len(wrong) - seen, fresh)
        flips[flip.player].append(_weights(choice, flip.right, len(coop)))
        last_seen[flip.tile] = number
    return [[sum(column) for column in zip(*mine, strict=True)] for mine in flips]


def compare(race: JakkiebakMatch, skills: Sequence[float]) -> list[Showing]:
    """Each one's share of right flips, beside what skill and help foretold."""
    seats, tiles = len(skills), len(race.setup.coop)
    flips = [flip for _, flip in flips_of(race)]
    foretold, gaps, weights = [], [], []
    for seat, skill in enumerate(skills):
        ladder = _ladder(_known(skill, tiles), tiles, seats)
        chance = _on(ladder + _gifts(ladder), race.setup.help[seat] if race.setup.help else 0)
        mine = [flip.right for flip in flips if flip.player == seat]
        foretold.append(_log_odds(chance) + _beyond(skill))
        gaps.append(_log_odds((sum(mine) + 2 * chance) / (len(mine) + 2)) - foretold[-1])
        weights.append(len(mine) / (len(mine) + 4))
    usual = sum(gap * weight for gap, weight in zip(gaps, weights, strict=True)) / sum(weights)
    return [
        Showing(weight / max(weights) * (gap - usual) / A_TILE, odds)
        for gap, weight, odds in zip(gaps, weights, shares(foretold, GAME_EDGE), strict=True)
    ]


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def _beyond(skill: float) -> float:
    """Results can put a child below knowing nothing: she makes less of her help than the model."""
    return A_TILE * min(0, skill)


HANDICAP = Handicap(
    SCALE,
    first_guess={
        "little": (2.5, 1.5),
        "child": (4.5, 2),
        "big": (6, 2),
        "grown": (8, 2.5),
        "": (6.5, 3),
    },
    notch=0.7,
    weigh=weigh,
    helped=lambda race, seat: bool(race.setup.help and race.setup.help[seat]),
    feedback=Feedback(
        compare,
        luck=0.75,
        step=0.9,
        levels={"chick": 3.2, "duck": 4.7, "owl": 6.2, "fox": 7.8},
        bounds=(-4, 11),
        out_of_line=4.2,
        crowding=0.35,
    ),
)


def help_for(
    skills: Sequence[float], tiles: int, players: Sequence[Player] = ()
) -> tuple[float, ...]:
    """For each person, the help that brings them level with the strongest.

    A computer friend counts for a little one only: for anyone else, beating it must mean something.
    """
    ladders = [_ladder(_known(skill, tiles), tiles, len(skills)) for skill in skills]
    odds = [_log_odds(rungs[0]) + _beyond(s) for rungs, s in zip(ladders, skills, strict=True)]
    people = [own for own, player in zip(odds, players, strict=False) if not player.computer]
    amounts = []
    for seat, (skill, ladder) in enumerate(zip(skills, ladders, strict=True)):
        rungs = ladder + _gifts(ladder) if players and skill < GUESSING else ladder
        goal = max(people if people and players[seat].age != "little" else odds)
        amount = _climb(rungs, 1 / (1 + exp(_beyond(skill) - goal)))
        amounts.append(0 if players and players[seat].computer else amount)
    return tuple(amounts)


def _gifts(ladder: list[float]) -> list[float]:
    return [ladder[-1] + MOST_GIFTS * (1 - ladder[-1])]


def _on(ladder: list[float], amount: float) -> float:
    rung = min(int(amount), len(ladder) - 2)
    return ladder[rung] + (amount - rung) * (ladder[rung + 1] - ladder[rung])


def _ladder(known: float, tiles: int, seats: int) -> list[float]:
    """The chance of a right flip at each whole amount of help."""
    rungs = []
    for wrong in range(tiles - 1, 0, -1):
        worth = known ** (1 + (STUCK[seats] - 1) * (wrong - 1) / (tiles - 2))
        rungs.append(chance_of_right(worth, [worth] * wrong))
    return [*rungs, chance_of_right(known, [max(known, JUST_SEEN * min(1, known * tiles / 2))])]


def _climb(ladder: list[float], goal: float) -> float:
    if goal - ladder[0] < NEGLIGIBLE:
        return 0
    for rung, (low, high) in enumerate(pairwise(ladder)):
        if goal <= high:
            return round(rung + (goal - low) / (high - low), 2)
    return len(ladder) - 1


def light(race: JakkiebakMatch, chance: Random) -> None:
    """Settle which tiles are lit for the next flip, and write that into the set-up."""
    setup, flips = race.setup, len(race.actions)
    open_ = {tile for option in race.options() if (tile := tile_of(option)) is not None}
    if not open_ or not (any(setup.help) or setup.lit):
        return
    turned = [tile for action in race.actions if (tile := tile_of(action)) is not None]
    right, settled = race.state.coop.index(sought(setup, race.state)), setup.lit_for(flips)
    amount, tiles = setup.help[race.state.turns.current] if setup.help else 0, len(setup.coop)
    # Once settled they stay, whoever takes the seat. Only an edited record can have wrong ones.
    if len(setup.lit) == flips + 1 and (not settled or right in settled):
        return
    dark = int(amount) + (chance.random() < amount % 1)
    # While nobody can know much, full help would be a head start.
    dark = min(dark, tiles - (tiles - len(set(turned))) // 2)
    wrong = [tile for tile in range(tiles) if tile != right]
    if dark > tiles - FEWEST_LIT:
        wrong = [tile for tile in turned[-3:] if tile != right][-1:] or wrong
    lit = [right, *chance.sample(wrong, max(FEWEST_LIT, tiles - dark) - 1)] if dark else []
    if dark == tiles and chance.random() < MOST_GIFTS:
        lit = [right]
    unlit = ((),) * (flips - len(setup.lit))
    race.amend(lit=(*setup.lit[:flips], *unlit, tuple(sorted(lit))))


def suggested_track(skill: float) -> int:
    """The longest track of which such a player can keep about half in mind."""
    return max((tiles for tiles in TRACKS if tiles <= 2 * skill + 1), default=TRACKS[0])
