"""From the home screen to a table, counted in clicks."""

import json

import pygame
import pytest

from common.data.report import report
from common.players import DUCKS, FACES
from common.record import write_record
from common.refusal import Refusal
from common.ui.paint import art
from common.ui.parts.faces import face
from common.ui.text import fonts
from tests.common.data.test_shelving import put
from tests.common.test_computers import with_computers
from tests.games import RACE, contest, dealt_race, played, race, read, right_tile
from tests.laptop import Laptop

FOUR = {"Lou": "little", "Sam": "child", "Mamie": "grown", "Papa": "grown"}


@pytest.fixture
def known(laptop):
    """A family that has seen both lessons and said no to fair play."""
    laptop.app.family.offered = ["jakkiebak", "hamster"]
    laptop.app.settings.fair = False
    return laptop.welcome(**FOUR)


def party(laptop):
    return [player.name or player.computer for player in laptop.match.players]


def drawn(laptop):
    return [sprite.source for sprite in laptop.frame.sprites]


@pytest.mark.parametrize(
    ("child", "friend", "pictures"), [("Lou", "chick", 6), ("Sam", "duck", 10)]
)
def test_a_known_child_is_at_a_table_in_three_clicks_with_a_friend_of_her_size(
    known, child, friend, pictures
):
    known.clicks("jakkiebak", f"member-{child}", "play")
    assert (party(known), len(known.match.setup.coop)) == ([child, friend], pictures)
    assert known.match.setup.first == 0


def test_the_party_of_last_time_takes_two_clicks_whatever_was_tapped_since(known):
    known.clicks("jakkiebak", "member-Papa", "member-Lou", "play", "pause", "leave")
    known.clicks("jakkiebak", "member-Sam", "back")
    later = Laptop(known.folder)
    later.clicks("jakkiebak", "play")
    assert (party(later), later.match.setup.first) == (["Papa", "Lou"], 1)


def test_a_second_tap_unseats_and_the_friend_makes_way_unless_chosen(known):
    known.clicks("jakkiebak", "member-Lou", "member-Sam", "member-Papa", "member-Sam")
    assert [player.name for player in known.scene.players] == ["Lou", "Papa"]
    known.clicks("fox", "member-Papa", "member-Mamie", "play")
    assert party(known) == ["Lou", "fox", "Mamie"]


@pytest.mark.parametrize("game", ["jakkiebak", "hamster"])
def test_a_family_of_four_sees_one_question_its_faces_and_seven_more_things(known, game):
    known.click(game)
    known.clicks("member-Lou", "member-Sam")
    others = {name for name in known.buttons if not name.startswith("member-")}
    assert others == {"new", "guest", "computer", "ways", "play", "more", "back"}
    assert len(known.buttons) == 11 and "Who’s playing?" in known.texts


def on_the_perch(laptop):
    bench = laptop.buttons["new"].box.top
    faces = (spot for name, spot in laptop.buttons.items() if name.startswith("member-"))
    return [spot.name.removeprefix("member-") for spot in faces if spot.box.bottom < bench]


def test_a_click_moves_a_face_to_the_perch_and_back_to_its_own_seat(known):
    known.click("jakkiebak")
    assert on_the_perch(known) == list(FOUR)
    known.click("member-Papa")
    seats = {name: known.where(f"member-{name}") for name in ("Lou", "Sam", "Mamie")}
    known.click("member-Sam")
    assert on_the_perch(known) == ["Papa", "Sam"]
    assert known.where("member-Mamie") == seats["Mamie"]
    known.click("member-Sam")
    assert on_the_perch(known) == ["Papa"] and known.where("member-Sam") == seats["Sam"]


def test_the_friend_who_keeps_a_child_company_leads_to_the_others(known):
    known.clicks("jakkiebak", "member-Lou", "company", "fox", "play")
    assert party(known) == ["Lou", "fox"]


def test_two_friends_of_last_time_are_no_two_buttons_of_one_name(known):
    known.clicks("jakkiebak", "member-Lou", "fox", "owl", "play", "pause", "leave", "jakkiebak")
    assert len(known.frame.hotspots) == len(known.buttons)


def test_everyone_of_a_family_of_twelve_can_sit_down(laptop):
    laptop.welcome(**dict.fromkeys("ABCDEFGHIJKL", "child"))
    for name in "ABCDEFGHIJKL":
        laptop.click("jakkiebak")
        laptop.clicks(*["others"] * (f"member-{name}" not in laptop.buttons), f"member-{name}")
        assert on_the_perch(laptop) == [name]
        laptop.click("back")


