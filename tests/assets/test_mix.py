"""The shipped voices, effects and music keep to one plan (docs/sound.md)."""

from functools import cache
from statistics import mean

import numpy as np
import pytest

from common.about import ASSETS
from common.language import LANGUAGES
from common.ui.audio import music, sound
from common.ui.audio.sound import FANFARES
from tests.assets.heard import RATE, heard
from tests.tools.loudness import gain, loudest, overall
from tests.tools.music.score import LOOPS
from tests.tools.speech.render import PEAK as SPEECH_PEAK

KEY_SOUNDS = ("flip", "slap", "wrong", *(f"right-{n}" for n in range(6)))
BLACK_KEYS = [1, 3, 6, 8, 10]


@cache
def voice(language, measure):
    lines = sorted((ASSETS / "voice" / language).iterdir())[::8]
    return mean(measure(heard(line), RATE) for line in lines)


def test_the_meter_reads_a_standard_tone_rightly_and_is_deaf_to_rumble():
    time = np.arange(2 * RATE) / RATE
    assert overall(0.1 * np.sin(2 * np.pi * 997 * time), RATE) == pytest.approx(-23, abs=0.1)
    assert overall(0.1 * np.sin(2 * np.pi * 100 * time), RATE) < -55


def test_the_three_voices_are_equally_loud():
    levels = [voice(language, overall) for language in LANGUAGES]
    assert max(levels) - min(levels) < 1


def test_the_games_own_sounds_are_near_speech_and_no_toy_is_louder():
    effects = {path.stem: heard(path) for path in (ASSETS / "sounds").iterdir()}
    levels = {name: loudest(samples, RATE) for name, samples in effects.items()}
    faintest = min(levels[name] for name in KEY_SOUNDS)
    assert faintest >= max(voice(language, loudest) for language in LANGUAGES) - 6
    told = {*KEY_SOUNDS, *FANFARES, "pluck", "token"}
    assert not [name for name in levels.keys() - told if not -36 < levels[name] <= faintest]
    for name, samples in effects.items():
        assert abs(samples).max() <= sound.PEAK and abs(samples[-1]) < 0.004, name


def test_nothing_clips_when_all_sound_at_once():
    effects = sound.CHANNELS * sound.PEAK
    assert effects + music.PEAK < 1
    assert SPEECH_PEAK + sound.DUCKED * effects + sound.DUCKED * music.PEAK < 1


@pytest.mark.parametrize("name", FANFARES)
def test_a_soft_fanfare_swells_and_stays_well_under_the_other(name):
    soft, usual = heard(f"sounds/{name}-soft.ogg"), heard(f"sounds/{name}.ogg")
    assert loudest(soft, RATE) < loudest(usual, RATE) - 5
    assert abs(soft[: RATE // 10]).max() < gain(-12) * abs(soft).max()


def test_the_shipped_loops_are_those_of_the_score():
    assert {path.stem for path in (ASSETS / "music").glob("*.ogg")} == set(LOOPS)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_long_joins_cleanly_keeps_to_the_key_and_lies_under_speech(name):
    loop = heard(f"music/{name}.ogg")
    assert len(loop) == round(LOOPS[name].seconds * RATE) >= 40 * RATE
    assert abs(loop).max() <= music.PEAK
    assert abs(loop[0] - loop[-1]) <= max(0.001, abs(np.diff(loop[-400:])).max())
    ducked = overall(loop * sound.DUCKED, RATE)
    assert ducked <= min(voice(language, overall) for language in LANGUAGES) - 12
    power, hertz = abs(np.fft.rfft(loop)) ** 2, np.fft.rfftfreq(len(loop), 1 / RATE)
    notes = (hertz > 130) & (hertz < 1400)
    keys = np.round(69 + 12 * np.log2(hertz[notes] / 440)).astype(int) % 12
    by_key = np.bincount(keys, power[notes])
    assert by_key[BLACK_KEYS].sum() < 0.1 * by_key.sum()  # a reed's overtones fall on some
