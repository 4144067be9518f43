"""How well each piece stands out from its ground, in the pixels of real frames.

With `pytest -s` the lowest ratio of each kind is printed, for both views.
"""

import re
from functools import cache

import pygame

from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.painter import Painter
from hamster.rules import COLOURS
from hamster.table.cube import VIEWS, cube
from tests.common.screens.test_look import contrast
from tests.games import contest, dealt_race
from tests.laptop import Laptop

SIZE = (1366, 700)
BIRDS = ("red", "yellow", "green", "blue", "purple", "white")
DRAWINGS = {
    "chicken and tail": [f"chicken/{colour}" for colour in BIRDS],
    "house": ["tile-back"],
    "turned tile": ["tile-face"],
    "egg tile": ["egg"],
    "dropping": ["dropping/swirl"],
    "wolf": ["wolf/wolf", "wolf/wait", "wolf/eager", "wolf/lick"],
    "stone": ["wolf/stone"],
    "cat's paw": ["cat/paw"],
    "die": [*(f"die/{colour}" for colour in COLOURS), *map(cube, range(VIEWS))],
}
KINDS = {*DRAWINGS, "lit tile", "unlit tile", "hamster card", "focus ring"}
INWARDS = [(x * n, y * n) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)) for n in range(7)]


@cache
def marks(drawing):
    """Its shapes without their paint, by which it is known in either view."""
    shapes = (art.load(drawing) if isinstance(drawing, str) else drawing).shapes
    return set(re.findall(r' (?:d|rx|points)="([^"]*)"', shapes))


def pieces(laptop):
    frame, buttons = laptop.frame, laptop.buttons
    cards = [buttons[colour].box.center for colour in COLOURS if colour in buttons]
    lantern = any(sprite.alpha == 0.35 for sprite in frame.sprites)
    ringed, seen = laptop.scene.buttons.ringed(frame.hotspots), set()
    for sprite in frame.sprites:
        if not isinstance(sprite.source, Art):
            continue
        own = marks(sprite.source)
        kind = next((k for k, all_ in DRAWINGS.items() if any(marks(d) <= own for d in all_)), "")
        if kind == "house" and sprite.centre in seen:
            continue  # its outline
        if kind == "house":
            seen.add(sprite.centre)
            kind = "unlit tile" if sprite.alpha < 1 else "lit tile" if lantern else kind
        elif sprite.corner and sprite.centre in cards:
            kind = "hamster card"
        elif ringed and sprite is frame.sprites[-1]:
            kind = "focus ring"
        if kind:
            yield kind, sprite


def painted(painter, surface, sprites):
    painter.paint(surface, sprites)
    return surface


def ratios(laptop, painter):
    """All round a piece: its outline or its fill, whichever differs more from what lies under it.

    A piece's ratio is that which three quarters of its visible edge reach, for pieces touch."""
    sprites, surface = laptop.frame.sprites, pygame.Surface(SIZE)
    painter.forget()
    whole = painted(painter, surface, sprites).copy()
    for kind, piece in pieces(laptop):
        own = marks(piece.source)
        rest = [
            s
            for s in sprites
            if not (
                s.centre == piece.centre and isinstance(s.source, Art) and marks(s.source) == own
            )
        ]
        ground = painted(painter, surface, rest)
        image = painter.cache.image(piece._replace(alpha=1))
        left, top = (round(c - side / 2) for c, side in zip(piece.centre, image.size, strict=True))
        shape, found = pygame.mask.from_surface(image, 200).connected_component(), []
        for x, y in shape.outline(5):
            near = [(x + dx, y + dy) for dx, dy in INWARDS]
            inside = [at for at in near if image.get_rect().collidepoint(at) and shape.get_at(at)]
            spots = [(left + a, top + b) for a, b in inside]
            if not all(map(whole.get_rect().collidepoint, spots)):
                continue
            if whole.get_at(spots[0]) != (under := ground.get_at(spots[0])):  # or it is covered
                found.append(max(contrast(tuple(whole.get_at(at)), tuple(under)) for at in spots))
        if found:
            yield kind, sorted(found)[len(found) // 4]


def tables(laptop):
    laptop.sit(dealt_race(1, 6)).wait(1)
    laptop.press(pygame.KSCAN_TAB)
    yield
    laptop.flip(right=False)
    yield
    laptop.sit(contest(2)).wait(1)
    yield
    for _ in range(3):
        laptop.throw()
        yield
        laptop.slap(0)
    laptop.app.scenes.home()
    laptop.welcome(Lou="little", Mamie="grown", Sam="child").app.settings.fair = True
    for game, way in ("hamster", "together"), ("jakkiebak", "together"), ("jakkiebak", "droppings"):
        laptop.clicks(game, f"way-{way}")
        laptop.start()
        laptop.wait(2)
        if game == "hamster":  # the cat reaches out only once the dice lie
            laptop.throw()
        yield
        if way != "droppings":
            laptop.app.scenes.home()
    laptop.click("begin")
    while not any(kind == "unlit tile" for kind, _ in pieces(laptop)):
        laptop.flip()
        laptop.wait(2)
    yield


def lowest(folder, clear):
    laptop, painter, found = Laptop(folder), Painter(SIZE), {}
    laptop.app.set("clear_view", clear)
    for _ in tables(laptop):
        for kind, ratio in ratios(laptop, painter):
            found[kind] = min(ratio, found.get(kind, ratio))
    return found


def test_every_piece_stands_out_three_to_one_in_the_clear_view(tmp_path):
    usual, clear = lowest(tmp_path / "usual", False), lowest(tmp_path / "clear", True)
    for kind in sorted(clear):
        print(f"{kind:14}{usual[kind]:5.1f}{clear[kind]:5.1f}")
    assert set(clear) == KINDS
    assert not {kind: ratio for kind, ratio in clear.items() if ratio < 3}
