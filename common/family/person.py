"""All that is one person's. It is saved, merged, joined and removed with them.

To add a kind of progress, declare a field here.
"""

from dataclasses import dataclass

from common.family.facts import each, earned, fact, most
from common.family.garden import Garden
from common.fields import Field
from common.journey import MOST_STARS
from common.players import AGES, DEVICES, FACES, HATS, MOST_NUDGE, PIECES, Player, read_keys
from common.standings import Standing, read_standing

GUEST, MEMBER = "guest", "member"
LOOKS = ("name", "face", "hat", "age", "chicken", "keys", "device")
"""The fields that a `Player` has too."""


def read_figures(figures: Field) -> list[float]:
    return [figure.number(-1e6, 1e6) for figure in figures.each()]


@dataclass
class Person(Garden):
    role: str = fact("", lambda role: role.among((GUEST, MEMBER)), most(MEMBER.__eq__))
    """A guest is someone who has only come for a game, and got an egg. Without a role, a person
    is remembered only while they keep their seat."""
    joined: int = fact(0, Field.count, most(lambda place: -place))
    """Their place in the family's list."""
    name: str = fact("", Field.text)
    face: str = fact("", lambda face: face.among(FACES))
    hat: str = fact("", lambda hat: hat.among(HATS))
    age: str = fact("", lambda age: age.among(AGES))
    chicken: str = fact("", lambda chicken: chicken.among(PIECES))
    keys: tuple[int, ...] = fact((), read_keys)
    device: str = fact("", lambda device: device.among(DEVICES))
    switch: bool = fact(False, Field.flag)
    """Whether they play with a switch."""
    cups: set[str] = earned()
    """Each `game:friend` that they have beaten without help."""
    standings: dict[str, Standing] = each(read_standing, most(lambda standing: standing["games"]))
    """By game: what fair play has learnt."""
    nudges: dict[str, int] = each(lambda nudge: nudge.whole(-MOST_NUDGE, MOST_NUDGE))
    """By game: a parent's clicks for more help than fair play would give, or less."""
    paces: dict[str, list[float]] = each(read_figures)
    """By game: what playing together has learnt."""
    stars: dict[str, int] = each(lambda stars: stars.whole(1, MOST_STARS), most(int))
    """By stage of the journey: their best result."""
    losses: dict[str, int] = each(Field.count, most(int))
    """By stage."""
    met: set[str] = earned()
    """The twists that they have played."""

    def as_player(self, id_: str) -> Player:
        return Player(id=id_, **{name: getattr(self, name) for name in LOOKS})

    def look_like(self, player: Player) -> None:
        vars(self).update({name: getattr(player, name) for name in LOOKS})
