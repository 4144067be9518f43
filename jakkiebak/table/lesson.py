"""'Show me': find, go again, miss, watch the others, then jump a row and take every feather."""

from collections.abc import Sequence
from functools import partial

from common.api import App, Lesson, Match, Player, Step, class_of
from jakkiebak.record import RULES, JakkiebakMatch
from jakkiebak.rules import PICTURES, Setup, YardTwist
from jakkiebak.table.rule_pictures import rule_pictures

SNAIL, APPLE, FISH, FROG, CARROT, PIG = map(
    PICTURES.index, ("snail", "apple", "fish", "frog", "carrot", "pig")
)
COOP = FROG, SNAIL, APPLE, PIG, CARROT, FISH
TRACK = CARROT, APPLE, FROG, FISH, SNAIL, CARROT, PIG, APPLE, SNAIL, FROG, FISH, PIG
PRACTICE = CARROT, APPLE, FISH, PIG, SNAIL, CARROT, FROG, APPLE, SNAIL, PIG, FISH, FROG
KEY = "jakkiebak.lesson"


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    players, tile = class_of(party, "chick", "owl"), COOP.index
    pictures = partial(rule_pictures, colours=tuple(player.chicken for player in players))
    seek_fish = pictures(FISH)[0]
    steps = [
        Step(f"{KEY}.find", pictures(APPLE)[0], tile(APPLE)),
        Step(f"{KEY}.again", pictures(APPLE, beyond=FROG)[1], tile(FROG)),
        Step(
            f"{KEY}.miss",
            seek_fish,
            tile(PIG),
            then=f"{KEY}.missed",
            outcome=pictures(wrong=PIG)[2],
        ),
        Step(f"{KEY}.watch", pictures(PIG)[0], tile(SNAIL), outcome=pictures(wrong=SNAIL)[2]),
        Step(f"{KEY}.watch", pictures(PIG)[0], tile(FISH), outcome=pictures(wrong=FISH)[2]),
        Step(f"{KEY}.seen", seek_fish, tile(FISH)),
        Step(f"{KEY}.jump", pictures(beyond=PIG)[3], tile(PIG)),
        Step(f"{KEY}.won", pictures()[5]),
    ]
    return Lesson(Match(RULES, players, Setup(TRACK, COOP, (0, 4, 5), 0)), steps, len(steps))


def practice(party: Sequence[Player], twist: YardTwist, first: int = 0) -> JakkiebakMatch:
    """Return a race for a twist's lesson. The learner seeks the apple, and the chick the snail."""
    return Match(
        RULES, class_of(party, "chick"), Setup(PRACTICE, COOP, (0, 7), first).with_twists(twist)
    )
