"""Somebody sits down: in a computer friend's seat or, if there is none, at a new game."""

from functools import partial

from common.app import seats
from common.app.app import App
from common.app.dialog import Dialog
from common.family import roster
from common.match import AnyMatch
from common.players import Player, free_faces
from common.screens.newcomer import Newcomer
from common.screens.play.offer_lesson import begin
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import CREAM, GOLD
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

ROOM = 5


class Arriving(Dialog):
    """Without a `seat`, whoever comes back gets their own."""

    first_focus = "no"

    def __init__(self, app: App, match: AnyMatch, seat: int | None = None) -> None:
        super().__init__(app)
        self.match, self.seat = match, seat
        self.anew = not seats.friends_seats(match)
        self.question = "seat.anew" if self.anew else "seat.who"
        self.asks = (self.question,)
        self.pager = Pager("family")

    @property
    def invites(self) -> tuple[str, ...]:
        return "member-", "new", "guest"

    def draw(self, canvas: Canvas) -> None:
        picture = art.icon("again" if self.anew else "chair")
        if self.seat is not None:
            picture = face(self.match.players[self.seat])
        board = self.board(canvas, (1100, 520), self.say(self.question), picture)
        x, y = board.centerx, board.top + 196
        people = seats.absent(self.app, self.match, self.seat)
        shown = self.pager.draw(canvas, people, ROOM, (board.left + 54, y), (board.right - 54, y))
        left = {change.left.id for change in self.match.handovers}
        for player, box in zip(shown, row((x, y), len(shown), 164, 168, 14), strict=True):
            name, sit = f"member-{roster.tag(self.app.family, player)}", partial(self._sit, player)
            label, fill = player.called(self.say), GOLD if player.id in left else CREAM
            button(canvas, name, box, face(player), sit, label, fill=fill, says=(player,))
        new, guest = row((x, y + (200 if people else 100)), 2, 190, 168, 20)
        button(canvas, "new", new, "new-face", self._ask, self.say("seat.new"))
        button(canvas, "guest", guest, "guest", self._guest, self.say("who.guest"))
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)

    def _ask(self, player: Player | None = None) -> None:
        self.app.scenes.push(Newcomer(self.app, self._sit, player))

    def _guest(self) -> None:
        animal = free_faces([*self.match.everyone, *self.app.family.everyone])[0]
        self._ask(Player(id=roster.new_id(), face=animal))

    def _sit(self, player: Player) -> None:
        app, match = self.app, self.match
        seat = seats.seat_for(app, match, player) if self.seat is None else self.seat
        if seat is None:
            begin(app, seats.deal_for(app, match, [*match.players, player]))
        else:
            app.hand_over(match, seat, player)
