"""Who's playing? The question, the perch and the bench, for any screen that seats a party."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from math import inf

from pygame import FRect

from common.app.screen import Screen
from common.data.recordings import of_name
from common.family import roster
from common.family.seating import Seating
from common.players import AGES, Player
from common.screens.newcomer import Newcomer, Newcomers
from common.screens.seating import bench, perch
from common.screens.seating.friends import Friends
from common.screens.seating.who import Who
from common.ui.announcements import Announcement
from common.ui.motion import Point, between, ease
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, around
from common.ui.parts.faces import face
from common.ui.parts.pointing import point_at, sweep
from common.ui.parts.widgets import button, pressable, sign
from common.ui.scene import Door

GUESTS = 6
REFUSAL_SHOWN = 4.0
HOP = 0.35


class Lineup:
    """The screen that owns it draws the backdrop, and its own buttons in `aside`."""

    def __init__(
        self,
        screen: Screen,
        seating: Seating,
        objection: Callable[[Sequence[Player]], str | None],
        game: str,
    ) -> None:
        self.screen, self.app, self.seating = screen, screen.app, seating
        self._objection, self._game = objection, game
        self._refused = "", -9.0
        self._moved_at = -9.0
        self._stood: list[str] = []
        """Who was on the perch before the last click."""

    @property
    def strangers(self) -> bool:
        """Nobody has sat down, and nobody has ever played."""
        return self.seating.fresh and not any(player.id for player in self.app.family.seats)

    @property
    def suggested(self) -> bool:
        """The party of last time is likely to be still in the room."""
        return not self.strangers and self.seating.has_just_played(self.app.moment().date)

    @property
    def gone_home(self) -> bool:
        """Nobody has sat down, and the party of last time played long ago."""
        return self.seating.fresh and self.app.family.played_at > 0 and not self.suggested

    @property
    def perched(self) -> list[Player]:
        return [] if self.strangers or self.gone_home else self.seating.players

    def aside(self, canvas: Canvas) -> FRect:
        """The room to the right of the perch."""
        return perch.aside(canvas.box)

    def draw(
        self, canvas: Canvas, riding: bool, badge: Callable[[int], Art | None] = lambda seat: None
    ) -> None:
        """The players ride their birds, or else stand. `badge` is what a seat plays with."""
        self._draw_question(canvas)
        places = perch.draw(canvas, self.perched, self.seating.seats, riding)
        self._draw_bench(canvas)
        for seat, player in enumerate(self.perched):
            self._draw_player(canvas, player, places[seat], riding, badge(seat))

    def prefetch(self, canvas: Canvas, riding: bool) -> None:
        """Draw the perch as it would be after a click on each face, or on the guests' door."""
        guests = [replace(self.seating.guest(), age=age) for age in AGES]
        for player in (*self._known()[: 2 * bench.ROOM], *guests):
            after = copy(self.seating)
            after.players = list(after.players)
            after.toggle(player)
            places = perch.draw(canvas, after.players, after.seats, riding)
            for seated, place in zip(after.players, places, strict=False):
                perch.draw_figure(canvas, seated, place, riding, pale=after.fresh)

    def point(self, canvas: Canvas, since: float) -> None:
        """Pass the hand under the family's faces, and stop at nobody's in particular."""
        faces = [spot.box for spot in canvas.hotspots if spot.name.startswith("member-")]
        if not faces:
            plus = bench.doors(canvas.box)[0]
            point_at(canvas, (plus.centerx + 30, plus.top + 30), since)
            return
        faces = [box for box in faces if box.bottom == faces[0].bottom]
        first, last = faces[0], faces[-1]
        end = faces[(len(faces) - 1) // 2].right + 3 if first != last else last.right - 20

        def path(part: float) -> Point:
            out, back = min(1, 1.5 * part), max(0, 3 * part - 2)
            x = first.left + (last.centerx - first.left) * out + (end - last.centerx) * back
            return x, first.bottom - 92

        sweep(canvas, path, since)

    def _draw_question(self, canvas: Canvas) -> None:
        (reason, until), top = self._refused, (canvas.box.centerx, canvas.box.centery - 302)
        if canvas.passed(until):
            sign(canvas, self.app.say("setup.title"), top, 40)
        else:
            picture = art.icon("chair" if reason.startswith("setup.") else "gamepad")
            sign(canvas, self.app.say(reason), top, 26, 900, picture)

    def _draw_player(
        self, canvas: Canvas, player: Player, place: FRect, riding: bool, badge: Art | None
    ) -> None:
        seating, name = self.seating, self._name_of(player)
        if player.computer and seating.company and player is seating.players[-1]:
            place = pressable(canvas, Hotspot("company", place, self._friends, says=(player,)))
        elif name and not (player.computer and seating.fresh):
            tap = partial(self.tap, player)
            place = pressable(canvas, Hotspot(name, place, tap, says=(player,)))
        start = bench.middle(canvas.box)
        if _key(player) in self._stood:
            start = self._place_before(canvas, player).center
        elif seat := self._seats(canvas).get(_key(player)):
            start = seat.center
        at = self._hop(canvas, start, place.center)
        perch.draw_figure(canvas, player, around(at, *place.size), riding, pale=seating.fresh)
        perch.draw_name(canvas, player.called(self.app.say), place, badge)
        self._draw_bin(canvas, player, (place.centerx, place.bottom + 30))

    def _draw_bench(self, canvas: Canvas) -> None:
        say, seats, waiting = self.app.say, self._seats(canvas), self._waiting()
        bench.draw(canvas)
        for player in waiting:
            if seat := seats.get(_key(player)):
                stood = _key(player) in self._stood
                start = self._place_before(canvas, player) if stood else seat
                spot = Hotspot(
                    self._name_of(player), seat, partial(self.tap, player), says=(player,)
                )
                at = self._hop(canvas, start.center, seat.center)
                bench.draw_seat(canvas, spot, face(player), player.called(say), at)
                self._draw_bin(canvas, player, (seat.centerx, seat.top - 31))
        if len(waiting) > bench.ROOM:
            others = [(self._name_of(player), player) for player in waiting]
            door = self.screen.door(Who, others, self.tap)
            spot = Hotspot("others", bench.seats(canvas.box)[-1], door)
            bench.draw_seat(canvas, spot, art.icon("next"), say("setup.others"))
        # Only on the first evening, when a whole family is to be made and a parent is there.
        new = self.screen.door(Newcomer if self.app.family.offered else Newcomers, self._welcome)
        guest = Door(partial(Newcomer, self.app, self._sit, self.seating.guest()), self._guest)
        doors = (
            ("new", "new-face", new),
            ("guest", "guest", guest),
            ("computer", "robot", self._friends),
        )
        for (name, icon, door), box in zip(doors, bench.doors(canvas.box), strict=True):
            bench.draw_seat(canvas, Hotspot(name, box, door), art.icon(icon), say(f"setup.{name}"))

    def _draw_bin(self, canvas: Canvas, player: Player, centre: Point) -> None:
        if self._is_a_slip(player):
            name = f"unmake-{roster.tag(self.app.family, player)}"
            button(canvas, name, around(centre, 56), "trash", partial(self._unmake, player))

    def _hop(self, canvas: Canvas, start: Point, end: Point) -> Point:
        lift = 0 if canvas.calm or start[1] == end[1] else 70
        part = canvas.progress(self._moved_at, HOP)
        return end if part == 1 else between(start, end, ease(part), lift)

    def _place_before(self, canvas: Canvas, player: Player) -> FRect:
        places = perch.places(canvas.box, len(self._stood), self.seating.seats)
        return places[self._stood.index(_key(player))]

    def _guests(self) -> list[Player]:
        """Those who have sat down and those who have a garden, in the order in which they came."""
        family = self.app.family
        ids = {member.id for member in family.members}
        seated = [p for p in self.seating.chosen if not p.computer and p.id not in ids]
        returning = [guest for guest in family.guests[::-1] if not self.seating.has(guest)]
        return sorted([*seated, *returning][:GUESTS], key=lambda p: family.of(p).joined or inf)

    def _known(self) -> list[Player]:
        return [*self.app.family.members, *self._guests()]

    def _waiting(self) -> list[Player]:
        perched = {_key(player) for player in self.perched}
        return [player for player in self._known() if _key(player) not in perched]

    def _seats(self, canvas: Canvas) -> dict[str, FRect]:
        """Everyone keeps a seat while there is room. In a crowd, those who played last do."""
        people = self._known()
        if len(people) > bench.ROOM:
            people = self._waiting()
        if len(people) > bench.ROOM:
            family = self.app.family
            first = {player.id for player in self.app.last_party} | set(family.on_trial)
            shown = sorted(people, key=lambda player: player.id not in first)[: bench.ROOM - 1]
            people = [player for player in people if player in shown]
        return dict(zip(map(_key, people), bench.seats(canvas.box), strict=False))

    def _name_of(self, player: Player) -> str:
        """The name of the player's hotspot. A guest who only fills a seat has none."""
        family, guests = self.app.family, [guest.id for guest in self._guests()]
        if any(member.id == player.id for member in family.members):
            return f"member-{roster.tag(family, player)}"
        return f"visitor-{guests.index(player.id)}" if player.id in guests else player.computer

    def _is_a_slip(self, player: Player) -> bool:
        """True if this face was just made, and nothing would be lost with it."""
        if player.id not in self.app.family.on_trial:
            return False
        own = self.app.family.of(player)
        played = own.earned or own.standings or own.paces
        return not (played or self.app.store.recordings.has(of_name(player)))

    @property
    def _friends(self) -> Door:
        return self.screen.door(Friends, self.seating, self._game, self.tap)

    def refuse(self, reason: str, seconds: float = REFUSAL_SHOWN) -> None:
        self._refused = reason, self.screen.now + seconds

    def tap(self, player: Player) -> None:
        seating, party = self.seating, [*self.seating.chosen, player]
        full = "setup.full" if len(party) > seating.seats[-1] else None
        if not seating.has(player) and (reason := full or self._objection(party)):
            self.refuse(reason)
            self.screen.sound("rest")
            self.screen.speak("ask.full" if full else reason)
        elif not (seating.has(player) or player.age or player.computer):
            self.app.scenes.push(Newcomer(self.app, self._sit, player))
        else:
            self._sit(player)

    def _sit(self, player: Player) -> None:
        self._stood, self._moved_at = [*map(_key, self.perched)], self.screen.now
        self.seating.toggle(player)
        self.screen.sound("hop")
        self.screen.speak(*[player] if self.seating.has(player) else ())
        ready = "ask.ready" if self.perched else "ask.who"
        self.screen.announce(Announcement(5, speech=(ready,)), cut=False)

    def _guest(self) -> None:
        self.tap(self.seating.guest())

    def _welcome(self, member: Player) -> None:
        self.app.family.on_trial.add(member.id)
        self.tap(member)

    def _unmake(self, member: Player) -> None:
        self.seating.unmake(member)
        self.app.save()
        self.screen.sound("rest")


def _key(player: Player) -> str:
    return player.computer or player.id
