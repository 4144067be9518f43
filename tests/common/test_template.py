"""The template game, and through it the seams: endings, ways to play, and seats that change."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from common import api
from common.api import drawing
from common.data.files import parse_json
from common.data.report import report
from common.language import texts
from common.match import Ending, Match
from common.players import Player
from common.record import read_record, write_record
from common.refusal import Refusal
from common.ui.paint import art
from docs.template.ladder.game import GAME
from docs.template.ladder.record import RULES, TOGETHER
from docs.template.ladder.rules import Setup
from tests.common.screens.test_look import faults
from tests.games import RACE, contest, played, players, race, read, reopened
from tests.laptop import GAMES, Laptop

ROOT = Path(__file__).parents[2]


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    """With the drawings and the title that the recipe asks for."""
    load = art.load
    monkeypatch.setattr(art, "load", cache(lambda n: load("token" if "ladder" in n else n)))
    monkeypatch.setitem(texts("en"), "ladder.title", "Ladder")
    return Laptop(tmp_path, games=[*GAMES, GAME]).welcome(Lou="little")


def together(*throws, seats=2):
    match = Match(TOGETHER, players(seats), Setup(0))
    for pips in throws:
        match.play(pips)
    return match


def test_the_template_uses_the_interface_alone_and_its_rules_need_no_pygame():
    source = "".join(path.read_text() for path in ROOT.glob("docs/template/ladder/*.py"))
    assert source.count("from common") == source.count("from common.api import") == 3
    program = "import docs.template.ladder.record, sys; assert 'pygame' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)
    names = [name for name in vars(drawing) if not name.startswith("_")]
    assert names and all(getattr(api, name) is getattr(drawing, name) for name in names)


def test_a_way_has_its_own_players_and_is_carried_through_resume_again_and_replay(laptop):
    laptop.clicks("ladder", "member-Lou")
    assert len(laptop.scene.players) == 2
    laptop.clicks("way-together", "play", "dice", "pause", "leave")
    later = Laptop(laptop.folder, games=laptop.app.games)
    later.click("continue-ladder")
    while not later.match.over:
        later.click("dice")
    later.until(lambda: later.screen == "Results")
    later.click("again")
    assert (later.match.rules, [p.name for p in later.match.players]) == (TOGETHER, ["Lou"])
    later.app.scenes.home()
    later.clicks("parents", "album", "game-0")
    later.until(lambda: "again" in later.buttons)
    assert later.scene.table.match.ending == later.saved("finished")[0].ending is not None


def test_a_game_needs_no_lesson_rules_page_or_fair_play(laptop):
    laptop.clicks("ladder", "more")
    assert not {"book", "fair"} & set(laptop.buttons)
    laptop.clicks("play", "pause")
    assert laptop.screen == "Pause" and not {"show", "rules"} & set(laptop.buttons)


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
def test_home_results_and_the_album_have_room_for_three_games(laptop, size):
    laptop = Laptop(laptop.folder, size=size, games=laptop.app.games)
    for match in played(race(0, 6, 12, 18), 2), played(contest(4), 2), together(1, 1, seats=4):
        laptop.app.store.save(match)
    laptop.app.scenes.refresh()
    assert not list(faults(laptop.frame))
    laptop.clicks("continue-ladder", "dice")
    laptop.until(lambda: laptop.screen == "Results")
    assert not list(faults(laptop.frame))
    laptop.clicks("home", "parents", "album", "page-1")
    assert not list(faults(laptop.frame))


def test_a_loss_for_all_is_an_ending_with_results_an_egg_and_a_place_in_the_album(laptop):
    laptop.sit(together(1, 1)).scene.perform(1)
    assert laptop.match.ending == Ending("lost", (), teaches=False)
    laptop.until(lambda: laptop.screen == "Results")
    laptop.wait(2)
    assert "Next time!" in laptop.texts and "egg-0" in laptop.buttons and "lost" in laptop.said
    assert list(report(laptop.match))[-1] == {"turn": None, "scores": [2, 1], "winners": []}
    laptop.clicks("home", "parents", "album", "game-0")
    assert laptop.screen == "Replay" and not laptop.app.store.unfinished(RULES)


def test_every_record_is_written_in_the_newest_format():
    printed, other = write_record(Match(RULES, players(2), Setup(0))), write_record(together(3, 3))
    assert (printed["format"], other["format"], other["setup"]["twists"]) == (4, 4, ["together"])
    assert read_record(parse_json(json.dumps(other).encode()), [RULES]).ending.winners == (0, 1)


def test_an_unknown_way_is_refused_by_name_and_its_file_is_left_alone(tmp_path):
    record = RACE | {"setup": RACE["setup"] | {"way": "backwards"}}
    with pytest.raises(Refusal, match='"backwards"'):
        read(record)
    (tmp_path / "playing").mkdir()
    (path := tmp_path / "playing/later.json").write_text(json.dumps(record))
    Laptop(tmp_path).app.store.catch_up()
    assert json.loads(path.read_text()) == record


def test_the_record_keeps_who_began_and_who_took_over_and_no_rule_changes():
    match = played(race(0, 12), 4)
    plain = list(report(match))
    match.hand_over(1, Player(computer="duck"))
    played(match, 6).hand_over(1, Player("Sam"))
    record, again = write_record(match), reopened(match)
    assert [player["name"] for player in record["players"]] == ["Lou", "Mamie"]
    assert record["format"] == 4 and record["changes"] == [
        {"after": 4, "seat": 1, "player": {"name": "", "chicken": "yellow", "computer": "duck"}},
        {"after": 6, "seat": 1, "player": {"name": "Sam", "chicken": "yellow"}},
    ]
    assert [again.players_at(n)[1].name for n in (3, 4, 6)] == ["Mamie", "", "Sam"]
    assert write_record(again) == record and list(report(again))[:4] == plain


@pytest.mark.parametrize("change", [{"after": 4, "seat": 0}, {"after": 1, "seat": 2}, {"seat": 0}])
def test_a_change_that_cannot_have_been_is_refused_with_its_place(change):
    with pytest.raises(Refusal, match=r"changes\[0\]"):
        read(RACE | {"changes": [change | {"player": {"name": "Sam"}}]})


def test_whoever_played_gets_one_egg_and_fair_play_learns_nothing_from_a_shared_seat(tmp_path):
    laptop = Laptop(tmp_path).welcome(Lou="little", Mamie="grown", Sam="child")
    (lou, _, sam), match = laptop.app.family.members, played(contest(), 3)
    for player in sam, lou:
        laptop.app.hand_over(match, 0, player)
    laptop.app.finish(played(match))
    family = laptop.app.family
    assert [family.of(child).eggs for child in (lou, sam)] == [1, 1]
    assert not family.of(lou).standings
