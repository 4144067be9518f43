"""What can be clicked at the farmyard table, and the hand that points at it."""

from functools import partial
from math import dist

from common.api import DUCKS, HESITATION, READY, Hotspot, Point, around, button, point_at, sweep
from jakkiebak.table.stands import outline
from jakkiebak.table.tiles import row_and_house
from jakkiebak.table.view import View

THINKER = 196
"""The width of the thinker as a button."""


def draw_controls(view: View) -> None:
    table, canvas, layout = view.table, view.canvas, view.layout
    if table.flipping or table.match.over:
        _offer_tiles(view)
    if table.awaiting_tap and not view.showing:
        _offer_tap(view)
    elif canvas.passed(table.may_hurry_at):
        x, y = layout.thinker
        button(canvas, "hurry", around((x + 94, y - 80), 64), "hurry", table.hurry)
    _point(view)


def poke_at(view: View, at: Point) -> None:
    """Poke the bird at this place, if any. Those on the track stand too close to be buttons."""
    bird = min(view.birds, key=lambda bird: dist(at, view.stand(bird).centre))
    if any(box.collidepoint(at) for box in outline(view.layout, view.stand(bird))):
        _poke(view, bird.seat)
    elif not view.table.awaiting_tap and dist(at, view.layout.thinker) < THINKER / 2:
        _poke(view, view.thinker)


def _poke(view: View, seat: int) -> None:
    duck = view.riders[seat].chicken in DUCKS
    view.table.pokes.poke(f"chicken-{seat}", "quack" if duck else "cackle")


def _offer_tiles(view: View) -> None:
    table, choices = view.table, view.table.choices
    # A switch's ring has named the row already.
    arrows = table.app.settings.ring_speaks and not table.app.has_switch(table.chooser)
    for tile, box in enumerate(view.layout.tiles):
        name, flip = f"tile-{tile}", partial(table.pick_tile, tile)
        says = row_and_house(tile, len(view.state.coop)) if arrows else ()
        view.canvas.hotspots.append(
            Hotspot(name, box, flip, 30, 0, "", says, reach=name in choices)
        )


def _offer_tap(view: View) -> None:
    layout, begin = view.layout, partial(view.table.pick, "begin")
    piece, _ = outline(layout, view.stand(next(b for b in view.birds if b.seat == view.thinker)))
    boxes = {"begin": around(layout.thinker, THINKER), "bubble": layout.bubble, "piece": piece}
    for name, box in boxes.items():
        spot = Hotspot(name, box, begin, 42, 0, "cluck", (), reach=name == "begin")
        view.canvas.hotspots.append(spot)


def _point(view: View) -> None:
    table, canvas, ready_at = view.table, view.canvas, view.table.last(READY)
    if table.lesson and table.choices:
        name = table.name_of(table.lesson.step.action)
        for spot in (spot for spot in canvas.hotspots if spot.name == name):
            point_at(canvas, spot.box.center, table.nudged_at)
    elif table.awaiting_tap:
        x, y = view.layout.thinker
        point_at(canvas, (x - 10, y), max(ready_at + 0.5, table.nudged_at))
    elif table.in_play and table.choices and table.flipping:
        sweep(canvas, view.layout.round_the_coop, max(ready_at, table.tapped_at) + HESITATION)
