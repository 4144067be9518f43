"""Who sits down, and what is remembered of each party."""

import pytest

from common.family import roster
from common.family.family import Family
from common.family.seating import Choices, Seating
from common.players import SEATS, Player


@pytest.fixture
def family():
    family = Family()
    for name, age in {"Lou": "little", "Sam": "child", "Papa": "grown", "Mamie": "grown"}.items():
        roster.welcome(family, Player(name, age=age))
    return family


def seated(family, *names, seats=SEATS, friend=None):
    seating = Seating(family, seats, lambda _: friend)
    for name in names:
        seating.toggle(roster.named(family, name))
    return seating


def who(seating):
    return [player.computer or player.name for player in seating.players]


def choices(family, *names, game="race"):
    return Choices(seated(family, *names), game, ["youngest", "oldest"], ["track"])


def test_whoever_is_alone_has_a_friend_until_somebody_comes(family):
    seating = seated(family, "Lou")
    assert who(seating) == ["Lou", "chick"]
    seating.toggle(roster.named(family, "Sam"))
    assert who(seating) == ["Lou", "Sam"]
    assert who(seated(family, "Papa")) == ["Papa", "owl"]
    assert who(seated(family, "Lou", friend="fox")) == ["Lou", "fox"]


def test_a_full_table_takes_nobody_more(family):
    assert who(seated(family, "Lou", "Sam", "Papa", seats=range(2, 3))) == ["Lou", "Sam"]


def test_only_a_party_that_played_is_that_of_last_time(family):
    seated(family, "Lou", "Papa").keep(playing=True)
    seated(family, "Sam", "Mamie").keep()
    assert who(seated(family)) == ["Lou", "Papa"]
    assert who(seated(family, "Sam", "Sam")) == ["Lou", "Papa"]


def test_taking_another_s_chicken_is_a_swap(family):
    seating = seated(family, "Lou", "Sam")
    seating.next_chicken(0)
    assert [player.chicken for player in seating.players] == ["yellow", "red"]


def test_roles_go_by_age_and_never_to_a_computer(family):
    assert dict(choices(family, "Sam", "Papa", "Lou")) == {"youngest": 2, "oldest": 1}
    assert dict(choices(family, "Papa")) == {"youngest": 0, "oldest": 0}


def test_a_role_follows_the_person_to_another_seat(family):
    choices(family, "Papa", "Mamie", "Lou")["oldest"] = 1
    assert choices(family, "Mamie", "Lou", "Papa")["oldest"] == 0


def test_some_answers_are_the_party_s_and_the_others_the_game_s(family):
    choices(family, "Lou", "Papa").update(track=6, penalty=1)
    assert choices(family, "Papa", "Lou")["track"] == 6
    others = choices(family, "Sam", "Papa")
    assert "track" not in others and others["penalty"] == 1
    assert not {"track", "penalty"} & choices(family, "Lou", "Papa", game="other").keys()


def test_the_sixty_parties_that_played_last_are_remembered(family):
    friends = [roster.welcome(family, Player(f"Friend {n}")).name for n in range(61)]
    for number, friend in enumerate(friends[:60]):
        choices(family, "Lou", friend)["track"] = number
    choices(family, "Lou", friends[0]).settle()
    choices(family, "Lou", friends[60])["track"] = 60
    tracks = [choices(family, "Lou", friend).get("track") for friend in friends]
    assert tracks == [0, None, *range(2, 61)]
