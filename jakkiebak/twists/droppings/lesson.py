"""'Show me': a feather from your dropping, a step, a squelch, a plop, and the winning jump."""

from collections.abc import Sequence

from common.api import App, Lesson, Match, Player, Step, class_of
from jakkiebak.record import DROPPINGS
from jakkiebak.rules import Move, Setup, sought
from jakkiebak.table.lesson import COOP
from jakkiebak.twists.droppings.choice import MOST_WHO_MOVE, droppings_for
from jakkiebak.twists.droppings.pictures import moving_picture, pictures

DEAL = Setup((5, 4, 3, 1, 0, 5, 6, 1, 0, 4, 3, 6), COOP, (2, 5, 0), 2)
"""With three birds, for between two nobody is ever frightened."""
SLY_EGG = 6
"""The hand suggests it, for the owl will step in it. Any other egg ends as well."""
OWLS_EGG = 9
SCRIPT = (
    ("droppings.lesson.yours", 0, "wrong"),
    ("lesson.find", 0, "right"),
    ("droppings.lesson.careful", 1, "wrong"),
    ("lesson.watch", 3, "wrong"),
    *[("lesson.watch", 0, "right")] * 2,
    ("droppings.lesson.move", 6, "move"),
    ("lesson.watch", 0, "right"),
    ("droppings.lesson.place", 4, "egg"),
    ("lesson.watch", 0, "wrong"),
    ("lesson.jump", 5, "right"),
    ("lesson.won", 5, ""),
)
"""The words, which picture goes with them, and what is done."""


def lesson(app: App, party: Sequence[Player]) -> Lesson:
    setup = DEAL.with_twists(*droppings_for(len(party)))
    match = Match(DROPPINGS, class_of(party, "chick", "owl"), setup)
    script = [line for line in SCRIPT if line[2] != "move" or len(party) <= MOST_WHO_MOVE]
    colours = tuple(player.chicken for player in match.players)

    def step(words: str, picture: int, does: str) -> Step:
        """It is worked out when its time has come, as the learner may choose any egg."""
        wanted = sought(DEAL, match.state)
        right = COOP.index(wanted)
        moves: dict[str, Move] = {"right": right, "wrong": (right + 2) % 6}
        moves |= {"egg": {"egg": SLY_EGG}, "move": {"egg": OWLS_EGG}}
        drawn = [*pictures(wanted, colours), moving_picture(colours[2])][picture]
        return Step(f"jakkiebak.{words}", drawn, moves.get(does), free=does == "egg")

    return Lesson(match, (step(*line) for line in script), len(script))
