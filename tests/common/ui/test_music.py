"""Which music each moment asks for, and what the real mixer then does."""

from concurrent.futures import wait
from random import Random

import pygame
import pytest

from common.app.journey import deal_stage
from common.family.settings import Settings
from common.journey import stage_of
from common.ui.audio import music
from common.ui.audio.music import FADE, SILENT, UNATTENDED, Tune
from common.ui.audio.sound import CHANNELS, SILENCE, Sound
from hamster.rules import Roll
from tests.common.ui.test_mixer import audible, stir, tone  # noqa: F401
from tests.games import contest, race
from tests.laptop import Laptop


def playing():
    """The volume of each loop that the mixer is playing, by its length."""
    if not pygame.mixer.get_init():
        return {}
    channels = (pygame.Channel(CHANNELS + 1 + n) for n in range(music.VOICES))
    loops = (channel.get_sound() for channel in channels if channel.get_busy())
    return {round(loop.get_length(), 1): loop.get_volume() for loop in loops}


def decoded():
    wait([music._DECODER.submit(int)])


@pytest.fixture
def player():
    """Lets so many seconds pass with a tune, and returns what is playing then."""
    pygame.mixer.quit()

    def run(seconds, tune):
        for _ in range(round(seconds / 0.05)):
            run.sound.tend(0.05, False, tune)
            decoded()
        return playing()

    run.settings = Settings(volume=5)
    run.sound = Sound(run.settings)
    run.sound.open()
    yield run
    run.sound.release()


def test_one_loop_fades_into_the_next_and_together_they_are_never_louder_than_one(player):
    assert player(2, Tune("home")) == {45.7: 1}
    both = player(FADE / 2, Tune("garden"))
    assert both.keys() == {45.7, 42.7} and min(both.values()) > 0.3 and sum(both.values()) <= 1
    assert player(FADE, Tune("garden")) == {42.7: 1}
    assert player(2, Tune("garden", 0.5)) == {42.7: 0.5}
    assert player(2, SILENT) == {}


def test_it_ducks_at_once_under_speech_however_low_that_is_set_and_comes_back_gently(player):
    player(2, Tune("home"))
    player.settings.speech_volume = 2
    player.sound.speak(tone(0.1))
    assert 0 < playing()[45.7] <= 0.5 * player.settings.speech_loudness
    player.sound.hush()
    assert player(0.3, Tune("home"))[45.7] < 0.5
    assert player(FADE, Tune("home")) == {45.7: 1}


def test_a_damaged_loop_is_silence(player):
    assert player(1, Tune("no such loop")).keys() == {0}


def started(laptop):
    laptop.wait(0.2)
    decoded()
    laptop.wait(FADE + 0.2)
    return playing()


def test_it_ends_after_a_minute_alone_so_that_the_laptop_rests_and_is_back_at_a_touch(audible):  # noqa: F811
    assert started(audible)
    audible.wait(UNATTENDED - 3)
    assert playing()
    audible.wait(4)
    assert not playing() and audible.loop.turn() >= 0.25
    audible.wait(SILENCE)
    assert not pygame.mixer.get_init()
    stir(audible)
    assert started(audible)


def test_hiding_the_window_or_the_sound_button_ends_it_at_once(audible):  # noqa: F811
    assert started(audible)
    audible.send(pygame.WINDOWMINIMIZED)
    assert not playing()
    audible.send(pygame.WINDOWRESTORED)
    assert started(audible)
    audible.click("sound", then=0.05)
    assert not playing()


def test_it_has_its_own_volume_which_follows_the_effects_until_it_is_set(audible):  # noqa: F811
    audible.app.settings.volume = 2
    assert list(started(audible).values()) == [pytest.approx(0.16, abs=0.01)]
    audible.prefer("sounds", "minus-music", "minus-music", "plus")
    assert not started(audible)
    assert Laptop(audible.folder).app.settings.volumes == {
        "volume": 3,
        "speech_volume": 2,
        "music_volume": 0,
    }


def test_a_calm_family_gets_the_soft_fanfare(player):
    player.settings.calm = True
    player.sound.play("win")
    assert "win-soft" in player.sound._sounds and "win" not in player.sound._sounds


def test_each_place_has_its_tune_and_the_microphone_has_none(laptop):
    scenes = laptop.welcome(Lou="little", Sam="child").app.scenes
    tunes = [scenes.tune]
    for name in "hamster", "back", f"garden-{laptop.app.family.members[0].id}", "back":
        laptop.click(name)
        tunes.append(scenes.tune)
    assert [tune.name for tune in tunes] == ["home", "home", "home", "garden", "home"]
    laptop.click("journey")
    assert scenes.tune == Tune("land-0")
    laptop.clicks("home", "parents", "sounds", "voices", "numbers")
    assert scenes.tune == SILENT


def test_it_thins_while_a_wrong_tile_is_there_to_be_learnt(laptop):
    laptop.sit(race(0, 12))
    assert laptop.app.scenes.tune == Tune("farmyard")
    laptop.flip(right=False)
    assert laptop.app.scenes.tune.level < 0.5
    laptop.wait(3)
    assert laptop.app.scenes.tune == Tune("farmyard")


def test_nothing_in_it_changes_while_the_dice_tumble_or_lie(laptop):
    laptop.sit(contest()).wait(1)
    laptop.press(pygame.KSCAN_SPACE)
    assert laptop.scene.rolling
    assert {laptop.wait(0.05) or laptop.app.scenes.tune for _ in range(60)} == {Tune("burrow")}


def test_it_tightens_when_the_cat_is_nearly_there(laptop):
    party = laptop.welcome(Lou="child").app.family.members
    match = deal_stage(laptop.app, 2, party, Random(1))
    for _ in range(stage_of(match).limit - 3):
        match.play(Roll(("red",) * 3))
    assert laptop.sit(match).app.scenes.tune.name == "burrow"
    laptop.throw()
    laptop.slap(0, right=False)
    laptop.wait(1)
    assert laptop.app.scenes.tune.name == "tiptoe"
