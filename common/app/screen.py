"""A scene of this app."""

from common.app.app import App
from common.ui.scene import Scene


class Screen(Scene):
    app: App
