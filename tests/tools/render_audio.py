"""Renders assets/music and assets/sounds: python -m tests.tools.render_audio [NAME...]

It needs pyfluidsynth and soundfile, and Debian's libfluidsynth3, fluid-soundfont-gm and
vorbis-tools. Everything is brought to the plan in `loudness.py`.
"""

import subprocess
from argparse import ArgumentParser
from io import BytesIO

import numpy as np

from common.about import ASSETS
from common.ui.audio.music import PEAK as MUSIC_PEAK
from common.ui.audio.sound import PEAK
from tests.tools import compose_sounds, loudness
from tests.tools.loudness import above, filtered, gain, limited
from tests.tools.music.band import perform
from tests.tools.music.notation import notes
from tests.tools.music.score import FANFARES, LOOPS, SOFTLY
from tests.tools.sounds.instruments import RATE

MUSIC_RATE = 44100
TAIL = 3
"""Seconds for which the last notes ring on."""
RUMBLE = 130
"""Hertz. Below this a laptop plays nothing, and the sound would only use up headroom."""
PLAYED = ("flip", "slap", "right-", "wrong", "win", "star", "egg", "pluck", "token")
"""The sounds that tell how the game goes. No other is as loud."""
SMALL = {"click": -3, "hop": -3, "settle": -1, "rest": -2}
"""Decibels under a toy, for what is heard all the time."""
SOFTER = -5
MOST_SQUEEZED = 4
"""How far over the ceiling a toy's peaks may be before they are limited."""


def encoded(samples, rate):
    """Return Ogg Vorbis, which loops to the sample, and how that sounds."""
    import soundfile

    command = f"oggenc -Q -q 3 -s 1 -r -C 1 -R {rate} -".split()
    pcm = np.round(samples * 32767).astype("<i2").tobytes()
    ogg = subprocess.run(command, input=pcm, capture_output=True, check=True).stdout
    return ogg, soundfile.read(BytesIO(ogg))[0]


def loop(piece):
    """The notes that ring on past the end are laid over the beginning."""
    played = perform(list(notes(piece)), piece.seconds + TAIL, MUSIC_RATE)
    played = filtered(played, MUSIC_RATE, lambda hertz: above(RUMBLE, hertz, 2))
    played *= gain(loudness.MUSIC - loudness.overall(played, MUSIC_RATE))
    played = limited(played, MUSIC_RATE, 0.85 * MUSIC_PEAK)
    samples, tail = np.split(played, [round(piece.seconds * MUSIC_RATE)])
    samples[: len(tail)] += tail
    return encoded(samples, MUSIC_RATE)[0]


def fanfares():
    for name, piece in FANFARES.items():
        seconds = piece.seconds + 0.8
        yield name, perform(list(notes(piece)), seconds, RATE)
        soft = perform(list(notes(piece._replace(parts=(SOFTLY,)))), seconds, RATE, room=90)
        yield f"{name}-soft", soft * np.minimum(1, np.arange(len(soft)) / RATE / 0.4) ** 2


def level_of(name):
    if name.endswith("-soft"):
        return loudness.TOY + SOFTER
    return loudness.PLAY if name.startswith(PLAYED) else loudness.TOY + SMALL.get(name, 0)


def effect(name, samples):
    """Encoding moves the peaks, so they are measured on the decoded sound."""
    samples = filtered(np.array(samples), RATE, lambda hertz: above(RUMBLE, hertz, 2))
    ends = np.minimum(np.arange(len(samples)) / 40, np.arange(len(samples))[::-1] / 400)
    samples, level, ceiling = samples / abs(samples).max(), level_of(name), 0.84 * PEAK
    while True:
        drive, most = ceiling, ceiling * (30 if level == loudness.PLAY else MOST_SQUEEZED)
        for _ in range(8):
            shaped = limited(samples * drive, RATE, ceiling, 0.001) * np.minimum(1, ends)
            drive = min(most, drive * gain(level - loudness.loudest(shaped, RATE)))
        ogg, heard = encoded(shaped, RATE)
        if abs(heard).max() <= 0.88 * PEAK:  # the mixer's resampling adds a little
            return ogg
        ceiling *= 0.95


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these")
    chosen = parser.parse_args().names
    for name, piece in LOOPS.items():
        if name in (chosen or LOOPS):
            (ASSETS / "music" / f"{name}.ogg").write_bytes(loop(piece))
    effects = compose_sounds.sounds() | dict(fanfares())
    for name, samples in effects.items():
        if name in (chosen or effects):
            (ASSETS / "sounds" / f"{name}.ogg").write_bytes(effect(name, samples))


if __name__ == "__main__":
    main()
