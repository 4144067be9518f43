"""Whatever copies of the family meet, nothing earned is lost, and the last choice holds."""

import json
import shutil

import pytest

from common.data.recordings import of_name
from common.data.storage import ROUND
from common.family import roster
from common.players import Player, write_player
from common.standings import Standing
from common.ui.audio.microphone import tidy
from tests.common.data.test_shelving import put
from tests.common.screens.test_speech import word
from tests.games import earn_eggs
from tests.laptop import Laptop


def lou(laptop):
    return roster.named(laptop.app.family, "Lou")


def things(laptop, child=None):
    return list(laptop.app.family.of(child or lou(laptop)).things)


def earn(laptop, eggs, child=None):
    garden = laptop.app.family.of(child := child or lou(laptop))
    earn_eggs(garden, eggs)
    for _ in range(eggs):
        garden.hatch(child)
    return settle(laptop)


def settle(laptop):
    laptop.app.save()
    laptop.wait(3 * ROUND, 0.5)
    laptop.app.store.files.wait()
    return laptop


def copy(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True, copy_function=shutil.copyfile)


def as_of_1_1_0(laptop, folder):
    app, people = laptop.app, laptop.app.family.people
    file = {
        "format": 2,
        "family": [write_player(member) for member in app.family.members],
        "evening": app.bedtime.limit._asdict(),
        "gardens": {
            id_: {"earned": len(own.earned), "opened": len(own.things), "things": own.things}
            for id_, own in people.items()
        },
        "standings": {
            f"{game}:{id_}": [s.skill, s.experience, 0, s.games, 0, 0, 0]
            for id_ in people
            for game, s in people[id_].standings.items()
        },
    }
    put(folder, "settings.json", file)
    return folder


@pytest.fixture
def home(tmp_path):
    laptop = Laptop(tmp_path / "home").welcome(Lou="little", Sam="child", Papa="grown")
    laptop.app.bedtime.set_limit(minutes=20)
    laptop.app.family.of(lou(laptop)).standings["hamster"] = Standing(-0.5, games=4)
    return earn(laptop, 4)


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("release", ["1.1.0", "this"])
def test_moving_to_a_laptop_that_has_already_been_used(tmp_path, home, running, release):
    old = home.folder if release == "this" else as_of_1_1_0(home, tmp_path / "old")
    new = Laptop(tmp_path / "new")
    new.click("language-nl")
    copy(old, settle(new).folder)
    app = settle(new if running else Laptop(new.folder)).app
    assert (app.settings.language, app.bedtime.limit.minutes) == ("nl", 20)
    assert app.family.members == home.app.family.members
    ours, theirs = (family.of(lou(home)) for family in (app.family, home.app.family))
    assert (ours.things, ours.eggs, ours.standings) == (theirs.things, 0, theirs.standings)


def test_a_child_who_was_added_again_on_the_new_laptop_is_one_child(tmp_path, home):
    new = earn(Laptop(tmp_path / "new").welcome(Lou="little"), 1)
    own = things(new)
    copy(home.folder, new.folder)
    later = settle(Laptop(new.folder))
    assert sorted(member.name for member in later.app.family.members) == ["Lou", "Papa", "Sam"]
    assert set(things(later)) == {*things(home), *own}


def test_a_laptop_that_sits_on_a_synced_folder_undoes_nothing(home):
    first, second = tidy(word(3000)), tidy(word(3000) + word(3000))
    home.app.store.recordings.put(of_name(lou(home)), first)
    other = Laptop(settle(home).folder)
    family = other.app.family
    family.of(lou(other)).hat = "pirate"
    roster.rename(family, roster.named(family, "Papa"), "Papy")
    roster.remove(family, roster.named(family, "Sam"))
    other.app.bedtime.set_limit(games=2)
    other.app.store.recordings.put(of_name(lou(other)), second)
    earn(other, 1)
    home.click("sound")
    for laptop in settle(home), settle(other), Laptop(home.folder):
        family = laptop.app.family
        assert [(m.name, m.hat) for m in family.members] == [("Lou", "pirate"), ("Papy", "")]
        assert (len(things(laptop)), laptop.app.bedtime.limit) == (5, (0, 2))
        assert laptop.app.settings.muted
        assert laptop.app.store.recordings.get(of_name(lou(laptop))) == second


