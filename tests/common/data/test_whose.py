"""What is a child's stays hers, and what a parent deletes is gone."""

import shutil
from dataclasses import fields

import pytest

from common.clocks import Moment
from common.data.recordings import of_name
from common.family import prizes, roster
from common.family.facts import kinds
from common.family.person import Person
from common.match import Match
from common.players import Player, with_own_chickens
from common.record import write_record
from common.screens.album import Album
from common.ui.audio.microphone import tidy
from tests.common.data.test_merging import copy, settle
from tests.common.data.test_shelving import put
from tests.common.screens.test_look import faults
from tests.common.screens.test_speech import word
from tests.games import all_records, contest, played, race
from tests.laptop import Laptop

VOICE = tidy(word(3000))
EVENING = Moment(1_800_000_000, 500, "a")


def win(laptop, child, games=1):
    for _ in range(games):
        plain = race(0, 1)
        match = Match(plain.rules, with_own_chickens([child, Player(computer="fox")]), plain.setup)
        match.play(2)
        laptop.app.store.save(match)
        laptop.app.finish(match)
    return settle(laptop)


def into(target, source):
    copy(settle(source).folder, settle(target).folder)
    return settle(target)


def add(laptop, name="", age="little", face=""):
    member = roster.welcome(laptop.app.family, Player(name, age=age, face=face))
    settle(laptop)
    return member


def holders(laptop, what):
    files = (path for path in settle(laptop).folder.rglob("*") if path.is_file())
    return [path.name for path in files if what in path.read_bytes()]


@pytest.fixture
def a(tmp_path):
    return Laptop(tmp_path / "a", moment=EVENING)


@pytest.fixture
def b(tmp_path):
    return Laptop(tmp_path / "b", moment=EVENING._replace(boot="b"))


def test_every_field_of_a_person_says_how_it_is_read_and_merged():
    assert kinds(Person).keys() == {field.name for field in fields(Person)}


@pytest.mark.parametrize("name", ["Lou", ""])
def test_a_child_who_was_entered_on_two_laptops_is_one_for_good(a, b, name):
    here, there = add(a, name, face="rabbit"), add(b, name, face="rabbit")
    b.app.family.of(there).switch = True
    b.app.store.recordings.put(of_name(there), VOICE)
    into(win(a, here), b)
    for _ in range(8):
        win(b, there).app.family.of(there).hatch(there)
    into(b, a)
    for laptop in b, into(a, b), Laptop(a.folder):
        family, (child,) = laptop.app.family, laptop.app.family.members
        own = family.of(child)
        assert (len(own.things), own.eggs, own.standings["jakkiebak"].games) == (8, 1, 8)
        assert prizes.cups_of(family, child, "jakkiebak") == ["fox"] and own.switch
        assert laptop.app.store.recordings.get(of_name(child)) == VOICE
    roster.rename(family, child, "Louise")
    laptop.app.scenes.switch(Album(laptop.app))
    laptop.wait(1)
    assert len(laptop.scene.pages[1].entries) == 9


@pytest.mark.parametrize(("answer", "people"), [("one", 1), ("two", 2)])
def test_namesakes_of_different_ages_wait_for_a_parent(a, b, answer, people):
    add(a, "Sam", "little"), add(b, "Sam", "grown")
    later = Laptop(into(a, b).folder)
    assert any("Two players are called Sam" in text for text in later.texts)
    later.click("jakkiebak")
    assert sum(name.startswith("member-") for name in later.buttons) == 2
    later.clicks("back", "parents", "players", "numbers")
    assert not list(faults(later.frame))
    later.click(answer)
    family = into(b, later).app.family
    assert len(family.members) == people and not roster.namesakes(family)


def test_eggs_from_two_laptops_add_up_also_for_a_guest_with_an_empty_album(a, b):
    win(a, Player(id="g", face="tiger", age="child"), 4)
    (guest,) = into(b, a).app.family.guests
    for laptop, games in (a, 2), (b, 3):
        win(laptop, guest, games).app.empty_the_album()
    assert into(a, b).app.family.of(guest).eggs == 9


def test_a_guest_finds_her_garden_again_and_her_animal_is_not_offered(a):
    win(a.welcome(Lou="little", Papa="grown"), Player(id="g", face="tiger", age="child"))
    a.clicks("jakkiebak", "new")
    assert "face-dog" in a.buttons and "face-tiger" not in a.buttons
    a.clicks("no", "member-Lou", "visitor-0")
    assert a.scene.players[1].id == "g"


def test_two_dogs_are_told_apart_once(a, b):
    lou, sam, third = add(a, "Lou", face="dog"), add(b, "Sam", face="dog"), add(a, "Noor")
    win(b, sam)
    faces = {m.name: m.face for m in into(a, b).app.family.members if m.id in (lou.id, sam.id)}
    assert faces["Sam"] == "dog" != faces["Lou"]
    roster.remove(a.app.family, third)
    for laptop in into(b, a), into(a, b), Laptop(a.folder):
        assert {m.name: m.face for m in laptop.app.family.members} == faces


