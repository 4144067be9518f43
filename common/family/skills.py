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
    even = handicap.to_even_out(players, standings)
    nudges = (family.of(player).nudges.get(game, 0) for player in players)
    return [skill - handicap.notch * nudge for skill, nudge in zip(even, nudges, strict=True)]


def learn(family: Family, handicap: AnyHandicap, match: AnyMatch) -> None:
    """Take in a finished game, with or without fair play."""
    if match.ending and match.ending.teaches:
        game, players = match.rules.name, match.players
        before = [standing_of(family, game, handicap, player) for player in players]
        for player, standing in zip(players, handicap.after_game(match, before), strict=True):
            if not player.computer:
                family.of(player).standings[game] = standing


def learn_from_lesson(family: Family, handicap: AnyHandicap, lesson: AnyMatch) -> None:
    """Take in a lesson, for those of whom nothing is known yet: the others know its answers."""
    game = lesson.rules.name
    for player, evidence in zip(lesson.players, handicap.weigh(lesson), strict=True):
        if any(evidence) and not player.computer and game not in family.of(player).standings:
            first = handicap.first_standing(player)
            family.of(player).standings[game] = handicap.measured(player, first, evidence)
