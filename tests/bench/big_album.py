"""Start-up, the album and emptying it with 10,000 games, and Progress with 3,000.

python -m tests.bench.big_album [--progress]
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from common.app.app import App
from common.data.storage import Store
from common.record import write_record
from tests.games import RULEBOOKS, contest, dealt_race, played
from tests.laptop import GAMES, Laptop

STORED = 10_000


def timed(act):
    began = time.perf_counter()
    act()
    return round((time.perf_counter() - began) * 1000, 1)


def frames(laptop, busy):
    turns = []
    while busy() or not turns:
        turns.append(timed(lambda: laptop.wait(0.02)))
        time.sleep(0.01)
    return {"median_ms": median(turns), "longest_ms": max(turns), "frames": len(turns)}


def fill(folder, shelf, count):
    (folder / shelf).mkdir()
    for seed in range(count):
        match = dealt_race(seed, 4) if seed % 2 else contest(4)
        match.id, match.order = str(seed), seed + 1
        played(match, 3 if shelf == "playing" else 9999, seed)
        (folder / shelf / f"{seed}.json").write_text(json.dumps(write_record(match)))


def progress(folder, count):
    """Seconds from the click, painting included. The same four play in every game."""
    fill(folder, "finished", count)
    laptop = Laptop(folder, paint=True).welcome(Lou="child", Mamie="grown", Sam="child")
    laptop.click("parents")
    laptop.quick_disk, figures = False, {"games": count}
    for opening in "first", "second":
        began = time.perf_counter()
        laptop.click("charts", then=0.02)
        frames(laptop, lambda: len(laptop.scene.page.charts) < len(GAMES))
        figures[f"{opening}_charts_s"] = round(time.perf_counter() - began, 2)
        figures[f"{opening}_counting"] = frames(laptop, lambda: laptop.scene.unread)
        figures[f"{opening}_totals_s"] = round(time.perf_counter() - began, 2)
        laptop.wait(0.5)
        laptop.click("done")
    return figures


def measure(folder, shelf, count):
    fill(folder, shelf, count)
    starts = (timed(lambda: App(GAMES, Store(folder, RULEBOOKS), Random())) for _ in range(15))
    figures = {"shelf": shelf, "games": count, "start_ms": median(starts)}
    laptop = Laptop(folder, paint=True)
    laptop.quick_disk, shelves = False, laptop.app.store.saved_games
    began = time.perf_counter()
    figures["home"] = frames(laptop, lambda: shelves.scanning)
    figures["all_listed_s"] = round(time.perf_counter() - began, 1)
    laptop.click("parents")
    figures["album_opens_ms"] = timed(lambda: laptop.click("album", then=0.02))
    figures["album"] = frames(laptop, lambda: laptop.scene.unread)
    laptop.click("back")
    laptop.app.store.erase_history()
    figures["emptying"] = frames(laptop, lambda: shelves.scanning)
    return figures


def main():
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(progress(Path(folder), 3000)), flush=True)
    if "--progress" in sys.argv:
        return
    for shelf, count in ("finished", 0), ("finished", STORED), ("playing", STORED):
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps(measure(Path(folder), shelf, count)), flush=True)


if __name__ == "__main__":
    main()
