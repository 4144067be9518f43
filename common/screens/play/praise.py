"""Which of the true things about each player the results tell."""

from collections import Counter

from common.app.game import Feat, Praise
from common.match import AnyMatch


def share_out(match: AnyMatch, praise: list[Praise]) -> dict[int, Feat]:
    """Pick at most one feat for each person: as varied as can be, and no kind for over half.

    Those who did not win choose first, and of them the children. A seat that changed hands gets
    none, as its feats are not one person's.
    """
    winners = match.ending.winners if match.ending else ()
    people = [seat for seat, player in enumerate(match.players) if not player.computer]
    given: dict[int, Feat] = {}
    grown = [player.age == "grown" for player in match.players]
    for seat in sorted(people, key=lambda seat: (seat in winners, grown[seat], len(praise[seat]))):
        told = Counter(feat.line for feat in given.values())
        free = [feat for feat in praise[seat] if told[feat.line] < max(1, len(people) // 2)]
        if free and not match.changed_hands(seat):
            given[seat] = min(free, key=lambda feat: told[feat.line])
    return given
