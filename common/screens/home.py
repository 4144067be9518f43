"""The shelf with the games' boxes."""

from functools import partial

from pygame import FRect

from common.about import TITLE
from common.app.app import App
from common.app.screen import Screen
from common.family import prizes, roster
from common.language import LANGUAGES
from common.match import AnyMatch, AnyRules
from common.players import Player
from common.screens import shelf
from common.screens.dusk import draw_glow, draw_night, step_of
from common.screens.gate import ask_a_parent
from common.screens.parents.corner import (
    PARENTS_HOLD,
    ParentsCorner,
    flags,
    offer_backup,
    unsaved_mark,
    warn_of_unsaved,
)
from common.screens.parents.sound_button import sound_button
from common.screens.shelf import BOX, JOURNEY, JOURNEY_BOX, MEADOW
from common.ui.announcements import Announcement
from common.ui.audio.music import Tune
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import LEAF
from common.ui.parts import faces
from common.ui.parts.pager import Pager
from common.ui.parts.toys import Toys
from common.ui.parts.widgets import CORNER, button, pressable, sign
from common.ui.scene import Scene

GARDENS = 6
NAMED_FLAGS = 3
"""With more languages there is room for their flags alone."""


def _garden(app: App, child: Player) -> Screen:
    from common.screens.garden.screen import GardenScreen  # it would slow every start

    return GardenScreen(app, child)


def _journey(app: App, after: AnyMatch | None = None) -> Scene:
    from common.screens.journey.map import open_journey  # it would slow every start

    return open_journey(app, after)


