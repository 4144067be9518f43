"""'Show me': the mole carries off the learner's picture, and she finds it again."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, Step, art
from jakkiebak.table.lesson import APPLE, COOP, PIG, practice
from jakkiebak.table.rule_pictures import ARC
from jakkiebak.table.tiles import tile_face
from jakkiebak.twists.mole.rules import EVERY, Mole


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    race, place = practice(party, Mole(), first=1), COOP.index(PIG)
    for _ in range(EVERY - 1):
        race.play(place)
    tiles = (tile_face(APPLE), 56, 80, 80), ("tile-back", 284, 80, 80)
    picture = art.collage(340, 124, *tiles, ("twist/mole", 170, 76, 96), (ARC, 170, 62, 340))
    steps = [
        Step("twist.mole", picture, {"tile": COOP.index(APPLE), "mole": place}),
        Step("jakkiebak.mole.lesson", picture, place),
        Step("jakkiebak.right", picture),
    ]
    return Lesson(race, steps, len(steps))
