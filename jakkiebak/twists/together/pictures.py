"""The illustrations of the rules page."""

from functools import cache, partial

from common.api import Art, Player, art, rider
from jakkiebak.table.lesson import FISH, PIG
from jakkiebak.table.rule_pictures import APPLE, FROG, egg
from jakkiebak.table.tiles import tile_face

HEN = "yellow"


@cache
def pictures() -> list[Art]:
    scene = partial(art.collage, 340, 124)
    hen, glad = (rider(Player(face="rabbit", chicken=HEN), (), mood) for mood in ("calm", "happy"))
    return [
        scene(
            *((hen, 58, 60, 120), (egg(APPLE), 150, 64, 70)),
            *(("tile-back", 262, 54, 88), ("pointer", 284, 90, 54)),
        ),
        scene(
            *((tile_face(APPLE), 50, 62, 88), ("icon/yes", 88, 26, 40)),
            *(("icon/steps", 128, 70, 46), (glad, 202, 60, 120), (egg(FROG), 296, 64, 70)),
        ),
        scene(
            *((tile_face(PIG), 50, 62, 88), ("icon/no", 88, 26, 36)),
            *(("wolf/stone", x, 106, 46) for x in (160, 220)),
            *(("wolf/sit", 164, 56, 108), ("wolf/pie", 292, 92, 76)),
        ),
        scene(
            *(("icon/yes", x, 66, 46) for x in (30, 78, 126)),
            *(
                ("icon/next", 184, 66, 40),
                (rider(Player(face="lion", chicken=HEN), (), "calm"), 272, 60, 120),
            ),
        ),
        scene(
            *(("wolf/sulk", 48, 70, 96), (glad, 150, 60, 120)),
            *(("wolf/home", 262, 58, 108), ("wolf/pie", 306, 100, 62)),
        ),
        scene(*(("wolf/stone", x, 104, 46) for x in (50, 110)), ("wolf/run-0", 226, 62, 122)),
    ]


def waiting_picture() -> Art:
    """Return two wrong tiles, and the wolf who sits through the second."""
    return art.collage(
        340,
        124,
        *((tile_face(PIG), 50, 62, 88), ("icon/no", 84, 26, 36)),
        *((tile_face(FISH), 146, 62, 88), ("icon/no", 180, 26, 36)),
        ("wolf/sit", 272, 56, 128),
    )
