"""The whole app on a pretend laptop: real pygame events in, a fake clock, no display needed."""

import os
import threading
import time
from functools import cache
from operator import sub
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = os.environ.get("LAPTOP_VIDEO", "dummy")
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # no test window is sure of the focus
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from common.app.app import App
from common.app.loop import Loop
from common.clocks import Moment
from common.data.files import load_record
from common.data.storage import Store
from common.family import roster
from common.language import Words
from common.players import LEVELS, Player, with_own_chickens
from common.screens.gate import Gate
from common.screens.home import Home
from common.ui.system.window import Window
from hamster.game import GAME as HAMSTER
from hamster.rules import COLOURS
from jakkiebak.game import GAME as JAKKIEBAK
from tests.games import right_tile

GAMES = (JAKKIEBAK, HAMSTER)


@cache
def shared_window():
    return Window(fullscreen=False)


def alike(these, those):
    """Pixels as bytes. A drawing is blended with other rounding once it has been packed."""
    runs = ((these[i : i + 999], those[i : i + 999]) for i in range(0, len(these), 999))
    return all(a == b or max(map(abs, map(sub, a, b))) <= 4 for a, b in runs)


class Unpainted:
    """The window, but for the painting, which most tests need not wait for."""

    def __getattr__(self, name):
        return getattr(shared_window(), name)

    subtitled = property(
        lambda self: shared_window().subtitled,
        lambda self, on: setattr(shared_window(), "subtitled", on),
    )

    def show(self, sprites):
        pass

    prepare = fill_screen = show

    def backlog(self):
        return 0

    def missing(self, sprites):
        return []

    tidy = backlog
    trim = show


