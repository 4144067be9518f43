"""A simulated toddler mashes everything: python -m tests.bench.toddler"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pygame

from common.clocks import Moment
from common.family import roster
from common.family.bedtime import DAY
from common.family.garden import KEEPSAKES
from common.match import Match
from hamster.keys.controls import DEFAULT_KEYS
from tests.games import all_records, contest, dealt_race, earn_eggs, played, players
from tests.laptop import Laptop, shared_window

KEYS = [*sum(DEFAULT_KEYS, ()), *range(39, 46), 44, 57, 68, 225]
MODS = [0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI]
SIZES = [(800, 600), (1366, 700), (1024, 768), (1500, 640)]
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
]
CHECK_EVERY = 2000


def mash(laptop, chance):
    """One random thing. Half of the clicks are aimed at a button, so as to get everywhere."""
    width, height = shared_window().native.size
    pos, luck = (chance.randrange(width), chance.randrange(height)), chance.random()
    if luck < 0.42:
        if chance.random() < 0.5:
            pos = laptop.where(chance.choice(list(laptop.buttons)))
        button = chance.choice([1, 1, 1, 2, 3, 4, 5])
        laptop.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
        if chance.random() < 0.1:
            laptop.wait(2.2, 1.1)
        laptop.post(pygame.MOUSEBUTTONUP, pos=pos, button=button)
    elif luck < 0.46:
        kind = chance.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP])
        x, y = pos[0] / width, pos[1] / height
        laptop.post(kind, touch_id=1, finger_id=chance.randrange(3), x=x, y=y)
    elif luck < 0.86:
        key = chance.choice(KEYS) if chance.random() < 0.9 else chance.randrange(290)
        laptop.post(pygame.KEYDOWN, scancode=key, key=8 * (key == 42), mod=chance.choice(MODS))
        if chance.random() < 0.9:
            laptop.post(pygame.KEYUP, scancode=key, key=0, mod=0)
    elif luck < 0.9:
        laptop.post(pygame.TEXTINPUT, text=chance.choice("aé Ж{%/\u0301🐔سת雨ั\u200d"))
    elif luck < 0.94:
        laptop.post(pygame.MOUSEWHEEL, x=0, y=chance.choice([-1, 1]))
    elif luck < 0.99:
        laptop.post(pygame.MOUSEMOTION, pos=pos, rel=(1, 1), buttons=(0, 0, 0))
    elif luck < 0.999:
        laptop.post(chance.choice(WINDOW_EVENTS))
    else:
        shared_window().native.size = chance.choice(SIZES)
    laptop.wait(chance.expovariate(3) + 0.001, step=2)
    laptop.app.running = True  # if it found the way out, a parent starts the app again


def find_the_way_home(laptop):
    laptop.app.inputs.forget_held()
    for _ in range(12):
        if laptop.screen == "Home":
            return
        if laptop.screen == "Pause":
            laptop.click("leave")
        else:
            laptop.press(pygame.KSCAN_ESCAPE)
            laptop.wait(0.5)  # a table does not pause twice in quick succession
    raise AssertionError(f"a dead end on {laptop.screen}")


def belongings(laptop):
    """The games that were really played, and the family. A new face may be binned in set-up."""
    store = laptop.app.store
    records = [p for p in all_records(store) if p.parent == store.finished or store.load(p).actions]
    family = {member.id for member in laptop.app.family.members} - laptop.app.family.on_trial
    return {path.name for path in records} | family


def megabytes():
    statm = Path("/proc/self/statm")
    return round(int(statm.read_text().split()[1]) * 4096 / 1e6) if statm.exists() else None


def toddler(folder, events, seed):
    laptop, chance = Laptop(folder, "fr", seed=seed), Random(seed)
    laptop.app.sound.play = len
    roster.seat(laptop.app.family, players(3))
    for match in dealt_race(seed, 3, 6), contest(3):
        laptop.app.store.save(played(Match(match.rules, laptop.app.last_party, match.setup)))
    had, screens, memory = belongings(laptop), Counter(), []
    for done in range(1, events + 1):
        mash(laptop, chance)
        screens[laptop.screen] += 1
        if done % 50 == 0:
            shared_window().show(laptop.frame.sprites)
        if done % 400 == 0:
            find_the_way_home(laptop)
            if laptop.app.bedtime.over:  # she has set a bedtime, so let morning come
                laptop.moment = Moment(laptop.moment.date + DAY, 0, "")
        if done % CHECK_EVERY == 0:
            has = belongings(laptop)
            assert had <= has, "something was deleted"
            had = has
        if done % (events // 10) == 0:
            memory.append(megabytes())
    return {"events": events, "screens": dict(screens), "kept": len(had), "megabytes": memory}


def toddler_in_a_garden(folder, events, seed):
    """She has every keepsake and a nest full of eggs, and is led back in whenever she leaves."""
    laptop, chance = Laptop(folder, "fr", seed=seed), Random(seed)
    laptop.app.sound.play = len
    child = laptop.welcome(Lou="little", Papa="grown").app.family.members[0]
    garden = laptop.app.family.of(child)
    for _ in KEEPSAKES:
        garden.hatch(child)
    earn_eggs(garden, len(garden.things) + 12)
    screens = Counter()
    laptop.app.save()
    for done in range(events):
        if laptop.screen not in ("GardenScreen", "Hatching"):
            find_the_way_home(laptop)
            laptop.wait(0.5)
            laptop.click(f"garden-{child.id}")
        mash(laptop, chance)
        screens[laptop.screen] += 1
        if done % 50 == 0:
            shared_window().show(laptop.frame.sprites)
    garden = laptop.app.family.of(child)
    assert set(garden.things) == set(KEEPSAKES), "something was lost"
    assert garden.eggs + garden.flowers == 12, "an egg was lost"
    return {"events": events, "screens": dict(screens), "flowers": garden.flowers}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--garden", action="store_true", help="stay in a full garden")
    options = parser.parse_args()
    run = toddler_in_a_garden if options.garden else toddler
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(run(Path(folder), options.events, options.seed)))


if __name__ == "__main__":
    main()
