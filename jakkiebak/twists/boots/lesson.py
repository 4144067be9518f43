"""'Show me': put on the boots, and go two eggs."""

from collections.abc import Sequence

from common.api import App, Lesson, Player, Step, art
from jakkiebak.table.lesson import APPLE, COOP, FISH, practice
from jakkiebak.table.rule_pictures import ARC, egg
from jakkiebak.twists.boots.rules import Boots


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    race = practice(party, Boots())
    eggs = (egg(APPLE), 170, 82, 62), (egg(FISH), 284, 82, 62)
    picture = art.collage(340, 124, ("twist/boots", 56, 78, 92), *eggs, (ARC, 170, 62, 340))
    steps = [
        Step("twist.boots", picture, {"tile": COOP.index(APPLE), "boots": True}),
        Step("jakkiebak.two_eggs", picture),
    ]
    return Lesson(race, steps, len(steps))
