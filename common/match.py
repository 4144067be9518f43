"""A game being played: the one gate that checks an action, applies it and logs it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, is_dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from common.fields import Field
from common.players import SEATS, Player
from common.refusal import IllegalAction
from common.scoring import Piles
from common.turns import Turns

MOST_ACTIONS = 20_000
"""In one record. Four simulated players who remember nothing need some 2,000 flips."""
MOST_HANDOVERS = 1_000


class GameState(Protocol):
    """What every game's state tells."""

    @property
    def turns(self) -> Turns: ...
    @property
    def piles(self) -> Piles: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


class Ending(NamedTuple):
    why: str
    """One of "won", "bedtime", "together" (all have won) and "lost" (nobody has)."""
    winners: tuple[int, ...] = ()
    teaches: bool = True
    """Whether fair play learns from this game."""


def once_won(state: GameState) -> Ending | None:
    return Ending("won", state.winners) if state.winners else None


class Handover(NamedTuple):
    """After so many actions, this player left this seat to somebody else."""

    after: int
    seat: int
    left: Player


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
    describe: Callable[[Setup, State], dict[str, object]] = lambda *_: {}
    """What `--report` prints besides turn, scores and winners."""
    seats: range = SEATS
    """How many may play."""
    options: Callable[[Setup, State], Sequence[Action]] = lambda *_: ()
    """The legal actions. A game that does not list them has its own buttons for them."""
    amendable: tuple[str, ...] = ()
    """The fields of the set-up that may change in mid-game. The rest is the deal."""
    ending: Callable[[State], Ending | None] = once_won
    """None while the game goes on."""
    way: str = ""
    """Which way to play these are the rules of. The printed game has no name."""
    ways: "tuple[AnyRules, ...]" = ()
    """The other ways that set-up offers. Of two that a record names, the later holds."""
    twists: Any = field(default_factory=dict, compare=False)
    """The `Twists` that `read_setup` knows, if the game has any."""
    setup_at: Callable[[Setup, int], Setup] = lambda setup, _: setup
    """The set-up as it was once so many actions had been made, if a hand-over changes it."""
    write_action: Callable[[Any], object] = lambda action: (
        asdict(action) if is_dataclass(type(action)) else action
    )
    """Returns an action as the record holds it."""

    def way_for(self, twists: Collection[str]) -> "AnyRules":
        return next((rules for rules in self.ways[::-1] if rules.way in twists), self)


@dataclass
class Match(Generic[Setup, State, Action, Outcome]):
    rules: Rules[Setup, State, Action, Outcome]
    players: tuple[Player, ...]
    """Those who sit at the table now."""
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
    handovers: tuple[Handover, ...] = field(default=(), init=False)
    state: State = field(init=False)

    def __post_init__(self) -> None:
        self.state = self.rules.start(self.setup, len(self.players))

    @property
    def over(self) -> bool:
        return self.rules.ending(self.state) is not None

    @property
    def ending(self) -> Ending | None:
        ending = self.rules.ending(self.state)
        # Nobody can tell whose doing the result of a shared seat was.
        return ending._replace(teaches=False) if ending and self.handovers else ending

    @property
    def everyone(self) -> tuple[Player, ...]:
        """Those at the table, and then those who have left it."""
        return (*self.players, *(handover.left for handover in self.handovers))

    def changed_hands(self, seat: int) -> bool:
        return any(handover.seat == seat for handover in self.handovers)

    def players_at(self, actions: int) -> tuple[Player, ...]:
        """Who sat where once so many actions had been made. With -1, those who began."""
        players = list(self.players)
        for after, seat, left in reversed(self.handovers):
            if after > actions:
                players[seat] = left
        return tuple(players)

    def hand_over(self, seat: int, player: Player) -> None:
        """The newcomer plays on with the seat's piece. No rule knows of it."""
        self.hand_over_all([(len(self.actions), seat, player)])

    def hand_over_all(self, changes: Iterable[tuple[int, int, Player]]) -> None:
        """Make hand-overs in order. Each is a number of actions, a seat and its newcomer."""
        players, handovers = list(self.players), list(self.handovers)
        for after, seat, player in changes:
            handovers.append(Handover(after, seat, players[seat]))
            players[seat] = replace(player, chicken=players[seat].chicken)
        self.players, self.handovers = tuple(players), tuple(handovers)

    def play(self, action: Action) -> Outcome:
        if self.over:
            raise IllegalAction("over")
        self.state, outcome = self.rules.play(self.setup, self.state, action)
        self.actions.append(action)
        return outcome

    def options(self) -> Sequence[Action]:
        return () if self.over else self.rules.options(self.setup, self.state)

    def amend(self, **changes: object) -> None:
        """Settle something about the actions that are still to come."""
        if self.over:
            raise IllegalAction("over")
        if dealt := changes.keys() - self.rules.amendable:
            raise ValueError(f"the deal cannot change: {', '.join(sorted(dealt))}")
        self.setup = replace(self.setup, **changes)  # type: ignore[type-var]

    def rewind_seats(self, whole: "Match[Setup, State, Action, Outcome]") -> None:
        """For a replay: take the players and the help that `whole` had at this point."""
        self.players = whole.players_at(len(self.actions))
        self.setup = self.rules.setup_at(whole.setup, len(self.actions))

    def rewound(self) -> "Match[Setup, State, Action, Outcome]":
        """The same game, before the first action."""
        return Match(self.rules, self.players_at(-1), self.setup)

    def history(self) -> Iterator[tuple[State, Outcome]]:
        """The state after each action, and what that action did."""
        again = self.rewound()
        for action in self.actions:
            outcome = again.play(action)
            yield again.state, outcome


AnyRules = Rules[Any, Any, Any, Any]
AnyMatch = Match[Any, Any, Any, Any]
