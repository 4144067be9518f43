"""Which twists a party can play, and which it has met."""

from collections.abc import Iterable, Sequence

from common.app.app import App
from common.app.game import AnyGame
from common.family import travels
from common.match import AnyMatch
from common.players import Player
from common.twists import Company, Twisted


def suited(
    app: App, game: AnyGame, players: Sequence[Player], names: Iterable[str], stage: bool = False
) -> list[str]:
    """Return the twists that work for this party. A `stage` never counts as a first game."""
    played = stage or any(key.partition(".")[0] == game.name for key in app.family.offered)
    company = Company(
        switch=any(app.has_switch(player) for player in players),
        unseen=app.settings.ring_speaks,
        first_game=not played,
    )
    return [name for name in names if game.rules.twists[name].suits(company)]


def on_offer(app: App, game: AnyGame, players: Sequence[Player]) -> list[str]:
    """Return the twists that this party may switch on, in this way to play."""
    twists, way = game.rules.twists, game.rules.way
    names = []
    for name in (name for name in twists if name != way and twists[name].optional):
        after = twists[name].after_stage
        opened = (
            name in person.met or (after and travels.has_passed(person, after))
            for person in app.family.people.values()
        )
        if (app.settings.all_twists or any(opened)) and not clash(game, name, way):
            names.append(name)
    return suited(app, game, players, names)


def clash(game: AnyGame, one: str, other: str) -> bool:
    twists = game.rules.twists
    return other in twists and (other in twists[one].clashes or one in twists[other].clashes)


def added_to(match: AnyMatch) -> list[str]:
    """Return the twists that were added to this match's way to play."""
    twists = match.setup.twists if isinstance(match.setup, Twisted) else ()
    return [twist.name for twist in twists if twist.optional and twist.name != match.rules.way]


def meet(app: App, match: AnyMatch) -> list[str]:
    """Note that the players know this match's twists. Returns those that were new to any."""
    people, names = travels.people(app.family, match.players), added_to(match)
    new = [name for name in names if any(name not in person.met for person in people)]
    for person in people:
        person.met.update(names)
    return new
