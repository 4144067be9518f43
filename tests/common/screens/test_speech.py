"""What the narrator says, and when it keeps quiet."""

from array import array
from math import sin
from pathlib import Path

import pygame
import pytest

from common.app.heard import most_heard_first
from common.family.settings import Settings
from common.players import Player
from common.standings import Standing
from common.ui.audio import microphone
from common.ui.audio.microphone import RATE, Microphone, tidy
from common.ui.audio.narrator import script
from common.ui.audio.sound import DUCKED, Sound
from common.ui.paint import art
from jakkiebak.rules import PICTURES, sought
from jakkiebak.table.tiles import picture, tile_face
from tests.common.screens.test_family import pass_gate
from tests.games import contest, played, race
from tests.laptop import Laptop
from tests.tools.tour import tour

VOICE = Path(__file__).parents[3] / "assets" / "voice"


def rest_on(laptop, name, seconds=0.8):
    laptop.send(pygame.MOUSEMOTION, pos=laptop.where(name), rel=(1, 1), buttons=(0, 0, 0))
    laptop.wait(seconds)


def test_a_turn_a_miss_and_a_hesitation_are_told(laptop):
    laptop.listen().sit(race(0, 12)).wait(9)
    laptop.app.narrator.advance(20)
    laptop.click("tile-7", then=15)
    assert laptop.said == [
        *("name.rabbit", "find.apple", "tile.cat"),
        *("name.lion", "find.apple", "name.lion", "turn", "jakkiebak.hint"),
    ]


def test_a_quick_run_is_not_narrated_and_a_pluck_is(laptop):
    laptop.sit(race(0, 6, 18)).listen()
    for tile in 1, 2, 3, 4, 5, 7:
        laptop.click(f"tile-{tile}", then=0.9)
    laptop.wait(8)
    assert laptop.said == ["jakkiebak.plucked", "find.butterfly"]


def test_a_quick_player_never_waits_and_stale_lines_are_dropped(laptop):
    laptop.listen(5).sit(race(0, 12)).click("tile-7")
    assert laptop.match.actions == [7] and laptop.said == ["name.rabbit"]


def test_not_a_word_while_a_roll_is_open_and_then_why_and_only_later_who_rolls(laptop):
    laptop.listen(1).sit(contest()).throw(then=0)
    laptop.listen(1)
    assert not laptop.app.narrator.speaking
    rest_on(laptop, "pause")
    laptop.press(pygame.KSCAN_T)
    laptop.wait(15)
    assert not laptop.said
    dice, card = laptop.scene.round.judge.dice, laptop.card()
    laptop.slap(1)
    laptop.wait(5)
    why = {0: "missing", 2: "two", 3: "three"}[dice.count(card)]
    assert laptop.said == [f"hamster.{why}.{card}"]
    laptop.wait(4)
    assert laptop.said[1:] == ["name.lion", "hamster.roll"]


@pytest.mark.parametrize("mistake", [False, True])
def test_whoever_knows_the_game_is_told_why_only_after_a_mistake(laptop, mistake):
    laptop.welcome(Lou="child", Mamie="grown")
    for member in laptop.app.family.members:
        laptop.app.family.of(member).standings["hamster"] = Standing(0, games=3)
    laptop.sit(contest()).throw()
    laptop.listen().slap(0, right=not mistake)
    laptop.slap(1)
    laptop.wait(9)
    assert any(line.endswith(laptop.card()) for line in laptop.said) == mistake
    assert laptop.said[-2:] == ["name.lion", "hamster.roll"]


def test_the_lesson_says_whose_way_is_whose_and_what_to_slap_once_the_dice_lie(laptop):
    laptop.welcome(Lou="little", Papa="grown").clicks("hamster", "play", "unfair", "done")
    laptop.listen().click("show", then=8)
    assert laptop.said == [
        *("name.rabbit", "hamster.lesson.use_mouse", "grown.lion", "hamster.lesson.use_keys"),
        *("name.rabbit", "hamster.hint_roll"),
    ]
    laptop.listen().throw()
    assert laptop.said == ["hamster.lesson.pair"]


