"""A game being played: the one gate that checks an action, applies it and logs it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, TypeVar

from common.fields import Field
from common.players import SEATS, Player
from common.refusal import IllegalAction
from common.scoring import Piles
from common.turns import Turns


class GameState(Protocol):
    """What every game's state tells."""

    @property
    def turns(self) -> Turns: ...
    @property
    def piles(self) -> Piles: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


Setup = TypeVar("Setup")
State = TypeVar("State", bound=GameState)
Action = TypeVar("Action")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Rules(Generic[Setup, State, Action, Outcome]):
    """A game as pure functions. Set-ups and actions are dataclasses or plain JSON values."""

    name: str
    read_setup: Callable[[Field, int], Setup]
    read_action: Callable[[Field, int], Action]
    start: Callable[[Setup, int], State]
    play: Callable[[Setup, State, Action], tuple[State, Outcome]]
    describe: Callable[[State], dict[str, object]] = lambda _: {}
    """What `--report` prints besides turn, scores and winners."""
    seats: range = SEATS
    """How many may play."""
    allows: Callable[[Setup, State, Action], bool] = lambda *_: True
    """Whether a player may choose this action now. A record is held to `play` alone."""
    amendable: tuple[str, ...] = ()
    """The fields of the set-up that may change in mid-game. The rest is the deal."""
    fits_format_1: Callable[[Setup], bool] = lambda _: True
    """Whether release 1.0.0 would read this set-up rightly."""


@dataclass
class Match(Generic[Setup, State, Action, Outcome]):
    rules: Rules[Setup, State, Action, Outcome]
    players: tuple[Player, ...]
    setup: Setup
    key: str = ""
    """The name of its file in the data folder, once it has one."""
    started: str = ""
    """Local date and time, as in 2026-12-25T18:30:00."""
    id: str = field(default="", init=False, compare=False)
    """The same in every copy of its record, whatever the file is called."""
    order: int = field(default=0, init=False, compare=False)
    """Higher for a game that was played later, whatever the clock said."""
    found: tuple[Any, Any] | None = field(default=None, init=False, compare=False, repr=False)
    """The record that it was read from, and what was understood of all but the actions."""
    actions: list[Action] = field(default_factory=list, init=False)
    state: State = field(init=False)

    def __post_init__(self) -> None:
        self.state = self.rules.start(self.setup, len(self.players))

    @property
    def over(self) -> bool:
        return bool(self.state.winners)

    def play(self, action: Action) -> Outcome:
        if self.over:
            raise IllegalAction("over")
        self.state, outcome = self.rules.play(self.setup, self.state, action)
        self.actions.append(action)
        return outcome

    def allows(self, action: Action) -> bool:
        return not self.over and self.rules.allows(self.setup, self.state, action)

    def choose(self, action: Action) -> Outcome:
        """Play an action that is made now, at the table."""
        if not self.over and not self.allows(action):
            raise IllegalAction("not_offered")
        return self.play(action)

    def amend(self, **changes: object) -> None:
        """Settle something about the actions that are still to come."""
        if self.over:
            raise IllegalAction("over")
        if dealt := changes.keys() - self.rules.amendable:
            raise ValueError(f"the deal cannot change: {', '.join(sorted(dealt))}")
        self.setup = replace(self.setup, **changes)  # type: ignore[type-var]

    def rewound(self) -> "Match[Setup, State, Action, Outcome]":
        """The same players and set-up, before the first action."""
        return Match(self.rules, self.players, self.setup)

    def history(self) -> Iterator[tuple[State, Outcome]]:
        """The state after each action, and what that action did."""
        again = self.rewound()
        for action in self.actions:
            outcome = again.play(action)
            yield again.state, outcome


AnyRules = Rules[Any, Any, Any, Any]
AnyMatch = Match[Any, Any, Any, Any]
