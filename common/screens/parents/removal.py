"""The question before a player is removed, with all that would go with them."""

from pygame import FRect

from common.app.app import App
from common.data.recordings import of_name
from common.family import roster
from common.family.keepsakes import KINDS
from common.players import HATS, Player
from common.screens.gate import Gate
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import SAND
from common.ui.parts.faces import face

MOST_SHOWN = 16


class Removal(Gate):
    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app, app.say("gate.player", name=player.called(app.say)), self._remove)
        self.player, own = player, app.family.of(player)
        voice = app.store.recordings.has(of_name(player))
        owned = {"garden": own.earned, "cups": own.cups, "voice": voice, "skill": own.standings}
        self.lost = [self.say(f"gate.{name}") for name, has in owned.items() if has]
        self.pictures = [
            *(["icon/mic"] if voice else []),
            *["icon/trophy"] * min(2, len(own.cups)),
            *["surprise/egg"] * min(3, own.eggs),
            *(f"keepsake/{name}" for name in own.things if name in KINDS),
            *(f"hat/{name}" for name in own.things if name in HATS),
        ][:MOST_SHOWN]
        self.height = 450 + 70 * bool(self.lost) + 90 * bool(self.pictures)

    def draw_question(self, canvas: Canvas, box: FRect) -> None:
        canvas.art(face(self.player), (box.left + 52, box.top + 50), 100)
        canvas.text(self.question, FRect(box.left + 116, box.top, box.w - 116, 100), 26, left=True)
        if self.lost:
            shelf = FRect(box.left, box.top + 110, box.w, box.h - 106)
            canvas.panel(shelf, SAND, raised=False)
            words = f"{self.say('gate.lost')} {', '.join(self.lost)}."
            canvas.text(words, around((shelf.centerx, shelf.top + 36), shelf.w - 30, 60), 24)
            step = min(84, (shelf.w - 30) / max(1, len(self.pictures)))
            spots = row((shelf.centerx, shelf.bottom - 52), len(self.pictures), step, step, 0)
            for picture, spot in zip(self.pictures, spots, strict=True):
                canvas.art(picture, spot.center, step - 6)

    def _remove(self) -> None:
        roster.remove(self.app.family, self.player)
        self.app.save()
