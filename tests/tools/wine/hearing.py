"""Which of the narrator's lines a recording of the mixer begins with."""

import os
from array import array
from statistics import correlation

import pygame

from common.about import ASSETS

STEP = 441
AUDIBLE = 0.1
SLACK = 6


def outline(raw):
    """The peak of each 10 ms, from the first sound on."""
    samples = array("h", raw[: len(raw) // 2 * 2])
    floor = AUDIBLE * max(samples, default=0)
    first = next((i for i, sample in enumerate(samples) if sample > floor), len(samples))
    return [max(samples[i : i + STEP]) for i in range(first, len(samples), STEP)]


def recognise(raw, language):
    """The line that is most alike, and how alike: 1 is the same."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(44100, channels=1, allowedchanges=0)
    heard, best = outline(raw), (0.0, "nothing")
    for path in (ASSETS / "voice" / language).iterdir():
        line = outline(pygame.Sound(path).get_raw())
        if 50 < len(line) <= len(heard):
            for lead in range(-SLACK, SLACK):  # a soft onset is found sooner in one than the other
                pairs = zip(line[max(0, lead) :], heard[max(0, -lead) :], strict=False)
                best = max(best, (correlation(*zip(*pairs, strict=True)), path.name))
    return best[1], best[0]
