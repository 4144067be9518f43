"""Who chooses what now, and those who can answer: a person, a computer, a lesson or a record.

A script is a generator that yields each condition that it waits for. Scripts are for flow alone:
what is seen is laid out on the timeline, and a game resumes from its record.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from common.table.table import AnyTable

T = TypeVar("T")
Script = Generator[Callable[[], object], None, T]


@dataclass(eq=False)
class Question:
    """By default the first answer closes it. A race between seats overrides the two methods."""

    seats: Sequence[int]
    options: Sequence[Any]
    offered: dict[int, Sequence[Any]] = field(default_factory=dict, init=False)
    """What each person may choose from, by any device."""
    answers: list[tuple[int, Any]] = field(default_factory=list, init=False)

    def take(self, seat: int, option: Any, now: float) -> None:
        self.answers.append((seat, option))

    def is_closed(self, now: float) -> bool:
        return bool(self.answers)


Answerer = Callable[["AnyTable", Question, int], Script[None]]
"""A script that runs for each seat that is asked, until the question closes."""


def live(table: "AnyTable", question: Question, seat: int) -> Script[None]:
    """A person is offered the options, and a computer friend thinks about them."""
    if table.match.players[seat].computer:
        yield from table.think(question, seat)
    else:
        question.offered[seat] = question.options


def planned(action: Any, wait: Callable[[], Script[None]]) -> Answerer:
    """Return an answerer who does as this action says, after `wait`."""

    def answer(table: "AnyTable", question: Question, seat: int) -> Script[None]:
        yield from table.reenact(question, seat, action, wait)

    return answer


def guided(options: Sequence[Any]) -> Answerer:
    """Return an answerer who offers a person only these of the options, or else all."""

    def answer(table: "AnyTable", question: Question, seat: int) -> Script[None]:
        question.offered[seat] = [o for o in question.options if o in options] or question.options
        yield from ()

    return answer
