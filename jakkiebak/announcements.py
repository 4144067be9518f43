"""What the farmyard makes known, and when."""

from common.language import Words
from common.players import DUCKS
from common.ui.announcements import Announcement, Spoken
from common.ui.pointing import HESITATION
from jakkiebak.beats import TURN_OVER, Beat
from jakkiebak.record import Race
from jakkiebak.rules import PICTURES, sought

HIGHEST_NOTE = 5
PONDERING = 2.5
"""In a run, the next picture is named only to someone who has not gone on by then."""


def standing(race: Race, say: Words, awaiting_tap: bool = False) -> Announcement:
    """Whose turn it is and what they seek, or how it ended."""
    state, player = race.state, race.players[race.state.turns.current]
    if state.winners:
        return Announcement(caption=say("jakkiebak.asleep" if state.asleep else "jakkiebak.won"))
    if awaiting_tap:
        tap = "jakkiebak.tap_duck" if player.chicken in DUCKS else "jakkiebak.tap"
        return Announcement(caption=say(tap, name=player.called(say)), speech=(player, tap))
    speech = (player, "turn") if player.computer else (player, "turn", find(race))
    return Announcement(caption=say("turn", name=player.called(say)), speech=speech)


def captions_to_come(race: Race, say: Words, awaiting_tap: bool) -> list[str]:
    """What the next flip may show, and what the last one still has to."""
    verdicts = (say(f"jakkiebak.{verdict}") for verdict in ("right", "wrong", "again"))
    return [standing(race, say, awaiting_tap).caption or "", *verdicts]


def find(race: Race) -> str:
    return f"find.{PICTURES[sought(race.setup, race.state)]}"


def hint(race: Race, delay: float, awaiting_tap: bool) -> list[Announcement]:
    """For a person who is still hesitating when the pointing hand comes."""
    player = race.players[race.state.turns.current]
    if race.over or player.computer or awaiting_tap:
        return []
    how = "jakkiebak.hint_lit" if race.setup.lit_for(race.state.flips) else "jakkiebak.hint"
    return [Announcement(delay + HESITATION, speech=(find(race), how))]


def after_flip(
    race: Race, beat: Beat, run: int, say: Words, awaiting_tap: bool
) -> list[Announcement]:
    """`run` counts the right flips just before this one: a run climbs the scale."""
    flip, thinks = beat.flip, beat.thinks - beat.turned
    then, later = (
        standing(race, say, awaiting_tap)._replace(delay=thinks),
        hint(race, thinks, awaiting_tap),
    )
    if not flip.right:
        tile = f"tile.{PICTURES[flip.picture]}"
        return [
            Announcement(TURN_OVER, say("jakkiebak.wrong"), sound="wrong", speech=(tile,)),
            then._replace(sound="dusk" if race.state.asleep else "turn"),
            *later,
        ]
    plucked = [race.players[seat] for seat in flip.jumped if beat.before.piles.held[seat]]
    person = not race.players[flip.player].computer
    cheer = "jakkiebak.jump" if flip.jumped else "jakkiebak.right"
    speech = (cheer,) if person and not plucked and (flip.jumped or not run) else ()
    note = f"right-{min(run, HIGHEST_NOTE)}"
    told = [Announcement(TURN_OVER, say("jakkiebak.right"), sound=note, speech=speech)]
    if plucked:
        loss: tuple[Spoken, ...] = *plucked, "jakkiebak.plucked"
        told.append(
            Announcement(
                beat.plucks - beat.turned, sound=f"squawk-{beat.before.flips % 2}", speech=loss
            )
        )
        told.append(Announcement(beat.plucks - beat.turned + 0.45, sound="pluck"))
    if race.over:
        return [*told, then]
    told.append(Announcement(thinks, say("jakkiebak.again")))
    return [*told, Announcement(thinks + PONDERING, speech=(find(race),) * person), *later]
