"""A small run of tests.bench.journeys."""

import pytest

from tests.bench import journeys
from tests.bench.kinds import Plain


@pytest.mark.parametrize("years", journeys.PARTIES)
def test_a_party_passes_most_stages_at_the_first_try_and_guessing_seldom_does(years):
    assert 60 <= journeys.share(journeys.first_tries([Plain], years, range(3))) <= 92
    assert journeys.share(journeys.first_tries([Plain], years, range(3), "guessing")) < 10


def test_a_lone_four_year_old_who_only_guesses_still_reaches_the_end():
    stages = journeys.play(journeys.party_of(Plain, (4,), 1, "guessing"), 1)
    assert len(stages) == 24 and max(map(len, stages)) == 3
