"""Jakkiebak, as the app sees it."""

from dataclasses import replace

from common.api import App, Art, Game, Player, Podium, Praise, Words, rider
from jakkiebak.fair_play import HANDICAP, help_for
from jakkiebak.feats import TALENT, praise
from jakkiebak.record import DROPPINGS, RULES, TOGETHER, JakkiebakMatch
from jakkiebak.setup import FarmyardSetup, rematch
from jakkiebak.table.lesson import lesson
from jakkiebak.table.rule_pictures import rule_pictures
from jakkiebak.table.scene import Farmyard
from jakkiebak.twists.droppings.lesson import lesson as droppings_lesson
from jakkiebak.twists.droppings.pictures import pictures as droppings_pictures
from jakkiebak.twists.droppings.rules import Stepped
from jakkiebak.twists.together.lesson import lesson as together_lesson
from jakkiebak.twists.together.pace import learn
from jakkiebak.twists.together.pictures import pictures as together_pictures


def tail(race: JakkiebakMatch, seat: int) -> tuple[str, ...]:
    return tuple(race.players[feather].chicken for feather in race.state.piles.held[seat])


def feathers(race: JakkiebakMatch, seat: int) -> list[str]:
    return [f"feather/{colour}" for colour in tail(race, seat)]


def chicken(race: JakkiebakMatch, seat: int, player: Player, mood: str) -> Art:
    """Return a seat's chicken with its rider, and the tail that the game has left it."""
    asleep = race.state.asleep or mood == "sleepy"
    return rider(player, tail(race, seat), "asleep" if asleep else "happy" if mood else "calm")


def sly_praise(race: JakkiebakMatch, say: Words) -> list[Praise]:
    """A dropping that won a feather is worth telling."""
    events = (event for _, events in race.history() for event in events)
    paid = {e.owner for e in events if isinstance(e, Stepped) and e.feather is not None}
    sly = ("star", say("jakkiebak.droppings.praise"))
    return [[sly] if seat in paid else own for seat, own in enumerate(praise(race, say))]


def shared_praise(lap: JakkiebakMatch, say: Words) -> list[Praise]:
    """The same for everyone: figures of their own would show who found least."""
    steps = sum(lap.state.piles.scores)
    words = say("jakkiebak.together.steps", n=steps) if steps > 1 else say("praise.tried")
    saved = say("jakkiebak.together.saved")
    return [[("heart", saved if lap.state.winners else words)] for _ in lap.players]


def settle_help(app: App, race: JakkiebakMatch, seat: int) -> None:
    """Help goes with the people. The tiles that are lit already stay the same."""
    if race.setup.help:
        skills = app.skills(RULES.name, race.players)
        race.amend(help=help_for(skills, len(race.setup.coop), race.players))


_PRINTED = Game(
    rules=RULES,
    place="place/farmyard",
    setup=FarmyardSetup,
    table=Farmyard,
    lesson=lesson,
    pictures=rule_pictures,
    rematch=rematch,
    podium=Podium(praise, feathers, 60, chicken),
    talent=TALENT,
    handicap=HANDICAP,
    reseated=settle_help,
)
_DROPPINGS = replace(
    _PRINTED,
    rules=DROPPINGS,
    lesson=droppings_lesson,
    pictures=droppings_pictures,
    podium=Podium(sly_praise, feathers, 60, chicken),
)
_TOGETHER = replace(
    _PRINTED,
    rules=TOGETHER,
    lesson=together_lesson,
    pictures=together_pictures,
    podium=Podium(shared_praise, lambda lap, seat: ["wolf/pie"] if lap.state.winners else [], 72),
    talent=None,
    handicap=None,
    learn=learn,
)
GAME = replace(_PRINTED, ways=(_DROPPINGS, _TOGETHER))
