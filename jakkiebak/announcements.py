"""What the farmyard makes known, and when."""

from common.language import Words
from common.players import DUCKS
from common.ui.announcements import Announcement
from jakkiebak.beats import TURN_OVER, Beat
from jakkiebak.record import Race

HIGHEST_NOTE = 5


def standing(race: Race, say: Words, awaiting_tap: bool = False) -> Announcement:
    """Whose turn it is, or how it ended."""
    state, player = race.state, race.players[race.state.turns.current]
    if state.winners:
        return Announcement(caption=say("jakkiebak.asleep" if state.asleep else "jakkiebak.won"))
    tap = "jakkiebak.tap_duck" if player.chicken in DUCKS else "jakkiebak.tap"
    return Announcement(caption=say(tap if awaiting_tap else "turn", name=player.called(say)))


def after_flip(
    race: Race, beat: Beat, run: int, say: Words, awaiting_tap: bool
) -> list[Announcement]:
    """`run` counts the right flips just before this one: a run climbs the scale."""
    then = standing(race, say, awaiting_tap)._replace(delay=beat.thinks - beat.turned)
    if not beat.flip.right:
        return [
            Announcement(TURN_OVER, say("jakkiebak.wrong"), sound="wrong"),
            then._replace(sound="dusk" if race.state.asleep else "turn"),
        ]
    told = [
        Announcement(TURN_OVER, say("jakkiebak.right"), sound=f"right-{min(run, HIGHEST_NOTE)}")
    ]
    if beat.after.piles != beat.before.piles:
        told.append(Announcement(beat.plucks - beat.turned, sound="pluck"))
    return [*told, then if race.over else then._replace(caption=say("jakkiebak.again"))]
