"""The table at which each roller races the cat's paw."""

from pygame import FRect

from common.app.app import App
from common.app.game import Purpose
from common.ui.announcements import Announcement
from common.ui.paint import art
from common.ui.paint.canvas import Canvas
from hamster.judge import TUMBLE
from hamster.record import Contest
from hamster.ring import lap
from hamster.rules import Dice, Roll, Verdict, sought
from hamster.table.announcements import ROLLER_CALLED, WHY, to_roll
from hamster.table.layout import Layout
from hamster.table.replay import LONGEST_WAIT
from hamster.table.round import Round
from hamster.table.scene import Burrow
from hamster.together import ENOUGH, CatSetup
from hamster.with_cat.layout import cat_layout
from hamster.with_cat.pace import CatJudge
from hamster.with_cat.view import CatView


class CatTable(Burrow):
    def __init__(self, app: App, match: Contest, purpose: Purpose = Purpose.PLAY) -> None:
        super().__init__(app, match, purpose)
        self._head_start = 0.0

    @property
    def patience(self) -> float:
        """The roller's, in seconds. Waiting for the ring can take a lap."""
        assert isinstance(self.match.setup, CatSetup)
        roller = self.match.state.turns.current
        waits = lap(self.app.ring_pace) if self.scanners([roller]) else 0
        return self.match.setup.patience[roller] / 1000 + waits

    @property
    def race(self) -> CatJudge | None:
        """The judge of a roll that is being played, not replayed."""
        judge = self.rolling.judge if self.rolling and not self.rolling.recorded else None
        return judge if isinstance(judge, CatJudge) else None

    def greet(self) -> None:
        calls = to_roll(self.match, self.say)
        if not self.match.actions and self.purpose is Purpose.PLAY:
            calls.append(Announcement(speech=("hamster.together.goal",), remark=True))
        self.announce(*calls)

    def _view(self, canvas: Canvas) -> CatView:
        layout = cat_layout(canvas.box.size, len(self.match.players))
        view = CatView(canvas, self.say, self.match, layout, self.round, self.pokes)
        view.head_start = self._head_start
        return view

    def draw_table(self, canvas: Canvas) -> None:
        super().draw_table(canvas)
        if not self.ready:
            canvas.hotspots = [spot for spot in canvas.hotspots if spot.name != "dice"]

    def draw_hint(self, canvas: Canvas, layout: Layout) -> None:
        """While the roller looks, only the paw moves."""
        if not self.rolling:
            super().draw_hint(canvas, layout)

    def swap_place(self, stage: FRect) -> FRect:
        stock = cat_layout(stage.size, len(self.match.players)).stock
        return super().swap_place(stage).move_to(center=stock.center)

    def pointer_seat(self) -> int | None:
        """A mouse that is nobody's own goes round with the dice."""
        owner, roller = super().pointer_seat(), self.match.state.turns.current
        return roller if owner is None and roller in self.people else owner

    def press(self, seat: int, card: str) -> None:
        if not self.rolling or self.may_roll(seat):
            super().press(seat, card)

    def throw(self, dice: Dice, tumble: float) -> Round:
        if self.round:
            self._head_start = 0
        round_, seconds = super().throw(dice, tumble), self.patience * (1 - self._head_start)
        round_.judge = CatJudge(dice, self.match.setup, self.match.state.turns, seconds)
        return round_

    def perform(self, action: Roll) -> None:
        """A long think is shown quicker, and so is the paw."""
        took = max(0.001, action.slaps[0].ms / 1000 if action.slaps else self.patience)
        seconds = max(took, self.patience) * min(1, LONGEST_WAIT / took)
        if action.slaps:
            super().perform(action)
        else:
            self.throw(action.dice, TUMBLE[0]).recorded = action
            self.after(TUMBLE[0] + seconds, self.halt)
        assert self.round and isinstance(self.round.judge, CatJudge)
        self.round.judge.seconds = seconds
        self.round.judge.open(self.now + TUMBLE[0])

    def advance(self, seconds: float) -> bool:
        return self._pounce_if_due() | super().advance(seconds)

    def on_screen(self, now: float) -> None:
        super().on_screen(now)
        if self._pounce_if_due():
            self.app.scenes.refresh()

    def _pounce_if_due(self) -> bool:
        """Only once the presses that were read at this moment have been heard."""
        if self.rolling and self.race and self.now >= self.race.deadline:
            self._close(self.rolling)
            return True
        return False

    def escape(self) -> None:
        """A pause brings new dice but no new time. A shut lid is no `escape`, and is free."""
        if self.race and self.race.opened < self.now < self.race.deadline:
            self._head_start += (self.now - self.race.opened) / self.patience
        super().escape()

    def halt(self) -> None:
        self._pounce_if_due()
        super().halt()

    def told_of(self, verdict: Verdict) -> list[Announcement]:
        """What is seen and heard of a verdict, but for speech."""
        colour, ours = sought(verdict.roll.dice), verdict.winner is not None
        count = verdict.roll.dice.count(colour)
        why = self.say(f"hamster.why.{count}", colour=self.say(f"colour.{colour}"))
        whose = self.say("hamster.together.ours" if ours else "hamster.together.hers")
        shown = Announcement(0, f"{why} {whose}", art.load(f"shape/{colour}"))
        if ours:
            return [shown, Announcement(0.1, sound="cheer"), Announcement(1.2, sound="cat-sulk")]
        return [shown, Announcement(0.1, sound="cat-gloat")]

    def news_of(self, verdict: Verdict) -> list[Announcement]:
        calls = to_roll(self.match, self.say, ROLLER_CALLED)
        return [*self.told_of(verdict), self._comment(verdict), *calls]

    def _comment(self, verdict: Verdict) -> Announcement:
        dice, slaps = verdict.roll.dice, verdict.roll.slaps
        if verdict.winner is not None:
            if sum(self.match.state.piles.scores) == ENOUGH:
                return Announcement(0.3, speech=("hamster.together.enough",))
            return Announcement(0.3, speech=("hamster.together.ours",), remark=True)
        if slaps and slaps[0].player in self.people:
            why = f"hamster.{WHY[dice.count(sought(dice))]}.{sought(dice)}"
            return Announcement(0.6, speech=(why,), remark=not self.beginners)
        return Announcement(0.6, speech=("hamster.together.hers",), remark=True)
