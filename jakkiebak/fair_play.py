"""The lantern, which narrows a helped player's choice to a few lit tiles.

Skill is the number of tiles that a player can keep in mind. The model: with skill s among n
tiles, a share s / n of the coop is known, and a player who does not recall the right tile picks
among the lit ones that they cannot rule out. Equal chances of a right flip make a fair game.
Skill is measured with the same model that sets the help, so the model's errors largely cancel.

Help is the number of tiles left dark; a fraction is a mix of the two nearest whole numbers. Past
two lit tiles, it is how often the wrong one is the tile seen last, which helps only a child who
pays attention. Past that, once results have shown the need, the right tile is at times alone.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, pairwise
from math import exp, inf, log
from random import Random

from common.api import Handicap, Player, shares
from jakkiebak.record import JakkiebakMatch, flips_of
from jakkiebak.rules import TRACKS, sought, tile_of, tracks_for

FEWEST_LIT = 2
SCALE = tuple(third / 3 for third in range(-12, 40))
SUREST = 0.97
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
NEGLIGIBLE = 0.005
"""A gap in the chance of a right flip that is not worth lighting the lantern for."""
OPENING = 2
"""The turns that everyone should get."""
OPENING_RUN = {2: inf, 3: 3, 4: 2, 5: 1, 6: 1}
"""By number of players: the right tiles of an opening turn that get the full help."""
FIRST_TRY = 0.55
"""With droppings a miss costs more, so whoever is helped counts as this many tiles weaker."""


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


def _chance(skill: float, help_: float, tiles: int, seats: int) -> float:
    """Return the chance of a right flip."""
    ladder = _ladder(_known(skill, tiles), tiles, seats)
    return 1 / (1 + exp(-_log_odds(_on(ladder + _gifts(ladder), help_)) - _beyond(skill)))


def _chances(race: JakkiebakMatch, seat: int, skills: Sequence[float]) -> list[float]:
    help_ = race.setup.help[seat] if race.setup.help else 0
    return [_chance(skill, help_, len(race.setup.coop), len(race.players)) for skill in skills]


def weigh(race: JakkiebakMatch) -> list[list[float]]:
    """Return each seat's evidence. Flips count once half of the tiles have been seen."""
    seen: set[int] = set()
    found: list[list[bool]] = [[] for _ in race.players]
    misses = 0
    for before, flip in flips_of(race):
        held_back = race.setup.lit_for(before.actions) and _held_back(race, before.run, misses)
        misses += not flip.right
        if 2 * len(seen) >= len(race.setup.coop) and not held_back:
            found[flip.player].append(flip.right)
        seen.add(flip.picture)
    return [
        [
            mine.count(True) * log(chance) + mine.count(False) * log(1 - chance)
            for chance in _chances(race, seat, SCALE)
        ]
        for seat, mine in enumerate(found)
    ]


def odds(race: JakkiebakMatch, skills: Sequence[float]) -> list[float]:
    seats = enumerate(in_way(race.rules.way, skills))
    return shares([_log_odds(_chances(race, seat, [s])[0]) for seat, s in seats], GAME_EDGE)


def in_way(way: str, skills: Sequence[float]) -> list[float]:
    """Return what these skills are worth in this way to play."""
    cost = FIRST_TRY if way == "droppings" else 0
    return [skill - cost * min(1, max(skills) - skill) for skill in skills]


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))


def _beyond(skill: float) -> float:
    """A skill below zero is that of a child who does worse than guessing among the lit tiles."""
    return A_TILE * min(0, skill)


HANDICAP = Handicap(
    SCALE,
    first_guess={
        "little": (2.5, 2.2),
        "child": (3.8, 2.2),
        "big": (5.7, 2.2),
        "grown": (7.8, 2.5),
        "": (6.5, 3),
    },
    levels={"chick": 3.2, "duck": 4.7, "owl": 6.2, "fox": 7.8},
    notch=0.7,
    luck=1.0,
    stake=0.65,
    weigh=weigh,
    odds=odds,
    helped=lambda race, seat: bool(race.setup.help and race.setup.help[seat]),
)


def help_for(
    skills: Sequence[float], tiles: int, players: Sequence[Player] = ()
) -> tuple[float, ...]:
    """For each person, the help that brings them level with the strongest.

    A computer friend counts for a little one only: for anyone else, beating it must mean something.
    """
    ladders = [_ladder(_known(skill, tiles), tiles, len(skills)) for skill in skills]
    unaided = [_log_odds(rungs[0]) + _beyond(s) for rungs, s in zip(ladders, skills, strict=True)]
    people = [own for own, player in zip(unaided, players, strict=False) if not player.computer]
    amounts = []
    for seat, (skill, ladder) in enumerate(zip(skills, ladders, strict=True)):
        rungs = ladder + _gifts(ladder) if players and skill < GUESSING else ladder
        goal = max(people if people and players[seat].age != "little" else unaided)
        amount = _climb(rungs, 1 / (1 + exp(_beyond(skill) - goal)))
        amounts.append(0 if players and players[seat].computer else amount)
    return tuple(amounts)


def _gifts(ladder: list[float]) -> list[float]:
    return [ladder[-1] + MOST_GIFTS * (1 - ladder[-1])]


def _on(ladder: list[float], amount: float) -> float:
    rung = min(int(amount), len(ladder) - 2)
    return ladder[rung] + (amount - rung) * (ladder[rung + 1] - ladder[rung])


@lru_cache(2048)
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
    if dark > tiles // 2 and race.state.run and _held_back(race, race.state.run, _misses(race)):
        dark = tiles // 2
    wrong = [tile for tile in sorted(open_) if tile != right]
    if dark > tiles - FEWEST_LIT:
        wrong = [tile for tile in turned[-3:] if tile in wrong][-1:] or wrong
    decoys = min(len(wrong), max(FEWEST_LIT, tiles - dark) - 1)
    lit = [right, *chance.sample(wrong, decoys)] if dark else []
    if dark == tiles and chance.random() < MOST_GIFTS:
        lit = [right]
    unlit = ((),) * (flips - len(setup.lit))
    race.amend(lit=(*setup.lit[:flips], *unlit, tuple(sorted(lit))))


def _misses(race: JakkiebakMatch) -> int:
    """Return how many turns have ended, counting no further than the opening."""
    missed = (flip for _, flip in flips_of(race) if not flip.right)
    return len(list(islice(missed, OPENING * len(race.players))))


def _held_back(race: JakkiebakMatch, run: int, misses: int) -> bool:
    """Whether half of the tiles stay lit, lest a run end the game before all have had turns."""
    seats = len(race.players)
    return run >= OPENING_RUN[seats] and misses < OPENING * seats - 1


def suggested_track(skill: float) -> int:
    """The longest track of which such a player can keep about half in mind."""
    return max((tiles for tiles in TRACKS if tiles <= 2 * skill + 1), default=TRACKS[0])


def track_for(skills: Sequence[float], way: str) -> int:
    """Return the track for a party: on a shorter one, the strongest wins before all have played.

    Every further bird shortens the gaps between them, and so do droppings.
    """
    crowding = 2 * (len(skills) - 2 + (way == "droppings"))
    wanted = suggested_track(max(skills)) + max(0, crowding)
    return min(TRACKS[-1], max(wanted, tracks_for(len(skills))[0]))