def test_the_results_name_the_winner_and_make_up_no_praise_for_one_who_had_no_turn(laptop):
    laptop.sit(race(0, 1)).flip()
    laptop.until(lambda: laptop.screen == "Results")
    laptop.listen().wait(12)
    assert laptop.said[:2] == ["name.rabbit", "won"] and "name.lion" not in laptop.said


def test_no_two_players_hear_the_same_praise(laptop):
    laptop.sit(played(contest(4))).until(lambda: laptop.screen == "Results")
    laptop.listen().wait(20)
    praise = [line for line in laptop.said if line.startswith("praise.")]
    assert len(set(praise)) == len(praise) == 4 - len(laptop.match.state.winners) > 1


@pytest.mark.parametrize(
    ("mode", "lesson", "game"), [("lessons", True, False), ("off", False, False)]
)
def test_the_parents_choose_how_much_is_said(laptop, mode, lesson, game):
    laptop.prefer("sounds", f"speech-{mode}")
    laptop.click("jakkiebak")
    laptop.listen().clicks("play", "show")
    laptop.wait(3)
    assert ("jakkiebak.lesson.find" in laptop.said) == lesson
    laptop.click("no", then=2)
    laptop.listen().flip(right=False)
    laptop.wait(5)
    assert bool(laptop.said) == game


def test_the_lesson_is_spoken_to_its_end_and_its_pictograms_show_the_board_s_pictures(laptop):
    laptop.clicks("jakkiebak", "play")
    laptop.listen(3).click("show")
    lesson = laptop.scene
    while not lesson.match.over:
        laptop.until(lambda: laptop.wanted and not laptop.app.narrator.speaking)
        pictogram = next(
            s.source for s in laptop.frame.sprites if getattr(s.source, "width", 0) == 340
        )
        shown = {n for n in range(len(PICTURES)) if picture(n).shapes in pictogram.shapes}
        wanted, seen = sought(lesson.match.setup, lesson.match.state), lesson.match.actions[-1:]
        assert {wanted} <= shown <= {wanted, *(lesson.match.setup.coop[tile] for tile in seen)}
        laptop.click(laptop.wanted)
    laptop.until(lambda: laptop.scene is not lesson)
    assert [line[17:] for line in laptop.said if line.startswith("jakkiebak.lesson.")] == [
        *("find", "again", "miss", "missed", "watch", "seen", "jump", "won")
    ]


def test_the_bubble_moves_on_only_once_the_ticked_tile_is_down(laptop):
    laptop.sit(race(0, 12)).click("tile-1", then=0)
    for _ in range(60):
        laptop.wait(0.02)
        drawn = {(s.source, s.width > 150) for s in laptop.frame.sprites}
        assert not {(tile_face(1), False), (picture(2), True)} <= drawn
    assert (picture(2), True) in drawn and (art.icon("yes"), False) not in drawn


def test_a_button_is_explained_once_when_the_pointer_or_the_focus_rests_on_it(laptop):
    laptop.listen()
    rest_on(laptop, "hamster", 0.3)
    rest_on(laptop, "sound", 5)
    laptop.press(pygame.KSCAN_TAB)
    laptop.wait(1)
    assert laptop.said == ["button.sound", "button.jakkiebak"]


def test_every_button_has_a_line(tmp_path):
    mute = {
        line
        for _, laptop in tour(tmp_path, "en", (1366, 700))
        for spot in laptop.frame.hotspots
        for line in laptop.app.lines_for(spot)
        if not isinstance(line, Player) and line.rpartition("/")[2] not in script("en")
    }
    assert not mute


def test_effects_duck_under_speech_and_without_a_device_a_line_takes_no_time():
    sound, line = Sound(Settings()), VOICE / "fr" / "turn.0.ogg"
    assert sound.speak(line) == 0
    sound.open()
    sound.play("win")
    assert 0.2 < sound.speak(line) < 3 and sound.speak(b"no sound") == 0
    assert pygame.Channel(0).get_volume() == pytest.approx(DUCKED, abs=0.01)
    sound.hush()
    assert pygame.Channel(0).get_volume() == 1
    sound.release()


