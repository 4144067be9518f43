"""'Show me': look ahead, take a step, and find what the snow has covered."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, Step, art
from jakkiebak.table.lesson import APPLE, COOP, FISH, practice
from jakkiebak.table.rule_pictures import egg
from jakkiebak.twists.snow.rules import Snow


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    race = practice(party, Snow())
    ahead = art.collage(
        340, 124, (egg(APPLE), 80, 70, 76), (egg(FISH), 190, 70, 76), ("twist/snow", 270, 50, 96)
    )
    hidden = art.collage(340, 124, ("twist/snow", 110, 56, 104), ("yard/drift", 226, 66, 100))
    steps = [
        Step("jakkiebak.snow.lesson", ahead, COOP.index(APPLE)),
        Step("twist.snow", hidden, COOP.index(FISH)),
        Step("jakkiebak.right", ahead),
    ]
    return Lesson(race, steps, len(steps))
