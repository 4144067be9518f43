"""The illustrations of the rules page."""

from functools import cache

from common.api import INK, Art, Player, art
from hamster.table.hands import paw_of
from hamster.table.rule_pictures import rule_pictures as printed

Piece = tuple[Art | str, float, float, float]


CROSSING = Art(
    '<path d="M6 18Q30 0 54 18l-2-11m2 11l-11 1M54 34Q30 52 6 34l2 11M6 34l11-1" fill="none" '
    f'stroke="{INK}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>',
    60,
    52,
)


def _swapped(one: str, other: str) -> list[Piece]:
    return [
        *((f"hamster/{one}", 126, 72, 78), (f"swap/{other}", 166, 46, 46)),
        *((f"hamster/{other}", 304, 72, 78), (f"swap/{one}", 262, 46, 46)),
        (CROSSING, 214, 34, 46),
    ]


def _tokens(count: int) -> list[Piece]:
    top = 62 - 14 * (count // 2 - 1)
    return [("token", 30 + 34 * (i % 2), top + 28 * (i // 2), 34) for i in range(count)]


@cache
def rule_pictures() -> list[Art]:
    _, repeated, missing, *_, winning = printed()
    asked: list[Piece] = [
        *(("die/red", 36, 62, 62), ("die/red", 100, 62, 62), ("icon/next", 154, 62, 34)),
        *(("hamster/green-cheer", 262, 64, 94), ("swap/red", 206, 56, 58)),
        (paw_of(Player(face="lion")), 306, 92, 52),
    ]
    return [
        repeated,
        missing,
        art.collage(340, 124, *_tokens(4), *_swapped("red", "green")),
        art.collage(340, 124, *asked),
        art.collage(340, 124, *_tokens(8), *_swapped("yellow", "blue")),
        winning,
    ]