def test_two_laptops_on_one_folder_come_to_rest(home):
    other = earn(Laptop(home.folder), 1)
    for laptop in home, other, home:
        settle(laptop)
    before = {path: path.stat().st_mtime_ns for path in home.folder.rglob("*.*")}
    for laptop in other, home:
        settle(laptop)
    assert before == {path: path.stat().st_mtime_ns for path in home.folder.rglob("*.*")}
    assert len(list(home.folder.glob("family/*"))) == 1


@pytest.mark.parametrize("release", ["1.1.0", "this"])
def test_an_older_backup_takes_nothing_away_unless_it_replaces_the_folder(tmp_path, home, release):
    first, second = tidy(word(3000)), tidy(word(3000) + word(3000))
    home.app.store.recordings.put("en/won", first)
    backup = tmp_path / "backup"
    copy(settle(home).folder, backup) if release == "this" else as_of_1_1_0(home, backup)
    noor = roster.welcome(home.app.family, Player("Noor", age="child"))
    roster.rename(home.app.family, roster.named(home.app.family, "Sam"), "Sammy")
    home.app.store.recordings.put("en/won", second)
    earn(earn(home, 1), 2, noor)
    copy(backup, home.folder)
    later = Laptop(home.folder)
    assert (len(things(later)), len(things(later, noor))) == (5, 2)
    assert roster.named(later.app.family, "Sammy")
    assert later.app.store.recordings.get("en/won") == second
    assert len(things(Laptop(backup))) == 4


def test_a_conflicted_copy_is_read(tmp_path, home):
    copy(home.folder, tmp_path / "offline")
    offline = Laptop(tmp_path / "offline")
    earn(home, 2)
    offline.click("sound")
    shutil.copy(home.folder / "settings.json", offline.folder / "settings (conflicted copy).json")
    later = Laptop(offline.folder)
    assert len(things(later)) == 6 and later.app.settings.muted


def test_a_removed_player_stays_removed_whatever_copy_of_her_turns_up(home):
    sam = roster.named(home.app.family, "Sam")
    roster.remove(home.app.family, sam)
    settle(home)
    spare = {"format": 2, "player": {"name": "Sam", "id": sam.id, "face": sam.face}}
    for _ in range(2):
        (home.folder / "family/abc (copy).spare").write_text(json.dumps(spare))
        assert [m.name for m in settle(Laptop(home.folder)).app.family.members] == ["Lou", "Papa"]


def test_an_odd_value_costs_only_itself(tmp_path):
    garden = {"earned": "10", "opened": [], "things": {"turtle": [68, 0], "kite": "up"}}
    file = {
        "format": 2,
        "family": [{"name": "Lou", "id": "l", "age": "little"}],
        "gardens": {"l": garden},
        "evening": {"minutes": 20, "games": None, "seconds_used": 53, "ended": "no"}
        | {"seen": [1_800_000_000, 0, ""], "until_morning": 9999},
    }
    (tmp_path / "settings.json").write_text(json.dumps(file))
    for _ in range(2):
        laptop = settle(Laptop(tmp_path))
        family = laptop.app.family
        assert sorted(things(laptop)) == ["kite", "turtle"] and family.people["l"].eggs == 8
        assert (laptop.app.bedtime.limit.minutes, laptop.app.bedtime.evening.seconds_used) == (
            20,
            53,
        )


def test_a_hand_s_edit_counts_and_an_odd_one_gives_way_to_the_last_good_value(home):
    file = json.loads((home.folder / "settings.json").read_bytes())
    file["people"][home.app.family.members[2].id]["name"] = "Papy"
    file["limit"]["minutes"], file["people"][lou(home).id]["things"] = "twenty", "gone"
    (home.folder / "settings.json").write_text(json.dumps(file))
    later = Laptop(home.folder)
    assert roster.named(later.app.family, "Papy") and later.app.bedtime.limit.minutes == 20
    assert sorted(things(later)) == sorted(things(home))
