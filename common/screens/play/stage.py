"""The scene at the end of a game: the winners on bales, the others beside them, and any rival."""

from dataclasses import replace

from pygame import FRect

from common.app.game import AnyGame, Feat
from common.language import Words
from common.match import AnyMatch
from common.screens.play.figures import SHADOW, mirrored, name_board, winnings
from common.ui.motion import hump
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, row
from common.ui.parts.faces import CROWN
from common.ui.parts.figure import standing

PARTY = 6.0
"""Seconds until everything stands still."""
GROUND = 100
"""Below the middle of the stage."""
TALLEST = 280
"""Of a figure. This leaves some room between a winner and the headline."""
HOP, REST = 0.5, 1.3
"""Seconds."""
RIVAL_ROOM = (230, 420)
"""The least and the most width that a rival gets."""


class Stage:
    def __init__(self, game: AnyGame, match: AnyMatch, say: Words) -> None:
        self.match, self.podium, self.say = match, game.podium, say
        self.winners = match.ending.winners if match.ending else ()
        self.rival = game.podium.rival(match)

    def _line_up(self) -> list[int]:
        """The seats from left to right, with the winners in the middle."""
        others = [seat for seat in range(len(self.match.players)) if seat not in self.winners]
        half = (len(others) + 1) // 2
        return [*others[:half], *self.winners, *others[half:]]

    def _rival_room(self, canvas: Canvas) -> float:
        spare = canvas.box.w - 24 - 260 * len(self.match.players)
        return max(RIVAL_ROOM[0], min(RIVAL_ROOM[1], spare)) if self.rival else 0

    def boards(self, canvas: Canvas) -> dict[int, FRect]:
        """Return each seat's name board, above which its figure stands."""
        (x, y), seats, room = canvas.box.center, self._line_up(), self._rival_room(canvas)
        pitch = min(350, (canvas.box.w - 24 - room) / len(seats))
        width = min(290, pitch - 10)
        boxes = row((x + room / 2, y + 184), len(seats), width, 102, pitch - width)
        return dict(zip(seats, boxes, strict=True))

    def size(self, seat: int, board: FRect) -> float:
        figure = self.figure(seat, "")
        size = min(board.w * 1.16, TALLEST * figure.width / figure.height)
        return size * (1 if seat in self.winners else 0.88)

    def mood(self, seat: int, party_over: bool, bedtime: bool) -> str:
        if party_over and bedtime:
            return "sleepy"
        if not self.winners:
            return "sad"
        return "glad" if seat in self.winners or not party_over else ""

    def figure(self, seat: int, mood: str) -> Art:
        player, won = self.match.players[seat], seat in self.winners
        if won:
            player = replace(player, hat=CROWN)
        if not self.podium.figure:
            return standing(player, mood)
        figure, seats = self.podium.figure(self.match, seat, player, mood), self._line_up()
        centre = seats.index(self.winners[0]) if self.winners else (len(seats) - 1) / 2
        return mirrored(figure) if seats.index(seat) > centre and not won else figure

    def draw_player(
        self, canvas: Canvas, seat: int, board: FRect, feat: Feat | None, bedtime: bool
    ) -> None:
        won, x, size = seat in self.winners, board.centerx, self.size(seat, board)
        feet = _footing(canvas, x, min(board.w, 250), won)
        figure = self.figure(seat, self.mood(seat, canvas.passed(PARTY), bedtime))
        _stand(canvas, figure, x, feet - 14 * self._hop(canvas, seat), size)
        self._lay_out(canvas, x, board.w - 10, tuple(self.podium.prizes(self.match, seat)))
        name = self.match.players[seat].called(self.say)
        canvas.still(name_board, tuple(board), name, won, feat)

    def draw_rival(self, canvas: Canvas) -> None:
        """Left of the players: large and on the bale if it has won, and smaller if it has not."""
        if not self.rival:
            return
        room, won = self._rival_room(canvas), not self.winners
        x = min(board.left for board in self.boards(canvas).values()) - room / 2 - 8
        size = min(room, 330 if won else 250)
        feet = _footing(canvas, x, min(room - 20, 290), won)
        _stand(canvas, art.load(self.rival.figure), x, feet, size)
        self._lay_out(canvas, x, room - 30, self.rival.prizes)

    def _lay_out(self, canvas: Canvas, x: float, room: float, prizes: tuple[str, ...]) -> None:
        size = self.podium.prize_size
        canvas.still(winnings, (x, canvas.box.centery + GROUND + 28), room, prizes, size)

    def _hop(self, canvas: Canvas, seat: int) -> float:
        """A hop that goes along the row, with a rest after each. After a defeat there is none."""
        if canvas.calm or not self.winners:
            return 0
        start, lap = 0.6 + seat * HOP / 2, HOP + REST
        seconds = (PARTY - start) // lap * lap
        return hump(canvas.progress(start, seconds) % 1 * seconds % lap / HOP)


def _footing(canvas: Canvas, x: float, width: float, raised: bool) -> float:
    """Draw a bale, or only a shadow, and return the height at which the feet go."""
    ground = canvas.box.centery + GROUND
    if raised:
        canvas.art("podium", (x, ground + 26 - width * 0.24), width)
    feet = ground + 26 - width * 0.32 if raised else ground
    canvas.art(SHADOW, (x, feet - 10), width * 0.55)
    return feet


def _stand(canvas: Canvas, figure: Art, x: float, feet: float, size: float) -> None:
    canvas.art(figure, (x, feet - size * figure.height / figure.width / 2), size)
