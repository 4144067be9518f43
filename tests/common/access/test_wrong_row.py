"""Somebody with one switch has chosen the wrong row."""

from tests.games import race
from tests.hands_free import OneSwitch


def test_the_ring_leaves_a_wrong_row_after_two_laps_and_another_can_be_chosen(laptop):
    laptop.welcome(Lou="child", Mamie="grown").clicks(
        "parents", "screen", "access", "numbers", "switch-Lou"
    )
    switch, row = OneSwitch(laptop.sit(race(0, 12))), [f"tile-{n}" for n in range(4)]
    laptop.until(lambda: switch.ringed == row, step=0.1)
    switch.press()
    for tile in row * 2:
        assert switch.ringed == [tile]
        laptop.until(lambda tile=tile: switch.ringed != [tile], step=0.1)
    assert switch.ringed == row
    switch.choose("tile-6")
    assert laptop.match.actions == [6]
