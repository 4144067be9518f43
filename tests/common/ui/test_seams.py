"""The places where a new game, language or kind of output joins the app."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from common.app.screen import Screen
from common.match import Match
from common.ui.announcements import Announcement
from common.ui.paint import art
from common.ui.text import fonts
from tests.games import race

ROOT = Path(__file__).parents[3]


def test_scenes_are_told_when_they_come_and_go(laptop):
    class Told(Screen):
        def draw(self, canvas):
            pass

    told, scenes = [], laptop.app.scenes
    first, second, third = (Told(laptop.app) for _ in range(3))
    for number, scene in enumerate((first, second, third), 1):
        for hook in "enter", "interrupt", "greet", "leave":
            setattr(scene, hook, lambda what=f"{hook} {number}": told.append(what))
    scenes.push(first)
    scenes.push(second)
    scenes.pop()
    scenes.switch(third)
    scenes.home()
    assert told == [
        *("enter 1", "greet 1", "interrupt 1", "enter 2", "greet 2", "leave 2", "greet 1"),
        *("leave 1", "enter 3", "greet 3", "leave 3"),
    ]


def test_old_news_is_still_heard_but_does_not_replace_the_new(laptop):
    laptop.scene.announce(Announcement(1, "old", sound="hop"))
    laptop.scene.announce(Announcement(0.5, "new"))
    laptop.wait(2)
    assert (laptop.scene.announced.caption, laptop.heard) == ("new", ["hop"])


def test_a_dark_tile_is_not_offered_and_a_new_deal_is_refused_but_a_record_may_hold_one(laptop):
    plain = race(0, 12)
    match = Match(plain.rules, plain.players, replace(plain.setup, lit=((1, 2),)))
    laptop.sit(match).click("tile-3")
    assert not match.actions and list(laptop.scene.choices) == ["tile-1", "tile-2"]
    with pytest.raises(ValueError, match="coop"):
        match.amend(coop=match.setup.coop[::-1])
    match.play(3)
    assert match.actions == [3] and match.setup.coop == plain.setup.coop


@pytest.mark.parametrize("text", ["Lou", "Wilhelmina-Marie " * 9])
def test_text_can_be_asked_for_below_the_usual_smallest_size(text):
    fitted = fonts.fit(text, 100, 20, 13)
    assert (fitted.size, len(fitted.lines), fitted.cut) == (13, 1, text != "Lou")


def test_a_missing_drawing_suggests_the_nearest():
    with pytest.raises(FileNotFoundError, match="Did you mean 'icon/snail'"):
        art.load("icon/snale")


def test_a_fourth_language_is_a_file_and_a_flag(tmp_path):
    for folder in "assets", "common", "jakkiebak", "hamster", "tests":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.ogg"))
    english = (ROOT / "assets/lang/en.json").read_text("utf-8")
    (tmp_path / "assets/lang/de.json").write_text(
        english.replace('"English"', '"Deutsch"'), "utf-8"
    )
    shutil.copy(ROOT / "assets/art/flag/nl.svg", tmp_path / "assets/art/flag/de.svg")
    program = """if True:
        from pathlib import Path
        from tests.common.screens.test_look import faults
        from tests.laptop import Laptop
        laptop = Laptop(Path("data"), size=(800, 600))
        laptop.click("language-de")
        assert laptop.app.say("language.name") == "Deutsch" and not list(faults(laptop.frame))
        assert Laptop(Path("data")).app.settings.language == "de"
    """
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == 0
