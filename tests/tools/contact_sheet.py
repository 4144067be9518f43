"""Renders every screen to contact sheets: python -m tests.tools.contact_sheet

It also makes strips of the main animations, sheets as colour-blind players see them, and the
pictures of the README and the manual.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from common.language import LANGUAGES
from common.screens.garden.hatching import Hatching
from tests.games import contest, played, race
from tests.laptop import Laptop
from tests.tools.tour import LONGEST_NAMES, USUAL_NAMES, tour

ROOT = Path(__file__).parents[2]
SIZES = ((1366, 700), (800, 600), (2560, 1080))
DOC_PICTURES = ("home", "jakkiebak", "hamster", "alone", "jakkiebak-lit", "garden")
# Machado, Oliveira and Fernandes (2009) at full severity, and luminance; all on linear RGB.
VISIONS = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "grey": ((0.2126, 0.7152, 0.0722),) * 3,
}


def small(picture, height=350):
    return pygame.transform.smoothscale_by(picture, height / picture.height)


def sheet(pictures, columns):
    rows = [pictures[i : i + columns] for i in range(0, len(pictures), columns)]
    step = pictures[0].height + 6
    page = pygame.Surface((max(sum(p.width + 6 for p in row) for row in rows), step * len(rows)))
    for line, row in enumerate(rows):
        for i, picture in enumerate(row):
            page.blit(picture, (sum(p.width + 6 for p in row[:i]), line * step))
    return page


def as_seen(picture, vision):
    raw, seen, pixels = pygame.image.tobytes(picture, "RGB"), {}, []
    for i in range(0, len(raw), 3):
        if (colour := raw[i : i + 3]) not in seen:
            linear = [(part / 255) ** 2.2 for part in colour]
            mixed = (sum(a * b for a, b in zip(row, linear, strict=True)) for row in vision)
            seen[colour] = bytes(round(255 * min(1, max(0, m)) ** (1 / 2.2)) for m in mixed)
        pixels.append(seen[colour])
    return pygame.image.frombytes(b"".join(pixels), picture.size, "RGB")


def strips(folder):
    laptop = Laptop(folder, "fr")

    def film(step, crop):
        frames = [laptop.wait(step, 0.01) or laptop.picture().subsurface(crop) for _ in range(12)]
        return sheet([small(frame, 260) for frame in frames], 4)

    laptop.sit(race(2, 3, 4, 14)).click("tile-5", then=0)
    yield "pluck", film(0.22, (183, 0, 1000, 700))
    for misses in 2, 4:
        match = race(2, 3, 14) if misses == 2 else race(2, 3)
        for _ in range(misses * len(match.players) // 2 + 1):
            match.play(0)
        match.state = replace(match.state, turns=replace(match.state.turns, current=0))
        laptop.sit(match).click("tile-4", then=0.3)
        yield f"pluck-{misses}", film(0.19 if misses == 2 else 0.28, (83, 0, 1200, 700))
    laptop.sit(race(2, 14))
    laptop.wait(2)
    laptop.click("tile-0", then=0)
    yield "miss", film(0.25, (400, 80, 966, 620))
    laptop.sit(played(contest(3, penalty=True), 5, 3)).press(pygame.KSCAN_SPACE)
    yield "tumble", film(0.07, (0, 0, 1366, 700))
    laptop.throw()
    laptop.slap(0)
    yield "slap", film(0.03, (200, 140, 966, 560))
    laptop.slap(1, right=False)
    laptop.slap(2)
    yield "verdict", film(0.14, (0, 0, 1366, 700))
    laptop.sit(played(race(0, 12))).until(lambda: laptop.screen == "Results")
    yield "party", film(0.2, (0, 0, 1366, 700))
    laptop.welcome(Lou="little").app.scenes.home()
    laptop.app.scenes.push(Hatching(laptop.app, laptop.app.family.members[0]))
    yield "hatching", film(0.15, (283, 0, 800, 700))
    laptop.app.scenes.home()
    for n in range(3):
        laptop.click("poke-sheep", then=0)
        yield f"poke-{n}", film(0.06, (60, 350, 140, 150))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "sheets")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    screens = {}
    with tempfile.TemporaryDirectory() as scratch:
        for language in LANGUAGES:
            for size in SIZES:
                label = f"{language}-{size[0]}x{size[1]}"
                names = LONGEST_NAMES if size == SIZES[1] else USUAL_NAMES
                for name, laptop in tour(Path(scratch, label), language, size, names):
                    picture = laptop.picture()
                    screens.setdefault(name, {})[label] = small(picture)
                    if language == "fr":
                        pygame.image.save(picture, out / f"{name}-{label}.png")
                    if (language, size) == ("en", SIZES[0]) and name in DOC_PICTURES:
                        pygame.image.save(picture, ROOT / "docs" / "pictures" / f"{name}.jpg")
        for name, strip in strips(Path(scratch, "strips")):
            pygame.image.save(strip, out / f"strip-{name}.png")
    everything = [picture for views in screens.values() for picture in views.values()]
    pygame.image.save(sheet(everything, len(LANGUAGES) * len(SIZES)), out / "contact-sheet.png")
    coloured = [screens[name]["fr-1366x700"] for name in ("jakkiebak", "hamster")]
    seen = [as_seen(picture, vision) for vision in VISIONS.values() for picture in coloured]
    pygame.image.save(sheet(seen, 2), out / "colour-vision.png")
    print(f"{len(screens)} screens, in {out}")


if __name__ == "__main__":
    main()
