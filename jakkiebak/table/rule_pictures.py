"""The illustrations of the rules page."""

from functools import lru_cache, partial

from common.api import CHICKENS, Art, art
from jakkiebak.table.tiles import picture, tile_face

APPLE, FISH, FROG = 1, 3, 4


def egg(number: int) -> Art:
    return art.inlaid(art.load("egg"), picture(number), 37, 48, 54)


@lru_cache(16)
def rule_pictures(
    sought: int = APPLE, wrong: int = FISH, beyond: int = FROG, colours: tuple[str, ...] = CHICKENS
) -> list[Art]:
    """The lesson has them drawn with the board's own pictures and chickens."""
    own, second, third = colours[:3]
    scene = partial(art.collage, 340, 124)
    red, yellow, green = (art.chicken(colour) for colour in colours[:3])
    rich = art.chicken(own, colours[:3], "happy")
    return [
        scene(
            *((red, 56, 62, 104), (egg(sought), 146, 64, 70)),
            *(("tile-back", 262, 54, 88), ("pointer", 284, 90, 54)),
        ),
        scene(
            *(
                (tile_face(sought), 50, 62, 88),
                ("icon/yes", 88, 26, 40),
                ("icon/steps", 132, 70, 46),
            ),
            *((art.chicken(own, mood="happy"), 206, 62, 104), (egg(beyond), 294, 64, 70)),
        ),
        scene(
            *((tile_face(wrong), 50, 62, 88), ("icon/no", 88, 26, 36), ("icon/next", 120, 66, 36)),
            *(("tile-back", 186, 62, 88), (yellow, 286, 62, 100)),
        ),
        scene(
            *((red, 46, 76, 88), (yellow, 126, 82, 80), (green, 202, 82, 80)),
            *((egg(beyond), 290, 76, 70), (ARC, 170, 62, 340)),
        ),
        scene(
            (art.chicken(second, (), "startled"), 46, 76, 88),
            (art.chicken(third, (), "startled"), 122, 76, 88),
            *(("icon/next", 192, 70, 36), (rich, 276, 62, 120)),
        ),
        scene(
            (art.chicken(own, colours, "happy"), 118, 62, 120),
            ("icon/trophy", 238, 62, 92),
        ),
    ]


ARC = Art(
    '<path d="M66 30Q170-14 268 30m-5-17 5 17-17 5" fill="none" stroke="#4a2f1f" stroke-width="5" '
    'stroke-linecap="round" stroke-linejoin="round"/>',
    340,
    124,
)
