"""What set-up, the fair play panel and the charts say is what happens."""

import pytest

from hamster.rules import Roll, Slap
from tests.games import contest, right_tile


@pytest.mark.parametrize("answer", ["fair", "unfair"])
def test_the_track_that_was_shown_is_dealt_whatever_the_answer_about_help(laptop, answer):
    laptop.welcome(Lou="little", Papa="grown").app.family.offered = ["jakkiebak"]
    laptop.clicks("jakkiebak", "more")
    assert "12 pictures (suggested)" in laptop.texts
    laptop.clicks("play", answer)
    assert len(laptop.match.setup.coop) == 12
    assert any(laptop.match.setup.help) == (answer == "fair")


@pytest.mark.parametrize("tiles", [6, 8, 10, 12])
def test_the_panel_is_true_of_the_first_turn_and_of_later_ones(laptop, tiles):
    laptop.welcome(Lou="little", Papa="grown")
    laptop.clicks("jakkiebak", "more", f"track-{tiles}", "fair", "fair", "plus-0")
    nudges = {"minus-0", "plus-0", "minus-1", "plus-1"}
    assert nudges <= set(laptop.buttons) and "little-0" not in laptop.buttons
    assert f"{tiles // 2} houses lit at first, later about 2" in laptop.texts
    laptop.click("done")
    laptop.start()
    assert len(laptop.scene.lit) == tiles // 2
    match = laptop.match
    for _ in range(40):
        seen, lou = set(match.actions), match.state.turns.current == 0
        if lou and len(seen) >= tiles - 4:
            break
        wrong = set(laptop.scene.lit or range(tiles)) - {right_tile(match)}
        laptop.click(f"tile-{min(wrong - seen or wrong)}")
        laptop.until(lambda: laptop.scene.ready)
    assert len(laptop.scene.lit) in (2, 3)  # help may lie between two whole numbers


def test_strangers_are_promised_no_help_as_they_get_none(laptop):
    laptop.clicks("jakkiebak", "more", "fair", "fair")
    assert laptop.texts.count("No help") == 2 and "plus-0" not in laptop.buttons
    laptop.click("done")
    laptop.start()
    assert not laptop.match.setup.help


@pytest.mark.parametrize("game", ["jakkiebak", "hamster"])
@pytest.mark.parametrize("age", ["little", "child", "big", "grown"])
@pytest.mark.parametrize("friend", [["fox"], []], ids=["chosen", "company"])
def test_only_a_little_one_is_helped_against_a_computer_friend(laptop, game, age, friend):
    laptop.welcome(Lou=age).app.settings.fair = True
    laptop.clicks(game, "member-Lou", *friend, "more", "fair", *["plus-0"] * 4, "done")
    laptop.start()
    setup = laptop.match.setup
    helped = setup.help[0] > 0 if game == "jakkiebak" else setup.slowness[1] > 1
    assert helped == (age == "little")


def test_a_child_is_still_helped_against_her_father_but_he_not_against_the_fox(laptop):
    laptop.welcome(Max="child", Papa="grown").app.settings.fair = True
    amounts = []
    for friend in "chick", "fox":
        laptop.app.scenes.home()
        laptop.clicks("jakkiebak", "member-Max", "member-Papa", friend, "more", "track-12")
        laptop.clicks("fair", "plus-1", "done")
        laptop.start()
        amounts.append(laptop.match.setup.help)
    assert all(child > 0 == father == friend for child, father, friend in amounts)


@pytest.mark.parametrize(
    ("early", "late", "words"),
    [
        (2000, 1000, "up from about 0.5 to 1.0"),
        (1000, 2000, "down from about 1.0 to 0.5"),
        (1000, 1040, "steady at about 1.0"),
    ],
)
def test_the_chart_says_in_a_sentence_what_it_shows(laptop, early, late, words):
    seats = laptop.welcome(Lou="little", Papa="grown").app.last_party
    for day, ms in enumerate([early] * 7 + [late] * 7, 1):
        match = contest()
        match.players, match.started = seats, f"2026-03-{day:02}T18:00:00"
        for _ in range(12):
            match.play(Roll(("red",) * 3, (Slap(0, "red", ms),)))
        laptop.app.store.save(match)
    laptop.clicks("parents", "charts")
    laptop.wait(1)
    assert f"Right slaps a second: {words}." in laptop.texts
