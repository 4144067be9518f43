"""Setting up Jakkiebak: who is youngest, and how long a track."""

from dataclasses import replace
from functools import cache, partial
from math import cos, sin, tau
from random import Random

from common.api import (
    CREAM,
    INK,
    LEAF,
    SAND,
    AnyGame,
    AnyRules,
    App,
    Art,
    Help,
    Match,
    Option,
    Player,
    SetupScreen,
    added_to,
    art,
)
from jakkiebak.coop import coop_places
from jakkiebak.fair_play import FEWEST_LIT, help_for, in_way, light, track_for
from jakkiebak.record import DROPPINGS, RULES, TOGETHER, TWISTS, JakkiebakMatch
from jakkiebak.rules import TRACKS, Events, Move, Setup, State, deal, tracks_for
from jakkiebak.twists.droppings.choice import droppings_for
from jakkiebak.twists.together.pace import lay_lap


@cache
def track_icon(pictures: int) -> Art:
    """The table in small: a shorter track is a smaller ring."""
    radius = 15 + 1.1 * pictures
    eggs = "".join(
        f'<circle cx="{32 + radius * sin(a):.1f}" cy="{32 + radius * cos(a):.1f}" r="3.1"/>'
        for a in (tau * egg / (2 * pictures) for egg in range(2 * pictures))
    )
    tiles = "".join(
        f'<circle cx="{32 + 9 * x}" cy="{32 + 9 * y}" r="3.8"/>' for x, y in coop_places(pictures)
    )
    paint = f'stroke="{INK}" stroke-width="1.2"'
    yard = (
        f'<circle cx="32" cy="32" r="{radius - 1}" fill="{SAND}" stroke="{LEAF}" stroke-width="9"/>'
    )
    pieces = f'<g {paint} fill="{CREAM}">{eggs}</g><g {paint} fill="#c9803c">{tiles}</g>'
    return Art(yard + pieces, 64, 64)


class FarmyardSetup(SetupScreen[Setup, State, Move, Events]):
    game_name = RULES.name
    roles = (("youngest", "icon/baby"),)

    for_party = ("pictures", "tap")

    @property
    def suggestion(self) -> int:
        if not self.seating.known:
            return TRACKS[-1]
        return track_for(self.skills, self.game.rules.way)

    @property
    def pictures(self) -> int:
        chosen = self.choices.get("pictures", 0)
        return chosen if chosen in tracks_for(len(self.players)) else self.suggestion

    @property
    def tap(self) -> bool:
        """On by itself where a little one might click her way through another child's turn."""
        ages = [player.age for player in self.players if not player.computer]
        usual = "little" in ages and sum(age not in ("", "grown") for age in ages) > 1
        return len(ages) > 1 and bool(self.choices.get("tap", usual))

    def options(self) -> list[Option]:
        if self.game.rules is TOGETHER:  # the track follows from how the party has done
            return []
        suggestion = self.suggestion
        options = [
            Option(
                f"track-{n}",
                track_icon(n),
                self.say("jakkiebak.suggested" if n == suggestion else "jakkiebak.pictures", n=n),
                n == self.pictures,
                partial(self.choices.update, pictures=n),
                suggested=n == suggestion,
                says=("button.short" if n < 10 else "button.long",),
            )
            for n in tracks_for(len(self.players))
        ]
        if sum(not player.computer for player in self.players) > 1:
            toggle = partial(self.choices.update, tap=int(not self.tap))
            options.append(Option("tap", "tap", self.say("option.tap"), self.tap, toggle))
        return options

    def choose_way(self, way: AnyGame) -> None:
        super().choose_way(way)
        self.pieces = way.rules is not TOGETHER

    def describe_help(self, skills: list[float]) -> list[Help]:
        skills = in_way(self.game.rules.way, skills)
        return [self._describe(dark) for dark in help_for(skills, self.pictures, self.players)]

    def _describe(self, dark: float) -> Help:
        if not dark:
            return art.load("tile-back"), self.say("fair.none")
        lantern, tiles = art.load("lantern"), self.pictures
        if dark < 1:
            return lantern, self.say("jakkiebak.helped_seldom")
        # Half of the coop stays lit while none of it has been seen.
        first, later = tiles // 2, max(FEWEST_LIT, round(tiles - dark))
        words = "jakkiebak.helped_later" if later < first else "jakkiebak.helped"
        return lantern, self.say(words, first=first, n=later, all=tiles)

    def deal(self, chance: Random) -> JakkiebakMatch:
        return twisted(self.app, self._deal_plain(chance), self.twists, chance)

    def _deal_plain(self, chance: Random) -> JakkiebakMatch:
        if self.game.rules is TOGETHER:
            return new_lap(self.app, tuple(self.players), self.choices["youngest"], chance)
        setup = deal(chance, len(self.players), self.choices["youngest"], self.pictures)
        setup = replace(setup, tap=self.tap)
        players, fair = tuple(self.players), self.is_on("fair")
        return new_race(self.app, players, setup, fair, chance, self.game.rules)


def new_race(
    app: App,
    players: tuple[Player, ...],
    setup: Setup,
    fair: bool,
    chance: Random,
    rules: AnyRules = RULES,
) -> JakkiebakMatch:
    skills = in_way(rules.way, app.skills(RULES.name, players))
    if rules is DROPPINGS:
        setup = setup.with_twists(*droppings_for(len(players)))
    help_ = help_for(skills, len(setup.coop), players) if fair else ()
    race = Match(rules, players, replace(setup, help=help_))
    light(race, chance)
    return race


def new_lap(app: App, players: tuple[Player, ...], first: int, chance: Random) -> JakkiebakMatch:
    """Together, the party's ages decide the track, and its own games the stones."""
    return Match(TOGETHER, players, lay_lap(app.family, players, first, chance))


def twisted(app: App, race: JakkiebakMatch, names: list[str], chance: Random) -> JakkiebakMatch:
    """Return this new game with these twists too."""
    twists = (TWISTS[name].deal(chance, app.family, race.players) for name in names)
    return Match(race.rules, race.players, race.setup.with_twists(*twists))


def rematch(app: App, race: JakkiebakMatch) -> JakkiebakMatch:
    return twisted(app, _plain_rematch(app, race), added_to(race), app.chance)


def _plain_rematch(app: App, race: JakkiebakMatch) -> JakkiebakMatch:
    last = race.setup
    if race.rules is TOGETHER:
        return new_lap(app, race.players, last.first, app.chance)
    setup = replace(deal(app.chance, len(race.players), last.first, len(last.coop)), tap=last.tap)
    return new_race(app, race.players, setup, bool(last.help), app.chance, race.rules)
