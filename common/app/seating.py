"""Who sits where, before a game. These are the rules of it; `SetupScreen` draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from common.data import family
from common.data.settings import Settings
from common.players import Player, free_chickens


class Seating:
    def __init__(
        self, settings: Settings, seats: range, roles: Mapping[str, Sequence[str]]
    ) -> None:
        """`roles` are each game's: all games share the seats, so all must follow a change."""
        self.settings, self.seats, self._roles = settings, seats, roles
        self.players = list(settings.seats[: seats[-1]])
        while len(self.players) < seats[0]:
            self.add()
        self._old_hands = {member.id for member in settings.family}

    def add(self) -> None:
        self.players.append(Player(chicken=free_chickens(self.players)[0]))

    def remove(self, seat: int) -> None:
        del self.players[seat]
        for game, roles in self._roles.items():
            choices = self.settings.choices_in(game)
            for role in roles:
                if (holder := choices.get(role)) is not None:
                    choices[role] = 0 if holder == seat else holder - (holder > seat)

    def pick(self, seat: int, colour: str) -> None:
        """Whoever had that chicken gets this player's in exchange."""
        swap = {colour: self.players[seat].chicken, self.players[seat].chicken: colour}
        self.players[:] = [replace(p, chicken=swap.get(p.chicken, p.chicken)) for p in self.players]

    def rename(self, seat: int, name: str) -> bool:
        """A typed name brings a member to the seat, or makes a newcomer. False if it is taken."""
        player, member = self.players[seat], family.named(self.settings, name)
        others = self.players[:seat] + self.players[seat + 1 :]
        if name and any(other.name.casefold() == name.casefold() for other in others):
            return False
        if member and member.id != player.id and not player.computer:
            self.seat(seat, member)
        elif member is None and (player.id in self._old_hands or (player.name and not name)):
            self.seat(seat, Player(name, computer=player.computer))
        else:  # a guest gives their name, or a spelling is mended
            self.players[seat] = replace(player, name=name)
        return True

    def seat(self, seat: int, player: Player) -> None:
        """They bring their own chicken if it is free, and otherwise take this seat's."""
        free = player.chicken in free_chickens(self.players)
        self.players[seat] = player if free else replace(player, chicken=self.players[seat].chicken)

    def keep(self) -> None:
        family.seat(self.settings, self.players)
        self.players[:] = self.settings.seats
