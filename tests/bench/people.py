"""Simulated people, who play whole games through the real rules, judge and handicap.

They follow neither the computer players' model nor the handicap's: they remember exactly the last
N tiles seen, and their reaction times are log-normal. The adult's times follow laboratory figures
for a similar game; the children's are extrapolated from them, not measured.
"""

from dataclasses import dataclass, replace
from math import inf

from common.family import roster
from common.family.family import Family
from common.family.skills import learn, to_even_out
from common.match import Match
from common.players import Player
from hamster import fair_play as slow_hands
from hamster import rules as picco
from hamster.judge import Judge
from hamster.record import RULES as HAMSTER
from hamster.rules import COLOURS, right_card
from jakkiebak import fair_play as lantern
from jakkiebak import rules as jakkie
from jakkiebak.record import RULES as JAKKIEBAK

SIGMA = 0.3


@dataclass(frozen=True)
class Person:
    name: str
    age: str
    span: int
    medians: tuple[float, float]
    """Seconds, when a colour repeats and when one is missing."""
    errors: tuple[float, float] = (0.09, 0.16)

    @property
    def player(self):
        return Player(age=self.age)

    def flip(self, seen, sought, tiles, chance):
        held = seen[-self.span :] if self.span else []
        for tile, picture in held:
            if picture == sought:
                return tile
        known = [tile for tile, _ in held]
        return chance.choice([tile for tile in tiles if tile not in known])

    def react(self, dice, chance):
        hard, card = picco.all_differ(dice), picco.sought(dice)
        if chance.random() < self.errors[hard]:
            card = chance.choice([other for other in COLOURS if other != card])
        return card, self.medians[hard] * chance.lognormvariate(0, SIGMA)


FOUR = Person("4", "little", 3, (2.2, 4.1))
SIX = Person("6", "child", 4, (1.7, 3.1))
EIGHT = Person("8", "big", 6, (1.4, 2.5))
ADULT = Person("adult", "grown", 8, (0.7, 1.3))
SHARP = replace(ADULT, name="adult (N=10)", span=10)
GUESSER = Person("guesser", "little", 0, (0.7, 0.7), (0.75, 0.75))


def play_jakkiebak(people, skills, chance):
    """The first of `people` is the youngest. Without `skills` there is no help."""
    help_ = lantern.help_for(skills, 12) if skills else ()
    setup = replace(jakkie.deal(chance, len(people), 0), help=help_)
    race, seen = Match(JAKKIEBAK, tuple(person.player for person in people), setup), []
    while not race.over:
        lantern.light(race, chance)
        tiles = race.setup.lit_for(len(race.actions)) or range(12)
        sought = jakkie.sought(setup, race.state)
        flip, *_ = race.play(people[race.state.turns.current].flip(seen, sought, tiles, chance))
        if (look := (flip.tile, flip.picture)) in seen:
            seen.remove(look)
        seen.append(look)
    return race


def play_hamster(people, skills, chance):
    slowness = slow_hands.slowness_for(skills) if skills else ()
    setup = picco.Setup(0, len(people) - 1, False, slowness=slowness)
    contest = Match(HAMSTER, tuple(person.player for person in people), setup)
    while not contest.over:
        dice = picco.throw(chance)
        play_roll(contest, dice, [person.react(dice, chance) for person in people])
    return contest


def play_roll(contest, dice, reactions):
    right = right_card(contest.setup, contest.state, picco.Roll(dice))
    judge = Judge(dice, contest.setup, contest.state.turns, right)
    judge.open(0)
    for seat, (card, seconds) in sorted(enumerate(reactions), key=lambda item: item[1][1]):
        judge.press(seat, card, seconds)
    contest.play(judge.roll(inf))


GAMES = {
    "jakkiebak": (play_jakkiebak, lantern.HANDICAP),
    "hamster": (play_hamster, slow_hands.HANDICAP),
}


def evenings(game, parties, chance):
    """A new family's games with fair play on, each with the skills that it was set up for.

    `parties` gives the people of each game, so that they can grow.
    """
    (play, handicap), family = GAMES[game], Family()
    members = tuple(roster.welcome(family, person.player) for person in parties[0])
    for people in parties:
        skills = to_even_out(family, game, handicap, members)
        match = play(people, skills, chance)
        yield match, skills
        match.players = members
        learn(family, handicap, match)


def shares(matches):
    """Each seat's share of the wins, a tie being split."""
    wins = [0.0] * len(matches[0].players)
    for match in matches:
        for seat in match.state.winners:
            wins[seat] += 1 / len(match.state.winners)
    return [round(won / len(matches), 3) for won in wins]
