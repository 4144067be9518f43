"""The illustrations of the rules page."""

from functools import lru_cache, partial

from common.api import CHICKENS, Art, art
from jakkiebak.table.rule_pictures import APPLE, ARC, FISH, rule_pictures
from jakkiebak.table.tiles import picture, tile_face
from jakkiebak.twists.droppings.drawings import dropping, splat


@lru_cache(16)
def pictures(sought: int = APPLE, colours: tuple[str, ...] = CHICKENS) -> list[Art]:
    """The lesson has them drawn with the board's own picture and birds."""
    own, other = colours[:2]
    scene, bird = partial(art.collage, 340, 124), art.chicken(own)
    egg = art.inlaid(art.load("egg"), picture(sought), 37, 48, 54)
    fallen = art.turned(art.chicken(own, mood="startled"), -35)
    return [
        scene(
            *((dropping(own), 28, 86, 52), (bird, 104, 62, 100), (egg, 190, 64, 64)),
            *(("tile-back", 278, 54, 84), ("pointer", 300, 90, 54)),
        ),
        scene(
            *((bird, 52, 74, 96), (dropping(other, "cheeky"), 168, 78, 78)),
            *((egg, 286, 78, 66), (ARC, 170, 62, 340)),
        ),
        scene(
            *((tile_face(FISH), 50, 62, 88), ("icon/no", 88, 26, 36), ("icon/next", 124, 66, 36)),
            *((splat(other), 274, 90, 124), (fallen, 198, 54, 134)),
        ),
        scene(
            *((art.chicken(own, (), "cross"), 46, 70, 96), (f"feather/{own}", 136, 56, 76)),
            *(("icon/next", 186, 66, 36), (art.chicken(other, mood="happy"), 256, 62, 104)),
            (dropping(other, "giggling"), 314, 96, 48),
        ),
        scene(
            *((art.chicken(own, (), "startled"), 284, 66, 104), ("egg", 60, 66, 70)),
            *((dropping(own, "cheeky"), 190, 52, 70), ("icon/back", 126, 66, 36)),
            ("pointer", 76, 92, 50),
        ),
        rule_pictures(colours=colours)[5],
    ]


def moving_picture(colour: str) -> Art:
    """Return two ticks, and a dropping that is off to another egg."""
    return art.collage(
        340,
        124,
        *(("icon/yes", x, 66, 46) for x in (30, 78)),
        (dropping(colour, "cheeky"), 168, 62, 84),
        ("icon/next", 238, 66, 40),
        ("egg", 298, 64, 66),
    )
