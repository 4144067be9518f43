"""Every screen of the app, reached as a family would reach it."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pygame

from common.data.places import Place
from common.family import roster
from common.match import Match
from common.screens.mishap import Mishap
from common.screens.parents import backups
from common.screens.parents.namesakes import Namesakes
from tests.disk import Disk
from tests.games import contest, dealt_race, earn_eggs, played, players, race
from tests.laptop import Laptop
from tests.stages import finish_stage, reach

LONGEST_NAMES = (
    "Wilhelmina-Marie",
    "ΩΜΈΓΑ ΘΕΟΔΏΡΑ ΨΩ",
    "Щедрослава Жужжа",
    "Şĳ WWWWMMMMWWWWM",
    "Marie-Christophe",
    "Jean-Barthélémy",
)
USUAL_NAMES = ("Lou", "Mamie", "Sam", "Noor", "Papa", "Zoé")
AGES = ("little", "grown", "child", "child", "grown", "little")
WAYS = (
    *(("jakkiebak", "droppings"), ("jakkiebak", "together")),
    *(("hamster", "swaps"), ("hamster", "together")),
)


def tour(folder, language, size, names=USUAL_NAMES):
    """Yields the name of each screen, with a laptop that is showing it."""
    for part in (
        _menus,
        _sitting_down,
        _jakkiebak,
        _picco_toni,
        _family,
        _fair_play,
        _six,
        _toy,
        _ways,
        _journey,
        _backups,
    ):
        laptop = Laptop(folder / part.__name__, language, size)

        def named(match):
            return Match(match.rules, players(len(match.players), names), match.setup)

        for screen in part(laptop, names, named):
            yield screen, laptop


def _menus(laptop, names, named):
    laptop.app.fullscreen = True
    laptop.app.scenes.refresh()
    yield "home"
    laptop.click("parents")
    yield "parents"
    laptop.click("data")
    store, folder = laptop.app.store, laptop.app.store.folder
    store.folder = Path("C:/Users/Famille/AppData/Local/jakkiebak-toni")  # only shown
    laptop.app.scenes.refresh()
    yield "data"
    store.folder = folder
    for page in "evening", "sounds", "screen":
        laptop.clicks("done", page)
        yield f"parents-{page}"
    laptop.clicks("access", "numbers")
    yield "access"
    laptop.clicks("done", "done")
    laptop.clicks("done", "jakkiebak")
    yield "jakkiebak-setup"
    laptop.welcome(**dict(zip(names[:4], AGES, strict=False))).clicks("back", "jakkiebak", "more")
    yield "jakkiebak-details"
    laptop.click("book")
    yield "jakkiebak-rules"
    laptop.clicks("done", "back", "back", "hamster")
    yield "hamster-setup"
    laptop.click("ways")
    yield "ways"
    laptop.clicks("back", "computer")
    yield "friends"
    laptop.clicks("no", "more")
    yield "hamster-details"
    laptop.click("book")
    yield "hamster-rules"
    laptop.clicks("done", "keys-1", "choose")
    laptop.press(pygame.KSCAN_A, pygame.KSCAN_LSHIFT)
    yield "choose-keys"
    laptop.clicks("done", "check")
    laptop.down(pygame.KSCAN_C)
    laptop.down(pygame.KSCAN_U)
    laptop.wait(3.2)
    yield "keyboard-check"


def _backups(laptop, names, named):
    kinds = ("drive", "documents", "desktop", "downloads")
    places = [Place(kind, laptop.folder.with_name("KINGSTON")) for kind in kinds]
    places[0].path.mkdir(parents=True)
    with patch.object(backups, "places", lambda: places):
        laptop.clicks("parents", "data", "bring", "numbers")
        yield "no-backups"
        laptop.clicks("no", "save")
        yield "save-backup"
        laptop.click("place-0")
        yield "backup-saved"
        laptop.clicks("done", "bring")
        yield "bring-in"
        next(places[0].path.iterdir()).write_bytes(b"PK")
        laptop.click("place-0")
        yield "backup-refused"
    with Disk() as disk:
        disk.room = 0
        laptop.welcome(Lou="little").send(pygame.QUIT)
        laptop.wait(0.5)
        yield "unsaved"


def _sitting_down(laptop, names, named):
    laptop.clicks("jakkiebak", "new")
    yield "new-face"
    laptop.click("face-panda")
    yield "new-age"
    laptop.click("little")
    yield "new-name"
    laptop.type(names[0])
    laptop.click("done")
    yield "alone"
    laptop.clicks("new", "face-lion", "grown", "done", "play")
    yield "fair-question"
    laptop.click("fair")
    laptop.clicks("skip", "pause", "leave", "jakkiebak")
    yield "as-last-time"
    laptop.clicks(f"member-{names[0]}", *["guest", "grown"] * 5, "guest")
    yield "guests"


def _six(laptop, names, named):
    laptop.welcome(**dict(zip(names, AGES, strict=True))).app.settings.fair = True
    laptop.clicks("jakkiebak", "more")
    yield "six-details"
    laptop.click("fair")
    yield "six-fair-play"
    laptop.click("done")
    laptop.start()
    laptop.wait(2)
    yield "six-jakkiebak"
    laptop.sit(played(named(dealt_race(3, 6)))).wait(10)
    yield "six-jakkiebak-results"
    laptop.clicks("hamster", *(f"member-{name}" for name in names))
    laptop.click("more")
    yield "six-hamster-details"
    laptop.click("check")
    yield "six-keyboard-check"
    laptop.click("done")
    laptop.start()
    laptop.throw(then=0.5)
    for seat in range(1, 5):
        laptop.slap(seat)
    laptop.click(laptop.card(), then=2)
    yield "six-hamster"
    laptop.sit(played(named(contest(6)))).wait(10)
    yield "six-hamster-results"
    laptop.app.store.save(laptop.scene.match)
    laptop.app.store.save(played(named(dealt_race(3, 6)), 5))
    laptop.click("home")
    yield "six-home"
    laptop.click("parents")
    laptop.click("album", then=1)
    yield "six-album"


def _ways(laptop, names, named):
    laptop.welcome(**dict(zip(names[:3], AGES, strict=False)))
    for game, way in WAYS:
        laptop.clicks(game, f"way-{way}", "more", "book")
        yield f"{game}-{way}-rules"
        laptop.click("done")
        laptop.start()
        laptop.wait(3)
        yield f"{game}-{way}"
        laptop.app.scenes.home()


def _journey(laptop, names, named):
    laptop.click("journey")
    yield "travellers"
    laptop.click("back")
    finish_stage(reach(laptop.welcome(**dict(zip(names, AGES, strict=True))), 6), 6, win=False)
    laptop.wait(3, 0.5)
    yield "stage-lost"
    laptop.click("journey", then=1)
    yield "map"
    finish_stage(laptop, 6).wait(4, 0.5)
    yield "stage-won"
    laptop.click("journey", then=5)
    yield "prize"
    finish_stage(reach(laptop, 24), 24).click("journey", then=3)
    laptop.click("done")
    yield "ending"


def _toy(laptop, names, named):
    app = laptop.welcome(**dict(zip(names[:3], AGES, strict=False))).app
    laptop.clicks("poke-sun", "poke-sheep", "poke-pie")
    yield "home-poked"
    laptop.prefer("evening", "limit-games", "limit-games")
    for seats, screen in ((0, 1, 12), "pluck"), ((0, 1, 2), "winning-pluck"):
        match = race(*seats)
        match.players = app.last_party
        laptop.sit(match).wait(4)
        laptop.flip()
        laptop.wait(1.6 + match.over)
        yield screen
    laptop.until(lambda: laptop.screen == "Results")
    laptop.wait(7)
    yield "eggs"
    laptop.click("egg-0", then=2)
    yield "hatching"
    child = app.family.members[0]
    earn_eggs(app.family.of(child), 40)
    for _ in range(35):
        app.family.of(child).hatch(child)
    laptop.clicks("done", "home")
    yield "home-gardens"
    laptop.click(f"garden-{child.id}")
    laptop.wait(1)
    yield "garden"
    laptop.clicks("back", f"garden-{app.family.members[2].id}")
    yield "garden-new"
    laptop.click("back")
    yield "sunset"
    match = race(0, 1, 2)
    match.players = app.last_party
    laptop.sit(match)
    yield "last-game"
    laptop.flip()
    laptop.until(lambda: laptop.screen == "Results")
    laptop.wait(2)
    yield "last-results"
    laptop.click("night")
    yield "night"


def _jakkiebak(laptop, names, named):
    laptop.clicks("jakkiebak", "play")
    yield "lesson-offer"
    laptop.click("show", then=2)
    laptop.click(laptop.wanted, then=3)
    yield "jakkiebak-lesson"
    laptop.sit(played(named(dealt_race(8, 4)), 9)).wait(1)
    yield "jakkiebak"
    laptop.flip(right=False)
    yield "jakkiebak-miss"
    laptop.sit(named(race(14, 15, 16, 4))).wait(13)
    yield "jakkiebak-row"
    laptop.click("pause")
    yield "pause"
    laptop.click("seat-1")
    yield "getting-up"
    laptop.clicks("get-up", "pause", "seat-1")
    yield "arriving"
    for pictures in (10, 8, 6):
        laptop.sit(named(dealt_race(2, pictures // 2 - 1, pictures))).wait(1)
        yield f"jakkiebak-{pictures}"
    laptop.sit(played(named(dealt_race(3, 4, 8)))).wait(10)
    yield "jakkiebak-results"


def _picco_toni(laptop, names, named):
    laptop.welcome(**dict(zip(names[:3], AGES, strict=False))).clicks("hamster", "play", "unfair")
    laptop.clicks("red", "yellow")
    laptop.press(pygame.KSCAN_U)
    laptop.wait(3)
    yield "warm-up"
    laptop.clicks("done", "show")
    while not laptop.match.setup.twists[-1].go(laptop.match.state).rule.endswith("missing"):
        laptop.throw()
        laptop.slap(laptop.scene.match.state.turns.current)
    laptop.throw(then=5.5)
    yield "hamster-lesson"
    laptop.sit(played(named(contest(4)), 5)).wait(1)
    yield "hamster-waiting"
    laptop.press(pygame.KSCAN_T)
    yield "stray-key"
    laptop.throw(then=0.05)
    laptop.slap(3)
    laptop.wait(0.4)
    laptop.slap(0, right=False)
    laptop.wait(0.2)
    yield "hamster-open"
    laptop.slap(2)
    laptop.wait(0.04)
    laptop.slap(1)
    laptop.wait(0.8)
    yield "hamster"
    laptop.sit(named(contest(2, take_turns=True))).throw()
    yield "hamster-turns"
    level = named(contest(4))
    for roll in played(contest(4)).actions * 9:
        if not level.over:
            slap = replace(roll.slaps[0], player=level.state.turns.current)
            level.play(replace(roll, slaps=(slap,)))
    laptop.sit(level).wait(10)
    yield "hamster-results"


def _family(laptop, names, named):
    app = laptop.app
    laptop.clicks("parents", "album")
    yield "album-empty"
    laptop.click("back")
    roster.seat(app.family, players(4, names))
    for seed in range(24):
        match = dealt_race(seed, 2 + seed % 3, 8) if seed % 2 else contest(2 + seed % 3)
        match.players = app.last_party[: len(match.players)]
        match.key = match.started = f"2026-09-{seed + 1:02}"
        app.store.save(played(match, 3 if seed > 21 else 9999, seed))
    app.scenes.refresh()
    yield "home-continue"
    laptop.click("parents")
    laptop.click("album", then=2)
    yield "album"
    laptop.click("game-2", then=3)
    yield "jakkiebak-replay"
    laptop.click("no")
    laptop.click("game-3", then=5)
    yield "hamster-replay"
    laptop.clicks("no", "back", "parents", "charts")
    laptop.wait(1)
    yield "charts"
    laptop.clicks("done", "sounds", "voices", "numbers")
    yield "voices"
    laptop.clicks("lines", *["leap-next"] * 6)
    yield "voices-lines"
    laptop.clicks("done", "done", "players", "numbers")
    yield "family"
    laptop.click(f"remove-{names[3]}")
    yield "gate"
    laptop.welcome(**dict.fromkeys("ABCDEFGH", "child"))
    laptop.click("no")
    app.scenes.push(Namesakes(app, *app.family.members[:2]))
    yield "namesakes"
    laptop.clicks("two", "done", "done", "jakkiebak")
    yield "large-family"
    laptop.click("others")
    yield "who"
    app.scenes.home()
    app.scenes.push(Mishap(app, Path("C:/Users/Famille/AppData/Local/jakkiebak-toni/log.txt")))
    yield "mishap"


def _fair_play(laptop, names, named):
    laptop.welcome(**dict(zip(names[:3], AGES, strict=False)))
    laptop.clicks("jakkiebak", *(f"member-{name}" for name in names[:3]), "fox")
    laptop.clicks("more", "fair", "fair", "plus-2")
    yield "jakkiebak-fair-play"
    laptop.clicks("done", "track-12")
    yield "jakkiebak-setup-fair"
    laptop.start()
    laptop.wait(1)
    yield "jakkiebak-tap"
    laptop.click("begin")
    for _ in range(9):
        laptop.flip()
        laptop.wait(0.5)
    laptop.wait(2)
    yield "jakkiebak-lit"
    asleep = named(dealt_race(5, 3))
    laptop.sit(asleep).run_out_of_time(1).wait(6)
    yield "last-round"
    for _ in range(3):
        laptop.flip(right=False)
    laptop.wait(3)
    yield "asleep"
    laptop.app.bedtime.set_limit()
    laptop.app.scenes.home()
    laptop.clicks("hamster", "more", "fair")
    yield "hamster-fair-play"
    laptop.click("done")
    laptop.start()
    laptop.throw()
    laptop.slap(1)
    laptop.wait(0.45)
    yield "hamster-slow-hand"
