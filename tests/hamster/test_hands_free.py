"""Every way of Picco Toni, from home to the garden, with one switch alone or a gamepad alone."""

import pytest

from hamster.keys.controls import PAD_WAYS
from hamster.rules import COLOURS
from tests.games import contest
from tests.hamster.test_gamepads import Pad
from tests.hands_free import Gamepad, OneSwitch

WAYS = "printed", "swaps", "together"


def is_open(laptop):
    return laptop.scene.rolling and laptop.scene.round.judge.opened < laptop.scene.now - 0.3


def slap_with_switch(laptop, card=None):
    scanning, card = laptop.scene.scanning, card or laptop.card()
    laptop.until(lambda: scanning.ring.on == card, step=0.1)
    OneSwitch(laptop).press()


def slap_with_pad(laptop):
    Gamepad(laptop).press(PAD_WAYS[COLOURS.index(laptop.card())])


def set_up(laptop, hand, way):
    """Lou against the chick."""
    for name in "hamster", "ways", f"way-{way}", "member-Lou", "computer", "chick":
        hand.choose(name)


def play_out(laptop, roll, slap):
    """Until the table, or the lesson, has gone."""
    table = laptop.scene
    laptop.wait(1.2)
    for _ in range(3000):
        if laptop.scene is not table:
            return
        hers = table.match.state.turns.current in table.people
        if table.ready and hers and not getattr(table, "finished", False):
            roll()
        elif is_open(laptop) and {*table.round.judge.waiting} & {*table.people}:
            slap(laptop)
        laptop.wait(0.2, 0.2)
    raise AssertionError(f"stuck on {laptop.screen}")


def learn_and_play(laptop, hand, roll, slap):
    laptop.until(lambda: laptop.screen == "OfferLesson", step=0.2)
    laptop.wait(1.2)  # it came up by itself, and is deaf to drumming
    hand.choose("show")
    play_out(laptop, roll, slap)
    play_out(laptop, roll, slap)
    assert laptop.screen == "Results"


def play_with_switch(laptop, way):
    laptop.welcome(Lou="child").app.one_switch = True
    switch = OneSwitch(laptop)
    set_up(laptop, switch, way)
    switch.choose("play")
    if "unfair" in laptop.buttons:
        switch.choose("unfair")
    for card in COLOURS:
        laptop.until(lambda card=card: laptop.scene.ring.on == card, step=0.1)
        switch.press()
    learn_and_play(laptop, switch, lambda: switch.choose("dice"), slap_with_switch)


def play_with_pad(laptop, way):
    pad = Gamepad(laptop.welcome(Lou="child"))
    laptop.app.inputs.pads._names[-2] = pad.pad  # plugged in
    set_up(laptop, pad, way)
    for name in "more", "keys-0":
        pad.choose(name)
    pad.press()  # which makes it hers
    pad.choose("done")
    if "play" not in laptop.buttons:
        pad.choose("done")
    pad.choose("play")
    if "unfair" in laptop.buttons:
        pad.choose("unfair")
    for button in PAD_WAYS:
        pad.press(button)
    learn_and_play(laptop, pad, pad.press, slap_with_pad)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("play", "hand"), [(play_with_switch, OneSwitch), (play_with_pad, Gamepad)]
)
def test_from_home_to_the_garden(laptop, play, hand, way):
    play(laptop, way)
    match = laptop.match
    assert (match.rules.way or "printed") == way and match.over
    assert match.state.piles.scores[0] >= 4  # a fair share: on a good day the chick may win
    laptop.wait(2)
    for name in "egg-0", "visit":
        hand(laptop).choose(name)
    assert laptop.screen == "GardenScreen"


def test_start_pauses_and_the_gamepad_plays_on(laptop):
    with Pad(laptop.sit(contest()), 10, overheard=False) as pad:
        pad.press(7)
    assert laptop.screen == "Pause"
    Gamepad(laptop).choose(laptop.scene.first_focus)
    assert laptop.screen == "Burrow"
