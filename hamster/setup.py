"""Setting up Picco Toni: who is oldest and lightest, the variants, and a warm-up of the keys."""

from dataclasses import replace
from random import Random
from zlib import crc32

from pygame import FRect

from common.api import (
    PAINT,
    SAND,
    AnyRules,
    App,
    Canvas,
    Help,
    Hotspot,
    Match,
    Option,
    Player,
    SetupScreen,
    art,
    pressable,
)
from hamster.fair_play import slowness_for
from hamster.keys.belonging import with_own_keys
from hamster.keys.choose_controls import ChooseControls
from hamster.keys.controls import COMPUTER, SWITCH, Controls, icon_of, seat_controls
from hamster.keys.keyboard_check import KeyboardCheck
from hamster.keys.keyboard_picture import KeyboardPicture
from hamster.keys.keycaps import held_cards, keycaps
from hamster.keys.switches import with_switches
from hamster.keys.warm_up import WarmUp
from hamster.record import RULES, TOGETHER, TWISTS, ToniMatch
from hamster.rules import COLOURS, Events, Roll, Setup, State


class BurrowSetup(SetupScreen[Setup, State, Roll, Events]):
    game_name = RULES.name
    roles = (("lightest", "icon/light"), ("oldest", "age/grown"))
    pieces = False
    footer = 76
    band = 176

    def draw_band(self, canvas: Canvas, box: FRect) -> None:
        KeyboardPicture(
            box.inflate(0, -12).move(0, -2), self.players, self._everyone(), self.app.inputs
        ).draw(canvas)

    def prefetch(self, canvas: Canvas) -> None:
        super().prefetch(canvas)
        if self._new_hands():
            self._warm_up().preview(canvas)

    def play(self) -> None:
        pads, family = self.app.inputs.pads.present, self.app.family.members
        self.players[:] = with_own_keys(self.players, pads, family)
        if self._needs_check and not self.lineup.gone_home:
            self._note_check()
            self.app.scenes.push(KeyboardCheck(self.app, self.players, self.keep, self.play))
        else:
            super().play()

    @property
    def _needs_check(self) -> bool:
        """A keyboard may drop a third key, which matters only where everyone slaps at once."""
        race = self.game.rules is not TOGETHER and not self.is_on("take_turns")
        return race and self._three_on_keys and not self.is_on("checked")

    @property
    def _three_on_keys(self) -> bool:
        return sum(not mine.device for mine in self._everyone()) >= 3

    def _note_check(self) -> None:
        if self._three_on_keys:
            self.choices.update({"checked": 1})
            self.app.save()

    def before_play(self) -> None:
        if hands := self._new_hands():
            self.choices.update(hands)
            self.app.save()
            self.app.scenes.push(self._warm_up())

    def _new_hands(self) -> dict[str, int]:
        members = {member.id for member in self.app.family.members}
        hands = {
            f"woke {player.id if player.id in members else seat}": _number(self._controls(seat))
            for seat, player in enumerate(self.players)
            if not player.computer
        }
        return {who: hand for who, hand in hands.items() if self.choices.get(who) != hand}

    def _warm_up(self) -> WarmUp:
        return WarmUp(self.app, tuple(self.players), self._everyone())

    def badge(self, seat: int) -> art.Art | None:
        device = self._controls(seat).device
        return None if device == COMPUTER else art.icon(icon_of(device))

    def options(self) -> list[Option]:
        penalty = [self.switch("penalty", "penalty")] if self._speed_counts else []
        variants = [*penalty, self.switch("take_turns", "turns")]
        return [
            *(variants if self.game.rules is not TOGETHER else ()),
            Option(
                "check",
                "hands",
                self.say("check.title"),
                False,
                self.door(KeyboardCheck, self.players, self.keep, self._note_check),
            ),
        ]

    def draw_portrait(self, canvas: Canvas, seat: int, box: FRect) -> None:
        """While one of the player's keys is down, its hamster takes their place."""
        held = held_cards(self._controls(seat), self.app.inputs)
        if colour := next((colour for colour in COLOURS if colour in held), None):
            card = box.inflate(box.h * 0.86 - box.w, 0)
            canvas.panel(card, rim=PAINT[colour])
            canvas.art(f"hamster/{colour}-cheer", card.center, card.h * 0.68)
        else:
            super().draw_portrait(canvas, seat, box)

    def draw_footer(self, canvas: Canvas, seat: int, box: FRect) -> None:
        strip = FRect(box.left + 8, box.top - 4, box.w - 16, box.h - 4)
        spot = Hotspot(
            f"keys-{seat}", strip, self.door(ChooseControls, self.players, self.keep, seat), 16
        )
        controls, inputs = self._controls(seat), self.app.inputs
        face = strip if controls.device in (COMPUTER, SWITCH) else pressable(canvas, spot)
        canvas.panel(face, SAND, 16, raised=False)
        centre = face.centerx - 2, face.centery + 2
        keycaps(canvas, centre, controls, inputs, held_cards(controls, inputs), box.w - 12)

    def deal(self, chance: Random) -> ToniMatch:
        setup = Setup(
            self.choices["lightest"],
            self.choices["oldest"],
            self.is_on("penalty"),
            self.is_on("take_turns"),
        )
        setup = setup.with_twists(
            *(TWISTS[name].deal(chance, self.app.family, self.players) for name in self.twists)
        )
        return new_contest(
            self.app, tuple(self.players), setup, self.is_on("fair"), self.game.rules
        )

    def describe_help(self, skills: list[float]) -> list[Help]:
        return [
            (art.icon("snail"), self.say("hamster.slowed", times=self.say.decimal(slowness, 1)))
            if slowness > 1
            else (art.icon("hare"), self.say("hamster.not_slowed"))
            for slowness in (
                [1] * len(skills)
                if self.is_on("take_turns") or not self._speed_counts
                else slowness_for(skills, self.players)
            )
        ]

    @property
    def _speed_counts(self) -> bool:
        return all(TWISTS[name].speed_counts for name in self.twists)

    def _everyone(self) -> list[Controls]:
        own = seat_controls(self.players, self.app.inputs.pads.present, self.app.family.members)
        return with_switches(self.app, self.players, own)

    def _controls(self, seat: int) -> Controls:
        return self._everyone()[seat]


def _number(controls: Controls) -> int:
    """Tells one way of slapping from another."""
    return crc32(repr(controls.device or controls.keys).encode()) % 1000


def new_contest(
    app: App, players: tuple[Player, ...], setup: Setup, fair: bool, rules: AnyRules = RULES
) -> ToniMatch:
    """Deal a game with the twists of this set-up and of these rules."""
    names = sorted({rules.way, *(twist.name for twist in setup.twists)} - {""})
    setup = setup.with_twists(
        *(TWISTS[name].deal(app.chance, app.family, players) for name in names)
    )
    rules = RULES.way_for(names)
    if rules is TOGETHER:
        setup = replace(setup, penalty=False, take_turns=False)
    setup = replace(setup, penalty=setup.penalty and setup.speed_counts)
    slowed = fair and setup.speed_counts and not setup.roller_only
    slowness = slowness_for(app.skills(RULES.name, players), players) if slowed else ()
    fresh = replace(setup, slowness=slowness, earlier=(), wrong_hands=(), time_used=0)
    return Match(rules, players, fresh)


def rematch(app: App, contest: ToniMatch) -> ToniMatch:
    fair = bool(contest.setup.slowness)
    return new_contest(app, contest.players, contest.setup, fair, contest.rules)
