"""Picco Toni's part of a game record."""

from dataclasses import asdict, replace

from common.api import ALL_SEATS, ANY_SEATS, MOST_HANDOVERS, Field, Match, Refusal, Rules, Twists
from hamster import rules
from hamster.rules import COLOURS, DICE, Events, Roll, Setup, Slap, State, Verdict

ToniMatch = Match[Setup, State, Roll, Events]
TWISTS = Twists("hamster.twists")
LONGEST_MS = 10**12  # a roll has no time-out


def setup_at(setup: Setup, rolls: int) -> Setup:
    then = (slowness for until, slowness in setup.earlier if rolls < until)
    return replace(setup, slowness=next(then, setup.slowness), wrong_hands=(), time_used=0)


def read_setup(setup: Field, seats: int) -> Setup:
    def slowness(factors: Field) -> tuple[float, ...]:
        return tuple(factor.number(1, 100) for factor in factors.none_or(seats))

    def pairs(key: str, most: int) -> list[list[Field]]:
        return [pair.each(2, 2) for pair in setup.get(key, []).each(0, most)]

    earlier, wrong = pairs("earlier", MOST_HANDOVERS), pairs("wrong_hands", seats)
    read = Setup(
        first=setup["first"].whole(0, seats - 1),
        leader=setup["leader"].whole(0, seats - 1),
        penalty=setup["penalty"].flag(),
        take_turns=setup.get("take_turns", False).flag(),
        slowness=slowness(setup.get("slowness", [])),
        earlier=tuple((until.whole(0, 10**9), slowness(old)) for until, old in earlier),
        wrong_hands=tuple((seat.whole(0, seats - 1), card.among(COLOURS)) for seat, card in wrong),
        time_used=setup.get("time_used", 0).number(0, 1),
    ).with_twists(*TWISTS.read(setup, seats))
    for twist in (twist for twist in read.twists if not twist.speed_counts):
        if read.penalty or read.slowness:
            other = "penalty" if read.penalty else "slowness"
            raise Refusal("clash", one=f'"{twist.name}"', other=f'"{other}"')
    return read


def read_action(roll: Field, seats: int) -> Roll:
    extras, has_dice = {}, True
    for twist in TWISTS.values():
        for key in twist.keys.keys() & roll.members():
            if (value := twist.keys[key](roll[key])) is not False:
                if twist.replaces_dice and "dice" in roll.members():
                    raise Refusal("not_both", one=key, other="dice")
                extras[key], has_dice = value, has_dice and not twist.replaces_dice
    dice = tuple(die.among(COLOURS) for die in roll["dice"].each(DICE, DICE)) if has_dice else ()
    slaps = tuple(
        Slap(
            slap["player"].whole(0, seats - 1),
            slap["card"].among(COLOURS),
            round(slap["ms"].number(0, LONGEST_MS)),
        )
        for slap in roll["slaps"].each(0, 100)
    )
    return Roll(dice, slaps, extras)


def write_action(roll: Roll) -> dict[str, object]:
    dice = {"dice": roll.dice} if roll.dice else {}
    return {**dice, **roll.extras, "slaps": [asdict(slap) for slap in roll.slaps]}


def verdicts(contest: ToniMatch) -> list[Verdict]:
    return [events[0] for _, events in contest.history()]


_PRINTED = Rules(
    "hamster",
    read_setup,
    read_action,
    rules.start,
    rules.play,
    describe=lambda setup, state: {k: v for t in setup.twists for k, v in t.report(state).items()},
    seats=ALL_SEATS,
    options=rules.options,
    amendable=("slowness", "earlier", "wrong_hands", "time_used", "twists"),
    ending=rules.ending,
    twists=TWISTS,
    setup_at=setup_at,
    write_action=write_action,
)
SWAPS = replace(_PRINTED, way="swaps")
TOGETHER = replace(_PRINTED, way="together", seats=ANY_SEATS)
RULES = replace(_PRINTED, ways=(SWAPS, TOGETHER))
