"""The four computer friends, with the cups that have been won from them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.family import prizes
from common.family.seating import Seating
from common.players import LEVELS, Player
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import GOLD, SAND
from common.ui.parts.faces import face
from common.ui.parts.widgets import button, pressable, tick

HOLDERS_SHOWN = 3


class Friends(Dialog):
    asks = ("ask.friend",)
    first_focus = LEVELS[0]

    def __init__(
        self, app: App, seating: Seating, game: str, take: Callable[[Player], None]
    ) -> None:
        super().__init__(app)
        self._seating, self._game, self._take = seating, game, take

    @property
    def invites(self) -> tuple[str, ...]:
        return tuple(LEVELS)

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1120, 530), self.say("friends.title"), art.icon("robot"))
        cards = row((board.centerx, board.top + 304), len(LEVELS), 252, 384, 18)
        for stars, (level, card) in enumerate(zip(LEVELS, cards, strict=True), 1):
            self._draw_friend(canvas, Player(computer=level), stars, card)
        button(canvas, "no", around((board.right - 52, board.top + 52), 68), "no", self.escape)

    def _draw_friend(self, canvas: Canvas, friend: Player, stars: int, box: FRect) -> None:
        pick, says = partial(self._pick, friend), (friend, "button.friend")
        card = pressable(canvas, Hotspot(friend.computer, box, pick, 26, says=says))
        seated = self._seating.has(friend)
        canvas.panel(card, GOLD if seated else SAND, 26)
        if seated:
            tick(canvas, (card.right - 8, card.top + 8))
        for star in row((card.centerx, card.top + 42), stars, 46, 46, 2):
            canvas.art(art.icon("star"), star.center, 48)
        holders = self._holders(friend)[:HOLDERS_SHOWN]
        y = card.top + (166 if holders else 190)
        canvas.art(face(friend), (card.centerx, y), 184 if holders else 216)
        name = around((card.centerx, card.bottom - 38), card.w - 24, 44)
        canvas.text(friend.called(self.say), name, 30)
        if holders:
            pictures = [art.icon("trophy"), *map(face, holders)]
            spots = row((card.centerx, card.bottom - 92), len(pictures), 54, 54, 2)
            for picture, spot in zip(pictures, spots, strict=True):
                canvas.art(picture, spot.center, spot.w)

    def _holders(self, friend: Player) -> list[Player]:
        """Who has won this friend's cup: of the party, once somebody has sat down."""
        family = self.app.family
        people = self._seating.chosen or family.members
        return [p for p in people if friend.computer in prizes.cups_of(family, p, self._game)]

    def _pick(self, friend: Player) -> None:
        self.escape()
        self._take(friend)
