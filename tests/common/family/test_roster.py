"""Whom the app remembers, and what it forgets with them."""

from dataclasses import replace

import pytest

from common.family import prizes, roster
from common.family.family import Family
from common.family.person import Person
from common.players import Player
from tests.games import contest, earn_eggs, played


@pytest.fixture
def family():
    family = Family()
    roster.seat(family, [Player("Lou", age="little"), Player("Papa", age="grown")])
    return family


def test_members_get_an_id_a_face_and_a_chicken_of_their_own(family):
    lou, papa = family.members
    assert lou.id != papa.id and lou.face != papa.face and lou.chicken != papa.chicken


def test_a_member_is_known_by_id_and_else_by_name(family):
    lou, papa = family.members
    assert roster.member_for(family, Player("Papa", id=lou.id)) == lou
    assert roster.member_for(family, Player("PAPA", id="elsewhere")) == papa
    assert roster.member_for(family, Player("Lou", computer="owl")) is None
    roster.welcome(family, Player())
    assert roster.member_for(family, Player()) is None


def visit(family, **looks):
    """A guest plays one game."""
    match = played(contest())
    match.players = roster.seat(family, [Player(age="child", **looks), family.members[1]])
    prizes.give_eggs(family, match)
    return match.players[0]


def test_each_guest_has_a_garden_of_her_own_that_no_new_member_takes(family):
    first, second = visit(family, face="tiger"), visit(family, face="tiger")
    member = roster.welcome(family, Player("Noor", age="child", face="tiger"))
    assert [family.of(child).eggs for child in (first, second, member)] == [1, 1, 0]


def test_a_guest_joins_the_family_by_getting_a_name_and_brings_her_garden(family):
    roster.rename(family, visit(family, face="tiger"), "Noor")
    assert family.members[-1].name == "Noor" and not family.guests
    assert family.of(family.members[-1]).eggs == 1


def test_a_new_name_shows_in_the_seats_and_in_earlier_games(family):
    earlier = roster.last_party(family)
    roster.rename(family, family.members[0], "Louise")
    for players in family.members, roster.last_party(family), roster.as_now(family, earlier):
        assert [player.name for player in players] == ["Louise", "Papa"]


def test_a_removed_player_leaves_nothing_behind_and_takes_nothing_from_the_others(family):
    lou, papa = family.members
    for member in lou, papa:
        earn_eggs(family.of(member), 2).nudges["race"] = 1
    roster.remove(family, lou)
    assert family.members == [papa] and family.of(lou) == Person()
    assert [player.name for player in roster.last_party(family)] == ["", "Papa"]
    assert (family.of(papa).eggs, family.of(papa).nudges) == (2, {"race": 1})


def test_a_stranger_is_followed_only_while_seated(family):
    guest = roster.enrol(family, Player())
    family.of(guest).nudges["race"] = 2
    roster.seat(family, [family.members[0], guest])
    assert family.of(guest).nudges
    roster.seat(family, family.members)
    assert not family.of(guest).nudges


def test_finished_games_raise_a_child_s_eggs_and_never_lower_them(family):
    lou, papa = family.members
    both = [replace(lou, name="Louise"), papa]
    games = [("a", both), ("b", both), ("c", [Player("Lou"), Player("Sam")])]
    assert prizes.count_eggs(family, games)
    assert not prizes.count_eggs(family, games) and not prizes.count_eggs(family, games[:1])
    assert [family.of(member).eggs for member in (lou, papa)] == [3, 0]
