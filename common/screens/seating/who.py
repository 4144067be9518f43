"""Everyone who could take a seat, for a family too large to be shown at once."""

from collections.abc import Callable, Sequence
from functools import partial

from common.app.app import App
from common.app.dialog import Dialog
from common.family.roster import tag
from common.players import LEVELS, Player
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, row
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

ROOM = 5


class Who(Dialog):
    asks = ("ask.who",)
    first_focus = "guest"

    def __init__(self, app: App, seated: Sequence[Player], take: Callable[[Player], None]) -> None:
        super().__init__(app)
        self.take = take
        taken = {player.id for player in seated}
        self.choices = [Player(), *(m for m in app.family.members if m.id not in taken)]
        self.pager = Pager("family")

    @property
    def invites(self) -> tuple[str, ...]:
        return "guest", "member-"

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1060, 520), self.say("who.title"))
        y = board.top + 190
        shown = self.pager.draw(
            canvas, self.choices, ROOM, (board.left + 50, y), (board.right - 50, y)
        )
        for player, box in zip(
            shown, row((board.centerx, y), len(shown), 164, 160, 14), strict=True
        ):
            pick = partial(self._pick, player)
            if player.id:
                picture, name = face(player), player.called(self.say)
                button(
                    canvas,
                    f"member-{tag(self.app.family, player)}",
                    box,
                    picture,
                    pick,
                    name,
                    says=(player,),
                )
            else:
                button(canvas, "guest", box, "guest", pick, self.say("who.guest"))
        for level, box in zip(LEVELS, row((board.centerx, y + 200), 4, 190, 190, 16), strict=True):
            friend, pick = art.load(f"friend/{level}"), partial(self._pick, Player(computer=level))
            button(
                canvas,
                level,
                box,
                friend,
                pick,
                self.say(f"computer.{level}"),
                says=(f"name.{level}",),
            )
            for star in row((box.centerx, box.top - 2), LEVELS.index(level) + 1, 30, 30, 0):
                canvas.art(art.icon("star"), star.center, 34)
        canvas.art(art.icon("robot"), (board.left + 66, y + 200), 72)
        self.done_button(canvas, board)

    def _pick(self, player: Player) -> None:
        self.escape()
        self.take(player)
