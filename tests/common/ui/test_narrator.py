"""Which recording the narrator plays for a line."""

import pytest

from common.data.recordings import of_line
from common.ui.audio.microphone import tidy
from common.ui.audio.narrator import script
from tests.common.screens.test_speech import word
from tests.laptop import Laptop

APPLE = tidy(word(3000))


def heard(laptop, *lines):
    played = []
    laptop.app.sound.speak = lambda recording: played.append(recording) or 0.1
    laptop.app.narrator.drop(at_once=True)
    laptop.app.narrator.say(*lines)
    laptop.wait(len(lines))
    return played


def test_each_line_goes_through_its_wordings_in_turn(laptop):
    wordings = len(script("en")["find.apple"])
    files = [file.name for file in heard(laptop, *["find.apple", "find.sun"] * 2 * wordings)]
    assert wordings > 1
    assert files[::2] == [f"find.apple.{number}.ogg" for number in range(wordings)] * 2


@pytest.mark.parametrize("language", ["fr", "nl"])
def test_the_family_s_lines_are_heard_only_in_the_language_they_were_recorded_in(
    tmp_path, language
):
    laptop = Laptop(tmp_path, language)
    recordings = laptop.app.store.recordings
    recordings.put(of_line(language, "find.apple"), APPLE)
    for line in "find.apple", "find.sun":
        recordings.put(of_line("en", line), tidy(word(4000)))
    apple, sun = heard(laptop, "find.apple", "find.sun")
    assert apple == APPLE
    assert sun.parts[-2:] == (language, "find.sun.0.ogg")
