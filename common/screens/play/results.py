"""The end of a game: its scene, what is said of it, the children's eggs, and where to go next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from math import sin, tau

from pygame import FRect

from common.app.app import App
from common.app.game import AnyGame
from common.app.screen import Screen
from common.app.seats import deal_for, still_here
from common.family import roster
from common.family.garden import gets_eggs
from common.journey import stage_of
from common.match import AnyMatch
from common.players import CHICKENS, Player, Spoken
from common.screens.dusk import NIGHT
from common.screens.garden.hatching import Hatching
from common.screens.garden.screen import GardenScreen
from common.screens.play.new_stars import ARRIVALS, draw_new_stars
from common.screens.play.offer_lesson import begin
from common.screens.play.praise import share_out
from common.screens.play.replay import Replay
from common.screens.play.stage import GROUND, PARTY, Stage
from common.ui.announcements import Announcement
from common.ui.audio.music import SILENT, Tune
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.palette import GOLD
from common.ui.parts.pointing import point_at
from common.ui.parts.widgets import button, corner_button, pressable, sign
from common.ui.scene import Door, Part

CONFETTI = 44
MOST_CROWNS = 5
SWAYS = 4
"""Steps to either side."""
ROCKS = range(-14, 15, 2)
"""The degrees through which an egg rocks. They are few, as each is drawn beforehand."""


def _egg(canvas: Canvas, at: Point, angle: int) -> None:
    canvas.art("surprise/egg", at, 84, angle=angle)


def _snippet(canvas: Canvas, colour: str, at: Point, sway: int) -> None:
    canvas.art(f"shape/{colour}", at, 36, angle=10 * sway)


class Results(Screen):
    first_focus = "again"
    ignore_keys_for = 2.5
    invited_at = PARTY

    def __init__(self, app: App, match: AnyMatch) -> None:
        super().__init__(app)
        self.match = match
        self.game = app.game_of(match)
        self.stage = Stage(self.game, match, app.say)
        self.winners = self.stage.winners
        self.praise = share_out(match, self.game.podium.praise(match, app.say))
        self.cups = app.new_cups if app.last_finished is match else {}
        self.against = stage_of(match)
        self.stars = self.against.stars(match.state) if self.against else 0
        if self.stars or (self.against and app.last_finished is match and app.newly_passed):
            self.first_focus = self.buttons.focus = "journey"
        self._hatched: set[int] = set()
        self._speech: tuple[Spoken, ...] = ()

    @property
    def bedtime(self) -> bool:
        return self.app.bedtime.over

    @property
    def tune(self) -> Tune | None:
        """The fanfare is heard alone."""
        return SILENT if self.now < PARTY / 2 else None

    @property
    def invites(self) -> tuple[str, ...]:
        return () if self._eggs() else (self.first_focus, "night")

    def _eggs(self) -> dict[int, Player]:
        """One each. Any more that they are owed lie in their gardens."""
        owners = enumerate(roster.find(self.app.family, player) for player in self.match.players)
        return {
            seat: child
            for seat, child in owners
            if child and gets_eggs(child) and self.app.family.of(child).eggs
            if seat not in self._hatched
        }

    def _hatching(self, seat: int, child: Player) -> Hatching:
        child = replace(child, face=self.match.players[seat].face)
        return Hatching(self.app, child, partial(GardenScreen, self.app, child))

    def _hatch(self, seat: int, child: Player) -> None:
        self._hatched.add(seat)
        self.app.scenes.push(self._hatching(seat, child))
        self._update_hats()

    def _update_hats(self) -> None:
        """A child may have put on another hat in the garden."""
        self.match.players = roster.as_now(self.app.family, self.match.players)

    def enter(self) -> None:
        players, winners = self.match.players, self.winners
        everyone = len(winners) == len(players) > 1
        speech: list[Spoken] = [] if everyone else [players[seat] for seat in winners]
        speech.append("won" if len(winners) == 1 else "won_together" if winners else "lost")
        if self.stars:
            speech.append(f"journey.stars.{self.stars}")
        for moment in ARRIVALS[: self.stars]:
            self.sound("star", moment)
        if any(self.cups.values()):
            speech.append("won_cup")
        for seat, feat in sorted(self.praise.items()):
            # Winning is praise enough, and nobody is told what another has just been.
            if seat not in winners and feat.line not in speech:
                speech += players[seat], feat.line
        self.sound("dusk" if self.bedtime else "win" if winners else "turn")
        self._speech = (
            *speech,
            *(["ask.egg"] if self._eggs() else [] if self.bedtime else self._what_next()),
        )

    def _what_next(self) -> list[str]:
        if self.first_focus == "journey":
            return ["button.onward"]
        return ["ask.results", "journey.eased"] if self.against else ["ask.results"]

    def greet(self) -> None:
        """Name the winners once only, when the fanfare is nearly over."""
        if not self._speech:  # back from another screen
            self._update_hats()
        self.announce(Announcement(1.2, speech=self._speech))
        self._speech = ()

    def escape(self) -> None:
        self.app.scenes.home()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self.game.place)
        if self.bedtime:
            canvas.veil(NIGHT)
        elif self.winners and not canvas.clear:
            self._decorate(canvas)
        self.stage.draw_rival(canvas)
        boards, eggs = self.stage.boards(canvas), self._eggs()
        for seat, board in boards.items():
            self.stage.draw_player(canvas, seat, board, self.praise.get(seat), self.bedtime)
        for seat, board in boards.items():
            self._draw_honours(canvas, seat, board)
            if seat in eggs:
                self._draw_egg(canvas, seat, board, eggs)
        x, y = canvas.box.center
        self.draw_heading(canvas, (x, y - 300))
        if self.bedtime:
            night, words = around((x, y + 294), 380, 84), self.say("evening.night")
            button(canvas, "night", night, "moon", self.escape, words, says=("evening.night",))
        else:
            corner_button(canvas, "eye", self.door(Replay, self.match), right=True)
            self.draw_buttons(canvas, (x, y + 294))

    def draw_heading(self, canvas: Canvas, centre: Point) -> None:
        if self.stars:
            draw_new_stars(canvas, centre, self.stars)
            return
        mark = art.icon("trophy") if self.winners else None
        sign(canvas, self._headline(), centre, 40, 1010, mark)

    def draw_buttons(self, canvas: Canvas, centre: Point) -> None:
        """Where to go next: one large button, between home and the other games."""
        (x, y), again = centre, around(centre, 380, 88)
        button(canvas, "home", around((x - 260, y), 88), "home", self.escape)
        if self.against:
            self._draw_stage_buttons(canvas, again, around((x + 260, y), 88))
            return
        button(canvas, "again", again, "again", self._again, self.say("results.again"), fill=GOLD)
        others = (game for game in self.app.games if game.name != self.game.name)
        for place, game in enumerate(others):
            box, lid = around((x + 260 + 100 * place, y), 88), art.load(f"place/box-{game.name}")
            button(
                canvas,
                game.name,
                box,
                art.collage(100, 100, (lid, 50, 50, 88)),
                self._door_to(game),
            )

    def _draw_stage_buttons(self, canvas: Canvas, large: FRect, small: FRect) -> None:
        """The large one leads on to the map, or after a loss to another, easier try."""
        the_map = partial(self.app.open_journey, self.match)
        onward = Door(the_map, lambda: self.app.scenes.switch(the_map()))
        if self.first_focus == "journey":
            words, says = self.say("journey.onward"), ("button.onward",)
            button(canvas, "journey", large, "map", onward, words, fill=GOLD, says=says)
            button(canvas, "again", small, "again", self._again)
        else:
            words = self.say("results.again")
            button(canvas, "again", large, "again", self._again, words, fill=GOLD)
            canvas.art("journey/clover", (large.right - 48, large.centery), 64)
            button(canvas, "journey", small, "map", onward)

    def _decorate(self, canvas: Canvas) -> None:
        for side in -1, 1:
            x = canvas.box.centerx + side * (canvas.box.w / 2 - 250)
            canvas.art("results/bunting", (x, 60), stretch=(-side, 1))
        if not canvas.calm:
            self._confetti(canvas)

    def party_parts(self) -> list[Part]:
        """A prefetch of the party itself, in parts small enough for a table's last frames."""
        seats = range(len(self.match.players))
        parts: list[Callable[[Canvas], None]] = [partial(self._prefetch_player, s) for s in seats]
        parts += partial(self.preview, at=1.5), self._prefetch_motion
        return [(("party", rank), part) for rank, part in enumerate(parts)]

    def _prefetch_player(self, seat: int, canvas: Canvas) -> None:
        stage, board = self.stage, self.stage.boards(canvas)[seat]
        stage.draw_player(canvas, seat, board, self.praise.get(seat), self.bedtime)
        afterwards = stage.figure(seat, stage.mood(seat, True, self.bedtime))
        canvas.art(afterwards, board.center, stage.size(seat, board))

    def _prefetch_motion(self, canvas: Canvas) -> None:
        for colour, sway in product(CHICKENS, range(-SWAYS, SWAYS + 1)):
            _snippet(canvas, colour, (0, 0), sway)
        for angle in ROCKS if self._eggs() else ():
            _egg(canvas, (0, 0), angle)

    def prefetch_parts(self) -> list[Part]:
        motion: list[Part] = [("motion", self._prefetch_motion)] if self.now < PARTY else []
        return motion + super().prefetch_parts()

    def prefetch(self, canvas: Canvas) -> None:
        self.app.scenes.stack[0].preview(canvas)

    def _headline(self) -> str:
        if self.stage.rival:
            return self.say(self.stage.rival.headline)
        if not self.winners:
            return self.say("results.lost")
        if len(self.winners) == len(self.match.players) > 2:
            return self.say("results.everyone")
        *others, last = (self.match.players[s].called(self.say) for s in self.winners)
        if others:
            return self.say("results.shared", names=", ".join(others), last=last)
        return self.say("results.winner", name=last)

    def _draw_egg(self, canvas: Canvas, seat: int, board: FRect, eggs: dict[int, Player]) -> None:
        child, ground = eggs[seat], canvas.box.centery + GROUND
        hatch = Door(partial(self._hatching, seat, child), partial(self._hatch, seat, child))
        roomy = board.w > 270
        raised = 92 if seat in self.winners else 54
        egg = around(
            (board.left + (18 if roomy else 22), ground - (30 if roomy else raised)), 96, 116
        )
        top = pressable(canvas, Hotspot(f"egg-{seat}", egg.clamp(canvas.box), hatch, 48))
        rock = 0 if canvas.calm else sin(tau * canvas.progress(PARTY / 2, PARTY / 2) * 5)
        _egg(canvas, top.center, ROCKS[round((1 + rock) * (len(ROCKS) - 1) / 2)])
        if seat == min(eggs):
            point_at(canvas, egg.center, PARTY, small=True)

    def _draw_honours(self, canvas: Canvas, seat: int, board: FRect) -> None:
        """A winner's crowns of this evening, if there are several, and any new cup."""
        wins = self.app.tally.wins(self.match.players[seat])
        if self.app.last_finished is self.match and seat in self.winners and wins > 1:
            for place in range(min(wins, MOST_CROWNS)):
                canvas.art("crown", (board.right - 16, board.top - 8 - 20 * place), 40)
        for place, friend in enumerate(self.cups.get(seat, ())):
            x, y = board.centerx + board.w * 0.46, board.top - 160 - 84 * place
            canvas.art(art.icon("trophy"), (x, y), 104)
            canvas.art(f"friend/{friend}", (x, y - 14), 44)

    def _confetti(self, canvas: Canvas) -> None:
        for i in range(CONFETTI):
            fall = canvas.progress((i * 0.618 % 1) ** 2 * (PARTY - 3) - 0.3, 3)
            if 0 < fall < 1:
                sway = sin(fall * 9 + i)
                x = canvas.box.w * (i + 0.5) / CONFETTI + 30 * sway
                y = fall * (canvas.box.h + 80) - 40
                _snippet(canvas, CHICKENS[i % len(CHICKENS)], (x, y), round(SWAYS * sway))

    def _door_to(self, game: AnyGame) -> Door:
        setup = partial(game.setup, self.app)
        return Door(setup, lambda: self.app.scenes.switch(setup()))

    def _again(self) -> None:
        if self.match.handovers or self.against:
            begin(self.app, deal_for(self.app, self.match, still_here(self.match)))
            return
        players = roster.as_now(self.app.family, self.match.players)
        family = self.app.family
        same = [(p.id, p.computer) for p in players] == [
            (p.id, p.computer) for p in self.app.last_party
        ]
        if (
            same
            and family.company
            and players[1].computer
            and (friend := self.app.friend_for(self.game, players[0]))
        ):
            players = roster.seat(family, [players[0], replace(players[1], computer=friend)])
        if self.game.rematch:
            self.app.begin(self.game.rematch(self.app, replace(self.match, players=players)))
        else:
            setup = self.game.setup(self.app)
            setup.choose_way(self.game)
            self.app.begin(setup.deal(self.app.chance))
