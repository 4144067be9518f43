"""What the burrow makes known."""

from common.language import Words
from common.ui import art
from common.ui.announcements import Announcement, Spoken
from common.ui.faces import face
from common.ui.pointing import HESITATION
from hamster.record import Contest
from hamster.rules import Verdict, sought

WHY = {0: "missing", 2: "two", 3: "three"}
ROLLER_CALLED = 4.5
"""Seconds after a verdict. Whoever rolls sooner is not told to."""


def to_roll(contest: Contest, say: Words, delay: float = 0) -> list[Announcement]:
    """With a `delay`, the verdict's caption stays up."""
    if contest.over:
        return []
    roller = contest.players[contest.state.turns.current]
    caption = None if delay else say("hamster.roll", name=roller.called(say))
    if roller.computer:
        return [Announcement(delay, caption, art.icon("dice"))]
    return [
        Announcement(delay, caption, art.icon("dice"), speech=(roller, "hamster.roll")),
        Announcement(HESITATION, speech=(roller, "hamster.hint_roll")),
    ]


def thrown(contest: Contest, say: Words) -> Announcement:
    """In a race there is nothing to read."""
    if not contest.setup.take_turns:
        return Announcement(caption="", sound="dice")
    roller = contest.players[contest.state.turns.current]
    picture = face(roller)
    return Announcement(0, say("turn", name=roller.called(say)), picture, "dice")


def judged(contest: Contest, verdict: Verdict, say: Words) -> list[Announcement]:
    dice = verdict.roll.dice
    colour = sought(dice)
    why = say(f"hamster.why.{dice.count(colour)}", colour=say(f"colour.{colour}"))
    speech: list[Spoken] = [f"hamster.{WHY[dice.count(colour)]}.{colour}"]
    if verdict.winner is None:
        told = Announcement(0, f"{why} {say('hamster.nobody')}")
        speech.append("hamster.nobody")
    else:
        winner = contest.players[verdict.winner]
        who = say("hamster.first", name=winner.called(say))
        told = Announcement(0, f"{why} {who}", art.load(f"shape/{colour}"))
        speech += winner, "hamster.token"
    for seat in verdict.paid[:1]:
        speech += contest.players[seat], "hamster.paid"
    sound = "wrong" if verdict.winner is None else "cheer"
    return [told, Announcement(0.1, sound=sound), Announcement(0.3, speech=tuple(speech))]
