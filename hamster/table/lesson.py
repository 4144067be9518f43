"""'Show me': everyone who is new has their own go at a repeated colour and at a missing one."""

from collections.abc import Sequence
from dataclasses import replace

from common.api import AnyTable, App, Lesson, Match, Player, Script, Twist, live
from hamster.keys.belonging import holding
from hamster.record import RULES
from hamster.rules import COLOURS, Setup
from hamster.table.coach import Go, Practice
from hamster.table.scene import Burrow

REPEATED = (
    (("blue", "red", "blue"), "hamster.lesson.pair"),
    (("yellow",) * 3, "hamster.lesson.triple"),
)
ALL_DIFFERENT = "red", "blue", "yellow"


def lesson(app: App, players: Sequence[Player]) -> Lesson:
    return practise(app, players, Practice(goes_for(learners(app, players))))


def learners(app: App, players: Sequence[Player]) -> list[int]:
    """Return the seats of those who are new to the game, or else of all people."""
    people = [seat for seat, player in enumerate(players) if not player.computer]
    return [seat for seat in people if app.is_new_to(RULES.name, players[seat])] or people or [0]


def goes_for(seats: list[int]) -> tuple[Go, ...]:
    """Neighbours get other dice, so that copying is no use."""
    goes = [Go(seat, *REPEATED[i % 2]) for i, seat in enumerate(seats if seats[1:] else seats * 2)]
    for i, seat in enumerate(seats):
        dice = tuple(COLOURS[(COLOURS.index(c) + i) % len(COLOURS)] for c in ALL_DIFFERENT)
        goes.append(Go(seat, dice, "hamster.lesson.missing"))
    return tuple(goes)


def _game_table(app: App, players: Sequence[Player]) -> Burrow | None:
    tables = (scene for scene in app.scenes.stack[::-1] if isinstance(scene, Burrow))
    return next((table for table in tables if table.match.players == players), None)


def practise_twist(app: App, players: Sequence[Player], practice: Practice, twist: Twist) -> Lesson:
    """Return a twist's short lesson: at the table of the game itself, but without its snails."""
    table = _game_table(app, players)
    kept = (k for each in (table.match.setup.twists if table else ()) for k in each.in_lessons())
    return _lesson(app, players, practice, (), twist, *kept)


def practise(app: App, players: Sequence[Player], practice: Practice, *twists: Twist) -> Lesson:
    """Return a lesson of these goes, with these twists and with the snails of the game itself."""
    table = _game_table(app, players)
    slowness = table.match.setup.slowness if table else ()
    slowed = [seat for seat, factor in enumerate(slowness) if factor > 1]
    if slowed and not any(go.seat in slowed for go in practice.goes):
        rider = max(slowed, key=slowness.__getitem__)
        practice = replace(practice, goes=(*practice.goes, practice.goes[-1]._replace(seat=rider)))
    return _lesson(app, players, practice, slowness, *twists)


def _lesson(
    app: App,
    players: Sequence[Player],
    practice: Practice,
    slowness: tuple[float, ...],
    *twists: Twist,
) -> Lesson:
    game = _game_table(app, players)
    if game and game.match.handovers:  # keys also depend on who sat there before
        players = tuple(map(holding, players, game.controls))

    def script(table: AnyTable) -> Script[None]:
        while not practice.finished(table.match.state):
            yield from table.turn(live)
        tables = (scene for scene in app.scenes.stack if isinstance(scene, Burrow))
        app.learn_from_lesson(table.match, [t.match for t in tables if not t.teaching])

    setup = Setup(practice.goes[0].seat, min(1, len(players) - 1), False, slowness=slowness)
    rules = RULES.way_for([twist.name for twist in twists])
    return Lesson(Match(rules, tuple(players), setup.with_twists(practice, *twists)), script=script)
