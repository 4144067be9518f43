"""The sun that sinks as the evening's limit nears, and the night that follows."""

from functools import cache, partial
from math import cos, pi, sin

from common.app.app import App
from common.family import roster
from common.family.bedtime import Bedtime
from common.players import Player
from common.screens.gate import Gate
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import INK
from common.ui.parts.widgets import CORNER, button, sign

STEPS = 8
SKIES = (
    "#bfe6fa",
    "#bfe6fa",
    "#cfe6ee",
    "#f3e2c4",
    "#ffd3a0",
    "#ffb989",
    "#f59a86",
    "#b779a6",
    "#5a4a94",
)
GLOWS = ("#e0407a14", "#d0408a2c", "#8a3a9a48", "#3c2a8a6e")
NIGHT = "#141c5a"


def step_of(bedtime: Bedtime) -> int:
    return max(int(STEPS * bedtime.spent), (STEPS - 2) * bedtime.last_game)


@cache
def sunset(step: int) -> Art:
    """A rim of sky for the pause button, down whose side the sun sinks."""
    turn, line = pi * (0.12 + 0.8 * step / STEPS), f'stroke="{INK}" stroke-width="2.5"'
    x, y = 48 - 37 * sin(turn), 48 - 37 * cos(turn)
    return Art(
        f'<circle cx="48" cy="48" r="42" fill="{SKIES[step]}" {line}/>'
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="9" fill="#ffb02e" {line}/>',
        96,
        96,
    )


def draw_glow(canvas: Canvas, bedtime: Bedtime) -> None:
    """The scenery turns rosy, and then violet."""
    if (late := step_of(bedtime) - STEPS // 2) > 0:
        canvas.veil(GLOWS[late - 1])


def draw_sunset(canvas: Canvas, bedtime: Bedtime, at: Point) -> None:
    if bedtime.limited:
        canvas.art(sunset(step_of(bedtime)), at, 96)


def draw_night(canvas: Canvas, app: App) -> None:
    """Everyone is tucked in, and nothing offers another game."""
    x, y = canvas.box.center
    canvas.backdrop("place/night")
    sign(canvas, app.say("evening.night"), (x, y - 200), 46)
    sleepers = roster.as_now(app.family, app.last_players)
    width = min(250, 1150 / len(sleepers))
    for sleeper, bed in zip(sleepers, row((x, y + 130), len(sleepers), width, 0, 0), strict=True):
        canvas.art(_in_bed(sleeper), bed.center, width * 0.94)
        canvas.art(art.icon("zzz"), (bed.centerx + width * 0.3, bed.centery - width * 0.52), 56)
    button(
        canvas,
        "wake",
        around((canvas.box.right - CORNER, CORNER), 64),
        "gear",
        partial(_ask_a_parent, app),
        hold=1,
        says=("button.parents",),
    )


def _ask_a_parent(app: App) -> None:
    app.scenes.push(Gate(app, app.say("gate.wake"), app.wake, "sun"))


def _in_bed(sleeper: Player) -> Art:
    head = (
        f"friend/{sleeper.computer}-asleep" if sleeper.computer else f"face/{sleeper.face}-asleep"
    )
    return art.collage(
        180, 190, ("night/bed", 90, 95, 180), (head, 90, 70, 110), ("night/blanket", 90, 95, 180)
    )