@pytest.fixture
def removed(a, tmp_path):
    """Zelda has a voice, games and a game under way. A backup is made, and she is removed."""
    a.welcome(Zelda="little", Papa="grown")
    zelda, papa = a.app.family.members
    a.app.store.recordings.put(of_name(zelda), VOICE)
    put(
        a.folder,
        "finished/by-hand.json",
        write_record(played(contest())) | {"players": [{"name": "Zelda"}, {"name": "Papa"}]},
    )
    win(a, zelda, 2).app.family.of(zelda).hatch(zelda)
    a.sit(Match(race(0, 12).rules, (zelda, papa), race(0, 12).setup)).flip()
    a.clicks("pause", "leave")
    for path in a.folder / "settings.json", next(a.folder.glob("playing/*.json")):
        a.app.store.files.aside(path).write_bytes(path.read_bytes()[:-9])
    shutil.copy(settle(a).folder / "settings.json", a.folder / "settings (conflicted copy).json")
    copy(a.folder, tmp_path / "backup")
    a.clicks("parents", "players", "numbers", "remove-Zelda")
    assert any("the whole garden, the cups, the recorded name" in text for text in a.texts)
    assert not list(faults(a.frame))
    a.clicks("numbers", "done", "done")
    return zelda


@pytest.mark.parametrize("running", [True, False])
def test_nothing_of_a_removed_player_stays_or_comes_back(a, removed, tmp_path, running):
    assert not holders(a, b"Zelda") and not holders(a, VOICE)
    copy(tmp_path / "backup", a.folder)
    a = a if running else Laptop(a.folder)
    assert not holders(a, b"Zelda") and not holders(a, VOICE)
    assert [member.name for member in a.app.family.members] == ["Papa"]
    faces = [game.players[0].face for game in a.saved("finished") if game.players[0].id]
    assert faces == [removed.face] * 2 and len(all_records(a.app.store)) == 4


def test_a_removed_player_does_not_come_back_through_her_game(a, removed):
    a.clicks("continue-jakkiebak", "pause", "arrive", "guest", "child", "skip")
    assert len(a.match.players) == 3 and removed.id not in [p.id for p in a.match.players]
    assert [member.name for member in a.app.family.members] == ["Papa"] and not holders(a, b"Zelda")


def test_a_new_player_with_her_name_inherits_nothing_and_no_backup_wipes_her(a, removed, tmp_path):
    new = add(settle(a), "Zelda")
    for path in (tmp_path / "backup/finished").glob("by-hand*"):
        path.unlink()
    copy(tmp_path / "backup", a.folder)
    later = settle(Laptop(a.folder))
    later.clicks("parents", "album")
    later.wait(1)
    assert later.app.family.members[1] == new and not later.app.family.of(new).earned
    assert not later.scene.pages[2].entries


def test_the_bin_is_gone_once_a_face_has_something_to_lose(a):
    a.clicks("jakkiebak", "new", "face-dog", "little", "done")
    assert "unmake-dog" in a.buttons
    a.app.store.recordings.put(of_name(a.app.family.members[0]), VOICE)
    a.app.scenes.refresh()
    assert "unmake-dog" not in a.buttons


def test_a_recording_that_is_deleted_by_hand_is_not_spoken(a):
    a.app.store.recordings.put("en/won", VOICE)
    (wav,) = settle(a).folder.glob("voices/*/*.wav")
    wav.unlink()
    assert not settle(a).app.store.recordings.has("en/won") and not holders(a, VOICE)


def test_nine_seconds_on_another_laptop_do_not_end_the_night(a, b):
    a.app.bedtime.set_limit(minutes=10)
    into(b, a)
    a.app.bedtime.play(600, a.moment)
    settle(a)
    b.app.bedtime.play(9, b.moment)
    assert into(a, b).app.bedtime.over and into(b, a).app.bedtime.over


def test_yesterday_s_night_is_not_today_s(a, b):
    a.app.bedtime.set_limit(games=1)
    into(b, a).moment = b.moment._replace(date=EVENING.date + 24 * 3600)
    b.app.bedtime.play(9, b.moment)
    settle(b)
    a.app.bedtime.finish_a_game(a.moment, True)
    assert not into(b, a).app.bedtime.over and b.app.bedtime.evening.seconds_used == 9


def test_a_night_that_a_parent_ended_stays_ended(a, b):
    a.app.bedtime.set_limit(games=1)
    a.app.bedtime.finish_a_game(a.moment, True)
    into(b, a)
    a.app.wake()
    assert not into(a, b).app.bedtime.over


def test_of_two_limits_only_the_later_holds(a, b):
    a.app.bedtime.set_limit(games=1)
    settle(a)
    b.app.bedtime.set_limit(minutes=60)
    assert into(a, b).app.bedtime.limit == (60, 0)
