"""Recording the players' names, and any of the narrator's lines, in the family's own voices."""

from array import array
from functools import partial

from pygame import FRect

from common.app.app import App
from common.app.dialog import Dialog
from common.app.heard import most_heard_first, share_recorded
from common.data.recordings import of_line, of_name
from common.players import Player, Spoken
from common.screens.gate import Gate
from common.ui.audio.microphone import LONGEST, Microphone, tidy
from common.ui.audio.music import SILENT, Tune
from common.ui.audio.narrator import script
from common.ui.paint import art
from common.ui.paint.canvas import Canvas, Hotspot, around, row
from common.ui.palette import GOLD, LEAF, SAND, WHITE
from common.ui.parts.faces import face
from common.ui.parts.widgets import button, pressable, tick

LEAP = 10
A_CLICK = 0.4
"""After a shorter press it listens until the next, for someone who cannot hold a button."""


class Voices(Dialog):
    first_focus = "record"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.microphone = Microphone()
        self.names = bool(app.family.members)
        """True if the family's names are listed, False for the narrator's lines."""
        self.items: list[Spoken] = []
        self.index = 0
        self.place = ""
        """Where a recording of the item on screen is kept. When it changes, the take goes."""
        self._language = self.say.language
        self.take: bytes | None = None
        """Just recorded, and not yet kept."""
        self.message = "voices.hold"
        self._since = 0.0
        self._kept, self._share = False, 0.0
        self._go(0)

    @property
    def busy(self) -> bool:
        return self.microphone.listening or self.take is not None

    def _listed(self) -> list[Spoken]:
        return [*self.app.family.members] if self.names else [*most_heard_first(self.say.language)]

    def _place_of(self, item: Spoken) -> str:
        return of_name(item) if isinstance(item, Player) else of_line(self.say.language, item)

    def _recorded(self, item: Spoken) -> bool:
        return self.app.store.recordings.has(self._place_of(item))

    def leave(self) -> None:
        self._close()

    def interrupt(self) -> None:
        self._stop(play_back=False)

    def advance(self, seconds: float) -> bool:
        return self._follow_changes() | super().advance(seconds)

    def _follow_changes(self) -> bool:
        """Stay with the item on screen when a merge changes the list. Returns whether one did."""
        items = self._listed()
        if (items, self.say.language) == (self.items, self._language):
            return False
        places = [self._place_of(item) for item in items]
        if self.place in places:
            self.items, self._language = items, self.say.language
            self.index = places.index(self.place)
        else:
            self._go(0)
        return True

    @property
    def tune(self) -> Tune | None:
        """The microphone would record it."""
        return SILENT

    def draw(self, canvas: Canvas) -> None:
        board = self.board(canvas, (1060, 660), self.say("voices.title"), art.icon("mic"))
        x = board.centerx
        for names, box in zip(
            (True, False), row((x, board.top + 128), 2, 340, 64, 16), strict=True
        ):
            name, icon = ("names", "person") if names else ("lines", "speech")
            turn, label = partial(self._show, names), self.say(f"voices.{name}")
            button(canvas, name, box, icon, turn, label, chosen=names == self.names, says=())
        self.done_button(canvas, board)
        if not self.items:
            canvas.text(self.say("voices.nothing"), around(board.center, 800, 120), 28)
            return
        self._draw_item(canvas, around((x, board.top + 264), 720, 170))
        self._draw_controls(canvas, (x, board.top + 452))
        canvas.text(self.say(self.message), around((x, board.bottom - 88), board.w - 80, 56), 22)
        self._draw_share(canvas, around((x, board.bottom - 36), board.w - 160, 36))

    def _draw_share(self, canvas: Canvas, box: FRect) -> None:
        bar = FRect(box.left, box.top + 6, 300, box.h - 12)
        canvas.panel(bar, WHITE, 12, raised=False)
        if self._share:
            canvas.panel(
                FRect(bar.topleft, (max(24, bar.w * self._share), bar.h)), LEAF, 12, raised=False
            )
        words = FRect(bar.right + 20, box.top, box.w - bar.w - 20, box.h)
        canvas.text(self.say("voices.share", n=round(100 * self._share)), words, 22, left=True)

    def _draw_item(self, canvas: Canvas, box: FRect) -> None:
        item, count = self.items[self.index], len(self.items)
        canvas.panel(box, SAND, raised=False)
        words = box.inflate(-40, -56).move(0, -12)
        if isinstance(item, Player):
            canvas.art(face(item), (box.left + 130, box.centery), 140)
            canvas.text(item.called(self.say), words.inflate(-300, 0).move(60, 0), 48)
        else:
            canvas.text(script(self.say.language)[item][0], words, 34)
        canvas.text(
            f"{self.index + 1} / {count}", around((box.centerx, box.bottom - 22), 160, 28), 20
        )
        if self._kept:
            tick(canvas, (box.right - 8, box.top + 6))
        for side, icon in (-1, "back"), (1, "next"):
            spot = around((box.centerx + side * (box.w / 2 + 46), box.centery), 68)
            button(canvas, icon, spot, icon, partial(self._go, side), says=())
            if count > 2 * LEAP:
                arrow, leap = art.icon(icon), partial(self._go, side * LEAP)
                twice = art.collage(64, 64, (arrow, 22, 32, 40), (arrow, 42, 32, 40))
                button(canvas, f"leap-{icon}", spot.move(side * 76, 0), twice, leap, says=())

    def _draw_controls(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        bin_, listen, mic, keep, _ = row(centre, 5, 170, 130, 20)
        spot = around(mic.center, 150)
        top = pressable(canvas, Hotspot("record", spot, self._start, 75, 0, "", (), self._let_go))
        if self.microphone.listening:
            share = canvas.progress(self._since, LONGEST)
            canvas.art(art.dial(int(share * 30) / 30.1), top.center, 196)
        canvas.panel(top, GOLD if self.microphone.listening else LEAF, 75)
        canvas.art(art.icon("mic"), top.center, 104)
        button(canvas, "listen", listen, "ear", self._listen, self.say("voices.listen"), says=())
        if self.take:
            button(
                canvas, "keep", keep, "yes", self._keep, self.say("voices.keep"), fill=GOLD, says=()
            )
        elif self._kept:
            button(canvas, "delete", bin_, "trash", self._ask, self.say("voices.delete"), says=())

    def _show(self, names: bool) -> None:
        """Where the family left off."""
        self.names = names
        unrecorded = (i for i, item in enumerate(self._listed()) if not self._recorded(item))
        self.index = next(unrecorded, 0)
        self._go(0)

    def _go(self, steps: int) -> None:
        """Turn to another item. What was being recorded for this one is dropped."""
        if self.microphone.listening:
            self._close()
        self.items, self._language = self._listed(), self.say.language
        self.index = (self.index + steps) % max(1, len(self.items))
        self.place = self._place_of(self.items[self.index]) if self.items else ""
        self.take, self.message = None, "voices.hold"
        self._kept = bool(self.items) and self._recorded(self.items[self.index])
        self._share = share_recorded(self.app.family.members, self._recorded)

    def _start(self) -> None:
        if self.microphone.listening:  # a click began it, and this one ends it
            self._stop()
            return
        self.app.narrator.drop(at_once=True)
        self._since, self.take = self.now, None
        self.app.sound.release()  # its link to the sound server, which SDL shares, may be dead
        self.message = "voices.speak" if self.microphone.start() else "voices.no_microphone"
        self.after(LONGEST, self._stop)

    def _let_go(self) -> None:
        if not self.microphone.listening or self.now - self._since >= A_CLICK:
            self._stop()

    def _close(self) -> "array[int]":
        """Close the microphone, and return what it heard."""
        self.cancel_timers()
        heard = self.microphone.stop()
        self.app.sound.open()
        return heard

    def _stop(self, play_back: bool = True) -> None:
        listened, heard = self.microphone.listening, self._close()
        if listened:
            self.take = tidy(heard)
            brief = self.now - self._since < A_CLICK
            self.message = (
                "voices.taken" if self.take else "voices.hold" if brief else "voices.silence"
            )
            if self.take and play_back:
                self._listen()

    def _listen(self) -> None:
        if self.microphone.listening:
            self._stop(play_back=False)
        self.app.narrator.drop(at_once=True)
        self.app.narrator.say(self.take or self.items[self.index])

    def _keep(self) -> None:
        self._follow_changes()
        if not self.take:
            return
        self.app.store.recordings.put(self.place, self.take)
        if self.names and self.index + 1 == len(self.items):
            self._show(names=False)
        else:
            self._go(self.index + 1 < len(self.items))

    def _ask(self) -> None:
        self.app.scenes.push(Gate(self.app, self.say("gate.recording"), self._delete))

    def _delete(self) -> None:
        self.app.store.recordings.put(self.place, None)
        self._go(0)
