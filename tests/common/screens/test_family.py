"""Remembered players, unfinished games, the album and the parents' corner."""

import json

import pygame
import pytest

from common.data import log
from common.screens.start import run_to_the_end
from hamster.rules import Roll, Slap
from jakkiebak.table.scene import Farmyard
from tests.games import CONTEST, contest, played, race
from tests.laptop import Laptop


@pytest.fixture
def family(laptop):
    """Lou and Mamie, in a game on 8 pictures that Mamie starts."""
    laptop.welcome(Lou="child", Mamie="child")
    laptop.clicks("jakkiebak", "more", "chicken-0", "youngest-1", "track-8")
    laptop.start()
    return laptop


def win(laptop):
    while not laptop.match.over:
        laptop.flip()
    laptop.until(lambda: laptop.screen == "Results")
    laptop.click("home")


def names(laptop):
    return [member.name for member in laptop.app.family.members]


def pass_gate(laptop):
    laptop.clicks(*[f"digit-{digit}" for digit in laptop.scene.code])


def test_the_second_evening_starts_in_two_clicks(family):
    later = Laptop(family.folder)
    later.clicks("jakkiebak", "play")
    assert later.match.players == family.match.players
    assert (later.match.setup.first, len(later.match.setup.coop)) == (1, 8)


def test_a_guest_is_not_remembered_and_a_member_comes_back_as_they_were(family):
    lou = family.match.players[0]
    family.clicks("pause", "leave", "jakkiebak", "guest", "grown", "guest", "grown", "play")
    assert names(family) == ["Lou", "Mamie"]
    family.clicks("pause", "leave", "jakkiebak", "member-Lou", "play")
    assert family.match.players[0] == lou


def test_a_new_game_never_destroys_an_unfinished_one(family):
    family.flip()
    first = family.match.setup
    family.clicks("pause", "leave", "jakkiebak", "play")
    family.flip()
    later = Laptop(family.folder)
    later.click("continue-jakkiebak")
    assert later.match.setup == family.match.setup
    later.clicks("pause", "leave", "parents", "album")
    assert first in [later.app.store.load(e.path).setup for e in later.scene.pages[0].entries]


def test_closing_the_window_keeps_a_slap_that_has_landed(laptop):
    laptop.sit(contest()).throw()
    laptop.slap(1)
    laptop.send(pygame.QUIT)
    run_to_the_end(laptop.loop)
    assert laptop.saved("playing")[0].state.piles.scores == (0, 1)


def test_a_page_is_worked_out_from_the_records_and_survives_a_new_name(family):
    win(family)
    match = contest()
    match.players = family.app.last_party
    for ms in range(12):
        match.play(Roll(("red",) * 3, (Slap(0, "red", 500), Slap(1, "red", 730 + ms))))
    family.app.store.save(match)
    family.clicks("parents", "players", "numbers", "name-Mamie")
    family.type("Oma")
    family.clicks("done", "charts", "page-2")
    figures = dict(zip(family.texts[1:], family.texts, strict=False))
    assert "Oma" in family.texts
    assert [figures[k] for k in ("Games", "Wins", "Longest run", "Quickest slap")] == [
        "2",
        "1",
        "8",
        "0.73 s",
    ]


@pytest.mark.parametrize("match", [played(race(0, 8, 16)), played(contest(3, penalty=True))])
def test_a_game_is_watched_again_with_pause_and_step(laptop, match):
    laptop.app.store.save(match)
    laptop.clicks("parents", "album", "game-0", "run")
    laptop.wait(10)
    assert laptop.scene.shown == 0
    laptop.click("step", then=10)
    assert laptop.scene.shown == 1
    laptop.click("run")
    laptop.until(lambda: "again" in laptop.buttons, limit=2000, step=0.2)
    assert laptop.scene.table.match.actions == match.actions
    assert len(laptop.saved("playing", "finished")) == 1


def test_the_album_opens_before_it_has_read_everything(laptop):
    for seed in range(40):
        laptop.app.store.save(played(contest(), seed=seed))
    laptop.click("parents")
    laptop.click("album", then=0)
    assert laptop.scene.unread and "game-0" in laptop.buttons
    laptop.wait(1)
    assert len(laptop.scene.pages[0].entries) == 40


def test_a_record_dropped_on_the_window_opens(laptop, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(CONTEST))
    laptop.send(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    assert (laptop.screen, laptop.match.state.piles.scores) == ("Burrow", (0, 1))


def test_players_are_added_and_removed_behind_the_gate(family):
    family.clicks("pause", "parents", "players", "numbers", "new", "face-cow", "child")
    family.type("Sam")
    family.clicks("done", "name-Mamie")
    family.type("sam")
    family.click("remove-Lou")
    family.click(f"digit-{family.scene.code[1]}")
    assert names(family) == ["Lou", "Mamie", "Sam"]
    family.click("remove-Lou")
    pass_gate(family)
    later = Laptop(family.folder)
    assert names(later) == ["Mamie", "Sam"] and later.app.last_party[0].name == ""


def test_emptying_the_album_keeps_unfinished_games(family):
    win(family)
    family.app.store.save(played(contest(), 2))
    family.clicks("parents", "data", "erase")
    pass_gate(family)
    assert not list(family.folder.glob("finished/*")) and len(family.saved("playing")) == 1


def test_an_unexpected_error_keeps_the_game_and_says_where_the_log_is(family, monkeypatch):
    def broken(*_):
        raise ZeroDivisionError("x" * 150_000)

    def run():
        if family.screen == "Mishap":
            told.extend(family.texts)
            family.app.quit()
        else:
            family.flip()

    told, log_file = [], family.folder / "log.txt"
    log_file.write_text("old\n" * 40_000)
    monkeypatch.setattr(Farmyard, "hand_on", broken)
    monkeypatch.setattr(family.loop, "run", run)
    run_to_the_end(family.loop)
    assert any(str(log_file) in text for text in told)
    assert "ZeroDivisionError" in log_file.read_text() and log_file.stat().st_size <= log.MOST_BYTES
    assert len(family.saved("playing")[0].actions) == 1


def test_emptying_the_album_takes_abandoned_games_but_not_a_newer_format(laptop):
    for flips in 1, 2, 3:
        laptop.app.store.save(played(race(0, 12), flips))
    newer = laptop.folder / "finished" / "newer.json"
    newer.parent.mkdir(parents=True)
    newer.write_text(json.dumps(CONTEST | {"format": 5}))
    laptop.clicks("parents", "data", "erase")
    pass_gate(laptop)
    assert [len(match.actions) for match in laptop.saved("playing")] == [3] and newer.exists()


def test_a_page_comes_back_after_the_settings_are_lost(family):
    win(family)
    family.app.store.files.wait()
    for path in [*family.folder.glob("settings.json*"), *family.folder.glob("family/*")]:
        path.unlink()
    later = Laptop(family.folder)
    later.welcome(Lou="child").clicks("parents", "album")
    assert len(later.scene.pages[1].entries) == 1


def test_playing_again_uses_a_new_name(family):
    family.clicks("pause", "parents", "players", "numbers", "name-Lou")
    family.type("Louise")
    family.clicks("done", "done", "resume")
    while not family.match.over:
        family.flip()
    family.until(lambda: family.screen == "Results")
    family.click("again")
    assert family.match.players[0].name == "Louise"
