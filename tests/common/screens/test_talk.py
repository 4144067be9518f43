"""How much the narrator says in a simulated evening, with each line as long as its recording."""

from random import Random

import pytest

from common.app.heard import most_heard_first, share_recorded, times_heard
from common.language import LANGUAGES
from common.players import Player
from common.standings import Standing
from common.ui.audio.narrator import script
from tests.evening import TABLES, Family, overhear
from tests.laptop import Laptop
from tests.tools.tour import WAYS


def evening(folder, language, thinks, games_played=0):
    laptop = Laptop(folder, language).welcome(Lou="little", Sam="child", Papa="grown")
    family = laptop.app.family
    family.offered |= {"jakkiebak", "hamster"}
    for member in family.members if games_played else ():
        for game, skill in ("jakkiebak", 4), ("hamster", 0):
            family.of(member).standings[game] = Standing(skill, games=games_played)
    return overhear(laptop, Family(laptop.app, Random(2), thinks).evening())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("thinks", [(0.4, 1), (1, 4)])
def test_at_a_brisk_pace_she_says_little_and_finishes_it(tmp_path, language, thinks):
    ear = evening(tmp_path, language, thinks)
    for table in TABLES:
        assert 2 < ear.a_minute(table) <= 12 and len(ear.cut_off(table)) <= 1


def test_a_family_that_knows_a_game_hears_less_of_it(tmp_path):
    new, old = (evening(tmp_path / str(n), "fr", (1, 3), n) for n in (0, 5))
    assert all(old.a_minute(table) < 0.8 * new.a_minute(table) for table in TABLES)


def test_forty_recordings_cover_most_of_an_evening():
    members = [Player(name, id=name) for name in ("Lou", "Sam", "Papa", "Mamie")]
    made = [*members, *most_heard_first("nl")[:36]]
    assert share_recorded(members, made.__contains__) > 0.75
    assert share_recorded(members, lambda _: False) == 0
    assert times_heard().keys() - script("en").keys() == {"names"}


@pytest.mark.parametrize(("game", "way"), WAYS)
def test_she_says_as_little_in_the_other_ways_to_play(laptop, game, way):
    laptop.welcome(Lou="little", Sam="child", Papa="grown")
    laptop.app.family.offered.add(f"{game}.{way}")
    ear = overhear(laptop, Family(laptop.app, Random(2)).evening([game], way))
    table = max(ear.seconds, key=ear.seconds.get)
    assert 2 < ear.a_minute(table) <= 12 and len(ear.cut_off(table)) <= 1
