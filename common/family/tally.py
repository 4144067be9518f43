"""Who has won how many, while the same party plays on. It is never stored."""

from collections import Counter

from common.match import AnyMatch
from common.players import Player


class Tally:
    def __init__(self) -> None:
        self._party: frozenset[str] = frozenset()
        self._wins: Counter[str] = Counter()

    def add(self, match: AnyMatch) -> None:
        if (party := frozenset(map(_who, match.players))) != self._party:
            self._party, self._wins = party, Counter()
        winners = match.ending.winners if match.ending else ()
        self._wins.update(_who(match.players[seat]) for seat in winners)

    def wins(self, player: Player) -> int:
        return self._wins[_who(player)]


def _who(player: Player) -> str:
    return player.computer or player.id or player.name or player.chicken
