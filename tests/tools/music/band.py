"""Plays notes on the instruments of the sound font Fluid R3, through FluidSynth."""

from functools import cache
from typing import NamedTuple

import numpy as np

FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
"""From Debian's fluid-soundfont-gm."""
INSTRUMENTS = {
    "celesta": 8,
    "glockenspiel": 9,
    "music box": 10,
    "marimba": 12,
    "xylophone": 13,
    "guitar": 24,
    "pizzicato": 45,
    "harp": 46,
    "banjo": 105,
    "kalimba": 108,
    "oboe": 68,
    "bassoon": 70,
    "clarinet": 71,
    "flute": 73,
    "recorder": 74,
    "pan flute": 75,
    "ocarina": 79,
    "woodblock": 115,
    "drums": 0,
}
"""Their General MIDI programs."""
DRUM_BANK = 128


class Note(NamedTuple):
    instrument: str
    key: int
    """As in MIDI: middle C is 60."""
    at: float
    seconds: float
    force: int = 90


@cache
def _synth(rate):
    import fluidsynth

    synth = fluidsynth.Synth(0.6, rate, channels=32, **{"synth.chorus.active": 0})
    synth.set_reverb(roomsize=0.35, damping=0.5, level=0.6)
    return synth, synth.sfload(FONT)


def perform(notes, seconds, rate, room=40):
    """Return so many seconds of mono sound. `room` is the reverb, up to 127."""
    (synth, font), channels = _synth(rate), list(INSTRUMENTS)
    synth.system_reset()
    for channel, (name, program) in enumerate(INSTRUMENTS.items()):
        synth.program_select(channel, font, DRUM_BANK * (name == "drums"), program)
        synth.cc(channel, 91, room)
    events = sorted(
        (round(at * rate), force, channels.index(note.instrument), note.key)
        for note in notes
        for at, force in ((note.at, note.force), (note.at + note.seconds, 0))
    )
    parts, done, end = [], 0, round(seconds * rate)
    for at, force, channel, key in (*(e for e in events if e[0] < end), (end, 0, 0, 0)):
        if at > done:
            parts.append(synth.get_samples(at - done))
            done = at
        synth.noteon(channel, key, force)
    return np.concatenate(parts).reshape(-1, 2).mean(axis=1) / 32768
