"""The illustrations of the rules page."""

from functools import cache, partial

from common.api import LEAF, Art, Player, art
from hamster.table.cube import cube
from hamster.table.hands import paw_of
from hamster.table.rule_pictures import rule_pictures
from hamster.twists.together.cat import ARM
from hamster.twists.together.rules import ENOUGH


@cache
def pictures() -> list[Art]:
    scene, arm = partial(art.collage, 340, 124), art.turned(ARM, 90)
    return [
        scene(
            *(("face/rabbit", 58, 62, 104), (cube(0), 156, 64, 92)),
            *(("icon/next", 218, 64, 34), (paw_of(Player(face="rabbit")), 286, 62, 84)),
        ),
        *rule_pictures()[1:3],
        scene(
            *((arm, 84 + 20 * i, 88, arm.width) for i in range(4)),
            *(("cat/sly", 62, 62, 120), ("cat/paw", 176, 88, 70)),
            *((art.dot(LEAF), 226 + 22 * i, 88, 14) for i in range(3)),
            ("token", 310, 88, 54),
        ),
        scene(
            ("cat/cat", 62, 62, 120),
            *((f"icon/{n}", 160 + 72 * i, 66, 64) for i, n in enumerate(("snail", "walk", "hare"))),
        ),
        scene(
            *(("token", 26 + 20 * i, 42 + 38 * (i % 2), 42) for i in range(ENOUGH)),
            *(("icon/trophy", 206, 62, 76), ("cat/sulk", 292, 66, 94)),
        ),
    ]
