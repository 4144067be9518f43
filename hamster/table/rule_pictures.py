"""The illustrations of the rules page."""

from functools import cache, partial

from common.api import Art, Player, art
from hamster.rules import sought
from hamster.table.cube import cube
from hamster.table.hands import paw_of


@cache
def rule_pictures() -> list[Art]:
    scene = partial(art.collage, 340, 124)

    def roll(*dice: str) -> Art:
        faces = [(f"die/{colour}", 40 + 64 * i, 64, 62) for i, colour in enumerate(dice)]
        hamster = f"hamster/{sought(dice)}-cheer", 288, 62, 96
        return scene(*faces, ("icon/next", 220, 64, 34), hamster)

    return [
        scene(
            *(("face/rabbit", 62, 62, 104), ("icon/light", 22, 26, 44)),
            *((cube(4 * i), 156 + 70 * i, 64, 92) for i in range(3)),
        ),
        roll("blue", "red", "blue"),
        roll("red", "green", "blue"),
        scene(
            *(("hamster/green-cheer", 76, 62, 96), (paw_of(Player(face="lion")), 146, 74, 78)),
            *(("icon/next", 214, 64, 34), ("token", 280, 64, 68)),
        ),
        scene(
            *(("hamster/red", 76, 62, 96), (paw_of(Player(face="panda")), 146, 74, 78)),
            *(("icon/no", 186, 26, 36), ("icon/penalty", 270, 64, 84)),
        ),
        scene(
            *(("token", 44 + 42 * (i % 4), 28 + 34 * (i // 4), 42) for i in range(12)),
            ("icon/trophy", 268, 62, 92),
        ),
    ]
