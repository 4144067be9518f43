"""What the farmyard makes known, and when."""

from common.language import Words
from common.players import DUCKS, Spoken
from common.ui.announcements import Announcement
from common.ui.parts.pointing import HESITATION
from jakkiebak.record import Race
from jakkiebak.rules import PICTURES, sought
from jakkiebak.table.beats import TURN_OVER, Beat

HIGHEST_NOTE = 5
PONDERING = 4.5
"""The picture to find is named only to someone who has not chosen by then."""


def standing(race: Race, say: Words, awaiting_tap: bool = False) -> Announcement:
    """Whose turn it is and what they seek, or how it ended."""
    state, player = race.state, race.players[race.state.turns.current]
    if state.winners:
        return Announcement(caption=say("jakkiebak.asleep" if state.asleep else "jakkiebak.won"))
    if awaiting_tap:
        tap = "jakkiebak.tap_duck" if player.chicken in DUCKS else "jakkiebak.tap"
        return Announcement(caption=say(tap, name=player.called(say)), speech=(player, tap))
    speech = () if player.computer else (*_call(race), find(race))
    return Announcement(caption=say("turn", name=player.called(say)), speech=speech)


def _call(race: Race) -> tuple[Spoken, ...]:
    """Someone who plays with computer friends only knows who is meant."""
    alone = sum(not player.computer for player in race.players) == 1
    return () if alone else (race.players[race.state.turns.current],)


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
    return [Announcement(delay + HESITATION, speech=(*_call(race), "turn", how))]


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
        tile, wrong = f"tile.{PICTURES[flip.picture]}", say("jakkiebak.wrong")
        return [
            Announcement(TURN_OVER, wrong, sound="wrong", speech=(tile,), remark=True),
            then._replace(sound="dusk" if race.state.asleep else "turn", speech=()),
            Announcement(thinks + PONDERING, speech=then.speech),
            *later,
        ]
    plucked = [race.players[seat] for seat in flip.jumped if beat.before.piles.held[seat]]
    person = not race.players[flip.player].computer
    cheer = "jakkiebak.jump" if flip.jumped else "jakkiebak.right"
    speech = (cheer,) if person and not plucked and (flip.jumped or not run) else ()
    note = f"right-{min(run, HIGHEST_NOTE)}"
    told = [Announcement(TURN_OVER, say("jakkiebak.right"), sound=note, speech=speech, remark=True)]
    if plucked:
        loss = ("jakkiebak.plucked",)  # the close-up shows whose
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
