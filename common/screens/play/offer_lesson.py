"""A lesson is offered the first time that a game or a twist is played."""

from functools import partial

from common.app import twists
from common.app.app import App
from common.app.dialog import Dialog
from common.app.game import AnyGame
from common.family import travels
from common.match import AnyMatch
from common.players import Player
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, row
from common.ui.palette import LEAF
from common.ui.parts.pointing import point_at
from common.ui.parts.widgets import button
from common.ui.scene import Door


def begin(app: App, match: AnyMatch) -> None:
    """Go to the table of a new match, and offer the lessons of what is new in it."""
    app.look_at_the_time()
    if app.bedtime.over:
        app.scenes.home()
        return
    game = app.game_of(match)
    new = twists.meet(app, match)
    if game.lesson and game.key not in app.family.offered:
        app.family.offered.add(game.key)
        new.insert(0, "")
    travels.visit(app.family, match)
    app.save()
    app.begin(match)
    for twist in reversed(new):
        app.scenes.push(OfferLesson(app, game, match.players, twist))


class OfferLesson(Dialog):
    first_focus = "show"
    teaching = True

    def __init__(
        self, app: App, game: AnyGame, players: tuple[Player, ...], twist: str = ""
    ) -> None:
        super().__init__(app)
        self.game, self.players, self.twist = game, players, twist
        self.asks = (f"twist.{twist}", "ask.lesson") if twist else ("ask.lesson",)

    def draw(self, canvas: Canvas) -> None:
        if self.twist:
            picture, title = art.load(f"twist/{self.twist}"), f"twist.{self.twist}"
            pointed = art.collage(
                130, 110, (picture, 55, 55, 108), (art.load("pointer"), 104, 76, 50)
            )
        else:
            way = self.game.rules.way
            lid = f"way/{self.game.key}" if way else f"place/box-{self.game.name}"
            picture, title = art.load(lid), "lesson.first_time"
            width, height = picture.width, picture.height
            pointed = art.inlaid(
                picture, art.load("pointer"), 0.69 * width, 0.67 * height, width / 2
            )
        board = self.board(canvas, (980 if self.twist else 700, 380), self.say(title), picture)
        lesson = self.door(self.game.teaching_table, self.players, self.twist)
        show, skip = row((board.centerx, board.top + 232), 2, 270, 220, 36)
        door = Door(lesson.behind, partial(self._show, lesson))
        button(canvas, "show", show, pointed, door, self.say("lesson.show"), fill=LEAF)
        button(canvas, "skip", skip, "play", self.escape, self.say("setup.play"))
        point_at(canvas, (show.right - 40, show.centery), 3)

    def _show(self, lesson: Door) -> None:
        self.escape()
        lesson()
