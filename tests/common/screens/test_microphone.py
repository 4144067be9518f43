"""The microphone is open only while that shows, and a take stays with what it was begun for."""

import pygame
import pytest

from common.data.recordings import of_name
from common.family import roster
from common.screens.gate import ask_a_parent
from common.ui.audio.microphone import LONGEST, Microphone
from tests.common.screens.test_speech import word


@pytest.fixture
def voices(laptop, monkeypatch):
    """Lou's name has a recording already, and a click has begun a new one."""
    stop = Microphone.stop
    monkeypatch.setattr(Microphone, "stop", lambda self: (stop(self), word(3000))[1])
    laptop.welcome(Lou="child", Sam="child", Noor="child").clicks(
        "parents", "sounds", "voices", "numbers"
    )
    laptop.clicks("record", "record", "keep", "back", "record")
    scene = laptop.scene
    assert scene.microphone.listening and "Lou" in laptop.texts
    yield scene
    scene.microphone.stop()


@pytest.mark.parametrize("button", ["delete", "listen", "next", "back", "lines", "names", "done"])
def test_every_other_button_closes_it(laptop, voices, button):
    laptop.click(button, then=0)
    assert not voices.microphone.listening


def test_whatever_comes_over_the_screen_closes_it_and_the_take_waits(laptop, voices):
    ask_a_parent(laptop.app, print)
    assert not voices.microphone.listening
    laptop.wait(0.5)
    laptop.click("no")
    assert "keep" in laptop.buttons and "Lou" in laptop.texts


@pytest.mark.parametrize("button", ["next", "back", "lines", "names"])
def test_turning_to_another_item_drops_the_take(laptop, voices, button):
    laptop.click(button, then=LONGEST + 1)
    assert "Lou" not in laptop.texts and "keep" not in laptop.buttons


def test_a_take_follows_its_player_when_the_family_changes(laptop, voices):
    laptop.clicks("next", "record")
    sam = laptop.app.family.members[1]
    roster.remove(laptop.app.family, laptop.app.family.members[0])
    laptop.clicks("record", "keep")
    recordings = laptop.app.store.recordings
    assert [m for m in laptop.app.family.members if recordings.has(of_name(m))] == [sam]


def test_a_take_goes_with_a_player_who_has_just_been_removed(laptop, voices):
    laptop.clicks("next", "record", "record")
    keep, family = laptop.where("keep"), [*laptop.app.family.members]
    roster.remove(laptop.app.family, laptop.app.family.members[1])
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=keep, button=1)
    assert [m.name for m in family if laptop.app.store.recordings.has(of_name(m))] == ["Lou"]
