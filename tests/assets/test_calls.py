"""Measures the shipped calls of the animals and vehicles."""

from functools import cache
from statistics import median

import numpy as np
import pytest

from common.about import ASSETS
from common.family.garden import ANIMALS, KEEPSAKES
from common.ui.parts.toys import toys_in
from tests.assets.heard import RATE, heard

FRAME = 1024
SPEAKER = (500, 5000)
"""Where a laptop's speaker works, in Hz."""
THROATY = ("cackle", "squawk", "quack", "baa", "bleat", "moo", "croak", "buzz", "neigh", "roar")
VOICES = ["cluck", "turn", "barn-1", *(f"{call}-{n}" for call in THROATY for n in (0, 1))]
CALLERS = {
    **{name: KEEPSAKES[name] for name in (*ANIMALS, "tractor", "train", "boat", "rocket")},
    "balloon": KEEPSAKES["balloon"],
    "drum": KEEPSAKES["drum"],
    "hen": "cackle",
    "duck": "quack",
    "sheep": "baa",
    "cow": "moo",
    "frog": "croak",
    "mouse": "squeak",
    "bird": "tweet",
}
CALLS = {*VOICES, *(f"{call}-{n}" for call in CALLERS.values() for n in (0, 1))}
# The turtle has no voice: it pops out of its shell.
CALLS -= {"pop-0", "pop-1"}


def path(name):
    return ASSETS / "sounds" / f"{name}.ogg"


@cache
def spectra(file):
    """The energy of each frame by frequency, and the part of those that the speaker plays."""
    samples, window = heard(file), np.hanning(FRAME)
    frames = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[:: FRAME // 2]
    band = slice(*(round(hertz * FRAME / RATE) for hertz in SPEAKER))
    return (abs(np.fft.rfft(frames * window)) ** 2).tolist(), band


def audible(file):
    frames, band = spectra(file)
    return sum(sum(frame[band]) for frame in frames) / sum(map(sum, frames))


def fullness(file):
    """How much of the band is within 50 dB of the strongest partial, in a typical loud frame."""
    frames, band = spectra(file)
    loud = max(map(sum, frames)) / 10
    floors = [(frame[band], max(frame) / 1e5) for frame in frames if sum(frame) > loud]
    return median(sum(energy > floor for energy in part) / len(part) for part, floor in floors)


@pytest.mark.parametrize("name", sorted(CALLS))
def test_most_of_a_call_is_where_a_laptop_can_play_it(name):
    assert audible(path(name)) > 0.6


@pytest.mark.parametrize("name", VOICES)
def test_a_voice_is_not_a_few_clean_partials(name):
    assert fullness(path(name)) > 0.6


def test_no_two_kinds_of_animal_or_vehicle_share_a_call():
    owners = {}
    for caller, call in CALLERS.items():
        for n in (0, 1):
            assert owners.setdefault(path(f"{call}-{n}").read_bytes(), caller) == caller


def test_the_second_animal_in_a_toy_has_not_the_call_of_the_first():
    places = ("meadow", "garden")
    toys = [toy for place in places for toy in toys_in(f"place/{place}")]
    first = {"barn": "moo", "pond": "croak", "pie": "squeak"}
    for toy in (toy for toy in toys if toy.name in first):
        wrong = [path(f"{first[toy.name]}-{n}").read_bytes() for n in (0, 1)]
        assert path(f"{toy.sound}-1").read_bytes() not in wrong, toy.name
