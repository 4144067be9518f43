"""What the farmyard table says that it is waiting for."""

from typing import TYPE_CHECKING

from common.api import DUCKS, HESITATION, Cursor, Spoken
from jakkiebak.rules import PICTURES, sought
from jakkiebak.table.look import Prompt
from jakkiebak.table.tiles import house

if TYPE_CHECKING:
    from jakkiebak.table.scene import Farmyard

PONDERING = 4.5
"""The picture to find is named only to someone who has not chosen by then."""


def usual_prompt(table: "Farmyard") -> Prompt:
    """Return the prompt as it is before any twist has changed it."""
    say, state, name = table.say, table.match.state, table.at_turn.called(table.say)
    if table.match.over:
        return Prompt(say("jakkiebak.asleep" if state.asleep else "jakkiebak.won"))
    if table.awaiting_tap:
        tap = "jakkiebak.tap_duck" if table.at_turn.chicken in DUCKS else "jakkiebak.tap"
        return Prompt(say(tap, name=name), (tap,))
    return Prompt(say("turn", name=name), (f"find.{PICTURES[sought(table.match.setup, state)]}",))


def say_prompt(table: "Farmyard", t: Cursor, again: bool = False, at_once: bool = False) -> None:
    """Name what is sought to a person who hesitates, and later say how to go about it."""
    prompt = table.prompt
    # Someone who plays with computer friends only knows who is meant.
    alone = sum(not player.computer for player in table.match.players) == 1
    call = () if alone else (table.at_turn,)
    if table.match.over:
        t.say(*prompt.lines)
    elif not table.at_turn.computer:
        asks = t.meanwhile().wait(0 if at_once or prompt.urgent else PONDERING)
        asks.say(*() if again else call, *prompt.lines)
        if not table.flipping:
            t.wait(1.5 * HESITATION).say(*call, *prompt.lines)
        elif not table.awaiting_tap:
            how = "jakkiebak.hint_lit" if table.lit else "jakkiebak.hint"
            t.wait(HESITATION).say(*call, "turn", how)


def question_in_words(table: "Farmyard", new_seat: bool) -> list[Spoken]:
    """Return whose turn it is and what they are asked, for a player who cannot see."""
    lines: list[Spoken] = []
    if new_seat:
        lines += [table.at_turn] if table.at_turn.computer else [table.at_turn, "turn"]
    if table.choices or table.flipping:
        lines += table.prompt.lines
    if table.lit and table.choices and not table.awaiting_tap:
        lines += "jakkiebak.hint_lit", *map(house, table.lit)
    return lines
