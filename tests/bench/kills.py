"""Kills the app at random moments while it plays and saves: python -m tests.bench.kills"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from common.data.storage import Store
from tests.games import RULEBOOKS, all_records, contest, dealt_race, some_action
from tests.laptop import Laptop


def play_for_ever(folder, seed):
    """Carries on with the unfinished game, and prints each action once the family has seen it."""
    laptop, chance = Laptop(folder, seed=seed), Random(seed)
    rules = RULEBOOKS[seed % 2]
    while True:
        if f"continue-{rules.name}" in laptop.buttons:
            laptop.click(f"continue-{rules.name}")
        else:
            laptop.app.begin(contest() if seed % 2 else dealt_race(chance.random(), 3))
        match = laptop.match
        while not match.over:
            laptop.app.store.files.wait()  # people are slower than the disk
            laptop.scene.commit(some_action(match, chance))
            print(match.key, len(match.actions), flush=True)
        laptop.app.store.files.wait()
        laptop.app.scenes.home()


def kill(folder, seed):
    """Returns how many actions were lost, and whether a write was cut short."""
    began = time.time()
    command = [
        sys.executable,
        "-m",
        "tests.bench.kills",
        "--play",
        str(folder),
        "--seed",
        str(seed),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as app:
        seen = [app.stdout.readline()]
        time.sleep(Random(seed).uniform(0, 0.15))
        app.kill()
        seen += app.stdout.readlines()
    key, shown = [line for line in seen if line.endswith(b"\n")][-1].decode().split()
    mid_write = any(draft.stat().st_mtime > began for draft in folder.rglob("*.tmp"))
    store = Store(folder, RULEBOOKS)
    all_records(store)
    match = next(store.load(path) for path in all_records(store) if path.stem == key)
    assert not store.files.troubles
    return max(0, int(shown) - len(match.actions)), mid_write


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play_for_ever(options.play, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        lost, torn = zip(
            *(kill(Path(folder), options.seed + n) for n in range(options.kills)), strict=True
        )
    print(
        json.dumps({"kills": len(lost), "in_mid_write": sum(torn), "most_actions_lost": max(lost)})
    )


if __name__ == "__main__":
    main()
