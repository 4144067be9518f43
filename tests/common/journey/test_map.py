"""The map, a stage's results, and what waits at the end of a land."""

import pytest

from common.family.garden import KEEPSAKES
from common.family.keepsakes import SOUVENIRS
from common.journey import stage_of
from common.ui.audio.narrator import script
from common.ui.paint import art
from tests.common.data.test_merging import copy, earn, settle
from tests.common.screens.test_look import faults
from tests.games import earn_eggs
from tests.hands_free import Gamepad, OneSwitch
from tests.laptop import Laptop
from tests.stages import finish_stage, reach


def stages(laptop):
    return [int(name[6:]) for name in laptop.buttons if name.startswith("stage-")]


def lou(laptop):
    return laptop.app.family.of(laptop.app.family.members[0])


def at_the_table(laptop):
    while "skip" in laptop.buttons:
        laptop.click("skip")
    return stage_of(laptop.match).stage


@pytest.fixture
def family(laptop):
    return laptop.welcome(Lou="little", Papa="grown")


def test_the_party_of_last_time_is_at_the_table_in_two_clicks(family):
    family.click("journey")
    assert stages(family) == [1]
    family.click("stage-1")
    assert at_the_table(family) == 1
    assert [player.name for player in family.match.players] == ["Lou", "Papa"]


def test_strangers_say_who_they_are_and_a_child_may_go_alone(laptop):
    laptop.clicks("journey", "play")
    assert laptop.screen == "Travellers"
    laptop.clicks("new", "face-panda", "little", "done")
    while laptop.screen != "Travellers":
        laptop.click("no" if "no" in laptop.buttons else "done")
    laptop.clicks("play", "stage-1")
    assert at_the_table(laptop) == 1 and [p.face for p in laptop.match.players] == ["panda"]


def test_the_map_follows_whoever_travels(family):
    reach(family, 3).welcome(Zoé="child").click("journey")
    assert family.scene.next == 3
    family.clicks("travellers", "member-Zoé", "play")
    assert [player.name for player in family.scene.party] == ["Zoé"] and stages(family) == [1]


def test_any_open_stage_can_be_replayed_also_in_an_earlier_land(family):
    reach(family, 8).click("journey")
    assert stages(family) == [7, 8] and "later" not in family.buttons
    family.click("earlier")
    assert stages(family) == [1, 2, 3, 4, 5, 6] and "earlier" not in family.buttons
    family.click("stage-2")
    assert at_the_table(family) == 2


def test_an_unfinished_stage_is_resumed_by_its_own_party_only(family):
    family.clicks("journey", "stage-1")
    at_the_table(family)
    family.flip()
    setup, actions = family.match.setup, list(family.match.actions)
    family.clicks("pause", "leave")
    family.app.save_everything()
    again = Laptop(family.folder, seed=2)
    again.wait(1)
    again.clicks("journey", "stage-1")
    assert actions and (again.match.setup, again.match.actions) == (setup, actions)
    again.clicks("pause", "leave", "journey", "travellers", "member-Lou", "play", "stage-1")
    assert at_the_table(again) == 1 and not again.match.actions


def test_stars_arrive_one_by_one_and_the_party_walks_on(family):
    finish_stage(family, 1)
    family.heard.clear()
    family.wait(4)
    assert family.heard.count("star") == 3
    assert family.buttons["journey"].box.w > family.buttons["again"].box.w
    family.click("journey")
    setting_off = family.frame.sprites
    family.wait(3)
    assert stages(family) == [1, 2] and family.scene.stops[0].stars == 3
    assert "hop" in family.heard and family.frame.sprites != setting_off


def test_a_loss_eases_the_stage_and_the_third_opens_the_next(family):
    for losses in 1, 2, 3:
        finish_stage(reach(family, 2), 2, win=False)
        again, onward = (family.buttons[name].box.w for name in ("again", "journey"))
        assert (again > onward) == (losses < 3)
        family.click("journey")
        assert family.scene.stops[1].eased == losses
        assert stages(family) == ([1, 2] if losses < 3 else [1, 2, 3])


