"""What the burrow makes known."""

from common.language import Words
from common.ui import art
from common.ui.announcements import Announcement
from common.ui.faces import face
from hamster.record import Contest
from hamster.rules import Verdict, sought


def to_roll(contest: Contest, say: Words) -> Announcement:
    if contest.over:
        return Announcement(caption="")
    name = contest.players[contest.state.turns.current].called(say)
    return Announcement(caption=say("hamster.roll", name=name), picture=art.icon("dice"))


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
    if verdict.winner is None:
        return [Announcement(0, f"{why} {say('hamster.nobody')}"), Announcement(0.1, sound="wrong")]
    who = say("hamster.first", name=contest.players[verdict.winner].called(say))
    return [
        Announcement(0, f"{why} {who}", art.load(f"shape/{colour}")),
        Announcement(0.1, sound="cheer"),
    ]
