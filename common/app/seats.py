"""Coming and going in mid-game: who minds a seat, who may take one, and a new deal for a party."""

from collections.abc import Sequence
from dataclasses import replace

from common.app.app import App
from common.app.journey import deal_stage
from common.app.twists import added_to
from common.family import roster
from common.family.seating import FRIEND
from common.journey import stage_of
from common.match import AnyMatch
from common.players import LEVELS, Player


def may_get_up(match: AnyMatch, seat: int) -> bool:
    """Friends do not play by themselves."""
    people = [each for each, player in enumerate(match.players) if not player.computer]
    return seat in people and len(people) > 1 and not match.over


def minder(app: App, match: AnyMatch, seat: int) -> Player:
    """The friend nearest in strength who is not yet at the table, so that no two look alike."""
    player = roster.find(app.family, match.players[seat]) or match.players[seat]
    own = LEVELS.index(app.friend_for(app.game_of(match), player) or FRIEND[player.age])
    taken = {other.computer for other in match.players}
    level = min(LEVELS, key=lambda level: (level in taken, abs(LEVELS.index(level) - own)))
    return Player(computer=level)


def friends_seats(match: AnyMatch) -> list[int]:
    """Those that are minded for somebody come first."""
    seats = [seat for seat, player in enumerate(match.players) if player.computer]
    return sorted(seats, key=lambda seat: not match.changed_hands(seat))


def absent(app: App, match: AnyMatch, seat: int | None) -> list[Player]:
    """Who could sit down: whoever left this seat, then others who left, then the family."""
    changes = sorted(match.handovers, key=lambda change: change.seat == seat)[::-1]
    left = [roster.as_now(app.family, [c.left])[0] for c in changes if not c.left.computer]
    known, people = {*(_who(app, player) for player in match.players), *app.family.gone()}, []
    for player in *left, *app.family.everyone:
        if _who(app, player) not in known:
            known.add(_who(app, player))
            people.append(player)
    return people


def seat_for(app: App, match: AnyMatch, player: Player) -> int | None:
    """Their own, if a friend still minds it."""
    free = friends_seats(match)
    own = [c.seat for c in match.handovers if _who(app, c.left) == _who(app, player)]
    return next((seat for seat in (*own[::-1], *free) if seat in free), None)


def _who(app: App, player: Player) -> object:
    return (roster.find(app.family, player) or player).id or (player.name, player.face)


def still_here(match: AnyMatch) -> list[Player]:
    """A friend who only minded a seat does not stay for another game."""
    seats = enumerate(match.players)
    return [p for seat, p in seats if not (p.computer and match.changed_hands(seat))]


def deal_for(app: App, like: AnyMatch, party: Sequence[Player]) -> AnyMatch:
    """Deal such a game as the set-up or the map would. They become the party of last time."""
    ages = [(roster.find(app.family, player) or player).age for player in party]
    roster.seat(app.family, [replace(p, age=age) for p, age in zip(party, ages, strict=True)])
    app.family.company = False
    app.save()
    if against := stage_of(like):
        return deal_stage(app, against.stage, app.last_party, app.chance)
    game = app.game_of(like)
    setup = game.setup(app)
    setup.choose_way(game)
    setup.wanted_twists = added_to(like)
    return setup.deal(app.chance)