def word(loudness, click=0):
    hush = [20] * RATE
    return array(
        "h", [click] * 99 + hush + [round(loudness * sin(i / 9)) for i in range(RATE // 2)] + hush
    )


def test_a_take_is_trimmed_and_evened_whatever_its_level():
    soft, loud = (array("h", tidy(word(level, click=9000))[44:]) for level in (2500, 30_000))
    assert 0.5 < len(soft) / RATE < 0.85 and max(soft) == pytest.approx(max(loud), rel=0.05)
    assert tidy(array("h")) is tidy(word(0)) is tidy(word(0, click=9000)) is None


def record(laptop, monkeypatch, heard):
    stop, voices = Microphone.stop, laptop.scene
    monkeypatch.setattr(Microphone, "stop", lambda self: (stop(self), heard)[1])
    assert not voices.microphone.listening
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=laptop.where("record"), button=1)
    laptop.wait(1)
    listened = voices.microphone.listening
    laptop.send(pygame.MOUSEBUTTONUP, pos=laptop.where("record"), button=1)
    laptop.wait(0.5)
    assert not voices.microphone.listening
    return listened


def test_a_recorded_name_and_line_are_heard_after_a_restart_damage_and_until_deleted(
    laptop, monkeypatch
):
    laptop.welcome(Lou="child", Sam="child").clicks("parents", "sounds", "voices", "numbers")
    assert record(laptop, monkeypatch, word(3000))
    name = laptop.said[-1]
    laptop.clicks("keep", "lines", *["next"] * most_heard_first("en").index("find.apple"))
    record(laptop, monkeypatch, word(3000) + word(3000))
    line = laptop.said[-1]
    laptop.click("keep")
    next(laptop.folder.glob("voices/names/*.wav")).write_bytes(name[:999])

    later = Laptop(laptop.folder)
    later.listen().sit(race(0, 12)).wait(3)
    assert later.said == [name, line]
    later.clicks("pause", "parents", "sounds", "voices", "numbers", "delete")
    pass_gate(later)
    assert [path.stat().st_size for path in later.folder.glob("voices/names/*")] == [0]


def test_the_names_come_first_then_the_most_heard_lines_and_the_share_grows(laptop, monkeypatch):
    laptop.welcome(Lou="child").clicks("parents", "sounds", "voices", "numbers")
    shares = []
    for item in laptop.app.family.members[0], *most_heard_first("en")[:2]:
        assert laptop.scene.items[laptop.scene.index] == item
        shares += [int(text.split()[1][:-1]) for text in laptop.texts if "%" in text]
        record(laptop, monkeypatch, word(3000))
        laptop.click("keep")
    assert 0 == shares[0] < 10 < shares[1] < shares[2]


def test_silence_and_a_missing_microphone_get_a_clear_message(laptop, monkeypatch):
    laptop.clicks("parents", "sounds", "voices", "numbers")
    record(laptop, monkeypatch, word(0))
    assert any("We heard nothing" in text for text in laptop.texts) and "keep" not in laptop.buttons
    monkeypatch.setattr(microphone.sdl.library(), "SDL_OpenAudioDevice", lambda *_: 0)
    assert not record(laptop, monkeypatch, word(3000))
    assert any("No microphone" in text for text in laptop.texts)


def test_looking_away_closes_the_microphone(laptop):
    laptop.clicks("parents", "sounds", "voices", "numbers")
    laptop.send(pygame.MOUSEBUTTONDOWN, pos=laptop.where("record"), button=1)
    assert laptop.scene.microphone.listening
    laptop.send(pygame.WINDOWFOCUSLOST)
    assert not laptop.scene.microphone.listening


def test_the_lesson_never_crosses_out_the_picture_in_the_bubble(laptop):
    laptop.clicks("jakkiebak", "play", "show")
    lesson, crossed = laptop.scene, 0
    while not lesson.match.over:
        laptop.wait(0.1)
        if laptop.wanted:
            laptop.click(laptop.wanted, then=0)
        sprites = laptop.frame.sprites
        pictogram = next(s.source.shapes for s in sprites if getattr(s.source, "width", 0) == 340)
        if art.icon("no").shapes in pictogram:
            crossed += 1
            assert not any(
                s.width > 150
                and s.source in map(picture, range(12))
                and s.source.shapes in pictogram
                for s in sprites
            )
    assert crossed
