"""Simulated people who differ in kind. None follows the handicap's model, and none was measured."""

from math import exp, log

from hamster.rules import COLOURS, all_differ
from jakkiebak.coop import coop_places

YEARS = {
    4: ("little", 3, 2.2),
    6: ("child", 4, 1.7),
    8: ("big", 6, 1.4),
    35: ("grown", 8, 0.7),
}
"""Age group, tiles held in mind, and median seconds when a colour repeats."""


class Plain:
    """Remembers exactly the last few tiles, and has log-normal times."""

    sigma, slips = 0.3, (0.09, 0.16)

    def __init__(self, years, chance):
        self.age, self.span, self.seconds = YEARS[years]
        self.chance, self.games, self.trying = chance, 0, "yes"

    def new_game(self):
        self.games += 1
        self.seen = {}

    def see(self, tile, picture, mine):
        self.seen = {t: p for t, p in self.seen.items() if t != tile and p != picture}
        self.seen[tile] = picture

    def recalled(self):
        span = int(self.span) + (self.chance.random() < self.span % 1)
        return dict(list(self.seen.items())[-span:]) if span else {}

    def flip(self, sought, offered):
        known = {} if self.trying == "guessing" else self.recalled()
        right = [tile for tile in offered if known.get(tile) == sought]
        if self.trying == "losing":
            wrong = [tile for tile in offered if self.seen.get(tile, sought) != sought]
            return self.chance.choice(wrong or [t for t in offered if t not in right] or offered)
        return self.chance.choice(right or self.doubtful(offered, known) or offered)

    def doubtful(self, offered, known):
        return [tile for tile in offered if tile not in known]

    def react(self, dice, sought):
        hard, chance = all_differ(dice), self.chance
        if self.trying == "guessing":
            return chance.choice(COLOURS), 0.7 * chance.lognormvariate(0, self.sigma)
        card = (
            chance.choice([c for c in COLOURS if c != sought])
            if chance.random() < self.slips[hard]
            else sought
        )
        idling = 3 if self.trying == "losing" else 1
        return card, idling * self.seconds * (1.85 if hard else 1) * chance.lognormvariate(
            0, self.sigma
        )


class Repeater(Plain):
    """Learns by repetition and forgets with time. Has a long tail of slow slaps."""

    def new_game(self):
        super().new_game()
        self.looks, self.flips = {}, 0

    def see(self, tile, picture, mine):
        super().see(tile, picture, mine)
        self.looks[tile] = [*self.looks.get(tile, [])[-4:], self.flips]
        self.flips += 1

    def recalled(self):
        def recall(tile):
            activation = log(sum((self.flips - look) ** -0.5 for look in self.looks[tile]))
            return 1 / (1 + exp((1.1 - 0.2 * self.span - activation) / 0.3))

        return {
            tile: picture
            for tile, picture in self.seen.items()
            if self.chance.random() < recall(tile)
        }

    def react(self, dice, sought):
        card, seconds = super().react(dice, sought)
        return card, 0.7 * seconds + self.chance.expovariate(2.5 / self.seconds)


class Dreamer(Plain):
    """Looks away on the others' turns, and now and then from the dice."""

    @property
    def attention(self):
        return {"little": 0.3, "child": 0.6, "big": 0.7, "grown": 0.85}[self.age]

    def see(self, tile, picture, mine):
        if mine or self.chance.random() < self.attention:
            super().see(tile, picture, mine)

    def react(self, dice, sought):
        card, seconds = super().react(dice, sought)
        return card, seconds + 3 * (self.chance.random() > 0.65 + self.attention / 3)


class Fumbler(Plain):
    """Clicks the tile next door, and slaps the wrong card."""

    def __init__(self, years, chance):
        super().__init__(years, chance)
        self.clumsy = {"little": 0.25, "child": 0.12, "big": 0.08, "grown": 0.03}[self.age]
        self.slips = 0.08 + self.clumsy, 0.15 + self.clumsy

    def flip(self, sought, offered):
        tile, places = super().flip(sought, offered), coop_places(12)
        x, y = places[tile]
        beside = [t for t in offered if abs(places[t][0] - x) + abs(places[t][1] - y) == 1]
        return self.chance.choice(beside) if beside and self.chance.random() < self.clumsy else tile


class Moody(Plain):
    """Has an off day one time in four."""

    def new_game(self):
        super().new_game()
        self.usual = getattr(self, "usual", (self.span, self.seconds))
        form = 0.65 if self.chance.random() < 0.25 else 1.05
        self.span, self.seconds = self.usual[0] * form, self.usual[1] / form


class Grower(Plain):
    """A child improves over the weeks."""

    def new_game(self):
        super().new_game()
        if self.age != "grown":
            self.span, self.seconds = self.span + 0.06, self.seconds * 0.988


class Prodigy(Plain):
    """A child who is far better than her age group."""

    def __init__(self, years, chance):
        super().__init__(years, chance)
        if self.age != "grown":
            self.span, self.seconds = self.span + 3, self.seconds * 0.55


class Slowcoach(Plain):
    """A child who is far worse than her age group, and does not rule out the tiles she knows."""

    def __init__(self, years, chance):
        super().__init__(years, chance)
        if self.age != "grown":
            self.span, self.seconds = self.span - 1.5, self.seconds * 1.6

    def doubtful(self, offered, known):
        return offered if self.age == "little" else super().doubtful(offered, known)


class Tiring(Plain):
    """A child who begins each game fresh, and flags as it goes on."""

    def new_game(self):
        super().new_game()
        self.fresh = getattr(self, "fresh", (self.span, self.seconds))
        self.span, self.seconds = self.fresh

    def see(self, tile, picture, mine):
        super().see(tile, picture, mine)
        if self.age != "grown":
            self.span = max(1, self.span - 0.012)

    def react(self, dice, sought):
        self.seconds *= 1.03 if self.age != "grown" else 1
        return super().react(dice, sought)


class Habitual(Plain):
    """Takes the first tile that she cannot rule out, and is at sea when a colour is missing."""

    def doubtful(self, offered, known):
        doubts = super().doubtful(offered, known)
        return doubts[:1] if self.chance.random() < 0.5 else doubts

    def react(self, dice, sought):
        card, seconds = super().react(dice, sought)
        lost = all_differ(dice) and self.age == "little" and self.chance.random() < 0.5
        return (dice[0] if lost else card), seconds


class Quick(Plain):
    """A four-year-old who slaps as fast as real ones did at an easier task, and holds two tiles."""

    def __init__(self, years, chance):
        super().__init__(years, chance)
        if self.age == "little":
            self.span, self.seconds = 2, 1.33


TUNED_ON = (Plain, Quick, Dreamer, Repeater)
HELD_OUT = (Prodigy, Slowcoach, Grower, Fumbler, Moody, Tiring, Habitual)
