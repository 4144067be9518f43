"""What is made known of the hen and the wolf, and when."""

from typing import cast

from common.language import Words
from common.ui.announcements import Announcement
from jakkiebak.record import Race
from jakkiebak.table.announcements import after_flip, standing
from jakkiebak.table.beats import Beat
from jakkiebak.together import Chase
from jakkiebak.with_wolf.beats import GRAB, Relay, creeps
from jakkiebak.with_wolf.prowler import FEW

KEY = "jakkiebak.together"


def outcome(lap: Race, say: Words) -> Announcement:
    line = f"{KEY}.home" if lap.state.winners else f"{KEY}.robbed"
    return Announcement(caption=say(line), speech=(line,))


def wolf_in_words(lap: Race) -> str:
    state = cast(Chase, lap.state)
    return {1: f"{KEY}.last", FEW: f"{KEY}.near"}.get(state.stones - state.wolf, f"{KEY}.nearer")


def after_step(lap: Race, beat: Beat, run: int, say: Words) -> list[Announcement]:
    state, thinks = cast(Chase, lap.state), beat.thinks - beat.turned
    first, *later = after_flip(lap, beat, run, say, False)
    rider = lap.players[state.turns.current]
    if state.winners:
        sulk = Announcement(beat.lands - beat.turned + 0.7, sound="wolf-sulk")
        return [first._replace(speech=()), outcome(lap, say)._replace(delay=thinks), sulk]
    if isinstance(beat, Relay):
        call = () if rider.computer else (rider, "turn")
        turn = standing(lap, say)._replace(delay=thinks, sound="turn", speech=call, remark=True)
        three = first._replace(caption=say(f"{KEY}.three"), speech=())
        return [three, turn, *(news for news in later if news.caption is None)]
    if beat.flip.right:
        return [first, *later]
    start, seconds = creeps(beat)
    tiptoe = Announcement(start - beat.turned, sound="wolf-tiptoe")
    arrives, left = tiptoe.delay + seconds, state.stones - state.wolf
    if not left:
        theft = outcome(lap, say)._replace(delay=arrives + GRAB, sound="wolf-getaway")
        return [first._replace(speech=()), tiptoe, theft]
    if left in (1, FEW):  # this matters more than the name of the tile
        warning = (wolf_in_words(lap),)
        return [first._replace(speech=()), tiptoe._replace(speech=warning), *later]
    return [first, tiptoe, *later]
