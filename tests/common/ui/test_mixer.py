"""What comes out of the real mixer, and when the sound device is held."""

import io
import sys
import time
import wave
from array import array
from math import sin
from random import Random

import pygame
import pytest

from common.family.settings import Settings
from common.ui.audio.sound import CHANNELS, RETRY, SILENCE, Sound
from tests.games import contest
from tests.laptop import Laptop
from tests.window.desk import until


def tone(seconds):
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, 44100, 0, "NONE", ""))
        out.writeframes(
            array("h", (round(16000 * sin(i / 9)) for i in range(int(44100 * seconds))))
        )
    return file.getvalue()


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    """Gives the peak that SDL wrote to its file while something was played to its end."""
    if sys.platform == "win32":
        pytest.skip("there SDL lets nobody read its file while it writes")
    pygame.mixer.quit()
    raw = tmp_path / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(raw))

    def peak(play):
        until(lambda: not pygame.mixer.get_busy())
        start = raw.stat().st_size // 2 * 2
        play()
        until(lambda: not pygame.mixer.get_busy())
        written = raw.stat().st_size
        until(lambda: raw.stat().st_size > written + 8192)
        samples = raw.read_bytes()[start:]
        return max(array("h", samples[: len(samples) // 2 * 2]))

    yield peak
    pygame.mixer.quit()


def test_after_an_evening_of_interruptions_a_line_is_as_loud_as_at_first(speaker):
    sound, chance, short = Sound(Settings()), Random(1), tone(0.06)
    sound.open()
    first = speaker(lambda: sound.speak(tone(0.2)))
    for _ in range(40):  # most of these end while they fade
        sound.speak(short)
        time.sleep(chance.uniform(0.01, 0.05))
        sound.hush()
        until(lambda: not pygame.Channel(CHANNELS).get_busy(), step=0.005)
    assert speaker(lambda: sound.speak(tone(0.2))) == pytest.approx(first, rel=0.01)
    assert first > 9000


def test_speech_and_effects_each_follow_their_own_volume(speaker):
    settings = Settings(volume=5, speech_volume=5)
    sound = Sound(settings)
    sound.open()
    effect, speech = speaker(lambda: sound.play("slap")), speaker(lambda: sound.speak(tone(0.2)))
    settings.speech_volume = 2
    assert speaker(lambda: sound.speak(tone(0.2))) == pytest.approx(0.16 * speech, rel=0.1)
    sound.hush()
    assert speaker(lambda: sound.play("slap")) == effect


def test_the_parents_set_each_volume_and_it_is_remembered(laptop):
    laptop.clicks("parents", "sounds", "minus", "minus", "plus-speech")
    later = Laptop(laptop.folder).app.settings
    assert (later.volume, later.speech_volume) == (2, 5) and laptop.said[-1] == "button.play"


@pytest.fixture
def audible(laptop):
    """A laptop whose effects reach SDL. The fake clock outruns them, so they are stopped."""
    pygame.mixer.quit()
    del laptop.app.sound.play
    laptop.app.sound.open()
    yield laptop
    laptop.app.sound.release()


def stir(laptop):
    laptop.send(pygame.MOUSEMOTION, pos=(5, 300), rel=(1, 1), buttons=(0, 0, 0))


def test_the_device_is_let_go_in_silence_and_is_back_when_the_pointer_stirs(audible):
    audible.app.settings.music_volume = 0
    audible.wait(SILENCE - 1)
    assert pygame.mixer.get_init()
    audible.wait(2)
    assert not pygame.mixer.get_init()
    stir(audible)
    assert pygame.mixer.get_init()


def test_muted_the_device_is_let_go_and_stays_so(audible):
    audible.click("sound")
    stir(audible)
    assert not pygame.mixer.get_init()
    audible.click("sound")
    assert pygame.mixer.get_init()


def test_a_slap_never_waits_for_the_device(audible):
    audible.app.settings.music_volume = 0
    audible.sit(contest()).wait(1)
    pygame.mixer.stop()
    audible.wait(SILENCE + 1)
    assert not pygame.mixer.get_init()
    audible.throw()
    pygame.mixer.stop()
    audible.wait(2 * SILENCE)
    assert pygame.mixer.get_init()


def test_a_lost_device_is_taken_anew_but_not_during_a_roll(audible, monkeypatch):
    opened, init = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda *a, **k: opened.append(init(*a, **k)))
    audible.sit(contest()).throw()
    audible.send(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    audible.slap(0)
    audible.wait(0.3)
    assert audible.scene.rolling and not opened
    audible.wait(1)
    assert len(opened) == 1 and pygame.mixer.get_busy()


def test_a_sound_server_that_starts_late_is_found(laptop, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-yet")
    laptop.app.sound.open()
    stir(laptop)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    laptop.wait(RETRY + 0.1)
    stir(laptop)
    assert pygame.mixer.get_init()
