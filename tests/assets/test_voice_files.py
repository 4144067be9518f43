"""The narrator's recordings match their lines. `python -m tests.tools.speech.render` mends them."""

import struct

import pygame
import pytest

from common.language import LANGUAGES
from tests.tools.speech import listen, script

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_language_has_every_line(language):
    lines = script.lines(language)
    assert lines.keys() == script.lines("en").keys()
    assert all(text.strip() for text in lines.values())
    for key, wordings in script.read(script.FOLDER / f"{language}.json").items():
        assert isinstance(wordings, list) and wordings, key


@each_language
def test_no_line_has_changed_since_it_was_rendered(language):
    assert script.rendered().get(language) == script.digests(language)


def test_no_recording_is_missing_or_stale():
    wanted = {script.RECORD, script.FOLDER / "NOTICE.txt"}
    for language in LANGUAGES:
        wanted.add(script.FOLDER / f"{language}.json")
        wanted.update(script.recording(language, line) for line in script.lines(language))
    assert {path for path in script.FOLDER.rglob("[!.]*") if path.is_file()} == wanted
    assert script.rendered().keys() == set(LANGUAGES)


@each_language
def test_every_recording_is_whole_mono_opus(language):
    for line in script.lines(language):
        data = script.recording(language, line).read_bytes()
        assert data[:4] == b"OggS" and data[28:36] == b"OpusHead", line
        channels = data[37]
        flags, samples = struct.unpack_from("<Bq", data, data.rindex(b"OggS") + 5)
        assert channels == 1 and flags & 4, line  # 4 marks the stream's last page
        assert 0.25 < samples / 48000 < 15, line


@each_language
def test_pygame_can_play_the_recordings(language, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    was_open = pygame.mixer.get_init()
    pygame.mixer.init(44100, channels=1)
    try:
        assert pygame.mixer.Sound(script.recording(language, "turn.0")).get_length() > 0.25
    finally:
        if not was_open:
            pygame.mixer.quit()


def test_all_recordings_fit_in_twelve_megabytes():
    assert sum(p.stat().st_size for p in script.FOLDER.rglob("*") if p.is_file()) <= 12_000_000


@pytest.mark.parametrize(
    ("language", "line", "said", "passes"),
    [
        ("en", "tile.bear.0", "That's the bear.", True),
        ("en", "tile.bear.0", "Pass the beer.", True),
        ("en", "keepsake.bee.0", "Oh look, a bear!", True),
        ("en", "tile.bear.0", "That's the cat.", False),
        ("fr", "hamster.two.blue.0", "Deux dés verts !", False),
        ("fr", "find.sun.1", "Cherche l'arc-en-ciel !", False),
        ("nl", "hamster.missing.yellow.0", "Er is geen keel!", True),
        ("nl", "hamster.missing.yellow.0", "Er is geen groen!", False),
    ],
)
def test_listening_fails_only_when_a_picture_or_colour_becomes_another(
    language, line, said, passes, monkeypatch
):
    transcripts = script.lines(language) | {line: said}
    monkeypatch.setattr(listen, "heard", lambda path, *_: transcripts[path.stem])
    assert listen.check(language, listen.QUICK) is passes
