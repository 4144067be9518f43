"""What fair play knows of each player, and the skills that it evens out."""

from collections.abc import Sequence
from typing import Any

from common.fair_play import Handicap
from common.family.family import Family
from common.match import AnyMatch
from common.players import Player
from common.standings import Standing

AnyHandicap = Handicap[Any, Any, Any, Any]


def standing_of(family: Family, game: str, handicap: AnyHandicap, player: Player) -> Standing:
    return family.of(player).standings.get(game) or handicap.first_standing(player)


def games_played(family: Family, game: str, player: Player) -> int:
    standing = family.of(player).standings.get(game)
    return standing.games if standing else 0


def to_even_out(
    family: Family, game: str, handicap: AnyHandicap, players: Sequence[Player]
) -> list[float]:
    """Return each player's skill, after a parent's adjustment."""
    standings = [standing_of(family, game, handicap, player) for player in players]
    even = handicap.feedback.to_even_out(players, standings)
    nudges = (family.of(player).nudges.get(game, 0) for player in players)
    return [skill - handicap.notch * nudge for skill, nudge in zip(even, nudges, strict=True)]


def learn(family: Family, handicap: AnyHandicap, match: AnyMatch) -> None:
    """Take in a finished game, with or without fair play."""
    game, players = match.rules.name, match.players
    if (match.ending and not match.ending.teaches) or all(p.computer for p in players):
        return
    seats = zip(players, handicap.weigh(match), strict=True)
    measured = [handicap.estimate(player, weights) for player, weights in seats]
    before = [standing_of(family, game, handicap, player) for player in players]
    after = handicap.feedback.correct(before, match, measured)
    for player, standing in zip(players, after, strict=True):
        if not player.computer:
            family.of(player).standings[game] = standing
