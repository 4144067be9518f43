"""Records a lesson and a game of each kind from a real window: python -m tests.tools.overhear

SDL's disk audio driver stands in for speakers and microphone. First a name is recorded through it,
and the app restarted. `tests.tools.speech.listen FILE --lang CODE` then transcribes the result.
"""

import argparse
import tempfile
import time
import wave
from contextlib import suppress
from pathlib import Path

import pygame

from common.about import ASSETS
from common.ui.microphone import RATE
from hamster.rules import COLOURS, sought
from jakkiebak.lesson import DEAL, SCRIPT
from tests.games import read, right_tile
from tests.laptop import Laptop
from tests.window.desk import Desk, until
from tests.window.test_real_window import dice_on_screen, tumbling


class Family:
    """A pretend laptop beside the real one tells where the buttons are."""

    def __init__(self, desk, language):
        self.desk, self.language = desk, language
        Laptop(desk.data).welcome(Lou="little", Papa="grown").app.store.catch_up()
        self.twin = Laptop(desk.folder / "twin").welcome(Lou="little", Papa="grown")

    def launch(self, sound):
        audio = {"SDL_DISKAUDIOFILE": sound, "SDL_DISKAUDIOFILEIN": self.desk.folder / "in.raw"}
        self.desk.env |= {"SDL_AUDIODRIVER": "disk", **{k: str(v) for k, v in audio.items()}}
        self.desk.launch("--lang", self.language, "--seed", "3")
        time.sleep(5)

    def click(self, name, then=1.0, hold=0):
        x, y = self.twin.where(name)
        hold = hold or self.twin.buttons[name].hold * 1.2
        self.desk.run("xdotool", "mousemove", x, y, "mousedown", 1, "sleep", hold, "mouseup", 1)
        self.desk.run("xdotool", "mousemove", 1, 1)
        if name != "record":
            self.twin.click(name)
        time.sleep(then)

    def record_a_name(self):
        """Lou's name is to be the words for a giraffe, which she is not."""
        pygame.mixer.init(RATE, channels=1, allowedchanges=0)
        words = pygame.Sound(ASSETS / "voice" / self.language / "name.giraffe.0.ogg").get_raw()
        (self.desk.folder / "in.raw").write_bytes(bytes(RATE // 2 * 2) + words + bytes(RATE * 8))
        self.launch(self.desk.folder / "first.raw")
        for name in "parents", "voices":
            self.click(name)
        self.click("record", hold=3)
        self.twin.scene.take = b"any"
        self.twin.app.scenes.refresh()
        self.click("keep")
        until(lambda: list(self.desk.data.glob("voices/names/*.spare")))
        self.desk.close_programs()
        self.twin.app.scenes.home()

    def jakkiebak(self):
        for name in "jakkiebak", "play", "unfair", "show":
            self.click(name, then=4)
        for step, then in zip(SCRIPT, (9, 9, 30, 0, 0, 11, 18), strict=True):
            if then:
                time.sleep(5 * (step is SCRIPT[0]))
                self.desk.click(self.twin.where(f"tile-{DEAL.coop.index(step.picture)}"))
                time.sleep(then)
        match = read(self.desk.record())
        while not match.over:
            wrong = len(match.actions) in (1, 2)
            self.desk.click(self.twin.where(f"tile-{(right_tile(match) + wrong) % 6}"))
            match = read(self.desk.wait_for_actions(len(match.actions) + 1))
            time.sleep(7 if wrong else 1.5)
        time.sleep(20)
        self.desk.keys("Escape")
        self.twin.app.scenes.home()
        time.sleep(4)

    def picco_toni(self):
        for name, then in ("hamster", 3), ("play", 11), ("done", 3), ("show", 14):
            self.click(name, then)
        for number, then in enumerate((11, 15, 12, *[6] * 12)):
            until(
                lambda: self.desk.keys("space") or time.sleep(0.3) or tumbling(self.desk), step=1.1
            )
            card = sought(until(lambda: dice_on_screen(self.desk)))
            time.sleep(0.8)
            if number % 3 == 1:
                self.desk.keys("uiop"[COLOURS.index(card)])
            else:
                self.desk.click(self.twin.where(card))
            time.sleep(then)
        time.sleep(14)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="fr")
    parser.add_argument("--out", type=Path, default=Path("build"))
    options = parser.parse_args()
    options.out.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Desk(folder) as desk:
        family, sound = Family(desk, options.lang), Path(folder, "out.raw")
        try:
            family.record_a_name()
            family.launch(sound)
            family.jakkiebak()
            family.picco_toni()
            print(len(list(desk.data.glob("finished/*.json"))), "games finished")
        finally:
            pygame.image.save(desk.picture(), options.out / f"overheard-{options.lang}.png")
            with (
                suppress(OSError),
                wave.open(str(options.out / f"overheard-{options.lang}.wav"), "wb") as file,
            ):
                file.setparams((1, 2, 44100, 0, "NONE", ""))
                file.writeframes(sound.read_bytes())


if __name__ == "__main__":
    main()
