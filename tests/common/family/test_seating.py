"""Who sits down, and what is remembered of each party."""

import pytest

from common.family import roster
from common.family.seating import Choices, Seating
from common.family.settings import Settings
from common.players import SEATS, Player


@pytest.fixture
def settings():
    settings = Settings()
    for name, age in {"Lou": "little", "Sam": "child", "Papa": "grown", "Mamie": "grown"}.items():
        roster.welcome(settings, Player(name, age=age))
    return settings


def seated(settings, *names, seats=SEATS, friend=None):
    seating = Seating(settings, seats, lambda _: friend)
    for name in names:
        seating.toggle(roster.named(settings, name))
    return seating


def who(seating):
    return [player.computer or player.name for player in seating.players]


def choices(settings, *names, game="race"):
    return Choices(seated(settings, *names), game, ["youngest", "oldest"], ["track"])


def test_whoever_is_alone_has_a_friend_until_somebody_comes(settings):
    seating = seated(settings, "Lou")
    assert who(seating) == ["Lou", "chick"]
    seating.toggle(roster.named(settings, "Sam"))
    assert who(seating) == ["Lou", "Sam"]
    assert who(seated(settings, "Papa")) == ["Papa", "owl"]
    assert who(seated(settings, "Lou", friend="fox")) == ["Lou", "fox"]


def test_a_full_table_takes_nobody_more(settings):
    assert who(seated(settings, "Lou", "Sam", "Papa", seats=range(2, 3))) == ["Lou", "Sam"]


def test_only_a_party_that_played_is_that_of_last_time(settings):
    seated(settings, "Lou", "Papa").keep(playing=True)
    seated(settings, "Sam", "Mamie").keep()
    assert who(seated(settings)) == ["Lou", "Papa"]
    assert who(seated(settings, "Sam", "Sam")) == ["Lou", "Papa"]


def test_taking_another_s_chicken_is_a_swap(settings):
    seating = seated(settings, "Lou", "Sam")
    seating.next_chicken(0)
    assert [player.chicken for player in seating.players] == ["yellow", "red"]


def test_roles_go_by_age_and_never_to_a_computer(settings):
    assert dict(choices(settings, "Sam", "Papa", "Lou")) == {"youngest": 2, "oldest": 1}
    assert dict(choices(settings, "Papa")) == {"youngest": 0, "oldest": 0}


def test_a_role_follows_the_person_to_another_seat(settings):
    choices(settings, "Papa", "Mamie", "Lou")["oldest"] = 1
    assert choices(settings, "Mamie", "Lou", "Papa")["oldest"] == 0


def test_some_answers_are_the_party_s_and_the_others_the_game_s(settings):
    choices(settings, "Lou", "Papa").update(track=6, penalty=1)
    assert choices(settings, "Papa", "Lou")["track"] == 6
    others = choices(settings, "Sam", "Papa")
    assert "track" not in others and others["penalty"] == 1
    assert not {"track", "penalty"} & choices(settings, "Lou", "Papa", game="other").keys()


def test_the_sixty_parties_that_played_last_are_remembered(settings):
    friends = [roster.welcome(settings, Player(f"Friend {n}")).name for n in range(61)]
    for number, friend in enumerate(friends[:60]):
        choices(settings, "Lou", friend)["track"] = number
    choices(settings, "Lou", friends[0]).settle()
    choices(settings, "Lou", friends[60])["track"] = 60
    tracks = [choices(settings, "Lou", friend).get("track") for friend in friends]
    assert tracks == [0, None, *range(2, 61)]
