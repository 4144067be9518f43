"""A lesson: a short game whose actions are written down, with words for each step."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from common.match import AnyMatch
from common.players import Player, first_person, with_own_chickens
from common.table.clip import SHOWN
from common.table.question import Script, guided, planned
from common.ui.paint.art import Art

if TYPE_CHECKING:
    from common.table.table import AnyTable

FRIEND_THINKS = 1.4
WELL_DONE = 4.0
"""Seconds from a lesson's last move until it closes."""


class Step(NamedTuple):
    words: str
    """The name of both a caption and a spoken line."""
    picture: Art
    action: Any = None
    """What the seat at turn does. The last step has none."""
    free: bool = False
    """True if the hand only suggests the action, and any other will do."""
    then: str = ""
    """A line that is said as soon as the action is made."""
    outcome: Art | None = None
    """A picture that replaces `picture` once the action is made."""


@dataclass
class Lesson:
    match: AnyMatch
    steps: Iterable[Step] = ()
    """Each is asked for when its time has come, so a generator can go by what the learner did."""
    length: int = 0
    script: Callable[["AnyTable"], Script[None]] | None = None
    """In place of steps, for a lesson that takes the table's turns by itself."""
    at: int = 0
    step: Step = field(init=False)
    done: bool = False
    """Whether this step's action has been made."""

    def __post_init__(self) -> None:
        self.steps = iter(self.steps)
        if not self.script:
            self.step = next(self.steps)


def class_of(players: Sequence[Player], *friends: str) -> tuple[Player, ...]:
    """Return the first person of a party, in seat 0, and these computer friends."""
    learner = replace(players[first_person(players)], computer="")
    return with_own_chickens([learner, *(Player(computer=friend) for friend in friends)])


def teach(table: "AnyTable", lesson: Lesson) -> Script[None]:
    yield from lesson.script(table) if lesson.script else _take_steps(table, lesson)
    yield from table.wait(WELL_DONE)
    yield from table.wait_for_narrator()
    table.escape()


def _take_steps(table: "AnyTable", lesson: Lesson) -> Script[None]:
    def friend_thinks() -> Script[None]:
        yield from table.wait(FRIEND_THINKS)
        yield from table.wait_for_narrator()

    told = ""
    for lesson.at, step in enumerate(chain([lesson.step], lesson.steps)):  # noqa: B020
        lesson.step, lesson.done, table.nudged_at = step, False, table.now + 1.2
        mine = step.action is not None and not table.at_turn.computer
        if step.words != told:
            told = step.words
            table.speak(step.words, *table.reminder() if mine else (), cut=not lesson.at)
        if step.action is None:
            break
        learner = guided([] if step.free else [step.action])
        yield from table.turn(learner if mine else planned(step.action, friend_thinks))
        lesson.done = True
        if step.then:
            table.after(0.3, partial(table.speak, step.then, cut=False))
        yield lambda: table.now >= table.last(SHOWN)
        yield from table.wait(0.3)
        yield from table.wait_for_narrator()
    table.sound("win")
