"""The faces that can come to the table: the family, guests and the computer friends."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from pygame import FRect

from common.app.screen import Screen
from common.data.recordings import of_name
from common.family import prizes, roster
from common.family.seating import Seating
from common.players import LEVELS, Player
from common.screens.newcomer import Newcomer, Newcomers
from common.screens.seating.who import Who
from common.ui.announcements import Announcement
from common.ui.motion import Point
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, around, row
from common.ui.palette import SAND
from common.ui.parts.faces import face
from common.ui.parts.pointing import point_at, sweep
from common.ui.parts.widgets import button, sign
from common.ui.scene import Door

ROOM, GUESTS = 7, 6
REFUSAL_SHOWN = 4.0


class Bench:
    def __init__(
        self,
        screen: Screen,
        seating: Seating,
        objection: Callable[[Sequence[Player]], str | None],
        game: str,
    ) -> None:
        self._game = game
        self.screen, self.app, self.seating, self._objection = (
            screen,
            screen.app,
            seating,
            objection,
        )
        self._tapped = Player(), -9.0
        self._refused = "", -9.0
        self._faces: list[FRect] = []
        self._plus = FRect()

    def hop(self, canvas: Canvas, player: Player) -> float:
        tapped, when = self._tapped
        same = (tapped.id, tapped.computer) == (player.id, player.computer)
        return canvas.bounce(when, 0.4) if same else 0

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.box.center
        self._draw_family(canvas, (x, y - 128))
        self._draw_guests(canvas, FRect(x - 586, y - 4, 628, 160))
        self._draw_friends(canvas, FRect(x + 58, y - 4, 528, 160))
        if self.refusing(canvas):
            reason = self._refused[0]
            picture = art.icon("chair" if reason.startswith("setup.") else "gamepad")
            sign(canvas, self.app.say(reason), (x, y - 295), 26, 900, picture)

    def refusing(self, canvas: Canvas) -> bool:
        """Whether the reason for a refusal is showing, at the top of the screen."""
        return not canvas.passed(self._refused[1])

    def point(self, canvas: Canvas, since: float) -> None:
        """The hand passes under the family's faces, and stops at nobody's in particular."""
        if not self._faces:
            point_at(canvas, (self._plus.centerx + 30, self._plus.centery - 44), since)
            return
        first, last = self._faces[0], self._faces[-1]
        end = self._faces[(len(self._faces) - 1) // 2].right + 6 if first != last else last.centerx

        def path(part: float) -> Point:
            out, back = min(1, 1.5 * part), max(0, 3 * part - 2)
            x = first.left + (last.centerx - first.left) * out + (end - last.centerx) * back
            return x, self._plus.bottom - 12

        sweep(canvas, path, since)

    def _draw_family(self, canvas: Canvas, centre: Point) -> None:
        members, say = self.app.family.members, self.app.say
        crowded = len(members) > ROOM
        if crowded:
            last = {player.id for player in (*self.seating.players, *self.app.last_party)}
            regulars = sorted(members, key=lambda m: (not self.seating.has(m), m.id not in last))
            members = [member for member in members if member in regulars[: ROOM - 1]]
        count = len(members) + crowded + 1
        width = min(190, 1172 / count - 12)
        *boxes, new = row(centre, count, width, min(194, width + 56), 12)
        self._faces, self._plus = boxes[: len(members)], new
        for member, box in zip(members, boxes, strict=False):
            who = roster.tag(self.app.family, member)
            if self._is_a_slip(member):
                bin_ = around((box.centerx, box.bottom - 14), 64)
                button(canvas, f"unmake-{who}", bin_, "trash", partial(self._unmake, member))
                box.h -= 54
            self._tile(canvas, f"member-{who}", box, member)
            if member.age:
                canvas.art(f"age/{member.age}", (box.left + 28, box.top + 26), 44)
        if crowded:
            button(
                canvas,
                "others",
                boxes[-1],
                "next",
                self.screen.door(Who, self.seating.chosen, self._take),
                say("setup.others"),
            )
        # Only on the first evening, when a whole family is to be made and a parent is there.
        asking = self.screen.door(Newcomer if self.app.family.offered else Newcomers, self._welcome)
        button(canvas, "new", new, "new-face", asking, say("parents.new"))

    def _is_a_slip(self, member: Player) -> bool:
        """True if this face was just made, and nothing would be lost with it."""
        own = self.app.family.of(member)
        played = own.earned or own.standings or own.paces
        new = member.id in self.app.family.on_trial
        return new and not (played or self.app.store.recordings.has(of_name(member)))

    def _draw_guests(self, canvas: Canvas, shelf: FRect) -> None:
        ids = {member.id for member in self.app.family.members}
        guests = [p for p in self.seating.chosen if not p.computer and p.id not in ids]
        returning = [guest for guest in self.app.family.guests[::-1] if not self.seating.has(guest)]
        guests = sorted([*guests, *returning][:GUESTS], key=self._came)
        canvas.panel(FRect(shelf.topleft, (142 + 81 * len(guests), shelf.h)), SAND, 26)
        door = FRect(shelf.left + 12, shelf.top + 12, 118, shelf.h - 28)
        asking = partial(Newcomer, self.app, self._sit, self.seating.guest())
        button(canvas, "guest", door, "guest", Door(asking, self._guest), self.app.say("who.guest"))
        for number, guest in enumerate(guests):
            spot = around((door.right + 44 + 81 * number, shelf.centery - 22), 76)
            tap, seated = partial(self.tap, guest), self.seating.has(guest)
            if seated:
                canvas.art(art.icon("chair"), (spot.centerx, spot.bottom + 20), 58)
            button(
                canvas, f"visitor-{number}", spot, face(guest), tap, chosen=seated, says=(guest,)
            )

    def _came(self, guest: Player) -> float:
        """A sort key by which a guest with a garden stays in one place on the shelf."""
        return self.app.family.of(guest).joined or inf

    def _draw_friends(self, canvas: Canvas, shelf: FRect) -> None:
        canvas.panel(shelf, SAND, 26)
        boxes = row((shelf.centerx, shelf.centery - 2), len(LEVELS), 118, shelf.h - 28, 10)
        for stars, (level, box) in enumerate(zip(LEVELS, boxes, strict=True), 1):
            self._tile(canvas, level, box, Player(computer=level))
            for star in row((box.centerx, box.top - 2), stars, 19, 19, 0):
                canvas.art(art.icon("star"), star.center, 23)
            self._draw_cup(canvas, level, box)

    def _draw_cup(self, canvas: Canvas, friend: str, card: FRect) -> None:
        """With the faces of those who have won it: of the party, once somebody has sat down."""
        family = self.app.family
        people = self.seating.chosen or family.members
        holders = [p for p in people if friend in prizes.cups_of(family, p, self._game)]
        if holders:
            canvas.art(art.icon("trophy"), (card.left + 10, card.top + 30), 46)
        for place, holder in enumerate(holders[:3]):
            canvas.art(face(holder), (card.left + 8, card.top + 62 + 18 * place), 28)

    def _tile(self, canvas: Canvas, name: str, box: FRect, player: Player) -> None:
        says = (player, "button.friend") if player.computer else (player,)
        seated, tap = self.seating.seat_of(player) is not None, partial(self.tap, player)
        button(
            canvas,
            name,
            box,
            face(player),
            tap,
            player.called(self.app.say),
            chosen=seated,
            says=says,
        )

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
        self.seating.toggle(player)
        self._tapped = player, self.screen.now
        self.screen.sound("hop")
        self.screen.speak(*[player] if self.seating.has(player) else ())
        self.screen.announce(Announcement(5, speech=("ask.ready",)), cut=False)

    def _guest(self) -> None:
        self.tap(self.seating.guest())

    def _welcome(self, member: Player) -> None:
        self.app.family.on_trial.add(member.id)
        self.tap(member)

    def _unmake(self, member: Player) -> None:
        self.seating.unmake(member)
        self.app.save()
        self.screen.sound("rest")

    def _take(self, player: Player) -> None:
        self.tap(player if player.id or player.computer else self.seating.guest())
