"""Three laptops add, rename, play, earn, record, remove, copy and restore, in any order."""

import os
import shutil
import tempfile
from itertools import count, permutations
from pathlib import Path
from unittest.mock import patch

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from common.data.recordings import of_name
from common.data.storage import ROUND, Store
from common.family import copies, prizes, roster
from common.family.family import aliases
from common.match import Match
from common.players import Player, with_own_chickens
from tests.games import RULEBOOKS, all_records, race

LAPTOP, PICK = st.integers(0, 2), st.integers(0, 11)


def opened(folder):
    folder.mkdir(exist_ok=True)
    store = Store(folder, RULEBOOKS)
    store.load_family()
    store.saved_games.scan_at_start()
    return settled(store)


def settled(store):
    store.save_family()
    for _ in range(3):
        store.tend(ROUND)
        store.files.wait()
    return store


def copy(source, target):
    shutil.copytree(source, target, dirs_exist_ok=True)


class Laptops(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.numbers = Path(tempfile.mkdtemp()), count()
        ids = (f"{n * 7919 % 1000:03}{n}" for n in count())
        self.patches = [patch("os.fsync"), patch.object(roster, "new_id", lambda: next(ids))]
        for each in self.patches:
            each.start()
        self.stores = [opened(self.scratch / name) for name in "abc"]
        self.known = [set() for _ in self.stores]
        """For each laptop, all that has reached it: (id, kind, what)."""
        self.backups = []

    def teardown(self):
        try:
            self.the_order_of_merging_makes_no_difference()
        finally:
            for each in self.patches:
                each.stop()
            shutil.rmtree(self.scratch)

    def someone(self, at, pick):
        people = self.stores[at].family.everyone
        return people[pick % len(people)] if people else self.add(at, 0, "little")

    def add(self, at, name, age):
        family, name = self.stores[at].family, ("Zelda", "Yorick", "")[name]
        if roster.named(family, name):
            name = f"Cousin{next(self.numbers)}x"
        member = roster.welcome(family, Player(name, age=age))
        self.known[at].add((member.id, "name", name))
        return member

    @initialize(voice=LAPTOP)
    def a_child_is_entered_on_each(self, voice):
        for at in range(len(self.stores)):
            self.add(at, 0, "little")
        self.record(voice, 0)

    @rule(at=LAPTOP, name=st.integers(0, 2), age=st.sampled_from(["little", "little", "child"]))
    def add_a_player(self, at, name, age):
        self.add(at, name, age)

    @rule(at=LAPTOP, pick=PICK)
    def rename(self, at, pick):
        child, name = self.someone(at, pick), f"Cousin{next(self.numbers)}x"
        roster.rename(self.stores[at].family, child, name)
        self.known[at].add((child.id, "name", name))

    @rule(at=LAPTOP, pick=PICK, guest=st.booleans(), hatch=st.booleans())
    def play(self, at, pick, guest, hatch):
        store, plain = self.stores[at], race(0, 1)
        child = Player(id=roster.new_id(), face="tiger") if guest else self.someone(at, pick)
        match = Match(plain.rules, with_own_chickens([child, Player(computer="owl")]), plain.setup)
        match.play(2)
        store.save(match)
        prizes.give_eggs(store.family, match)
        self.known[at] |= {
            (child.id, "earned", prizes.egg_for(match.id, 1)),
            (child.id, "game", match.id),
        }
        if prizes.win_cups(store.family, match, 0):
            self.known[at].add((child.id, "cups", "jakkiebak:owl"))
        if hatch:
            self.known[at].add((child.id, "things", store.family.of(child).hatch(child)))

    @rule(at=LAPTOP, pick=PICK)
    def record(self, at, pick):
        child, sound = self.someone(at, pick), b"RIFF0\0\0\0" + b"voice%043d" % next(self.numbers)
        self.stores[at].recordings.put(of_name(child), sound)
        self.known[at].add((child.id, "voice", sound))

    @rule(at=LAPTOP, pick=PICK)
    def remove(self, at, pick):
        child = self.someone(at, pick)
        settled(self.stores[at])
        roster.remove(self.stores[at].family, child)
        self.known[at].add((child.id, "removed", ""))

    @rule(at=LAPTOP)
    def back_up(self, at):
        copy(self.stores[at].folder, folder := self.scratch / f"backup{len(self.backups)}")
        self.backups.append((folder, set(self.known[at])))

    @rule(source=LAPTOP, to=LAPTOP, running=st.booleans())
    def copy_a_folder(self, source, to, running):
        if source != to:
            self.bring(self.stores[source].folder, self.known[source], to, running)

    @rule(one=LAPTOP, other=LAPTOP)
    def copy_there_and_back(self, one, other):
        self.copy_a_folder(one, other, running=False)
        self.copy_a_folder(other, one, running=True)

    @rule(pick=PICK, to=LAPTOP, running=st.booleans())
    def restore(self, pick, to, running):
        if self.backups:
            self.bring(*self.backups[pick % len(self.backups)], to, running)

    def bring(self, folder, known, to, running):
        copy(folder, self.stores[to].folder)
        self.known[to] |= known
        if not running:
            self.stores[to] = opened(self.stores[to].folder)

    @invariant()
    def the_kept_lose_nothing_and_the_removed_leave_nothing(self):
        for store, known in zip(self.stores, self.known, strict=True):
            self.check(settled(store), known)

    def check(self, store, known):
        family, now = store.family, aliases(store.family.same)
        removed = {now.get(id_, id_) for id_, kind, _ in known if kind == "removed"}
        kept = {what for id_, _, what in known if now.get(id_, id_) not in removed}
        files = b"".join(path.read_bytes() for path in store.folder.rglob("*") if path.is_file())
        games = {game.id: game for game in map(store.load, all_records(store))}
        for id_, kind, what in known:
            child = roster.find(family, Player(id=id_))
            assert (child is None) == (now.get(id_, id_) in removed)
            if kind == "game":
                assert games[what].players[0].face
            elif child and kind == "voice":
                assert store.recordings.has(of_name(child))
            elif child and kind != "name":
                assert what in getattr(family.of(child), kind)
            elif not child and kind in ("name", "voice") and what and what not in kept:
                assert (what if kind == "voice" else what.encode()) not in files
        for child in family.everyone:
            own = {
                what for id_, k, what in known if k == "earned" and now.get(id_, id_) == child.id
            }
            assert family.of(child).earned == own
        assert not store.files.troubles

    def the_order_of_merging_makes_no_difference(self):
        results = []
        for number, order in enumerate(permutations(self.stores)):
            for store in order:
                copy(store.folder, self.scratch / f"order{number}")
            merged = opened(self.scratch / f"order{number}")
            self.check(merged, set().union(*self.known))
            voices = [merged.recordings.get(of_name(p)) for p in merged.family.everyone]
            results.append((merged.family.people, merged.family.same, voices))
        assert all(result == results[0] for result in results)
        for one, two, three in permutations(store._settings.copy for store in self.stores):
            assert copies.merged(copies.merged(one, two), three) == copies.merged(three, two, one)


TestLaptops = Laptops.TestCase
TestLaptops.settings = settings(
    max_examples=int(os.environ.get("MISFORTUNES", 15)),
    stateful_step_count=20,
    phases=[Phase.generate],
)