class Home(Screen):
    asks = ("ask.home",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.toys = Toys(MEADOW, self.pokes)
        self._said_goodnight, self._gardens = False, Pager("gardens")
        self._told: set[str] = set()
        app.look_at_the_time()
        app.ask_a_parent = partial(ask_a_parent, app)
        app.warn_of_unsaved = partial(warn_of_unsaved, app)
        app.offer_backup = partial(offer_backup, app)
        app.open_journey = partial(_journey, app)

    @property
    def night(self) -> bool:
        return self.app.bedtime.over

    @property
    def tune(self) -> Tune | None:
        return Tune("lullaby" if self.night or self.app.bedtime.last_game else "home")

    @property
    def invites(self) -> tuple[str, ...]:
        return *(rules.name for rules in self.app.store.rulebooks), JOURNEY

    @property
    def _sunk(self) -> dict[str, float]:
        return {"sun": 15 * step_of(self.app.bedtime)}

    def greet(self) -> None:
        if not self.night:
            self._said_goodnight = False
            self.app.count_eggs()
            self._tell_of_namesakes()
            super().greet()
        elif not self._said_goodnight:
            self._said_goodnight = True
            self.announce(Announcement(1.5, speech=("evening.night",)))

    def _tell_of_namesakes(self) -> None:
        for name in {
            one.called(self.say) for one, _ in roster.namesakes(self.app.family)
        } - self._told:
            self._told.add(name)
            self.app.scenes.notify(self.say("notice.namesakes", name=name))

    def advance(self, seconds: float) -> bool:
        evening = self.app.bedtime
        was = evening.spent
        self.app.look_at_the_time()
        return super().advance(seconds) or evening.spent != was

    def draw(self, canvas: Canvas) -> None:
        if self.night:
            draw_night(canvas, self.app)
        else:
            self._draw_day(canvas)
        app = self.app
        x = CORNER + 168 if self.night else canvas.box.right - CORNER - 84  # the moon is there
        sound_button(canvas, app, around((x, CORNER), 64))
        button(canvas, "quit", around((CORNER, CORNER), 64), "door", app.quit, hold=1)
        size = "window" if app.fullscreen else "fullscreen"
        button(
            canvas, "full", around((CORNER + 84, CORNER), 64), size, app.toggle_fullscreen, hold=1
        )
        if not (self.night or canvas.clear):
            self.toys.offer(canvas, self._sunk)

    def _draw_day(self, canvas: Canvas) -> None:
        canvas.backdrop(MEADOW)
        draw_glow(canvas, self.app.bedtime)
        if not canvas.clear:
            self.toys.draw(canvas, self._sunk)
        x, y = canvas.box.center
        sign(canvas, TITLE, (x, y - 296), 46, picture=art.load("app"))
        games = self.app.store.rulebooks  # the games themselves are loaded after the first picture
        boxes = shelf.boxes(canvas.box, [rules.name for rules in games])
        for rules in games:
            self._box(canvas, rules, boxes[rules.name])
        self._journey_box(canvas, boxes[JOURNEY])
        gardeners, foot = prizes.gardeners(self.app.family), canvas.box.bottom - 48
        unplayed = not (
            self.app.family.offered or any(p.earned for p in self.app.family.people.values())
        )
        if unplayed and not gardeners:
            flags(canvas, self.app, (x, foot + 6), named=len(LANGUAGES) <= NAMED_FLAGS)
        elif unplayed:
            flags(canvas, self.app, (x - 580 + 37 * len(LANGUAGES), foot + 6))
        self._draw_gardens(canvas, gardeners, (x, foot))
        parents = around((canvas.box.right - CORNER, CORNER), 64)
        button(
            canvas,
            "parents",
            parents,
            "gear",
            self.door(ParentsCorner, self._album),
            hold=PARENTS_HOLD,
        )
        unsaved_mark(canvas, self.app, parents)

    def _draw_gardens(self, canvas: Canvas, gardeners: list[Player], centre: Point) -> None:
        """Each child's own face, with an egg beside it while any are waiting."""
        x, y = centre
        shown = self._gardens.draw(canvas, gardeners, GARDENS, (x - 320, y), (x + 320, y))
        for child, box in zip(shown, row(centre, len(shown), 80, 80, 16), strict=True):
            visit, says = self.door(_garden, child), (child, "button.garden")
            button(
                canvas, f"garden-{child.id}", box, faces.face(child), visit, fill=LEAF, says=says
            )
            if self.app.family.of(child).eggs:
                canvas.art("surprise/egg", (box.right - 4, box.bottom - 22), 38, angle=12)

    def prefetch(self, canvas: Canvas) -> None:
        for game in self.app.games:
            game.setup(self.app).preview(canvas)
        for game in self.app.games:
            if match := self.app.store.unfinished(game.rules):
                self.app.table_of(match).preview(canvas)

    def _album(self) -> None:
        from common.screens.album import Album  # it would slow every start

        self.app.scenes.switch(Album(self.app))

    def _box(self, canvas: Canvas, game: AnyRules, box: FRect) -> None:
        lid = pressable(canvas, Hotspot(game.name, box, partial(self._open, game), 30))
        canvas.art(f"place/box-{game.name}", lid.center, lid.w)
        banner = around(
            (lid.left + lid.w * 0.48, lid.top + lid.h * 0.855), lid.w * 0.72, lid.h * 46 / BOX[1]
        )
        canvas.text(self.say(f"{game.name}.title"), banner, 36)
        if match := self.app.store.unfinished(game):
            below = around((banner.centerx, box.bottom + 33), min(400, box.w), 64)
            self._continue(canvas, match, below)

    def _journey_box(self, canvas: Canvas, box: FRect) -> None:
        lid = pressable(canvas, Hotspot(JOURNEY, box, self.door(_journey), 30))
        canvas.art(f"place/box-{JOURNEY}", lid.center, lid.w)
        scale = lid.w / JOURNEY_BOX[0]
        banner = around((lid.left + 135 * scale, lid.top + 438 * scale), 196 * scale, 46 * scale)
        canvas.text(self.say("journey.title"), banner, 36)

    def _continue(self, canvas: Canvas, match: AnyMatch, box: FRect) -> None:
        sit = partial(self.app.sit_down, match)
        face = pressable(canvas, Hotspot(f"continue-{match.rules.name}", box, sit, 32))
        canvas.panel(face, LEAF, 32)
        canvas.art(art.icon("play"), (face.left + 38, face.centery), 44)
        players = roster.as_now(self.app.family, match.players)
        step = min(44, (face.w - 210) / len(players))
        words = FRect(face.left + 66, face.top + 8, face.w - 86 - step * len(players), 48)
        canvas.text(self.say("home.continue"), words, 26)
        for seat, player in enumerate(players):
            canvas.art(faces.face(player), (words.right + step * (seat + 0.5), face.centery), 44)

    def _open(self, rules: AnyRules) -> None:
        game = next(game for game in self.app.games if game.rules is rules)
        self.app.scenes.push(game.setup(self.app))
