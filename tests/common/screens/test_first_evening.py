"""From the home screen to the results, through pygame events."""

import json

import pygame

from common.screens.start import spoken_here
from tests.games import RACE
from tests.laptop import Laptop


def test_jakkiebak_from_home_to_results_and_again(tmp_path):
    laptop = Laptop(tmp_path, paint=True)
    laptop.clicks("jakkiebak", "guest", "grown", "guest", "grown", "new", "face-cow", "grown")
    laptop.type("Zoé")
    laptop.clicks("done", "more", "youngest-1", "track-8")
    laptop.start()
    laptop.flip(right=False)
    while not laptop.match.over:
        laptop.flip()
        assert laptop.saved("playing", "finished")[0].actions == laptop.match.actions
    laptop.until(lambda: laptop.screen == "Results")
    assert "Zoé wins!" in laptop.texts
    laptop.click("again")
    assert (laptop.screen, laptop.match.actions, len(laptop.match.setup.coop)) == (
        "Farmyard",
        [],
        8,
    )


def test_picco_toni_from_home_to_results_and_on_to_the_other_game(tmp_path):
    laptop = Laptop(tmp_path, paint=True)
    laptop.clicks("hamster", "more", "penalty")
    laptop.start()
    for round_ in range(12):
        laptop.throw()
        laptop.slap(round_ % 2)
        laptop.wait(0.6)
    laptop.until(lambda: laptop.screen == "Results")
    assert "Rabbit and Lion win together!" in laptop.texts
    assert laptop.saved("finished")[0].setup.penalty
    laptop.click("jakkiebak")
    assert laptop.screen == "FarmyardSetup"


def test_picking_a_taken_chicken_swaps(laptop):
    laptop.clicks("jakkiebak", "more", "chicken-0")
    laptop.start()
    assert [player.chicken for player in laptop.match.players] == ["yellow", "red"]


def test_escape_never_quits(laptop):
    laptop.click("jakkiebak")
    laptop.press(*[pygame.KSCAN_ESCAPE] * 3)
    assert laptop.screen == "Home" and laptop.app.running


def test_a_file_opens_ready_to_play_and_is_itself_left_alone(laptop, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(RACE))
    laptop.app.open_file(file)
    laptop.click("tile-1")
    assert laptop.saved("playing")[0].actions == [1, 4, 0, 1]
    assert json.loads(file.read_text()) == RACE


def test_a_bad_file_gives_a_friendly_line_and_the_menu(laptop, tmp_path):
    laptop.app.open_file(tmp_path / "{lost}.json")
    assert laptop.screen == "Home"
    assert "Sorry, {lost}.json can’t be opened: there is no such file" in laptop.texts


def test_the_language_switch_is_kept(laptop):
    laptop.clicks("language-nl", "jakkiebak")
    assert "Nieuw" in laptop.texts
    assert Laptop(laptop.folder).app.settings.language == "nl"


def test_the_system_s_language_is_followed(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for locales, language in ([], "en"), ([{"language": "de"}, {"language": "fr"}], "fr"):
        monkeypatch.setattr(pygame.system, "get_pref_locales", locales.copy)
        assert spoken_here() == language
