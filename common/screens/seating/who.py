"""Everyone who could take a seat, for a family too large for the bench."""

from collections.abc import Callable, Sequence
from functools import partial

from common.app.app import App
from common.app.dialog import Dialog
from common.players import Player
from common.ui.paint.canvas import Canvas, around, row
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

ACROSS = 6


class Who(Dialog):
    asks = ("ask.who",)
    first_focus = "no"

    def __init__(
        self, app: App, waiting: Sequence[tuple[str, Player]], take: Callable[[Player], None]
    ) -> None:
        """Each who is `waiting` comes with the name of their hotspot."""
        super().__init__(app)
        self._waiting, self._take = waiting, take
        self.pager = Pager("family")

    @property
    def invites(self) -> tuple[str, ...]:
        return "member-", "visitor-"

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1160, 500), self.say("who.title"))
        x, y = board.centerx, board.top + 290
        arrows = (board.left + 46, y), (board.right - 46, y)
        shown = self.pager.draw(canvas, self._waiting, 2 * ACROSS, *arrows)
        boxes = [box for dy in (-92, 92) for box in row((x, y + dy), ACROSS, 154, 168, 12)]
        for (name, player), box in zip(shown, boxes, strict=False):
            pick, label = partial(self._pick, player), player.called(self.say)
            button(canvas, name, box, face(player), pick, label, says=(player,))
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)

    def _pick(self, player: Player) -> None:
        self.escape()
        self._take(player)
