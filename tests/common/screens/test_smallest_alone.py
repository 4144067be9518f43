"""A child who cannot read opens the app by herself, and a family does for the first time."""

import pygame
import pytest

from common.clocks import Moment
from common.ui.paint import art
from common.ui.parts.faces import face
from tests.laptop import Laptop

HOUR = 3600


@pytest.fixture
def played(laptop):
    laptop.app.family.offered = ["jakkiebak", "hamster"]
    laptop.app.settings.fair = False
    laptop.welcome(Lou="little", Sam="child", Maman="grown").clicks("jakkiebak", "play")
    laptop.app.scenes.home()
    laptop.wait(0.5)
    return laptop


def after(laptop, hours):
    return Moment(laptop.moment.date + hours * HOUR, 0, "")


def hand(laptop):
    laptop.wait(9)
    [sprite] = [s for s in laptop.frame.sprites if s.source == art.load("pointer")]
    return sprite.centre


def names(laptop):
    return [member.name for member in laptop.app.family.members]


def drum(laptop):
    laptop.clicks("jakkiebak", "new", "face-cow", "little")
    laptop.send(pygame.TEXTINPUT, text="iwlyyo")
    laptop.click("done")


def bins(laptop):
    return [name for name in laptop.buttons if name.startswith("unmake")]


def test_the_next_day_the_hand_points_at_the_faces_and_nobody_absent_is_seated(played):
    later = Laptop(played.folder, moment=after(played, 20))
    later.clicks("jakkiebak", "play")
    assert later.screen == "FarmyardSetup" and "As last time" not in later.texts
    faces = later.buttons["member-Lou"].box.union(later.buttons["member-Maman"].box)
    assert faces.inflate(0, 140).collidepoint(hand(later))
    later.click("member-Lou")
    assert later.buttons["play"].box.inflate(0, 60).collidepoint(hand(later))
    later.click("play")
    assert [p.name or p.computer for p in later.match.players] == ["Lou", "chick"]


@pytest.mark.parametrize(
    ("reopened", "hours", "suggested"),
    [(True, 1, True), (True, 3, False), (False, 3, True), (False, 20, False)],
)
def test_the_last_party_is_suggested_only_if_it_has_just_played(played, reopened, hours, suggested):
    played.moment = after(played, hours)
    laptop = Laptop(played.folder, moment=played.moment) if reopened else played
    laptop.click("jakkiebak")
    assert ("As last time" in laptop.texts) == suggested


def test_a_stray_goes_in_one_click_even_after_a_game_was_begun(played):
    drum(played)
    played.click("play")
    played.app.scenes.home()
    played.wait(0.5)
    played.click("jakkiebak")
    assert bins(played) == ["unmake-iwlyyo"]
    stray = face(played.app.family.members[-1])
    played.click("unmake-iwlyyo")
    assert stray not in [sprite.source for sprite in played.frame.sprites]
    assert names(Laptop(played.folder)) == ["Lou", "Sam", "Maman"]


@pytest.mark.parametrize("why", ["finished", "with a grown-up"])
def test_a_newcomer_who_really_plays_has_no_bin(played, why):
    drum(played)
    if why == "finished":
        played.click("play")
        while not played.match.over:
            played.until(lambda: played.scene.ready and played.scene.choices)
            played.flip()
        played.until(lambda: played.screen == "Results")
    else:
        played.clicks("member-Maman", "play")
    played.app.scenes.home()
    played.wait(0.5)
    played.click("jakkiebak")
    assert "iwlyyo" in names(played) and not bins(played)


def test_whom_a_parent_adds_has_no_bin(played):
    played.clicks("parents", "players", "numbers", "new", "face-cow", "child", "done")
    played.app.scenes.home()
    played.wait(0.5)
    played.click("jakkiebak")
    assert "member-cow" in played.buttons and not bins(played)


def test_a_guest_is_asked_the_one_question_with_years_and_is_not_remembered(played):
    played.clicks("jakkiebak", "member-Lou", "guest")
    assert {"How old are you?", "3 to 5 years", "8 to 12 years"} <= set(played.texts)
    played.clicks("grown", "play")
    assert [player.age for player in played.match.players] == ["little", "grown"]
    assert len(names(played)) == 3


@pytest.mark.parametrize("game", ["jakkiebak", "hamster"])
def test_three_people_reach_the_first_lesson_in_at_most_13_clicks(laptop, game):
    clicks = [
        game,
        "new",
        "face-panda",
        "little",
        "face-lion",
        "child",
        "face-cow",
        "grown",
        "done",
    ]
    laptop.clicks(*clicks)
    assert [p.face for p in laptop.scene.players] == ["panda", "lion", "cow"] and not bins(laptop)
    for name in "play", "fair", "done", "show":
        if name in laptop.buttons:
            clicks.append(name)
            laptop.click(name)
    assert laptop.scene.teaching and laptop.screen != "OfferLesson"
    assert len(clicks) <= 13