def test_a_way_is_chosen_on_a_step_of_its_own_and_then_stands_beside_the_perch(known):
    known.click("jakkiebak")
    assert art.load("way/jakkiebak") in drawn(known)
    known.click("ways")
    assert set(known.buttons) == {"way-printed", "way-droppings", "way-together", "back"}
    known.click("way-droppings")
    assert art.load("way/jakkiebak.droppings") in drawn(known)
    assert known.screen == "FarmyardSetup" and known.said[-1] == "way.jakkiebak.droppings"


def test_a_new_player_is_a_face_and_an_age_and_is_asked_once(laptop):
    laptop.clicks("jakkiebak", "new", "face-panda", "little", "done", "new")
    assert "face-panda" not in laptop.buttons
    later = Laptop(laptop.folder)
    later.clicks("jakkiebak", "member-panda", "play", "skip")
    assert "Your turn, Panda!" in later.texts


def test_players_of_1_0_0_get_a_face_each_and_are_asked_their_age_once(tmp_path):
    members = [{"name": f"C{n}", "id": str(n), "chicken": "red"} for n in range(len(FACES))]
    put(tmp_path, "settings.json", {"format": 1, "family": members, "seats": members[:2]})
    laptop = Laptop(tmp_path)
    assert {member.face for member in laptop.app.family.members} == set(FACES)
    laptop.clicks("jakkiebak", "others", "member-C2", "little", "member-C2", "member-C2")
    assert laptop.screen == "FarmyardSetup" and laptop.scene.players[0].age == "little"


def test_roles_follow_from_ages_and_one_tap_corrects_them_for_that_party(known):
    def roles():
        return [known.scene.players[known.scene.choices[r]].name for r in ("lightest", "oldest")]

    known.clicks("hamster", "member-Mamie", "member-Lou", "member-Sam")
    assert roles() == ["Lou", "Mamie"]
    known.clicks("more", "lightest-2", "back")
    assert roles() == ["Sam", "Mamie"]
    known.clicks("back", "hamster", "member-Sam", "member-Lou")
    assert roles() == ["Lou", "Sam"]
    known.click("member-Mamie")
    assert roles() == ["Sam", "Mamie"]


def test_the_track_and_roles_that_1_0_0_stored_are_kept_for_its_party(tmp_path):
    seats = [{"name": name, "id": name, "chicken": "red", "age": "child"} for name in "AB"]
    choices = {"youngest": 1, "pictures": 8}
    put(
        tmp_path,
        "settings.json",
        {"format": 1, "family": seats, "seats": seats, "choices": choices},
    )
    for _ in range(2):
        laptop = Laptop(tmp_path)
        laptop.clicks("jakkiebak", "play")
        setup = laptop.app.scenes.stack[1].match.setup
        assert (setup.first, len(setup.coop)) == (1, 8)


@pytest.mark.parametrize(("answer", "helped"), [("fair", True), ("unfair", False)])
def test_fair_play_is_offered_once_when_ages_differ(laptop, answer, helped):
    laptop.welcome(**FOUR).clicks("jakkiebak", "member-Mamie", "member-Papa", "play", "skip")
    laptop.clicks("pause", "leave", "jakkiebak", "member-Lou", "member-Papa", "play", answer)
    later = Laptop(laptop.folder)
    later.clicks("jakkiebak", "play")
    assert any(laptop.match.setup.help) == any(later.match.setup.help) == helped


def test_guests_get_the_printed_game_in_a_family_that_plays_fair(known):
    known.app.settings.fair = True
    known.clicks(
        "jakkiebak", "guest", "grown", "guest", "grown", "guest", "grown", "visitor-0", "play"
    )
    setup = write_record(known.match)["setup"]
    assert set(setup) == {"track", "coop", "start", "first"} and len(setup["coop"]) == 12
    faces = [player.face for player in (*known.match.players, *known.app.family.members)]
    assert len(set(faces)) == 6


def test_ages_and_help_are_behind_the_parents_hold(known):
    known.clicks("jakkiebak", "more")
    assert known.buttons["fair"].hold and not any("little" in name for name in known.buttons)


def test_six_sit_down_with_two_ducks_on_the_full_track_and_a_seventh_is_told(known):
    known.clicks("jakkiebak", "member-Lou", *["guest", "grown"] * 5, "guest")
    assert "The table is full." in known.texts
    known.click("play")
    assert [player.chicken for player in known.match.players[4:]] == list(DUCKS)
    assert known.match.setup.start == (0, 4, 8, 12, 16, 20)
    assert json.loads(next(known.folder.glob("playing/*.json")).read_bytes())["format"] == 4


