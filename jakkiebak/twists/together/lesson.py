"""'Show me': the second half of a lap, with a step, two misses, a friend's three, and home."""

from collections.abc import Sequence

from common.api import App, Lesson, Match, Player, Step, class_of
from jakkiebak.record import TOGETHER
from jakkiebak.rules import Setup
from jakkiebak.table.lesson import APPLE, CARROT, COOP, FISH, FROG, PIG, SNAIL
from jakkiebak.twists.together.pace import has_open_tiles, wolf_twists
from jakkiebak.twists.together.pictures import pictures, waiting_picture

KEY = "jakkiebak.together.lesson"
TRACK = PIG, APPLE, FROG, FISH, SNAIL, CARROT, PIG, APPLE, FROG, SNAIL, FISH, CARROT
BEGUN = 6


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    setup = Setup(TRACK, COOP, (0,), 1).with_twists(*wolf_twists(party, 4))
    lap = Match(TOGETHER, class_of(party, "chick", "owl"), setup)
    stays_open = f"{KEY}.open" if has_open_tiles(party) else ""
    tile, drawn = COOP.index, pictures()
    for picture in TRACK[1 : BEGUN + 1]:
        lap.play(tile(picture))
    steps = [
        Step(f"{KEY}.find", drawn[0], tile(APPLE)),
        Step(f"{KEY}.again", drawn[1], tile(FROG)),
        Step(f"{KEY}.miss", drawn[2], tile(PIG), then=f"{KEY}.wolf"),
        Step(f"{KEY}.sits", waiting_picture(), tile(FISH), then=stays_open),
        *(Step(f"{KEY}.friend", drawn[3], tile(picture)) for picture in (SNAIL, FISH, CARROT)),
        Step(f"{KEY}.last", drawn[4], tile(PIG)),
        Step(f"{KEY}.won", drawn[4]),
    ]
    return Lesson(lap, steps, len(steps))
