"""'Show me': the learner stops in time, and the chick does not."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, Step, art
from jakkiebak.table.lesson import APPLE, COOP, FISH, SNAIL, practice
from jakkiebak.twists.ice.rules import STOP, Ice


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    race = practice(party, Ice())
    race.play(COOP.index(APPLE))
    stop = art.collage(340, 124, ("twist/ice", 110, 62, 112), ("yard/stop", 236, 62, 96))
    chick = art.chicken(race.players[1].chicken, mood="startled")
    slide = art.collage(
        340, 124, ("twist/ice", 60, 66, 100), ("icon/back", 160, 66, 56), (chick, 262, 62, 110)
    )
    steps = [
        Step("twist.ice", stop, STOP),
        *(Step("jakkiebak.ice.lesson", slide, COOP.index(picture)) for picture in (SNAIL, FISH)),
        Step("twist.ice", stop),
    ]
    return Lesson(race, steps, len(steps))
