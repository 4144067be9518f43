"""With subtitles, the narrator's words are written and a hand shows what she asks."""

import pygame
import pytest

from common.ui.audio.narrator import script
from common.ui.paint import art
from tests.common.screens.test_look import faults
from tests.games import contest, dealt_race, played, race
from tests.hands_free import Gamepad, OneSwitch
from tests.jakkiebak.test_without_hearing import pointed_at
from tests.laptop import Laptop


def subtitle(laptop):
    frame = laptop.frame
    return next((text.text for text in frame.lettering if text.box.top >= frame.box.bottom), None)


def hand_visits(laptop, seconds):
    seen = []
    for _ in range(round(seconds * 5)):
        laptop.wait(0.2)
        seen.append(pointed_at(laptop))
    return list(dict.fromkeys(filter(None, seen)))


@pytest.fixture
def reader(laptop):
    laptop.welcome(Lou="child", Sam="child")
    laptop.prefer("screen", "access", "numbers", "subtitles", "done")
    return laptop


def test_another_family_gets_no_band_and_no_hand(laptop):
    assert hand_visits(laptop, 4) == [] and subtitle(laptop) is None
    assert laptop.frame.box.size == (1366, 700)


def test_a_line_stays_up_until_there_is_other_news_also_after_a_restart(reader):
    later = Laptop(reader.folder).sit(race(0, 12))
    later.wait(8)
    assert subtitle(later).startswith("Lou…") and subtitle(later).endswith("the apple?")
    later.click("tile-5", then=1)
    assert "apple" not in subtitle(later)


@pytest.mark.parametrize("speech", ["chatty", "lessons", "off"])
def test_it_is_written_whether_or_not_it_is_heard(reader, speech):
    reader.app.set("speech", speech)
    reader.listen().sit(race(0, 12)).click("pause", then=3)
    assert subtitle(reader) == script("en")["ask.pause"][0]
    assert bool(reader.said) == (speech == "chatty")


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize("clear", [False, True])
def test_the_longest_lines_fit_below_a_stage_that_is_whole(tmp_path, size, clear):
    laptop = Laptop(tmp_path, "fr", size)
    laptop.app.settings.subtitles, laptop.app.settings.clear_view = True, clear
    laptop.sit(contest(6))
    laptop.app.narrator.say(*sorted(script("fr"), key=lambda k: -len(script("fr")[k][0]))[:12])
    while laptop.app.narrator.speaking:
        laptop.wait(1)
        (words,) = (text for text in laptop.frame.lettering if text.text == subtitle(laptop))
        assert words.size >= 22 and not words.cut and words.box.bottom < laptop.window.whole[1]
        assert [f for f in faults(laptop.frame) if not f.startswith("clipped or tiny")] == []
    assert laptop.window.whole[0] / laptop.window.whole[1] == pytest.approx(size[0] / size[1], 0.01)


def test_the_band_is_painted_and_goes_without_a_trace(tmp_path):
    laptop = Laptop(tmp_path, paint=True)
    corners = []
    for on in False, True, False:
        laptop.app.set("subtitles", on)
        laptop.wait(0.2)
        corners.append(laptop.window.native.get_surface().get_at((0, 699)))
    assert corners[0] == corners[2] != corners[1] == pygame.Color("#4a2f1f")


def test_a_finger_lands_where_it_points(reader):
    x, y = reader.sit(race(0, 12)).where("tile-9")
    reader.send(pygame.FINGERDOWN, touch_id=1, finger_id=1, x=x / 1366, y=y / 700)
    assert reader.match.actions == [9]


def test_a_hand_shows_what_the_narrator_asks_for(reader):
    assert hand_visits(reader, 4) == ["jakkiebak", "hamster", "journey"]
    reader.clicks("jakkiebak", "new")
    assert [name[:5] for name in hand_visits(reader, 6)] == ["face-"] * 4
    reader.click("face-cow")
    assert hand_visits(reader, 5) == ["little", "child", "big", "grown"]
    reader.sit(race(0, 12)).click("pause")
    assert hand_visits(reader, 3) == ["resume"]
    reader.sit(played(dealt_race())).until(lambda: reader.screen == "Results")
    assert hand_visits(reader, 8) == ["again"]


@pytest.mark.parametrize("way", ["printed", "droppings", "together"])
@pytest.mark.parametrize(
    "go_on",
    [
        lambda laptop: laptop.send(pygame.MOUSEBUTTONDOWN, pos=(1320, 665), button=1),
        lambda laptop: OneSwitch(laptop).press(),
        lambda laptop: Gamepad(laptop).press(),
    ],
)
def test_a_lesson_goes_on_only_when_the_reader_does(reader, way, go_on):
    reader.clicks("jakkiebak", f"way-{way}", "play", "show")
    lesson, waits = reader.scene, 0
    while reader.scene is lesson:
        if lesson.waits_for_the_reader:
            before, waits = (subtitle(reader), len(lesson.match.actions)), waits + 1
            reader.wait(30, 0.5)
            assert before == (subtitle(reader), len(lesson.match.actions)) and before[0]
            assert art.icon("next") in (sprite.source for sprite in reader.frame.sprites)
            go_on(reader)
        elif name := pointed_at(reader):
            reader.click(name)
        reader.wait(0.5, 0.25)
        assert reader.time < 900
    assert lesson.match.over and waits >= 3


def test_a_switch_that_clicks_goes_on_once_wherever_the_pointer_lies(reader):
    reader.clicks("jakkiebak", "way-droppings", "play", "show")
    reader.app.one_switch, lesson, cross = True, reader.scene, reader.where("no")
    reader.until(lambda: lesson.waits_for_the_reader)
    words = subtitle(reader)
    reader.send(pygame.MOUSEMOTION, pos=cross, rel=(1, 1), buttons=(0, 0, 0))
    reader.wait(3)
    assert subtitle(reader) == words
    reader.send(pygame.MOUSEBUTTONDOWN, pos=cross, button=1)
    reader.wait(0.1)
    assert reader.scene is lesson and len(lesson.match.actions) == 1
    assert not reader.app.scenes.switch_user.is_deliberate()


def test_a_click_on_a_waiting_notice_is_not_for_the_button_under_it(reader):
    reader.click("jakkiebak")
    reader.app.scenes.notify("The disk is full.")
    reader.click("notice")
    assert "The disk is full." not in reader.texts and not reader.scene.game.rules.way


def test_a_notice_waits_for_the_reader_and_the_ring_can_put_it_away(reader):
    reader.app.scenes.notify("The disk is full.")
    reader.wait(60, 0.5)
    assert "The disk is full." in reader.texts
    Gamepad(reader).choose("notice")
    assert "The disk is full." not in reader.texts
