"""Records the narrator's new and changed lines: python -m tests.tools.speech.render [--lang X]

The lines are in assets/voice/CODE.json, the voices in script.py, and what a voice needs spelt
otherwise in respellings.json. Recordings of lines that are gone are deleted.
"""

import json
from argparse import ArgumentParser

from tests.tools.loudness import SPEECH, above, filtered, gain, limited, overall
from tests.tools.speech import script
from tests.tools.speech.engines import ENGINES, run

BITRATE = 34
"""Kilobits a second, at which a thousand recordings fit in 7 MB. They are Opus, because Vorbis
spends half of such a small file on its header, and garbles consonants with what is left."""
RUMBLE = 150
"""Hertz. Below this a laptop plays nothing, and the voice would only use up headroom."""
PEAK = 0.55
SILENCE = 0.02
"""What is quieter than this share of the loudest 10 ms counts as silence."""


def take(voice, text):
    """The synthesiser's raw sound. Slow ones are cached, so that encoding can be redone quickly."""
    import numpy as np

    if voice.engine == "mbrola":
        return ENGINES[voice.engine](voice, text)
    path = script.CACHE / "takes" / f"{script.digest(script.RECIPE, voice, text)}.npz"
    if not path.exists():
        samples, rate = ENGINES[voice.engine](voice, text)
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez(path, samples=samples, rate=rate)
    with np.load(path) as kept:
        return kept["samples"], int(kept["rate"])


def levels(samples, step):
    """The root mean square of each `step` samples."""
    frames = samples[: len(samples) // step * step].reshape(-1, step)
    return (frames**2).mean(axis=1) ** 0.5


def trimmed(samples, rate):
    import numpy as np

    step = rate // 100
    level = levels(samples, step)
    loud = np.flatnonzero(level > SILENCE * level.max())
    samples = samples[max(0, loud[0] - 3) * step : (loud[-1] + 5) * step].copy()
    samples[: 2 * step] *= np.linspace(0, 1, 2 * step)
    samples[-3 * step :] *= np.linspace(1, 0, 3 * step)
    return samples


def encoded(samples, rate):
    """Ogg Opus. Encoding moves the peaks, so they are measured on the decoded sound."""
    from io import BytesIO

    import soundfile

    samples = trimmed(filtered(samples, rate, lambda hertz: above(RUMBLE, hertz)), rate)
    ceiling = 0.85 * PEAK
    while True:
        for _ in range(2):
            samples = limited(samples * gain(SPEECH - overall(samples, rate)), rate, ceiling)
        options = f"--raw --raw-chan 1 --raw-rate {rate} --bitrate {BITRATE} --padding 0 --serial 1"
        pcm = (samples * 32767).astype("<i2").tobytes()
        ogg = run("opusenc", "--quiet", *options.split(), "-", "-", feed=pcm)
        if abs(soundfile.read(BytesIO(ogg))[0]).max() <= 0.95 * PEAK:
            return ogg
        ceiling *= 0.93


def keep(record):
    text = json.dumps(record, indent=1, sort_keys=True) + "\n"
    script.RECORD.write_text(text, "utf-8", newline="\n")


def render(language):
    wanted, record = script.digests(language), script.rendered()
    done = record[language] = {k: v for k, v in record.get(language, {}).items() if k in wanted}
    folder = script.FOLDER / language
    folder.mkdir(exist_ok=True)
    for path in folder.glob("*.ogg"):
        if path.stem not in wanted:
            path.unlink()
            print(f"{language} {path.stem}: deleted")
    keep(record)
    for line, text in script.spoken(language).items():
        path = script.recording(language, line)
        if done.get(line) != wanted[line] or not path.exists():
            print(f"{language} {line}: {text}", flush=True)
            path.write_bytes(encoded(*take(script.VOICES[language], text)))
            done[line] = wanted[line]
            keep(record)
    size = sum(path.stat().st_size for path in folder.iterdir())
    print(f"{language}: {len(wanted)} recordings, {size / 1e6:.2f} MB")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=script.VOICES, help="only this language")
    parser.add_argument(
        "--piper",
        metavar="VOICE",
        help="from now on, speak it with this Piper voice: a name, or the path of an .onnx file",
    )
    options = parser.parse_args()
    chosen = options.lang
    if options.piper:
        if not chosen:
            parser.error("--piper needs --lang")
        script.choose(chosen, script.Voice("piper", options.piper, chosen, 0.85))
    for language in [chosen] if chosen else script.VOICES:
        render(language)


if __name__ == "__main__":
    main()
