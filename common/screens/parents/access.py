"""The one page for a child who plays with a switch, or who sees poorly."""

from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family.settings import EVERYONE, RING_PACES
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.parts.faces import face
from common.ui.parts.pager import Pager
from common.ui.parts.widgets import button

ROOM = 5


class Access(Dialog):
    first_focus = "done"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager("family")

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1120, 660), self.say("access.title"), art.icon("switch"))
        x, top = board.centerx, board.top
        canvas.text(self.say("access.who"), around((x, top + 122), board.w - 80, 36), 24)
        self._draw_players(canvas, (x, top + 210))
        self._draw_pace(canvas, around((x - 265, top + 336), 510, 70))
        switches = (
            ("two_switches", "steps", (x + 265, top + 336)),
            ("ring_speaks", "speech", (x - 265, top + 436)),
            ("clear_view", "eye", (x + 265, top + 436)),
        )
        for name, icon, centre in switches:
            on = getattr(self.app.settings, name)
            toggle, label = partial(self.app.set, name, not on), self.say(f"access.{name}")
            button(canvas, name, around(centre, 510, 70), icon, toggle, label, chosen=on, says=())
        canvas.text(self.say("access.how"), around((x, board.bottom - 96), board.w - 90, 130), 22)
        self.done_button(canvas, board)

    def _draw_players(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        (x, y), settings = centre, self.app.settings
        members = self.pager.draw(canvas, settings.family, ROOM, (x - 510, y), (x + 510, y))
        choices = [(m.id, m.name or m.face, face(m), m.called(self.say)) for m in members]
        choices.append((EVERYONE, "all", art.icon("hands"), self.say("access.everyone")))
        boxes = row(centre, len(choices), 148, 120, 10)
        for (who, name, picture, label), box in zip(choices, boxes, strict=True):
            on = settings.switches.get(who, False)
            toggle = partial(self.app.set, "switches", settings.switches | {who: not on})
            button(canvas, f"switch-{name}", box, picture, toggle, label, chosen=on, says=())

    def _draw_pace(self, canvas: Canvas, box: FRect) -> None:
        pace = self.app.settings.ring_pace
        for icon, step, side in ("snail", 1, -1), ("hare", -1, 1):
            other = max(0, min(len(RING_PACES) - 1, pace + step))
            spot = around((box.centerx + side * (box.w - box.h) / 2, box.centery), box.h)
            turn = partial(self.app.set, "ring_pace", other)
            button(canvas, f"ring-{icon}", spot, icon, turn, says=())
        seconds = self.say.decimal(RING_PACES[pace], 1)
        canvas.text(self.say("access.pace", seconds=seconds), box.inflate(-170, 0), 24)
