"""Who sits at the table."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from common.fields import Field
from common.language import Words

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
SEATS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
"""How many may play a game that does not say otherwise."""
CHICKENS = ("red", "yellow", "green", "blue")
DUCKS = ("purple", "white")
PIECES = (*CHICKENS, *DUCKS)
"""The ducks come to the table with the fifth and the sixth player."""
ALL_SEATS = range(FEWEST_PLAYERS, len(PIECES) + 1)
ANY_SEATS = range(1, len(PIECES) + 1)
"""For a way to play in which one can be alone."""
FACES = (
    *("rabbit", "lion", "elephant", "panda", "monkey", "dog", "mouse", "giraffe"),
    *("cow", "koala", "penguin", "zebra", "hedgehog", "deer", "tiger", "sheep"),
)
HATS = (
    *("pirate", "wizard", "cowboy", "chef", "party", "fire"),
    *("viking", "top", "straw", "bobble", "cap", "flowers"),
)
OWN_KEYS = 4
LONGEST_NAME = 16
POINTER = "pointer"
PADS = tuple(f"pad{number}" for number in range(8))
DEVICES = (POINTER, *PADS)
LEVELS = ("chick", "duck", "owl", "fox")
AGES = ("little", "child", "big", "grown")
"""Up to 5 years, 6 or 7, 8 to 12, and older."""
MOST_NUDGE = 4


@dataclass(frozen=True)
class Player:
    name: str = ""
    chicken: str = ""
    id: str = ""
    """Ties a person to their games, whatever their name becomes."""
    keys: tuple[int, ...] = ()
    """Their own four keys, as SDL scancodes; none for those of their seat."""
    device: str = ""
    """One of DEVICES; none for the keyboard."""
    computer: str = ""
    """One of LEVELS; none for a person."""
    age: str = ""
    """One of AGES, if the family said."""
    face: str = ""
    """One of FACES. A computer player has its own."""
    hat: str = ""
    """One of HATS."""

    def called(self, say: Words) -> str:
        """The name to show: a player without one goes by their animal's, or their chicken's."""
        own = f"face.{self.face}" if self.face else f"chicken.{self.chicken}"
        usual = f"computer.{self.computer}" if self.computer else own
        name = printable(self.name).strip()[:LONGEST_NAME]
        return name if name and say.legible(name) else say(usual)


Spoken = str | Player
"""The name of a line in `assets/voice`, or a player to call."""


def first_person(players: Sequence[Player]) -> int:
    """The first seat that is not a computer's, or seat 0 if they all are."""
    return next((seat for seat, player in enumerate(players) if not player.computer), 0)


def printable(text: str) -> str:
    """The text with its accents composed, and without what a font cannot draw on one line."""
    kept = ""
    for c in unicodedata.normalize("NFC", text):
        if c.isspace():
            kept += " "
        # Persian and Indic spelling and many emoji need the two joiners, after a letter.
        elif c.isprintable() or (c in "\u200c\u200d" and kept[-1:].strip(" \u200c\u200d")):
            kept += c
    return kept


def read_player(field: Field) -> Player:
    def choice(key: str, options: Sequence[str]) -> str:
        return field.optional(key, lambda value: value.among(options), "")

    return Player(
        name=field["name"].text(),
        chicken=choice("chicken", PIECES),
        id=field.optional("id", Field.text, ""),
        keys=field.optional("keys", read_keys, ()),
        device=choice("device", DEVICES),
        computer=choice("computer", LEVELS),
        age=choice("age", AGES),
        face=choice("face", FACES),
        hat=choice("hat", HATS),
    )


def read_keys(keys: Field) -> tuple[int, ...]:
    return tuple(key.whole(0, 511) for key in keys.each(0, OWN_KEYS))


def write_player(player: Player) -> dict[str, object]:
    return {"name": player.name} | {key: value for key, value in vars(player).items() if value}


def read_players(field: Field, seats: range = SEATS) -> tuple[Player, ...]:
    return with_own_chickens([read_player(p) for p in field.each(seats[0], seats[-1])])


def with_own_chickens(players: Sequence[Player]) -> tuple[Player, ...]:
    """Give a free chicken to each player who has none, or one that an earlier seat has."""
    free = iter(free_chickens(players, len(players)))
    seated: list[Player] = []
    for player in players:
        owns = player.chicken in free_chickens(seated, len(players))
        seated.append(player if owns else replace(player, chicken=next(free)))
    return tuple(seated)


def free_chickens(players: Iterable[Player], seats: int = 0) -> list[str]:
    taken = {player.chicken for player in players}
    return [colour for colour in PIECES[: max(seats, len(CHICKENS))] if colour not in taken]


def with_own_faces(players: Sequence[Player], others: Sequence[Player] = ()) -> tuple[Player, ...]:
    """Give a face to each person who has none, or an earlier one's, while there are any left."""
    dressed: list[Player] = []
    for player in players:
        taken = {earlier.face for earlier in dressed}
        if not player.computer and (not player.face or player.face in taken):
            face = free_faces([*dressed, *players, *others])[0]
            player = player if player.face and face in taken else replace(player, face=face)
        dressed.append(player)
    return tuple(dressed)


def free_faces(players: Sequence[Player]) -> list[str]:
    """Those that nobody has or, in a very large family, that fewest have."""
    uses = Counter(player.face for player in players)
    fewest = min(uses[face] for face in FACES)
    return [face for face in FACES if uses[face] == fewest]