@pytest.mark.parametrize("land", range(4))
def test_each_land_ends_with_a_souvenir_that_costs_no_egg(family, land):
    last, souvenir = 6 * land + 6, [*SOUVENIRS][land]
    finish_stage(reach(family, last), last).click("journey")
    family.until(lambda: family.screen == "Prize", step=0.1)
    assert family.scene.souvenir == souvenir and souvenir not in KEEPSAKES
    assert family.scene.twists == (["ice"] if land == 0 else [])
    assert souvenir in lou(family).things and lou(family).eggs == 1
    assert not family.app.family.of(family.app.family.members[1]).things
    family.click("done")
    if land == 3:
        assert family.screen == "Ending"
        family.click("done")
    assert stages(family) == ([last + 1] if land < 3 else [19, 20, 21, 22, 23, 24])
    finish_stage(family, last).click("journey", then=4)
    assert family.screen == "JourneyMap", "a present is given once"


def test_a_souvenir_is_kept_and_plays_in_the_garden(family):
    finish_stage(reach(family, 6), 6).app.save_everything()
    again = Laptop(family.folder)
    again.clicks(f"garden-{again.app.family.members[0].id}", "poke-windmill")
    assert "whirr-0" in again.heard


def test_a_souvenir_from_another_laptop_merges_with_what_hatched_here(tmp_path):
    here = settle(Laptop(tmp_path / "here").welcome(Lou="little", Papa="grown"))
    copy(here.folder, tmp_path / "there")
    there = settle(finish_stage(reach(Laptop(tmp_path / "there"), 6), 6))
    (hatched,) = lou(earn(here, 1)).things
    copy(there.folder, here.folder)
    assert set(lou(settle(here)).things) == {hatched, "windmill"} and lou(here).eggs == 1


def test_no_egg_holds_a_souvenir(family):
    garden = earn_eggs(lou(family), 50)
    assert not {garden.hatch(family.app.family.members[0]) for _ in range(50)} & SOUVENIRS.keys()


def test_after_bedtime_no_stage_begins(family):
    family.click("journey")
    family.run_out_of_time().click("stage-1")
    assert family.screen == "Home" and "journey" not in family.buttons


@pytest.mark.parametrize("hands", [OneSwitch, Gamepad])
def test_one_switch_or_a_gamepad_goes_from_the_results_through_the_prize(family, hands):
    family.app.settings.one_switch = hands is OneSwitch
    finish_stage(reach(family, 6), 6).wait(3)
    hand = hands(family)
    hand.choose("journey")
    family.until(lambda: family.screen == "Prize", step=0.1)
    for name in "done", "earlier", "later", "stage-7":
        hand.choose(name)
    assert stage_of(family.app.scenes.stack[1].match).stage == 7


def test_everything_on_the_map_can_be_named_aloud(family):
    reach(family, 13).clicks("journey", "earlier")
    said = [family.app.lines_for(spot) for spot in family.frame.hotspots]
    assert len(said) == len(set(said)) == 11
    assert {line for lines in said for line in lines} <= script("en").keys()


@pytest.mark.parametrize("clear", [False, True])
def test_nothing_overlaps_wherever_the_party_stands(family, clear):
    family.app.settings.clear_view = clear
    for stage in range(1, 26):
        reach(family, stage).app.scenes.home()
        family.click("journey", then=0)
        assert family.screen == "JourneyMap" and not list(faults(family.frame)), stage
        family.wait(0.6)


def test_the_album_shows_a_stage_by_its_number(family):
    finish_stage(reach(family, 3), 3).clicks("home", "parents")
    family.click("album", then=1)
    assert "3" in family.texts


def test_the_mole_is_on_his_stages_though_no_lesson_has_been_offered(family):
    reach(family, 11).click("journey")
    assert not family.app.family.offered
    assert [stop.number for stop in family.scene.stops if "mole" in stop.twists] == [9, 11]


def test_the_hand_that_points_to_the_next_land_is_whole(family):
    reach(family, 7).clicks("journey", "earlier")
    family.wait(1, 0.5)
    (hand,) = (sprite for sprite in family.frame.sprites if sprite.source == art.load("pointer"))
    assert family.buttons["later"].box.left < hand.centre[0] <= 1366 - hand.width / 2
