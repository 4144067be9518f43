"""The game stands still."""

from common.game import Game
from common.ui.app import App
from common.ui.canvas import Canvas, around
from common.ui.palette import LEAF
from common.ui.scene import Scene
from common.ui.widgets import button


class Pause(Scene):
    overlay = True
    first_focus = "resume"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game = game

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        canvas.panel(around((x, y), 520, 420), radius=36)
        canvas.text(self.say("pause.title"), around((x, y - 160), 400, 60), 44)
        resume = around((x, y - 50), 400, 110)
        button(canvas, "resume", resume, "play", self.escape, self.say("pause.resume"), fill=LEAF)
        leave = around((x, y + 110), 150, 130)
        button(canvas, "leave", leave, "home", self.app.scenes.home, self.say("home"))
