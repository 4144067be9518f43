"""A simulated switch player against a brother with keys: python -m tests.bench.switch_player

Both are the same simulated person, and each game is the pair's first, so only their age is known.
She presses once she knows the card, the ring is on it, and she has had a moment to see that it is.
"""

import argparse
from math import inf
from random import Random

from common.family.settings import RING_PACES
from common.match import Match
from hamster.fair_play import HANDICAP
from hamster.judge import Judge
from hamster.record import RULES
from hamster.ring import Ring
from hamster.rules import Setup, throw
from hamster.scanning import Scanning, usual_landing
from tests.bench.people import ADULT, EIGHT, FOUR, SIX, shares

NOTICES = 0.3


def her_press(card, knows, pace):
    ring, arrived = Ring(pace, 0), 0
    while ring.on != card or max(knows, arrived + NOTICES) >= ring.next_step:
        arrived = ring.next_step
        ring.advance(arrived)
    return max(knows, arrived + NOTICES)


def play(person, pace, chance, made_up=True):
    contest = Match(RULES, (person.player,) * 2, Setup(0, 1, False))
    skills = [HANDICAP.first_standing(player).skill for player in contest.players]
    while not contest.over:
        judge = Judge(throw(chance), contest.setup, contest.state.turns)
        judge.open(0)
        card, knows = person.react(judge.dice, chance)
        hers, (his_card, his) = her_press(card, knows, pace), person.react(judge.dice, chance)
        scanning = Scanning(judge, [0], pace, usual_landing(contest, skills, [1]), chance)
        for now, seat in sorted([(hers, 0), (his, 1)]):
            scanning.ring.advance(now)
            if seat or not made_up:
                judge.press(seat, (card, his_card)[seat], now)
            elif now < scanning.held_until or now <= judge.closes:
                scanning.press(seat, now)
        contest.play(judge.roll(inf))
    return contest


def her_share(person, pace, games, made_up=True):
    chance = Random(1)
    return shares([play(person, pace, chance, made_up) for _ in range(games)])[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games, paces = parser.parse_args().games, RING_PACES[::2] + RING_PACES[-1:]
    print("age", *(f"{pace} s" for pace in paces), "1.4 s, not made up for", sep="\t")
    for person in FOUR, SIX, EIGHT, ADULT:
        won = [her_share(person, pace, games) for pace in paces]
        won.append(her_share(person, 1.4, games, made_up=False))
        print(person.name, *(f"{share:.0%}" for share in won), sep="\t")


if __name__ == "__main__":
    main()