@pytest.mark.parametrize(("row", "winners"), [(3, []), (4, [0])])
def test_of_six_feathers_five_win(row, winners):
    match = race(*range(row + 1), *range(12, 17 - row))
    match.play(right_tile(match))
    assert list(report(read(write_record(match))))[-1]["winners"] == winners
    assert not match.state.asleep


def test_five_need_the_full_track():
    five = RACE | {"players": [{"name": ""}] * 5, "setup": RACE["setup"] | {"start": [*range(5)]}}
    with pytest.raises(Refusal, match="must be 12"):
        read(five)


def test_in_picco_toni_the_fifth_has_the_mouse_and_a_friend_needs_no_keys(laptop):
    laptop.clicks("hamster", *["guest", "grown"] * 5, "owl")
    laptop.start()
    assert [mine.device for mine in laptop.scene.controls] == [*[""] * 4, "pointer", "computer"]


@pytest.mark.parametrize("match", [dealt_race(1, 6), contest(6)], ids=["jakkiebak", "hamster"])
def test_six_are_replayed_and_everyone_s_face_follows_them(laptop, match):
    laptop.sit(with_computers(played(match), *[""] * 5, "fox"))
    laptop.app.store.save(match)
    laptop.until(lambda: laptop.screen == "Results")
    faces = {face(player) for player in match.players}
    figures = "".join(getattr(source, "shapes", "") for source in drawn(laptop))
    assert len(faces) == 6 and all(face(p, "glad").shapes in figures for p in match.players)
    laptop.clicks("home", "parents", "album")
    figures = "".join(getattr(source, "shapes", "") for source in drawn(laptop))
    moods = ["glad" if seat in match.state.winners else "" for seat in range(6)]
    assert all(
        face(p, mood).shapes in figures for p, mood in zip(match.players, moods, strict=True)
    )
    assert art.icon("robot").shapes in face(match.players[5]).shapes
    laptop.click("game-0")
    laptop.until(lambda: laptop.scene.shown > 8, step=0.2, limit=200)


def test_a_click_hurries_the_computers_and_each_tile_is_still_seen(tmp_path):
    waits = []
    for hurry in False, True:
        laptop = Laptop(tmp_path).sit(with_computers(dealt_race(1, 4), "", "chick", "duck", "owl"))
        laptop.flip(right=False)
        assert "hurry" not in laptop.buttons
        laptop.until(lambda laptop=laptop: "hurry" in laptop.buttons)
        began = laptop.time
        if hurry:
            laptop.click("tile-0")
        while laptop.scene.at_turn.computer or not laptop.scene.ready:
            laptop.wait(0.05)
            assert all(clip["closes"] - clip["turned"] > 0.8 for clip in laptop.scene.clips)
        waits.append(laptop.time - began)
        assert not laptop.scene.hurried
    assert waits[1] < 0.6 * waits[0]


def test_with_a_little_one_and_another_child_a_turn_begins_with_a_tap(known):
    known.clicks("jakkiebak", "member-Lou", "member-Papa")
    assert not known.scene.tap
    known.clicks("member-Papa", "member-Sam", "play", "begin")
    known.flip()
    known.flip(right=False)
    for _ in range(12):
        known.click("tile-0")
    assert len(known.match.actions) == 2 and "Click your chicken, Sam!" in known.texts
    known.click("piece")
    known.flip()
    assert len(known.match.actions) == 3


def test_a_name_that_no_font_can_write_gives_way_to_the_animal(tmp_path, monkeypatch):
    monkeypatch.setattr(fonts, "can_draw", str.isascii)
    laptop = Laptop(tmp_path).sit(read(RACE | {"players": [{"name": "Lou"}, {"name": "小雨"}]}))
    assert "Your turn, Lion!" in laptop.texts


def test_a_party_of_six_all_sit_down_to_picco_toni(laptop):
    laptop.welcome(**dict.fromkeys("ABCDEF", "child")).click("hamster")
    assert len(laptop.scene.players) == 6


def test_computer_friends_do_not_play_without_a_person(known):
    known.clicks("jakkiebak", "chick", "owl", "play")
    assert "Click your own animal too!" in known.texts


def test_a_name_that_is_taken_makes_no_player(known):
    known.clicks("jakkiebak", "new", "face-cow", "child")
    known.send(pygame.TEXTINPUT, text="lou")
    known.click("done")
    assert known.screen == "Newcomer" and len(known.app.family.members) == 4
