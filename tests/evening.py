"""A simulated family's evening, and what the narrator says in it.

The family looks at the app and yields its moves: seconds to wait, the name of a button to click, or
a key. A pretend laptop or a real window carries them out.
"""

from dataclasses import dataclass
from functools import cache

import pygame

from hamster.rules import COLOURS
from tests.games import right_tile

TABLES = ("Farmyard", "Burrow")


class Family:
    def __init__(self, app, chance, thinks=(1, 3)):
        """`thinks` are the least and the most seconds before a flip, a roll or a slap."""
        self.app, self.chance, self.thinks = app, chance, thinks

    @property
    def scene(self):
        return self.app.scenes.top

    def evening(self, games=("jakkiebak", "hamster"), way="printed"):
        yield 3
        for game in games:
            yield from (game, 3, "ways", 2, f"way-{way}", 0.5, "play", 1)
            while type(self.scene).__name__ != "Results":
                kinds = (f"_{kind.__name__}" for kind in type(self.scene).__mro__)
                yield from next(
                    (getattr(self, k) for k in kinds if hasattr(self, k)), self._other
                )()
            yield from self._listen()
            yield from ("home", 1)

    def _listen(self):
        yield 1.5
        while self.app.narrator.speaking:
            yield 0.2

    def _think(self):
        return self.chance.uniform(*self.thinks)

    def _other(self):
        scene = self.scene
        yield from self._listen()
        names = {spot.name for spot in self.app.scenes.frame().hotspots}
        if scene is self.scene:
            yield next(name for name in ("fair", "show", "done") if name in names)
            yield 1

    def _Farmyard(self):
        scene, match = self.scene, self.scene.match
        if scene.teaching:
            yield from self._listen()
            if scene.choices:
                yield scene.name_of(scene.lesson.step.action)
            return
        if scene.ready and scene.choices:
            yield self._think()
            if not scene.flipping:
                yield from (self.chance.choice(list(scene.choices)), 0.2)
                return
            if scene.awaiting_tap:
                yield from ("begin", 1)
            tiles = scene.lit or range(len(match.setup.coop))
            knows = self.chance.random() < 0.5
            yield f"tile-{right_tile(match) if knows else self.chance.choice(tiles)}"
        yield 0.2

    def _Burrow(self):
        scene = self.scene
        if scene.teaching:
            yield from self._listen()
        if scene.ready:
            yield self._think()
            if scene.ready:
                yield "dice"
        yield 0.2
        if round_ := scene.rolling:
            while not round_.settled:
                yield 0.1
            yield from self._listen() if scene.teaching else [self._think() * 0.7]
            people = [seat for seat in scene.people if seat in round_.judge.slappers]
            seat = scene.match.state.turns.current if scene.teaching else self.chance.choice(people)
            slip = self.chance.random() < 0.15
            card = (COLOURS.index(round_.answer) + slip) % len(COLOURS)
            for hand, wanted in (seat, card), *((s, card - slip) for s in people if slip):
                mine = scene.controls[hand]
                yield COLOURS[wanted] if mine.device else Key(mine.keys[wanted])
            while scene.rolling:
                yield 0.1


@dataclass
class Key:
    scancode: int


@dataclass
class Line:
    name: str
    screen: str
    begins: float
    ends: float
    cut_off: bool = False


class Ear:
    """Notes what the narrator says. The mixer is still given all of it."""

    def __init__(self, app, clock):
        self.lines, self.seconds = [], {}
        self._app, self._clock = app, clock
        self._speak, self._hush = app.sound.speak, app.sound.hush
        app.sound.speak, app.sound.hush = self.speak, self.hush

    @property
    def screen(self):
        scene = self._app.scenes.top
        return type(scene).__name__ + ("Lesson" if getattr(scene, "lesson", None) else "")

    def speak(self, file):
        length, now = self._speak(file), self._clock()
        if length:
            self.lines.append(Line(file.stem, self.screen, now, now + length))
        return length

    def hush(self):
        self._hush()
        if self.lines and self._clock() < self.lines[-1].ends - 0.05:
            self.lines[-1].cut_off = True

    def pass_time(self, seconds):
        self.seconds[self.screen] = self.seconds.get(self.screen, 0) + seconds

    def a_minute(self, screen):
        return 60 * sum(line.screen == screen for line in self.lines) / self.seconds[screen]

    def cut_off(self, screen):
        return [line.name for line in self.lines if line.screen == screen and line.cut_off]


@cache
def length_of(file):
    pygame.mixer.init(44100, channels=1)
    return pygame.Sound(file).get_length()


def overhear(laptop, moves):
    """Play the moves on a pretend laptop, where each line lasts as long as its recording."""
    laptop.app.sound.speak = length_of
    ear = Ear(laptop.app, lambda: laptop.time)
    for move in moves:
        began = laptop.time
        if isinstance(move, str):
            laptop.click(move, then=0.05)
        elif isinstance(move, Key):
            laptop.press(move.scancode)
        else:
            laptop.wait(move, 0.1)
        ear.pass_time(laptop.time - began)
    return ear
