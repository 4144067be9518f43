"""What the burrow makes known."""

from common.language import Words
from common.ui.announcements import Announcement
from common.ui.paint import art
from common.ui.parts.faces import face
from common.ui.parts.pointing import HESITATION
from hamster.record import Contest
from hamster.rules import Verdict, all_differ, sought

WHY = {0: "missing", 2: "two", 3: "three"}
ROLLER_CALLED = 6.0
"""Seconds after a verdict. Whoever rolls sooner is not told to."""
FIRST_CALL = 2.0
"""The same, on coming to the table."""
EXPLAINED = 4
"""A beginner is told why in this many rounds, and after those only for a missing colour."""


def to_roll(contest: Contest, say: Words, delay: float = 0) -> list[Announcement]:
    """With a `delay`, the verdict's caption stays up."""
    if contest.over:
        return []
    roller = contest.players[contest.state.turns.current]
    caption = None if delay else say("hamster.roll", name=roller.called(say))
    shown = Announcement(delay, caption, art.icon("dice"))
    if roller.computer:
        return [shown]
    return [
        shown,
        Announcement(delay or FIRST_CALL, speech=(roller, "hamster.roll")),
        Announcement(delay + HESITATION, speech=("hamster.hint_roll",)),
    ]


def thrown(contest: Contest, say: Words) -> Announcement:
    """In a race there is nothing to read."""
    if not contest.setup.take_turns:
        return Announcement(caption="", sound="dice")
    roller = contest.players[contest.state.turns.current]
    picture = face(roller)
    return Announcement(0, say("turn", name=roller.called(say)), picture, "dice")


def judged(
    contest: Contest, verdict: Verdict, say: Words, beginners: bool = True, card: str = ""
) -> list[Announcement]:
    """`card` is the right one, where that is not the one that the dice ask for."""
    dice = verdict.roll.dice
    colour = sought(dice)
    why = say(f"hamster.why.{dice.count(colour)}", colour=say(f"colour.{colour}"))
    card = card or colour
    if card != colour:
        why += " " + say("hamster.swaps.calls", colour=say(f"colour.{card}"))
    if verdict.winner is None:
        told = Announcement(0, f"{why} {say('hamster.nobody')}")
    else:
        who = say("hamster.first", name=contest.players[verdict.winner].called(say))
        told = Announcement(0, f"{why} {who}", art.load(f"shape/{card}"))
    sound = "wrong" if verdict.winner is None else "cheer"
    return [told, Announcement(0.1, sound=sound), _comment(contest, verdict, beginners, card)]


def _comment(contest: Contest, verdict: Verdict, beginners: bool, card: str) -> Announcement:
    """One short line, which is over before the next dice can have stopped."""
    players, dice = contest.players, verdict.roll.dice
    colour = sought(dice)
    why = f"hamster.{WHY[dice.count(colour)]}.{colour}"
    if card != colour:
        why = f"hamster.swaps.for.{card}"
    if beginners and verdict.paid and sum(bool(v.paid) for _, v in contest.history()) == 1:
        return Announcement(0.3, speech=(players[verdict.paid[0]], "hamster.paid"))
    if any(s.card != card and not players[s.player].computer for s in verdict.roll.slaps):
        return Announcement(0.3, speech=(why,))
    if beginners and (len(contest.actions) <= EXPLAINED or all_differ(dice)):
        return Announcement(0.3, speech=(why,), remark=True)
    person = verdict.winner is not None and not players[verdict.winner].computer
    return Announcement(0.3, speech=("hamster.token",) * person, remark=True)
