"""The illustrations of the rules page."""

from functools import cache

from common.api import Art, Player, art
from hamster.table.hands import paw_of
from hamster.table.rule_pictures import rule_pictures as printed
from hamster.twists.swaps.telephone import TELEPHONES, Telephone, stroked

Piece = tuple[Art | str, float, float, float]


def _tied(one: str, other: str, phone: Telephone) -> list[Piece]:
    can = art.load(f"swap/can-{phone.tin}")
    mirrored = can._replace(shapes=f'<g transform="matrix(-1 0 0 1 80 0)">{can.shapes}</g>')
    line = Art(stroked("M4 6Q30 50 56 6", phone, 8), 60, 40)
    return [
        *((f"hamster/{one}", 146, 66, 84), (f"hamster/{other}", 298, 66, 84)),
        *((line, 222, 56, 44), (mirrored, 188, 42, 36), (can, 256, 42, 36)),
    ]


def _tokens(count: int) -> list[Piece]:
    top = 62 - 14 * (count // 2 - 1)
    return [("token", 30 + 34 * (i % 2), top + 28 * (i // 2), 34) for i in range(count)]


@cache
def rule_pictures() -> list[Art]:
    first, second = TELEPHONES
    _, repeated, missing, *_, winning = printed()
    dice: list[Piece] = [("die/red", 28, 36, 48), ("die/red", 28, 88, 48)]
    call: list[Piece] = [
        *(("icon/next", 78, 62, 32), (first.arrow(0), 222, 90, 44)),
        (paw_of(Player(face="lion")), 306, 96, 52),
    ]
    return [
        repeated,
        missing,
        art.collage(340, 124, *_tokens(4), *_tied("red", "green", first)),
        art.collage(340, 124, *dice, *_tied("red", "green-cheer", first), *call),
        art.collage(340, 124, *_tokens(8), *_tied("yellow", "blue", second)),
        winning,
    ]
