"""Start-up and the album with 5,000 finished games: python -m tests.bench.big_album"""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

from common.data import family
from common.record import write_record
from tests.games import contest, dealt_race, played, players
from tests.laptop import Laptop

GAMES = 5000


def timed(act):
    began = time.perf_counter()
    act()
    return round((time.perf_counter() - began) * 1000, 1)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        laptop = Laptop(folder, paint=True)
        family.seat(laptop.app.settings, players(4))
        laptop.app.save_settings()
        empty = median(timed(lambda: Laptop(folder)) for _ in range(15))
        (folder / "finished").mkdir()
        actions = 0
        for seed in range(GAMES):
            match = played(dealt_race(seed, 4) if seed % 2 else contest(4), seed=seed)
            match.players, actions = laptop.app.settings.seats, actions + len(match.actions)
            (folder / "finished" / f"{seed:04}.json").write_text(json.dumps(write_record(match)))
        full = median(timed(lambda: Laptop(folder)) for _ in range(15))
        laptop = Laptop(folder, paint=True)
        turns = [timed(lambda: laptop.click("album", then=0.02))]
        while laptop.scene.unread:
            turns.append(timed(lambda: laptop.wait(0.02)))
    figures = {
        "actions": actions,
        "start_ms_empty": empty,
        "start_ms_full": full,
        "album_opens_ms": turns[0],
        "median_frame_ms": median(turns),
        "longest_frame_ms": max(turns[1:]),
        "all_read_s": round(sum(turns) / 1000, 1),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
