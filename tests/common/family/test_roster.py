"""Whom the app remembers, and what it forgets with them."""

from dataclasses import replace

import pytest

from common.family import roster
from common.family.settings import Settings
from common.players import Player


@pytest.fixture
def settings():
    settings = Settings()
    roster.seat(settings, [Player("Lou", age="little"), Player("Papa", age="grown")])
    return settings


def test_members_get_an_id_a_face_and_a_chicken_of_their_own(settings):
    lou, papa = settings.family
    assert lou.id != papa.id and lou.face != papa.face and lou.chicken != papa.chicken


def test_a_member_is_known_by_id_and_else_by_name(settings):
    lou, papa = settings.family
    assert roster.member_for(settings, Player("Papa", id=lou.id)) == lou
    assert roster.member_for(settings, Player("PAPA", id="elsewhere")) == papa
    assert roster.member_for(settings, Player("Lou", computer="owl")) is None
    roster.welcome(settings, Player())
    assert roster.member_for(settings, Player()) is None


def test_a_guest_joins_the_family_by_giving_a_name_and_brings_her_garden(settings):
    guest = roster.enrol(settings, Player(face="tiger"))
    assert guest.id and len(settings.family) == 2
    settings.garden_of(roster.egg_winners(settings, [guest])[0]).earned = 3
    assert [player.face for player in roster.guest_gardeners(settings)] == ["tiger"]
    noor = roster.enrol(settings, replace(guest, name="Noor"))
    assert settings.family[-1] == noor and noor.id == guest.id
    assert settings.garden_of(noor).eggs == 3 and not roster.guest_gardeners(settings)


def test_a_new_name_shows_in_the_seats_and_in_earlier_games(settings):
    earlier = settings.seats
    roster.rename(settings, settings.family[0], "Louise")
    for players in settings.family, settings.seats, roster.as_now(settings, earlier):
        assert [player.name for player in players] == ["Louise", "Papa"]


def test_a_removed_player_leaves_nothing_behind_and_takes_nothing_from_the_others(settings):
    lou, papa = settings.family
    for member in lou, papa:
        settings.garden_of(member).earned = 2
        roster.set_nudge(settings, "race", member, 1)
    roster.remove(settings, lou)
    assert settings.family == [papa] and list(settings.gardens) == [papa.id]
    assert [player.name for player in settings.seats] == ["", "Papa"]
    assert [roster.nudge_of(settings, "race", player) for player in (lou, papa)] == [0, 1]


def test_a_guest_is_followed_only_while_seated(settings):
    guest = roster.enrol(settings, Player())
    roster.set_nudge(settings, "race", guest, 2)
    roster.seat(settings, [settings.family[0], guest])
    assert [roster.nudge_of(settings, game, guest) for game in ("race", "other")] == [2, 0]
    roster.seat(settings, settings.family)
    assert roster.nudge_of(settings, "race", guest) == 0


def test_finished_games_raise_a_child_s_eggs_and_never_lower_them(settings):
    lou, papa = settings.family
    parties = {((lou.id, "Louise"), (papa.id, "Papa")): 2, (("", "Lou"), ("", "Sam")): 1}
    assert roster.count_eggs(settings, parties)
    assert not roster.count_eggs(settings, parties)
    assert not roster.count_eggs(settings, {(("", "Lou"),): 1})
    assert [settings.garden_of(member).earned for member in (lou, papa)] == [3, 0]
