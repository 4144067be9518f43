"""The party at the end: the winners on a bale, the others cheering, and praise for everyone."""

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
from common.match import AnyMatch
from common.players import CHICKENS, Player, Spoken
from common.screens.dusk import NIGHT
from common.screens.garden.hatching import Hatching
from common.screens.garden.screen import GardenScreen
from common.screens.play.figures import SHADOW, mirrored, name_board, winnings
from common.screens.play.replay import Replay
from common.ui.announcements import Announcement
from common.ui.motion import Point, hump
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import GOLD
from common.ui.parts.faces import CROWN
from common.ui.parts.figure import standing
from common.ui.parts.pointing import point_at
from common.ui.parts.widgets import button, corner_button, pressable, sign
from common.ui.scene import Door, Part

KIND_WORDS = ("praise.watch", "praise.try", "praise.heart")
PARTY = 6.0
CONFETTI = 44
SWAYS = 4
"""Steps to either side."""
GROUND = 100
"""Below the middle of the stage."""
TALLEST = 270
"""Of a figure. This leaves some room between a winner and the headline."""
HOP = 0.6
"""Seconds."""
ROCKS = range(-14, 15, 2)
"""The degrees through which an egg rocks. They are few, as each is drawn beforehand."""


def _egg(canvas: Canvas, at: Point, angle: int) -> None:
    canvas.art("surprise/egg", at, 66, angle=angle)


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
        self.winners = match.ending.winners if match.ending else ()
        self.praise = self.game.podium.praise(match, app.say)
        same_help = all(
            match.rules.setup_at(match.setup, change.after - 1) == match.setup
            for change in match.handovers
        )
        for seat in range(len(match.players)):
            if match.changed_hands(seat) or not same_help:  # the figures would not be their own
                self.praise[seat] = [("heart", app.say("praise.tried"))]
        self.cups = app.new_cups if app.last_finished is match else {}
        self._hatched: set[int] = set()
        self._speech: tuple[Spoken, ...] = ()

    @property
    def bedtime(self) -> bool:
        return self.app.bedtime.over

    @property
    def invites(self) -> tuple[str, ...]:
        return () if self._eggs() else ("again", "night")

    def _eggs(self) -> dict[int, Player]:
        """One each. Any more that they are owed lie in their gardens."""
        owners = enumerate(roster.find(self.app.family, player) for player in self.match.players)
        return {
            seat: child
            for seat, child in owners
            if child and gets_eggs(child) and self.app.family.of(child).eggs
            if seat not in self._hatched
        }

    def _hatch(self, seat: int, child: Player) -> None:
        self._hatched.add(seat)
        child = replace(child, face=self.match.players[seat].face)
        self.app.scenes.push(Hatching(self.app, child, partial(self._visit, child)))
        self._update_hats()

    def _visit(self, child: Player, keepsake: str) -> None:
        self.app.scenes.push(GardenScreen(self.app, child, keepsake))

    def _update_hats(self) -> None:
        """A child may have put on another hat in the garden."""
        self.match.players = roster.as_now(self.app.family, self.match.players)

    def enter(self) -> None:
        players, winners = self.match.players, self.winners
        everyone = len(winners) == len(players) > 1
        speech: list[Spoken] = [] if everyone else [players[seat] for seat in winners]
        speech.append("won" if len(winners) == 1 else "won_together" if winners else "lost")
        if any(self.cups.values()):
            speech.append("won_cup")
        for seat, (player, praise) in enumerate(zip(players, self.praise, strict=True)):
            # Winning is praise enough, and nobody is told what another has just been.
            lines = [*(f"praise.{icon}" for icon, _ in praise[:1]), *KIND_WORDS]
            fresh = [line for line in lines if line not in speech]
            if fresh and not (player.computer or seat in winners):
                speech += player, fresh[0]
        self.sound("dusk" if self.bedtime else "win" if winners else "turn")
        self._speech = (
            *speech,
            *(["ask.egg"] if self._eggs() else [] if self.bedtime else ["ask.results"]),
        )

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
        elif self.winners and not (canvas.calm or canvas.clear):
            self._confetti(canvas)
        (x, y), eggs = canvas.box.center, self._eggs()
        for seat, box in self._boards(canvas).items():
            self._draw_player(canvas, seat, box, eggs)
        mark = art.icon("trophy" if self.winners else "heart")
        sign(canvas, self._headline(), (x, y - 300), 40, 1010, mark)

        if self.bedtime:
            night, words = around((x, y + 290), 380, 84), self.say("evening.night")
            button(canvas, "night", night, "moon", self.escape, words, says=("evening.night",))
            return
        corner_button(canvas, "eye", self.door(Replay, self.match), right=True)
        others = [game for game in self.app.games if game.name != self.game.name]
        count = 2 + len(others)
        home, again, *boxes = row((x, y + 288), count, min(300, 1180 / count - 20), 84, 20)
        button(canvas, "home", home, "home", self.escape, self.say("home"))
        button(canvas, "again", again, "again", self._again, self.say("results.again"), fill=GOLD)
        for game, box in zip(others, boxes, strict=True):
            lid, title = art.load(f"place/box-{game.name}"), self.say(f"{game.name}.title")
            button(canvas, game.name, box, lid, self._door_to(game), title)

    def party_parts(self) -> list[Part]:
        """A prefetch of the party itself, in parts small enough for a table's last frames."""
        seats = range(len(self.match.players))
        parts: list[Callable[[Canvas], None]] = [partial(self._prefetch_player, s) for s in seats]
        parts += partial(self.preview, at=1.5), self._prefetch_motion
        return [(("party", rank), part) for rank, part in enumerate(parts)]

    def _prefetch_player(self, seat: int, canvas: Canvas) -> None:
        box = self._boards(canvas)[seat]
        self._draw_player(canvas, seat, box, {})
        for cheering in True, False:
            canvas.art(self._figure(seat, cheering), box.center, self._size(seat, box))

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

    def _line_up(self) -> list[int]:
        """The seats from left to right, with the winners in the middle."""
        others = [seat for seat in range(len(self.match.players)) if seat not in self.winners]
        half = (len(others) + 1) // 2
        return [*others[:half], *self.winners, *others[half:]]

    def _boards(self, canvas: Canvas) -> dict[int, FRect]:
        (x, y), seats = canvas.box.center, self._line_up()
        pitch = min(290, (canvas.box.w - 24) / len(seats))
        boxes = row((x, y + 182), len(seats), min(250, pitch - 10), 98, max(10, pitch - 250))
        return dict(zip(seats, boxes, strict=True))

    def _size(self, seat: int, board: FRect) -> float:
        figure = self._figure(seat, False)
        size = min(board.w * 1.16, TALLEST * figure.width / figure.height)
        return size * (0.92 if self.winners and seat not in self.winners else 1)

    def _figure(self, seat: int, cheering: bool) -> Art:
        player, won = self.match.players[seat], seat in self.winners
        mood = "glad" if cheering or won else ""
        if self.bedtime and not cheering:
            mood = "sleepy"
        if won:
            player = replace(player, hat=CROWN)
        if not self.game.podium.figure:
            return standing(player, mood)
        figure, seats = self.game.podium.figure(self.match, seat, player, mood), self._line_up()
        centre = seats.index(self.winners[0]) if self.winners else (len(seats) - 1) / 2
        return mirrored(figure) if seats.index(seat) > centre and not won else figure

    def _headline(self) -> str:
        if not self.winners:
            return self.say("results.lost")
        if len(self.winners) == len(self.match.players) > 2:
            return self.say("results.everyone")
        *others, last = (self.match.players[s].called(self.say) for s in self.winners)
        if others:
            return self.say("results.shared", names=", ".join(others), last=last)
        return self.say("results.winner", name=last)

    def _draw_player(self, canvas: Canvas, seat: int, box: FRect, eggs: dict[int, Player]) -> None:
        player, won, size = self.match.players[seat], seat in self.winners, self._size(seat, box)
        x, ground = box.centerx, canvas.box.centery + GROUND
        if won:
            bale = min(box.w, 224)
            canvas.art("podium", (x, ground + 24 - bale * 0.21), bale)
            feet = ground + 24 - bale * 0.34
            feet -= 22 * canvas.bounce(0.13 * seat, PARTY, 10)
        else:
            canvas.art(SHADOW, (x, ground - 10), size * 0.6)
            feet = ground - 6 - 12 * self._wave(canvas, seat)
        figure = self._figure(seat, not canvas.passed(PARTY))
        canvas.art(figure, (x, feet - size * figure.height / figure.width / 2), size)
        prizes, prize = (
            tuple(self.game.podium.prizes(self.match, seat)),
            self.game.podium.prize_size,
        )
        canvas.still(winnings, (x, ground + 28 - prize / 2), box.w - 10, prizes, prize)
        praise = tuple((picture, words) for picture, words in self.praise[seat][:1])
        canvas.still(name_board, tuple(box), player.called(self.say), won, praise)
        self._draw_honours(canvas, seat, box)
        if child := eggs.get(seat):
            hatch = Door(partial(GardenScreen, self.app, child), partial(self._hatch, seat, child))
            egg = around((x - box.w * 0.35, ground - (92 if won else 52)), 88, 104)
            top = pressable(canvas, Hotspot(f"egg-{seat}", egg, hatch, 44))
            rock = 0 if canvas.calm else sin(tau * canvas.progress(PARTY / 2, PARTY / 2) * 5)
            _egg(canvas, top.center, ROCKS[round((1 + rock) * (len(ROCKS) - 1) / 2)])
            if seat == min(eggs):
                point_at(canvas, egg.center, PARTY, small=True)

    def _draw_honours(self, canvas: Canvas, seat: int, board: FRect) -> None:
        """The wins of this party's evening, on a star, and any cup that this game has brought."""
        tally, player = self.app.tally, self.match.players[seat]
        if (
            self.app.last_finished is self.match
            and tally.games > 1
            and (wins := tally.wins(player))
        ):
            corner = board.right - 16, board.top - 10
            canvas.art(art.icon("star"), corner, 62)
            canvas.text(str(wins), around((corner[0], corner[1] + 3), 30, 28), 22)
        for place, friend in enumerate(self.cups.get(seat, ())):
            x, y = board.centerx + board.w * 0.46, board.top - 80 - 84 * place
            canvas.art(art.icon("trophy"), (x, y), 104)
            canvas.art(f"friend/{friend}", (x, y - 14), 44)

    def _wave(self, canvas: Canvas, seat: int) -> float:
        """A hop that goes along the row, again and again."""
        start, lap = seat * HOP / 2, max(2, len(self.match.players)) * HOP / 2
        seconds = (PARTY - start) // lap * lap
        since = 0 if canvas.calm else canvas.progress(start, seconds) % 1 * seconds % lap
        return hump(since / HOP) if since < HOP else 0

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
        if self.match.handovers:
            self.app.begin(deal_for(self.app, self.game, still_here(self.match)))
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
