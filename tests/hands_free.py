"""Somebody who works a pretend laptop with one switch alone, or with a gamepad alone."""

from collections import Counter
from itertools import count

import pygame

from common.ui.input.pads import PadPress


class OneSwitch:
    def __init__(self, laptop):
        self.laptop = laptop

    @property
    def ringed(self):
        return [
            s.name for s in self.laptop.app.scenes.switch_user.ringed(self.laptop.frame.hotspots)
        ]

    def press(self):
        self.laptop.press(pygame.KSCAN_SPACE)
        self.laptop.wait(0.55)

    def choose(self, name):
        """Wait for the ring to reach its row, and then it."""
        for _ in range(4):
            self.laptop.until(lambda: name in self.ringed, step=0.1)
            alone = self.ringed == [name]
            self.press()
            if alone:
                return
        raise AssertionError(f"{name} could not be chosen on {self.laptop.screen}")


class Gamepad:
    def __init__(self, laptop, pad="pad0"):
        self.laptop, self.pad = laptop, pad

    @property
    def ringed(self):
        spot = self.laptop.scene.buttons.ringed(self.laptop.frame.hotspots)
        return spot and spot.name

    def press(self, way="down", steers=False):
        self.laptop.app.scenes.handle(PadPress(self.pad, way, steers))
        self.laptop.wait(0.1)

    def choose(self, name):
        """Steer towards it, trying the other axis when the ring is stuck or goes round."""
        self.laptop.until(lambda: name in self.laptop.buttons)
        self.laptop.wait(max(0, self.laptop.scene.ignore_keys_for - self.laptop.scene.now) + 0.05)
        visits = Counter()
        for tries in count():
            assert tries < 60, f"{name} could not be reached on {self.laptop.screen}"
            if self.ringed == name:
                break
            goal, here = self.laptop.buttons[name].box, self.laptop.buttons.get(self.ringed)
            dx, dy = (
                (goal.centerx - here.box.centerx, goal.centery - here.box.centery)
                if here
                else (1, 0)
            )
            across = (abs(dx) > abs(dy)) != (visits[self.ringed] % 2 == 1)
            visits[self.ringed] += 1
            self.press(("left", "right")[dx > 0] if across else ("up", "down")[dy > 0], steers=True)
        self.press()
        self.laptop.wait(0.45)


def from_egg_to_garden_and_home(hands):
    """From the results: open the first seat's egg, play with what came out, and leave."""
    laptop = hands.laptop
    laptop.until(lambda: laptop.screen == "Results", step=0.1)
    hands.choose(min(name for name in laptop.buttons if name.startswith("egg-")))
    hands.choose("visit")
    garden = laptop.scene.garden
    ((thing, stood),) = garden.things.items()
    hands.choose(f"poke-{thing}")
    hands.choose("put-left")
    assert garden.things[thing] != stood and garden.things[thing][0] < -200
    hands.choose("back")
    hands.choose("home")
    assert laptop.screen == "Home"
