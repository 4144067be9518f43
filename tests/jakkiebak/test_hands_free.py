"""Each way of Jakkiebak, from home to the garden and back, without a mouse."""

import pytest

from jakkiebak.twists.droppings.rules import free_eggs
from tests.games import right_tile
from tests.hands_free import Gamepad, OneSwitch, from_egg_to_garden_and_home
from tests.jakkiebak.test_droppings_table import frightened

WAYS = ("printed", "droppings", "together")


def follow_the_lesson(hands):
    laptop, lesson = hands.laptop, hands.laptop.scene
    while not lesson.match.over:
        laptop.until(lambda: lesson.awaits_a_choice or lesson.match.over, step=0.1)
        if not lesson.match.over:
            hands.choose(next(n for n, s in laptop.buttons.items() if s.reach or n[:4] == "egg-"))
    laptop.until(lambda: laptop.scene is not lesson, step=0.1)


def play(laptop, hands_of):
    """Everybody misses once, and then the first seat knows every tile."""
    table, match = laptop.scene, laptop.match
    while not match.over:
        laptop.until(lambda: table.ready, step=0.1)
        seat, made = match.state.turns.current, len(match.actions)
        if table.awaiting_tap:
            hands_of(seat)("begin")
        if eggs := [name for name in table.choices if name.startswith("egg-")]:
            hands_of(seat)(eggs[0])
            continue
        right = right_tile(match)
        wrong = next(t for t in range(12) if t != right and f"tile-{t}" in table.choices)
        hands_of(seat)(f"tile-{wrong if seat or made < 2 else right}")
        assert len(match.actions) == made + 1


def sit_down(hands, way):
    hands.laptop.app.settings.fair = False
    for name in "jakkiebak", "ways", f"way-{way}", "play":
        hands.choose(name)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", [OneSwitch, Gamepad])
def test_from_home_through_the_lesson_and_the_game_to_the_garden_and_back(laptop, kind, way):
    laptop.welcome(Lou="child", Sam="child").app.one_switch = kind is OneSwitch
    hands = kind(laptop)
    sit_down(hands, way)
    hands.choose("show")
    follow_the_lesson(hands)
    assert (laptop.match.rules.way or "printed") == way and not laptop.match.actions
    play(laptop, lambda seat: hands.choose)
    from_egg_to_garden_and_home(hands)


@pytest.mark.parametrize("way", WAYS)
def test_she_scans_on_her_turn_and_her_brother_clicks_on_his(laptop, way):
    lou = laptop.welcome(Lou="child", Sam="child").app.family.members[0]
    laptop.app.family.of(lou).switch = True
    hers = OneSwitch(laptop)

    def his(name):
        laptop.wait(0.1)
        assert not hers.ringed
        laptop.click(name)

    sit_down(hers, way)
    hers.choose("skip")
    play(laptop, lambda seat: his if seat else hers.choose)
    from_egg_to_garden_and_home(hers)


@pytest.mark.parametrize("kind", [OneSwitch, Gamepad])
def test_a_dropping_can_be_put_on_any_free_egg(laptop, kind):
    laptop.app.one_switch = kind is OneSwitch
    for egg in free_eggs(frightened().setup, frightened().state):
        kind(laptop.sit(frightened())).choose(f"egg-{egg}")
        assert laptop.match.actions[-1] == {"egg": egg}
