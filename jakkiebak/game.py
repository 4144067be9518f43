"""Jakkiebak, as the app sees it."""

from dataclasses import replace

from common.api import App, Art, Feat, Game, Player, Podium, Praise, Rival, Words, art, rider
from jakkiebak.fair_play import HANDICAP, help_for, in_way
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
from jakkiebak.twists.together.pictures import pictures as together_pictures
from jakkiebak.twists.together.stages import STAGES, deal_stage, learn


def tail(race: JakkiebakMatch, seat: int) -> tuple[str, ...]:
    return tuple(race.players[feather].chicken for feather in race.state.piles.held[seat])


def feathers(race: JakkiebakMatch, seat: int) -> list[str]:
    return [f"feather/{colour}" for colour in tail(race, seat)]


def chicken(race: JakkiebakMatch, seat: int, player: Player, mood: str) -> Art:
    """Return a seat's chicken with its rider, and the tail that the game has left it."""
    asleep = race.state.asleep or mood == "sleepy"
    return rider(
        player, tail(race, seat), "asleep" if asleep else "happy" if mood == "glad" else "calm"
    )


def sly_praise(race: JakkiebakMatch, say: Words) -> list[Praise]:
    """A dropping that won a feather is worth telling, if the feather is still there to see."""
    seats = praise(race, say)
    for event in (event for _, events in race.history() for event in events):
        if isinstance(event, Stepped) and event.feather in race.state.piles.held[event.owner]:
            feather = art.load(f"feather/{race.players[event.feather].chicken}")
            words = say("jakkiebak.droppings.praise")
            seats[event.owner].insert(0, Feat(feather, words, "praise.dropping"))
    return seats


def pie(lap: JakkiebakMatch, seat: int) -> list[str]:
    """The one pie, if it was saved, lies in the middle of the row."""
    return ["wolf/pie"] if lap.state.winners and seat == (len(lap.players) - 1) // 2 else []


def wolf(lap: JakkiebakMatch) -> Rival:
    if lap.state.winners:
        return Rival("results/wolf-beaten", "jakkiebak.together.saved")
    return Rival("results/wolf-wins", "results.wolf_wins")


def settle_help(app: App, race: JakkiebakMatch, seat: int) -> None:
    """Help goes with the people. The tiles that are lit already stay the same."""
    if race.setup.help:
        skills = in_way(race.rules.way, app.skills(RULES.name, race.players))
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
    podium=Podium(praise, pie, 104, rival=wolf),
    talent=None,
    handicap=None,
    learn=learn,
    stages=STAGES,
    deal_stage=deal_stage,
)
GAME = replace(_PRINTED, ways=(_DROPPINGS, _TOGETHER))
