"""Every face has every mood, and keeps its size under a hat."""

import pygame
import pytest

from common.about import ASSETS
from common.players import Player
from common.ui.paint.pixels import rasterise
from common.ui.parts.faces import CROWN, face
from common.ui.parts.moods import MOODS, anchors


def drawn(folder):
    return sorted(path.stem for path in (ASSETS / "art" / folder).glob("*.svg"))


def sleepers(folder):
    return [name.removesuffix("-asleep") for name in drawn(folder) if name.endswith("-asleep")]


def pixels(drawing, top=0):
    """The middle 120 square, from `top` down."""
    view = f"0 {(drawing.height - 120) / 2 + top} 120 {120 - top}"
    return pygame.image.tobytes(rasterise(drawing, (120, 120 - top), view), "RGBA")


def test_every_face_looks_different_in_every_mood():
    players = [Player(face=name) for name in sleepers("face")]
    players += [Player(computer=name) for name in sleepers("friend")]
    assert len({pixels(face(p, mood)) for p in players for mood in ("", *MOODS)}) == 20 * 5


@pytest.mark.parametrize("animal", sleepers("face"))
def test_from_the_eyes_down_a_hat_changes_nothing(animal):
    top, bare = anchors(f"face/{animal}").eye[1] - 7, face(Player(face=animal))
    for hat in *drawn("hat"), CROWN:
        hatted = face(Player(face=animal, hat=hat))
        assert hatted.width == bare.width
        assert pixels(hatted) != pixels(bare)
        pairs = zip(pixels(hatted, top), pixels(bare, top), strict=True)
        assert sum(abs(a - b) > 64 for a, b in pairs) < 40
