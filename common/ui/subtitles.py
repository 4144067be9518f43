"""Subtitles: the narrator's words below the stage, and a hand that points at what they mean."""

from pygame import FRect

from common.ui.input.inputs import Click, Input
from common.ui.paint import art
from common.ui.paint.canvas import BAND, Canvas, Hotspot, around
from common.ui.palette import CREAM, INK, LEAF
from common.ui.parts.pointing import point_out
from common.ui.scene import Scene
from common.ui.switch import is_switch

MOST_POINTED_AT = 4


def draw_subtitles(canvas: Canvas, scene: Scene, words: str) -> None:
    invited = [spot.box for spot in canvas.hotspots if spot.name.startswith(scene.invites)]
    point_out(canvas, invited[:MOST_POINTED_AT], scene.invited_at)
    band = FRect(canvas.box.bottomleft, (canvas.box.w, canvas.box.h * BAND))
    canvas.panel(band.inflate(40, 20).move(0, 10), INK, 0, raised=False)
    canvas.text(words, band.inflate(-180, -8), 26, CREAM)
    if scene.waits_for_the_reader:
        onward = around((band.right - 46, band.centery), 56)
        canvas.panel(onward, LEAF, 28, raised=False)
        canvas.art(art.icon("next"), onward.center, 40)
        canvas.art("pointer", (onward.left - 4, onward.top - 30), 60, angle=150)


def goes_on(event: Input, hotspots: list[Hotspot]) -> bool:
    """Whatever chooses does, but for a click on a button."""
    buttons = (spot.box for spot in hotspots if spot.sound == "click" and not spot.toy)
    on_a_button = isinstance(event, Click) and any(box.collidepoint(event.at) for box in buttons)
    return is_switch(event) and not on_a_button
