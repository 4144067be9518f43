"""From home to the ending, through every screen, lesson and stage, by each way of playing."""

from random import Random

import pygame
import pytest

from common.family.keepsakes import SOUVENIRS
from common.journey import STAGES, stage_of
from hamster.rules import COLOURS, sought
from tests.games import right_tile
from tests.hamster.test_hands_free import slap_with_pad, slap_with_switch
from tests.hands_free import Gamepad, OneSwitch
from tests.laptop import Laptop

TWISTS = {"frog", "mole", "boots", "snow", "crown", "sleeper", "parrot", "swaps", "peekaboo"}


class Mouse:
    """She clicks, and now and then takes a wrong tile."""

    slips, left_out = 0.2, frozenset()

    def __init__(self, laptop):
        self.laptop = laptop

    def choose(self, name):
        self.laptop.click(name, then=0.1)

    def roll(self):
        self.choose("dice")

    def slap(self):
        self.choose(self.laptop.card())


class ClearView(Mouse):
    def __init__(self, laptop):
        super().__init__(laptop)
        laptop.app.settings.clear_view = laptop.app.settings.calm = True


class Switch(OneSwitch):
    slips, left_out = 0, frozenset({"sleeper"})

    def __init__(self, laptop):
        super().__init__(laptop)
        laptop.app.settings.one_switch, laptop.app.settings.ring_pace = True, 0

    roll = Mouse.roll

    def slap(self):
        slap_with_switch(self.laptop)


class Pad(Gamepad):
    slips, left_out = 0, frozenset()

    def __init__(self, laptop):
        super().__init__(laptop)
        laptop.app.inputs.pads._names[-2] = self.pad  # plugged in

    roll = Gamepad.press

    def slap(self):
        slap_with_pad(self.laptop)


class Unseeing(Gamepad):
    """She moves the ring that is named aloud, and slaps by the dice that she is told."""

    slips, left_out = 0, frozenset({"snow", "crown", "peekaboo"})

    def __init__(self, laptop):
        super().__init__(laptop)
        laptop.app.settings.ring_speaks = True

    def roll(self):
        self.laptop.press(pygame.KSCAN_SPACE)

    def slap(self):
        laptop, table = self.laptop, self.laptop.scene
        if table.match.setup.twists[1:] or table.teaching:
            card = laptop.card()
        else:
            card = sought(tuple(line.removeprefix("colour.") for line in laptop.said[-3:]))
        laptop.press(table.controls[0].keys[COLOURS.index(card)])


def flip(laptop, hands, chance):
    table = laptop.scene
    if not (table.ready and table.choices):
        return
    name = f"tile-{right_tile(table.match)}"
    if table.teaching:
        name = laptop.wanted if laptop.wanted in laptop.buttons else "boots"
    elif chance.random() < hands.slips:
        name = chance.choice([each for each in table.choices if each.startswith("tile-")])
    hands.choose(name)


def roll(laptop, hands, chance):
    table = laptop.scene
    if round_ := table.rolling:
        if round_.answer and table.now > round_.judge.opened and not round_.judge.hands:
            laptop.wait(round_.judge.opened + chance.uniform(0.5, 0.9) - table.now, 1)
            if table.rolling:
                hands.slap()
    elif table.ready:
        hands.roll()


def take_a_step(laptop, hands, chance):
    screen, buttons = laptop.screen, laptop.buttons
    if screen in ("Farmyard", "Burrow"):
        (flip if screen == "Farmyard" else roll)(laptop, hands, chance)
    elif screen == "JourneyMap":
        if (name := f"stage-{laptop.scene.next}") in buttons:
            hands.choose(name)
    elif name := next((n for n in ("show", "journey", "done") if n in buttons), None):
        hands.choose(name)
    laptop.wait(0.4, 0.4)


@pytest.mark.parametrize("kind", [Mouse, ClearView, Switch, Pad, Unseeing])
def test_a_child_alone_follows_every_lesson_and_reaches_the_ending(tmp_path, kind):
    laptop = Laptop(tmp_path, "fr").welcome(Lou="little")
    laptop.clicks("journey", "member-Lou", "play")
    laptop.app.scenes.home()
    hands, chance = kind(laptop), Random(1)
    while laptop.screen != "Ending":
        scene = laptop.scene
        assert scene.now < 600, f"stuck on {laptop.screen}"
        take_a_step(laptop, hands, chance)
        if laptop.scene is not scene:  # a screen that comes up by itself ignores drumming
            laptop.wait(1.2, 0.4)
    laptop.app.save_everything()
    family = Laptop(tmp_path).app.family
    lou = family.of(family.members[0])
    assert len(lou.stars) >= STAGES - 2 and lou.things.keys() == SOUVENIRS.keys()
    assert lou.met == TWISTS - kind.left_out
    assert {stage_of(match).stage for match in laptop.saved("finished")} == {*range(1, STAGES + 1)}