class Laptop:
    quick_disk = True
    """The disk runs on the real clock, so time on the fake one waits for it."""

    def __init__(
        self, folder, language="en", size=(1366, 700), seed=1, paint=False, games=GAMES, moment=None
    ):
        for thread in threading.enumerate():  # an earlier laptop's last write
            if thread.name == "saving":
                thread.join()
        self.folder = folder
        self.time = self.slept = 0.0
        self.window = shared_window() if paint else Unpainted()
        shared_window().native.size = size
        pygame.event.clear()
        shared_window().painter.forget()  # the resize that would tell it has just been cleared
        self.app = App(games, Store(folder, [game.rules for game in games]), Random(seed))
        self.app.say, self.app.fullscreen = Words(language), False
        self.moment = moment or Moment(1_800_000_000, 0, "")
        self.app.moment = lambda: self.moment
        self.heard = []
        self.app.sound.play = self.heard.append
        self.said = []
        """The lines that were begun. They take no time until `listen` is called."""
        self.line_lasts = 0
        self.app.sound.speak = self._speak
        self.app.scenes.push(Home(self.app))
        self.loop = Loop(self.app, self.window, lambda: self.time, lambda: self.time + self.slept)
        self.loop.turn()

    def _speak(self, line):
        self.said.append(line if isinstance(line, bytes) else line.name.rsplit(".", 2)[0])
        return self.line_lasts

    def listen(self, seconds=1.0):
        self.line_lasts, self.said[:] = seconds, []
        return self

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def match(self):
        return self.scene.match

    @property
    def frame(self):
        return self.app.scenes.frame()

    @property
    def texts(self):
        return [lettering.text for lettering in self.frame.lettering]

    @property
    def buttons(self):
        return {spot.name: spot for spot in self.frame.hotspots}

    def picture(self):
        self.app.scenes.refresh()
        shared_window().show(self.frame.sprites)
        return shared_window().native.get_surface().copy()

    def wait(self, seconds, step=0.05):
        end = self.time + seconds
        while self.time < end:
            self.time = min(end, self.time + step)
            if self.quick_disk:
                self.app.store.files.wait()
            self.loop.turn()
            while self.loop.prefetcher.under_way and not (
                self.scene.needs_low_latency or self.loop.hidden or not self.app.running
            ):
                if self.window.backlog():
                    time.sleep(0.001)  # backstage runs on the real clock
                self.loop.turn()

    def until(self, condition, limit=60, step=0.02):
        end = self.time + limit
        while not condition():
            assert self.time < end, f"still waiting, on {self.screen}"
            self.wait(step, step)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def send(self, kind, **details):
        self.post(kind, **details)
        self.loop.turn()

    def where(self, name):
        x, y = self.buttons[name].box.center
        return round(x / self.window.points), round(y / self.window.points)

    def door_to(self, name):
        """On "Who's playing?", the button behind which a way or a computer friend is chosen."""
        door = "ways" if name.startswith("way-") else "computer" if name in LEVELS else None
        return door if door and door in self.buttons and name not in self.buttons else None

    def prefer(self, page, *names):
        """Click these on a page of the parents' corner, and close the corner again."""
        self.clicks("parents", page, *names, "done", "done")

    def click(self, name, button=1, then=0.45):
        """Click, and keep the button down for as long as this one needs."""
        if door := self.door_to(name):
            self.click(door)
        pos, hold = self.where(name), self.buttons[name].hold
        self.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        self.wait(hold and hold + 0.1)
        self.send(pygame.MOUSEBUTTONUP, pos=pos, button=button)
        self.wait(then)

    def clicks(self, *names):
        """The name "numbers" stands for those four, if they are asked."""
        for name in names:
            if name != "numbers":
                self.click(name)
            elif isinstance(self.scene, Gate):
                self.clicks(*(f"digit-{digit}" for digit in self.scene.code))

    def down(self, scancode, key=0, mod=0):
        self.send(pygame.KEYDOWN, scancode=scancode, key=key, mod=mod)

    def up(self, scancode):
        self.send(pygame.KEYUP, scancode=scancode, key=0, mod=0)

    def press(self, *scancodes):
        for scancode in scancodes:
            self.down(scancode)
            self.up(scancode)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.press(pygame.KSCAN_RETURN)

    def sit(self, match):
        self.app.sit_down(match)
        self.wait(0.5)
        return self

    def open(self, path):
        """Open a record, as the command line does."""
        self.app.open_file(Path(path))
        self.wait(0.5)
        return self

    @property
    def wanted(self):
        """The button that a Jakkiebak lesson suggests, if it is the learner's go."""
        table = self.scene
        return table.name_of(table.lesson.step.action) if table.choices and table.ready else None

    def run_out_of_time(self, seconds=0):
        """At a table: the evening's limit is reached in so many seconds."""
        self.app.bedtime.set_limit(minutes=10)
        self.app.bedtime.play(600 - seconds, self.moment)
        self.wait(0.1)
        return self

    def teach(self, game, players):
        self.app.scenes.push(game.teaching_table(self.app, players))

    def flip(self, right=True):
        self.until(lambda: self.scene.ready)
        tile = right_tile(self.match)
        self.click(f"tile-{tile if right else (tile + 1) % len(self.match.setup.coop)}")

    def throw(self, then=0.3):
        """Roll as soon as the table allows, and wait until the dice have stopped."""
        self.until(lambda: self.scene.ready or self.scene.rolling)
        if not self.scene.rolling:
            self.press(pygame.KSCAN_SPACE)
        if not self.scene.rolling:  # the table has only just come up by itself
            self.click("dice", then=0)
        self.until(lambda: self.scene.round.judge.opened <= self.scene.now, step=0.005)
        self.wait(then, 0.01)

    def card(self, right=True):
        index = COLOURS.index(self.scene.round.answer)
        return COLOURS[index if right else (index + 1) % 4]

    def key(self, seat, right=True):
        return self.scene.controls[seat].keys[COLOURS.index(self.card(right))]

    def slap(self, seat, right=True):
        if self.scene.controls[seat].device == "pointer":
            self.click(self.card(right), then=0)
        else:
            self.press(self.key(seat, right))

    def start(self):
        """Press the big button, and decline whatever is offered the first time."""
        self.click("play")
        if self.screen == "KeyboardCheck":
            self.click("done")
        for name in "unfair", "done", "skip":
            if name in self.buttons:
                self.click(name)

    def welcome(self, **ages):
        """Make these the family, and the party of last time."""
        members = [roster.welcome(self.app.family, Player(n, age=a)) for n, a in ages.items()]
        if 2 <= len(members) <= 6:
            roster.seat(self.app.family, with_own_chickens(members))
        self.app.save()
        self.app.scenes.refresh()
        return self

    def saved(self, *shelves):
        self.app.store.files.wait()
        paths = [path for shelf in shelves for path in sorted(self.folder.glob(f"{shelf}/*.json"))]
        return [load_record(path, self.app.store.rulebooks) for path in paths]
