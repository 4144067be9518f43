"""Keys belong to a person: from game to game, and while others come and go."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from common.api import POINTER, AnyMatch, Player
from hamster.keys.controls import COMPUTER, SWITCH, Controls, seat_controls


def with_own_keys(
    players: Sequence[Player], pads: Collection[str], family: Sequence[Player]
) -> list[Player]:
    """The first keys that a member plays with become theirs. Later ones are only borrowed."""
    members = {member.id for member in family}
    return [
        replace(player, keys=mine.keys)
        if player.id in members and not (player.keys or mine.device)
        else player
        for player, mine in zip(players, seat_controls(players, pads, family), strict=True)
    ]


def holding(player: Player, mine: Controls) -> Player:
    """The player, as if they had chosen what they have."""
    if mine.device in (COMPUTER, SWITCH):
        return player
    return replace(player, keys=player.keys if mine.device else mine.keys, device=mine.device)


def controls_in(match: AnyMatch, pads: Collection[str]) -> list[Controls]:
    """Those who stay keep what they have. Whoever comes back gets theirs again, if it is free."""
    players = list(match.players_at(-1))
    controls = seat_controls(players, pads)
    gone: dict[str, Player] = {}
    for index, (_, seat, left) in enumerate(match.handovers):
        later = (each.left for each in match.handovers[index + 1 :] if each.seat == seat)
        newcomer = next(later, match.players[seat])
        players = list(map(holding, players, controls))
        if left.id:
            gone[left.id] = players[seat]
        others = controls[:seat] + controls[seat + 1 :]
        players[seat] = _beside(gone.get(newcomer.id, newcomer), others)
        controls = seat_controls(players, pads)
    return controls


def as_plugged(
    dealt: Sequence[Controls], players: Sequence[Player], pads: Collection[str]
) -> list[Controls]:
    """A gamepad that goes or comes changes the controls of its own player, and nobody else's."""
    there = ("", POINTER, COMPUTER, *pads)
    controls = [mine if mine.device in there else replace(mine, device="") for mine in dealt]
    for seat, player in enumerate(players):
        free = player.device in pads and all(mine.device != player.device for mine in controls)
        if free and controls[seat].device in ("", POINTER):
            controls[seat] = replace(controls[seat], device=player.device)
    return controls


def _beside(newcomer: Player, others: Sequence[Controls]) -> Player:
    """Without the wishes that would take something from somebody."""
    if any(key in mine.keys for mine in others if not mine.device for key in newcomer.keys):
        newcomer = replace(newcomer, keys=())
    if any(mine.device == newcomer.device for mine in others):
        newcomer = replace(newcomer, device="")
    return newcomer
