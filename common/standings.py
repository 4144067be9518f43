"""Closing fair play's loop: results and margins correct each estimate (docs/fair-play.md).

After a game, each player's skill moves by how much better they did than the skills and the help
foretold. Whatever the model gets wrong about a child is thus made up for, a small step at a time.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, pow, sqrt
from typing import Any, NamedTuple

from common.players import Player

SETTLED = 4
"""From this much experience on, a game far out of line is not believed at once."""
DISBELIEVED = 3
"""So many such games in a row are passed over. One more, and the player has really changed."""
LEAST_GAIN = 0.24
MOMENTUM = 0.12
"""The share of each correction that is expected again, so that help keeps up as a child grows."""
DOUBT = 1.8
GROWN_DOUBT = 1.35
"""The games of two grown-ups are short, and so tell less."""
WOBBLY = 1.2
FORM_OVER = 9
PROVEN = 5
"""A young child is rated below a grown-up until the child has played this many games."""


class Standing(NamedTuple):
    skill: float
    experience: float = 0
    """Games that did not move the skill by a whole step. The more, the smaller the next step."""
    odd: int = 0
    """Games in a row that were far out of line: above zero if better, and below if worse."""
    games: int = 0
    trend: float = 0
    form: float = 0
    """The mean of what each game suggested. It is steadier than the skill, and tells equals."""
    wobble: float = 0
    """How far a game usually is from that form: more for someone who has off days."""


class Showing(NamedTuple):
    """One seat's game, beside what was foretold."""

    margin: float
    """How much more skill than supposed would explain it, with the others as they are."""
    odds: float
    """The seat's chance of winning."""


@dataclass(frozen=True)
class Feedback:
    compare: Callable[[Any, Sequence[float]], list[Showing] | None]
    """Takes a finished match and its players' skills. None if that game tells nothing."""
    luck: float
    """The spread of one game's margin between equals."""
    step: float
    """The most that one game moves a skill."""
    levels: Mapping[str, float]
    """The skill of each computer friend. Those never move."""
    bounds: tuple[float, float]
    out_of_line: float = 2.6
    """A margin of this many times `luck` is far out of line."""
    crowding: float = 0.5
    """Luck grows with the number of rivals, to this power."""

    def correct(
        self, standings: Sequence[Standing], match: Any, measured: Sequence[float]
    ) -> list[Standing]:
        """`measured` is each skill as this game alone suggests it. That sets the table's level."""
        showings = self.compare(match, [standing.skill for standing in standings])
        if showings is None:
            return list(standings)
        people = [seat for seat, player in enumerate(match.players) if not player.computer]
        anchored = len(people) < len(standings)
        errors = [measured[seat] - standings[seat].skill for seat in people]
        level = 0 if anchored else sum(errors) / len(errors)
        winners = match.state.winners
        return [
            self._moved(
                standing,
                showing,
                (seat in winners) / max(1, len(winners)),
                level,
                len(standings),
                measured[seat],
            )
            for seat, (standing, showing) in enumerate(zip(standings, showings, strict=True))
        ]

    def _moved(
        self, old: Standing, showing: Showing, won: float, level: float, seats: int, measured: float
    ) -> Standing:
        skill, experience, odd, games, trend, form, wobble = old
        side = (showing.margin > 0) - (showing.margin < 0)
        far = experience >= SETTLED and abs(showing.margin) > self.out_of_line * self._luck(seats)
        odd = (odd + side if odd * side > 0 else side) if far else 0
        if 0 < abs(odd) <= DISBELIEVED:
            return old._replace(odd=odd, games=games + 1)
        if odd:
            experience, odd, trend = 1, 0, 0
        # Margins tell most in the first games. In the long run only winning counts.
        trust = max(0.08, 0.85 / (1 + (experience / 5) ** 2))
        result = (won - showing.odds) * 1.25 * seats * self.luck
        wanted = _gain(experience) * (trust * (showing.margin + level / 2) + (1 - trust) * result)
        most = self.step * max(0.4, 1 / sqrt(1 + experience / 2))
        told = (1 if abs(wanted) < most else 0.25) / (seats - 1)  # a full table tells less of each
        low, high = self.bounds
        suggested = (skill + showing.margin + measured) / 2
        if games:
            wobble += (abs(suggested - form) - wobble) / min(games, FORM_OVER)
        form += (suggested - form) / min(games + 1, FORM_OVER)
        if experience >= SETTLED:
            trend = max(-most, min(most, trend + MOMENTUM * max(-most, min(most, wanted))))
        moved = skill + max(-most, min(most, wanted + trend))
        skill = max(low, min(high, moved))
        trend *= skill == moved
        return Standing(
            round(skill, 3),
            round(experience + told, 2),
            odd,
            games + 1,
            round(trend, 4),
            round(form, 3),
            round(wobble, 3),
        )

    def to_even_out(self, players: Sequence[Player], standings: Sequence[Standing]) -> list[float]:
        """Luck alone gives nobody help, and a little one is not left without it too soon."""
        skills = [standing.skill for standing in standings]
        people = [seat for seat, player in enumerate(players) if not player.computer]
        if people:
            age = players[max(people, key=skills.__getitem__)].age
            peers = {seat: skills[seat] for seat in people if players[seat].age == age}
            doubt = sum(self._doubt(standings[seat], len(peers)) for seat in peers) / len(peers)
            doubt *= GROWN_DOUBT if age == "grown" else 1
            forms = [
                standings[seat].form if standings[seat].games else peers[seat] for seat in peers
            ]
            if max(forms) - min(forms) <= doubt:
                shared = sum(peers.values()) / len(peers)
                skills = [shared if seat in peers else skill for seat, skill in enumerate(skills)]
        grown = [skills[seat] for seat in people if players[seat].age == "grown"]
        for seat in people:
            if grown and players[seat].age == "little" and standings[seat].games < PROVEN:
                skills[seat] = min(skills[seat], max(grown) - self.step)
        return skills

    def friend_for(self, standing: Standing) -> str:
        return min(self.levels, key=lambda level: abs(self.levels[level] - standing.skill))

    def _luck(self, seats: int) -> float:
        return self.luck * pow(seats - 1, self.crowding)

    def _doubt(self, standing: Standing, peers: int) -> float:
        """How far luck can part the best and the worst of so many equals."""
        games = min(max(1, standing.games), 2 * FORM_OVER - 1)
        luck = self._luck(max(2, peers))
        return DOUBT * 2 * max(luck, WOBBLY * standing.wobble) / sqrt(games)


def shares(strengths: Sequence[float], edge: float) -> list[float]:
    """Each one's chance of coming first, where `edge` is the log-odds for a unit of strength."""
    weights = [exp(edge * (strength - max(strengths))) for strength in strengths]
    return [weight / sum(weights) for weight in weights]


def _gain(experience: float) -> float:
    return max(LEAST_GAIN, 1 / (1 + experience / 2))
