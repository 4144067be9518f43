"""'Show me': find the farther of two eggs, and leap."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, Step, art
from jakkiebak.table.lesson import APPLE, COOP, FISH, practice
from jakkiebak.table.rule_pictures import ARC, egg
from jakkiebak.twists.frog.rules import Frog


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    race = practice(party, Frog())
    eggs = (egg(APPLE), 170, 82, 62), (egg(FISH), 284, 82, 62)
    picture = art.collage(340, 124, ("twist/frog", 56, 76, 96), *eggs, (ARC, 170, 62, 340))
    steps = [Step("twist.frog", picture, COOP.index(FISH)), Step("jakkiebak.two_eggs", picture)]
    return Lesson(race, steps, len(steps))
