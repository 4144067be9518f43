"""Memory over 150 games in one sitting: python -m tests.bench.many_games"""

import json
import tempfile
import time
from pathlib import Path

from common.ui.system.window import AT_REST
from tests.bench.toddler import megabytes
from tests.games import contest, dealt_race, played
from tests.laptop import Laptop

GAMES = 150


def main():
    with tempfile.TemporaryDirectory() as folder:
        laptop = Laptop(Path(folder), paint=True).welcome(Lou="little", Sam="child", Papa="grown")
        del laptop.app.sound.play, laptop.app.sound.speak
        laptop.app.sound.open()
        memory = []
        for seed in range(GAMES):
            match = dealt_race(seed, 3, 8) if seed % 2 else contest(3)
            match.players = laptop.app.last_party
            *earlier, last = played(match.rewound(), seed=seed).actions
            for action in earlier:
                match.play(action)
            laptop.sit(match).scene.perform(last)
            laptop.until(lambda: laptop.screen == "Results", step=0.5)
            laptop.click("egg-0", then=0)
            laptop.wait(2, 0.5)
            laptop.click("done")
            time.sleep(AT_REST)  # the picture's rest goes by the real clock
            laptop.wait(0.1)
            memory.append(megabytes())
    print(json.dumps({"megabytes_after_each_tenth_game": memory[9::10]}))


if __name__ == "__main__":
    main()
