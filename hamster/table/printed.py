"""What is heard and said of a verdict."""

from collections.abc import Sequence
from typing import Any

from common.api import Clip, Cursor, Spoken, art
from hamster.record import verdicts
from hamster.rules import Verdict, all_differ, sought
from hamster.table.look import BurrowLook, Telling
from hamster.table.tokens import TOKEN_FLIGHT, TOKEN_WAIT

WHY = {0: "missing", 2: "two", 3: "three"}
EXPLAINED = 4
"""A beginner is told why in this many rounds, and after those only for a missing colour."""


class Printed(BurrowLook):
    def show(self, event: Any, t: Cursor) -> None:
        if isinstance(event, Verdict):
            told = self._telling(event)
            found = event.card and (event.scorers or t.clip.after.together)
            t.caption(
                f"{told.why} {told.outcome}", art.load(f"shape/{event.card}") if found else None
            )
            t.meanwhile().wait(0.1).sound(told.sound)
            lines = (told.why_line,) if told.comment is None else told.comment
            t.meanwhile().wait(told.delay).say(*lines, remark=told.remark)
            if event.paid:
                t.meanwhile().wait(TOKEN_WAIT).sound("pay")
            if event.scorers:
                t.meanwhile().wait(TOKEN_WAIT + TOKEN_FLIGHT).sound("token")

    def describe(self, event: Any, clip: Clip) -> Sequence[Spoken]:
        if not isinstance(event, Verdict):
            return ()
        told, players = self._telling(event), self.match.players
        paid = (line for seat in event.paid for line in (players[seat], "hamster.paid"))
        return told.why_line, *told.outcome_lines, *paid

    def _telling(self, verdict: Verdict) -> Telling:
        """The comment is one short line, which is over before the next dice can have stopped."""
        say, players, dice, people = (
            self.say,
            self.match.players,
            verdict.roll.dice,
            self.table.people,
        )
        colour, beginners = sought(dice), self.table.beginners
        count = dice.count(colour)
        why = (
            say(f"hamster.why.{count}", colour=say(f"colour.{colour}")),
            f"hamster.{WHY[count]}.{colour}",
        )
        told = Telling(*why, say("hamster.nobody"), ("hamster.nobody",), "wrong")
        if scorers := [players[seat] for seat in verdict.scorers]:
            outcome = say("hamster.first", name=scorers[0].called(say))
            told = Telling(*why, outcome, (*scorers, "hamster.token"), "cheer")
        if beginners and verdict.paid and sum(bool(v.paid) for v in verdicts(self.match)) == 1:
            told.comment, told.remark = (players[verdict.paid[0]], "hamster.paid"), False
        elif any(s.card != verdict.card and s.player in people for s in verdict.roll.slaps):
            told.remark = False
        elif not (beginners and (len(self.match.actions) <= EXPLAINED or all_differ(dice))):
            told.comment = ("hamster.token",) if verdict.winner in people else ()
        for look in self.table.looks:
            look.tell(verdict, told)
        return told
