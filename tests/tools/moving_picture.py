"""Films a pluck and a slap for the README: python -m tests.tools.moving_picture

It needs ImageMagick.
"""

import subprocess
import tempfile
from pathlib import Path

import pygame

from tests.games import contest, played, race
from tests.laptop import Laptop
from tests.tools.contact_sheet import ROOT, small

FRAME = 0.08


def frames(laptop):
    def film(seconds):
        for _ in range(round(seconds / FRAME)):
            laptop.wait(FRAME, 0.01)
            yield small(laptop.picture(), 360)

    laptop.sit(race(14, 15, 4))
    yield from film(0.7)
    laptop.click("tile-4", then=0)
    yield from film(3.2)
    laptop.sit(played(contest(3), 5)).press(pygame.KSCAN_SPACE)
    while not laptop.scene.needs_low_latency:
        yield from film(FRAME)
    yield from film(0.6)
    for seat, then in (0, 0.24), (2, 1.9):
        laptop.slap(seat)
        yield from film(then)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        for number, frame in enumerate(frames(Laptop(Path(scratch, "data")))):
            pygame.image.save(frame, Path(scratch, f"{number:03}.png"))
        pictures, out = sorted(Path(scratch).glob("*.png")), ROOT / "docs/pictures/playing.gif"
        shrink = ["+dither", "-colors", "128", "-fuzz", "4%", "-layers", "optimize"]
        subprocess.run(
            ["convert", "-delay", str(round(FRAME * 100)), *pictures, *shrink, out], check=True
        )


if __name__ == "__main__":
    main()
