"""A game that was added by the recipe of 1.0.0, through the whole app."""

from dataclasses import replace

import pytest

from common.app.game import Game
from common.data.report import report
from common.family import roster
from common.family.settings import Settings, read_settings
from common.fields import Field
from common.language import LANGUAGES
from common.match import Match
from common.released.settings import write_settings
from common.screens.seating.setup import SetupScreen
from tests.acorns.game import GAME as ACORNS
from tests.acorns.game import Oak
from tests.acorns.rules import Setup
from tests.common.screens.test_look import faults
from tests.games import contest, dealt_race, played, players
from tests.guest_games import three_games
from tests.laptop import Laptop


@pytest.fixture
def games():
    with three_games() as games:
        yield games


def test_from_home_by_lesson_pause_and_restart_to_results_and_album(tmp_path, games):
    laptop = Laptop(tmp_path, games=games, paint=True)
    laptop.clicks("acorns", "more", "heap", "hungriest-1", "book", "done", "play", "show", "take-2")
    laptop.until(lambda: laptop.screen == "Oak")
    table = laptop.scene
    laptop.wait(1)
    laptop.clicks("take-2", "pause", "rules", "done")
    assert table.closings == 1

    later = Laptop(tmp_path, games=games, paint=True)
    later.clicks("continue-acorns", "take-2", "take-2", "take-2")
    assert later.loop.turn() < 0.001
    later.click("take-1")
    later.until(lambda: later.screen == "Results")
    last = list(report(later.saved("finished")[0]))[-1]
    assert last == {"turn": None, "left": 0, "scores": [4, 5], "winners": [1]}
    later.click("again")
    assert (later.screen, later.match.state.left) == ("Oak", 9)
    later.clicks("pause", "leave", "parents", "album", "game-0")
    later.until(lambda: "again" in later.buttons)
    assert later.scene.table.match.actions == [2, 2, 2, 2, 1]


@pytest.mark.parametrize("size", [(1366, 700), (800, 600)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_home_results_and_the_album_have_room_for_three_games(tmp_path, games, language, size):
    laptop = Laptop(tmp_path, language, size, games=games)
    acorns = Match(ACORNS.rules, players(4), Setup(0, 2))
    acorns.play(1)
    for match in played(dealt_race(1, 4), 2), played(contest(4), 2), acorns:
        laptop.app.store.save(match)
    roster.seat(laptop.app.settings, players(4))
    laptop.app.scenes.refresh()
    assert not list(faults(laptop.frame))
    laptop.clicks("continue-acorns", "take-1")
    laptop.until(lambda: laptop.screen == "Results")
    assert not list(faults(laptop.frame))
    laptop.clicks("home", "parents", "album", "page-1")
    assert not list(faults(laptop.frame))


class BareSetup(SetupScreen):
    game_name = "acorns"

    def deal(self, chance):
        return Match(self.game.rules, tuple(self.players), Setup(0, 3))


def test_a_game_needs_only_rules_a_deal_and_a_table_and_has_its_own_number_of_players(tmp_path):
    rules = replace(ACORNS.rules, seats=range(3, 4))
    with three_games(Game(rules, "place/meadow", BareSetup, Oak)) as games:
        laptop = Laptop(tmp_path, games=games)
        laptop.clicks("acorns", "more")
        assert not {"book", "fair"} & set(laptop.buttons)
        laptop.clicks("play", "pause")
        assert not {"show", "rules"} & set(laptop.buttons)
        laptop.clicks("resume", "take-1", "take-2")
        laptop.until(lambda: laptop.screen == "Results")
        laptop.click("again")
        assert (len(laptop.match.players), laptop.match.state.left) == (3, 3)
        laptop.clicks("pause", "leave", "parents", "album")
        assert "game-0" in laptop.buttons


def test_each_game_keeps_its_own_choices():
    settings = Settings(choices={"penalty": 1})
    settings.choices_in("acorns")["penalty"] = 0
    later = read_settings(Field(write_settings(settings)))
    assert [later.choices_in(game)["penalty"] for game in ("acorns", "hamster")] == [0, 1]
