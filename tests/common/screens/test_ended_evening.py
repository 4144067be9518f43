"""The last game has ended the evening with minutes to spare, and then the limit is changed."""

import pytest

from tests.games import race
from tests.laptop import Laptop


def limit(laptop, minutes):
    """From inside the app: the steps of the parents' corner are longer than the spare minutes."""
    laptop.app.bedtime.set_limit(minutes=minutes)
    laptop.app.save()


@pytest.mark.parametrize(("minutes", "night"), [(9, True), (10, True), (15, False)])
def test_only_a_looser_limit_reopens_an_evening_that_has_ended(laptop, minutes, night):
    limit(laptop, 10)
    laptop.sit(race(0, 1)).wait(490, step=1)
    laptop.flip()
    laptop.until(lambda: laptop.screen == "Results")
    laptop.app.scenes.home()
    assert "wake" in laptop.buttons
    limit(laptop, minutes)
    assert ("wake" in Laptop(laptop.folder).buttons) == night
