"""The ring over the cards, with which a switch slaps."""

from collections.abc import Sequence
from math import exp
from typing import TYPE_CHECKING

from common.api import RING_PACES, Input, Purpose, steps
from hamster.keys.controls import SWITCH
from hamster.keys.switches import presser
from hamster.scanning import Scanning, usual_landing
from hamster.table.round import Round, SwitchPress

if TYPE_CHECKING:
    from hamster.table.scene import Burrow

LEFT_OPEN = 15.0
"""Seconds left to the others after a switch player's wrong slap, as a switch cannot pause."""


class Switching:
    def __init__(self, table: "Burrow") -> None:
        self.table = table

    def scanners(self, seats: Sequence[int]) -> list[int]:
        """Return who of these choose with the ring. Out of a race, a shared switch goes round."""
        table = self.table
        if table.purpose is Purpose.REPLAY:
            return []
        if table.match.setup.roller_only:
            return [seat for seat in seats if table.app.has_switch(table.match.players[seat])]
        return [seat for seat in seats if table.controls[seat].device == SWITCH]

    def start_the_ring(self, round_: Round) -> None:
        """A switch player is timed like the people in the race, or else like the computers."""
        table = self.table
        if seats := self.scanners(round_.seats):
            others = [seat for seat in round_.seats if seat not in seats]
            rivals = [seat for seat in others if seat in table.people] or others
            skills = table.app.skills(table.match.rules.name, table.match.players)
            usual = usual_landing(table.match, skills, rivals) if rivals else exp(-skills[seats[0]])
            # Two who share the ring have a switch each, so neither can step it.
            pace = RING_PACES[table.app.settings.ring_pace] if seats[1:] else table.app.ring_pace
            round_.scanning = Scanning(round_.judge, seats, pace, usual, table.app.chance)
            self.name_the_card()
        elif self.scanners(list(round_.judge.out)):
            round_.judge.closes_by = table.now + LEFT_OPEN

    def handle(self, round_: Round, event: Input) -> bool:
        """Return whether the event was a switch. While the dice tumble, that does nothing."""
        table = self.table
        scanning, judge, pads = round_.scanning, round_.judge, table.app.inputs.pads.present
        seats = self.scanners(sorted([*round_.seats, *judge.out]))
        seat = presser(event, seats, table.match.players, table.controls, pads)
        if seat is not None and scanning and seat in scanning.waiting:
            card = scanning.ring.on
            table.answer(seat, SwitchPress(steps(event)))
            if seat not in scanning.waiting:
                table.hints.hops[seat] = table.now
                if not scanning.waiting:
                    judge.closes_by = table.now + LEFT_OPEN
                scanning.lets_go(table.now)
                table.run_scripts()
                if round_.verdict and all(s.player != seat for s in round_.verdict.roll.slaps):
                    table.hints.ghost = seat, card, table.now  # too late, but not unseen
            elif scanning.ring.on != card:
                self.name_the_card()
        return seat is not None

    def name_the_card(self) -> None:
        """These are the only words in an open roll, outside a lesson. They give nothing away."""
        table = self.table
        if table.described and not table.teaching and table.scanning and table.scanning.waiting:
            table.app.narrator.drop(at_once=True)
            table.app.narrator.say(f"colour.{table.scanning.ring.on}")
