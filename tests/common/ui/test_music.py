"""Which music each moment asks for, and what the real mixer then does."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from common.app.journey import deal_stage
from common.family.settings import Settings
from common.journey import stage_of
from common.ui.audio.music import FADE, SILENT, UNATTENDED, Tune
from common.ui.audio.sound import SILENCE, Sound
from hamster.rules import Roll
from tests.common.ui.test_mixer import audible, stir, tone  # noqa: F401
from tests.games import contest, race
from tests.laptop import Laptop


def playing():
    """The volume at which the mixer is streaming a loop, if it is."""
    streams = pygame.mixer.get_init() and pygame.mixer.music.get_busy()
    return pygame.mixer.music.get_volume() if streams else None


@pytest.fixture
def player():
    """Lets so many seconds pass with a tune, and returns what is playing then."""
    pygame.mixer.quit()

    def run(seconds, tune):
        for _ in range(round(seconds / 0.05)):
            run.sound.tend(0.05, False, tune)
        return playing()

    run.settings = Settings(volume=5)
    run.sound = Sound(run.settings)
    run.sound.open()
    yield run
    run.sound.release()


def test_one_loop_fades_out_and_the_next_fades_in_without_a_jump(player):
    assert player(2, Tune("home")) == 1
    volumes = [player(0.05, Tune("garden")) for _ in range(40)]
    assert max(abs(a - b) for a, b in pairwise([1, *volumes])) < 0.08
    assert (min(volumes), volumes[-1], player.sound.music.playing) == (0, 1, "garden")
    assert player(2, Tune("garden", 0.5)) == 0.5
    assert player(2, SILENT) is None


def test_it_ducks_at_once_under_speech_however_low_that_is_set_and_comes_back_gently(player):
    player(2, Tune("home"))
    player.settings.speech_volume = 2
    player.sound.speak(tone(0.1))
    assert 0 < playing() <= 0.5 * player.settings.speech_loudness
    player.sound.hush()
    assert player(0.2, Tune("home")) < 0.5
    assert player(FADE, Tune("home")) == 1


def test_a_damaged_loop_is_silence(player):
    assert player(1, Tune("no such loop")) is None


def started(laptop):
    laptop.wait(FADE + 0.4)
    return playing()


def test_it_ends_after_a_minute_alone_so_that_the_laptop_rests_and_is_back_at_a_touch(audible):  # noqa: F811
    assert started(audible)
    audible.wait(UNATTENDED - 3)
    assert playing()
    audible.wait(4)
    assert playing() is None and audible.loop.turn() >= 0.25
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
    assert started(audible) == pytest.approx(0.16, abs=0.01)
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
