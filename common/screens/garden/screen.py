"""A child's garden."""

from common.app.app import App
from common.app.screen import Screen
from common.players import Player
from common.screens.garden.yard import Yard
from common.ui.input.inputs import Input
from common.ui.paint.canvas import Canvas
from common.ui.parts.widgets import corner_button


class GardenScreen(Screen):
    asks = ("ask.garden",)

    def __init__(self, app: App, child: Player, arriving: str = "") -> None:
        super().__init__(app)
        self.yard = Yard(self, child)
        if arriving:
            self.after(0.3, lambda: self.pokes.poke(arriving, "boing"))

    def handle(self, event: Input) -> bool:
        return self.yard.handle(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("place/garden")
        self.yard.draw(canvas)
        corner_button(canvas, "back", self.escape)
        self.yard.toys.offer(canvas)
