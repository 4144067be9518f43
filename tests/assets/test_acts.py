import pytest

from common.about import ASSETS
from common.family.garden import ANIMALS, THINGS
from common.screens.garden.acts import act_of
from common.ui.paint.canvas import Canvas

NAMES = [*ANIMALS, *THINGS]


@pytest.mark.parametrize("name", NAMES)
def test_every_drawing_and_sound_of_an_act_exists(name):
    act = act_of(name)
    assert 2 <= act.seconds <= 5 and act.sounds
    for drawing in {key.drawing for layer in act.layers for key in layer} - {""}:
        assert (ASSETS / "art" / f"{drawing}.svg").exists()
    for moment, sound in act.sounds:
        assert 0 <= moment < act.seconds and (ASSETS / "sounds" / f"{sound}.ogg").exists()


@pytest.mark.parametrize("name", NAMES)
def test_an_act_ends_where_it_began(name):
    act = act_of(name)
    for layer in act.layers:
        moments = [key.moment for key in layer]
        assert moments == sorted(moments) and moments[-1] <= act.seconds
    for now in 0, act.seconds:
        acted, resting = Canvas((800, 600), now), Canvas((800, 600), now)
        act.draw(acted, 0, (400, 400), 100)
        resting.art(f"keepsake/{name}", (400, 400), 100)
        assert resting.sprites[0] in acted.sprites
    assert acted.sprites == resting.sprites  # no prop is left lying about


def test_no_two_acts_share_a_sound():
    owners = {}
    for name in NAMES:
        for _, sound in act_of(name).sounds:
            heard = (ASSETS / "sounds" / f"{sound}.ogg").read_bytes()
            assert owners.setdefault(heard, name) == name, sound
