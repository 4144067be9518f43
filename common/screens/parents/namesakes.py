"""Two laptops each had a player of this name, at different ages. A parent says who is who."""

from common.app.app import App
from common.app.dialog import Dialog
from common.family import roster
from common.family.family import pair
from common.players import Player
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import SAND
from common.ui.parts.faces import face
from common.ui.parts.widgets import button


class Namesakes(Dialog):
    first_focus = "two"

    def __init__(self, app: App, one: Player, other: Player) -> None:
        super().__init__(app)
        self.both = one, other

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (980, 520), self.say("namesakes.title"))
        cards = row((board.centerx, board.top + 244), 2, 300, 270, 40)
        for player, card in zip(self.both, cards, strict=True):
            canvas.panel(card, SAND, raised=False)
            canvas.art(face(player), (card.centerx, card.top + 92), 150)
            canvas.text(
                player.called(self.say), around((card.centerx, card.top + 194), 270, 40), 30
            )
            age = self.say(f"years.{player.age}") if player.age else ""
            canvas.text(age, around((card.centerx, card.top + 238), 270, 36), 24)
        one, two = row((board.centerx, board.bottom - 72), 2, 440, 76, 24)
        button(canvas, "one", one, "yes", self._join, self.say("namesakes.one"), says=())
        button(canvas, "two", two, "no", self._keep_both, self.say("namesakes.two"), says=())

    def _join(self) -> None:
        roster.join(self.app.family, *self.both)
        self._done()

    def _keep_both(self) -> None:
        self.app.family.apart.add(pair(*(player.id for player in self.both)))
        self._done()

    def _done(self) -> None:
        self.app.save()
        self.escape()
