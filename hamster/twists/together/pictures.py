"""The illustrations of the rules page."""

from functools import cache, partial

from common.api import Art, Player, art
from hamster.table.cube import cube
from hamster.table.hands import paw_of
from hamster.table.rule_pictures import rule_pictures
from hamster.twists.together.foreleg import reaching
from hamster.twists.together.rules import ENOUGH


@cache
def pictures() -> list[Art]:
    scene = partial(art.collage, 340, 124)
    return [
        scene(
            *(("face/rabbit", 58, 62, 104), (cube(0), 156, 64, 92)),
            *(("icon/next", 218, 64, 34), (paw_of(Player(face="rabbit")), 286, 62, 84)),
        ),
        *rule_pictures()[1:3],
        scene(("cat/dish", 48, 102, 88), ("token", 48, 88, 52), (reaching(128), 222, 62, 230)),
        scene(
            ("cat/cat", 62, 62, 120),
            *((f"icon/{n}", 160 + 72 * i, 66, 64) for i, n in enumerate(("snail", "walk", "hare"))),
        ),
        scene(
            *(("token", 26 + 20 * i, 42 + 38 * (i % 2), 42) for i in range(ENOUGH)),
            *(("icon/trophy", 206, 62, 76), ("cat/sulk", 292, 66, 94)),
        ),
    ]
