"""Twists in an ordinary game: which are offered, and what comes of switching them on."""

import pytest

from common.app.twists import added_to
from tests.common.screens.test_look import faults
from tests.laptop import Laptop


def offered(laptop, game, way="printed"):
    laptop.app.scenes.home()
    laptop.clicks(game, f"way-{way}", "ways")
    if "twists" not in laptop.buttons:
        return []
    laptop.click("twists")
    return [name.removeprefix("twist-") for name in laptop.buttons if name.startswith("twist-")]


@pytest.fixture
def family(laptop):
    family = laptop.welcome(Lou="child", Sam="child").app.family
    family.offered |= {"jakkiebak", "hamster"}
    return family


def test_only_what_has_been_met_is_offered_and_ice_comes_with_the_first_land(laptop, family):
    assert offered(laptop, "jakkiebak") == offered(laptop, "hamster") == []
    lou = family.of(family.members[0])
    lou.met |= {"frog", "crown"}
    assert (offered(laptop, "jakkiebak"), offered(laptop, "hamster")) == (["frog"], ["crown"])
    lou.stars["6"] = 1
    assert offered(laptop, "jakkiebak") == ["frog", "ice"]
    assert offered(laptop, "jakkiebak", "together") == ["frog"]
    assert offered(laptop, "jakkiebak", "droppings") == []


def test_a_parent_opens_them_all_but_for_those_that_do_not_suit(laptop):
    family = laptop.welcome(Lou="child", Sam="child").app.family
    laptop.prefer("evening", "twists")
    assert offered(laptop, "jakkiebak") == ["boots", "frog", "ice", "snow"]
    family.offered.add("jakkiebak")
    assert "mole" in offered(laptop, "jakkiebak")
    assert "sleeper" in offered(laptop, "hamster")
    family.of(family.members[0]).switch = True
    assert "sleeper" not in offered(laptop, "hamster")


@pytest.mark.parametrize(
    ("game", "clicked", "played"),
    [
        ("jakkiebak", ("frog", "mole", "snow", "ice"), ["ice", "mole", "snow"]),
        ("hamster", ("parrot", "crown", "swaps"), ["crown", "swaps"]),
    ],
)
def test_a_mixture_is_dealt_taught_once_and_dealt_again(laptop, family, game, clicked, played):
    laptop.app.settings.all_twists = True
    family.offered.add("hamster.swaps")
    offered(laptop, game)
    laptop.clicks(*(f"twist-{name}" for name in clicked), "done", "back", "play")
    if "done" in laptop.buttons:
        laptop.click("done")
    while laptop.screen == "OfferLesson":
        laptop.click("skip")
    match = laptop.match
    assert sorted(twist.name for twist in match.setup.twists) == played
    assert family.of(family.members[1]).met == set(added_to(match))
    assert added_to(laptop.app.game_of(match).rematch(laptop.app, match)) == added_to(match)
    laptop.said.clear()
    laptop.click(f"poke-sign-{played[0]}")
    assert f"twist.{played[0]}" in laptop.said


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize(
    ("game", "names"),
    [("jakkiebak", ("mole", "snow", "ice")), ("hamster", ("crown", "parrot", "sleeper"))],
)
def test_nothing_is_clipped_on_the_way_there(tmp_path, size, game, names):
    laptop = Laptop(tmp_path, "fr", size).welcome(Lou="child", Sam="child")
    laptop.app.settings.all_twists = True
    laptop.app.family.offered.add(game)
    offered(laptop, game)
    for name in *(f"twist-{name}" for name in names), "done", "back", "play":
        laptop.click(name)
        assert not list(faults(laptop.frame)), name
