"""The button that mutes the app, on the home screen, in the pause and in the corner."""

from functools import partial

from pygame import FRect

from common.app.app import App
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import button


def sound_button(canvas: Canvas, app: App, box: FRect) -> None:
    muted = app.settings.muted
    button(canvas, "sound", box, "mute" if muted else "sound", partial(app.set, "muted", not muted))
