"""No bird stands on a picture, the lantern chick or a tile, wherever it is."""

from itertools import product

import pytest

from common.ui.paint.canvas import around
from jakkiebak.rules import TRACKS
from jakkiebak.table.layout import ON_EGG, Layout
from jakkiebak.table.stands import outline, stand_at
from jakkiebak.table.view import SPOTLIGHT


@pytest.mark.parametrize("size", [(1366, 700), (1200, 900)])
@pytest.mark.parametrize(("pictures", "home"), [*product(TRACKS, (None, 0))])
def test_a_bird_covers_nothing_on_any_egg_however_near_the_others_are(size, pictures, home):
    """The other birds count only by the gap to the nearest, so this is every position."""
    layout = Layout(size, pictures, home=home, lantern=home is None)
    for egg, gap in product(range(layout.eggs), (1, 2, 3, 12) if home is None else (12,)):
        shown = range(layout.eggs) if home is None else range(egg, layout.eggs + 1)
        others = {other % layout.eggs for other in shown} - {egg}
        boxes = [around(layout.egg(other), ON_EGG * layout.egg_scale) for other in others]
        assert home is None or layout.house.collidelist(boxes) < 0
        boxes += [*layout.tiles, layout.bubble, layout.lantern if home is None else layout.house]
        for part in outline(layout, stand_at(layout, egg, gap)):
            assert part.collidelist(boxes) < 0 and layout.window.contains(part), (egg, gap)


@pytest.mark.parametrize(("pictures", "home"), [*product(TRACKS, (None, 0))])
def test_the_ring_round_the_sought_egg_is_whole_on_every_egg(pictures, home):
    layout = Layout((1244, 700), pictures, home=home)
    for egg in range(layout.eggs):
        assert layout.window.contains(around(layout.egg(egg), SPOTLIGHT * layout.egg_scale))
