"""Play, kills, a failing disk, backups, a second laptop and a jumping clock, in any order."""

import os
import shutil
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from common.data.storage import ROUND, Store
from common.family import roster
from common.players import HATS, Player
from tests.disk import Disk
from tests.games import RULEBOOKS, all_records, contest, dealt_race, earn_eggs, some_action

CHANGES = st.sampled_from(["egg", "egg", "hat", "bedtime", "remove"])


class Evenings(RuleBasedStateMachine):
    """A game or player is promised once the app has it and warns of nothing unsaved."""

    def __init__(self):
        super().__init__()
        self.scratch = Path(tempfile.mkdtemp())
        self.folder, self.chance = self.scratch / "data", Random(1)
        self.disk = Disk().__enter__()
        self.hour, strftime = 500_000, time.strftime
        self.clock = patch(
            "time.strftime", lambda form: strftime(form, time.gmtime(self.hour * 3600))
        )
        self.clock.start()
        self.promised, self.held, self.ever = set(), set(), set()
        self.facts, self.saved_facts, self.removed = {}, {}, set()
        """The last of each choice, and the most of each child's eggs."""
        self.other = Store(self.scratch / "other", RULEBOOKS)
        self.other.load_family()
        self.folder.mkdir()
        self.launch()

    def teardown(self):
        try:
            self.mend_the_disk()
            self.kill(after=0)
            self.nothing_is_lost_or_doubled()
        finally:
            self.store.files.wait()
            self.clock.stop()
            self.disk.__exit__()
            shutil.rmtree(self.scratch)

    def launch(self):
        self.store = Store(self.folder, RULEBOOKS)
        self.store.load_family()
        self.store.saved_games.scan_at_start()
        self.held, self.facts = set(), dict(self.saved_facts)

    def let_time_pass(self):
        for _ in range(3):
            self.store.tend(ROUND)
            self.store.files.wait()
        self.store.tend(0)
        self.store.files.wait()
        if not self.store.files.queue.behind:
            self.promised |= self.held
            self.saved_facts = dict(self.facts)

    @rule(kind=st.sampled_from([0, 1]), actions=st.sampled_from([1, 3, 999]), anew=st.booleans())
    def play(self, kind, actions, anew):
        if anew or not (match := self.store.unfinished(RULEBOOKS[kind])):
            match = contest() if kind else dealt_race(self.chance.random(), 2, 6)
            self.store.begin(match)
        for _ in range(actions):
            if not match.over:
                match.play(some_action(match, self.chance))
                self.store.save(match)
        if match.over:
            self.have((match.id, *match.actions))

    @rule()
    def add_a_player(self):
        name = f"Cousin {len(self.ever)}"
        roster.enrol(self.store.family, Player(name))
        self.store.save_family()
        self.have(name)

    def change(self, store, pick, what):
        if not (members := store.family.members):
            return {}
        garden = store.family.of(child := members[pick % len(members)])
        match what:
            case "egg":
                earn_eggs(garden, 1)
                return {(child.id, "things"): {garden.hatch(child), *garden.things}}
            case "hat":
                garden.hat = hat = ("", *HATS)[pick % 3]
                return {(child.id, "hat"): hat} if hat != child.hat else {}
            case "bedtime" if store.bedtime.limit.minutes != pick % 3 * 10:
                store.bedtime.set_limit(minutes=pick % 3 * 10)
                return {("", "bedtime"): pick % 3 * 10}
            case "remove":
                roster.remove(store.family, child)
                self.removed.add(child.name)
                return {(child.id, "removed"): True}
        return {}

    def learn(self, facts):
        for key, value in facts.items():
            self.facts[key] = value | self.facts.get(key, set()) if key[1] == "things" else value

    @rule(pick=st.integers(0, 99), what=CHANGES)
    def choose_or_earn(self, pick, what):
        self.mend_the_disk()
        self.learn(self.change(self.store, pick, what))
        self.store.save_family()

    @rule(pick=st.integers(0, 99), what=CHANGES, offline=st.booleans(), wins=st.booleans())
    def play_on_the_other_laptop(self, pick, what, offline, wins):
        """Of two settings files, a synced drive keeps one under the name, and one beside it."""
        self.mend_the_disk()
        if not offline:
            shutil.copytree(self.folder, self.other.folder, dirs_exist_ok=True)
            for _ in range(2):
                self.other.catch_up()
        time.sleep(0.002)  # so that this choice is the later one
        self.learn(self.change(self.other, pick, what))
        self.other.settings.muted = not self.other.settings.muted
        self.other.save_family()
        self.other.catch_up()
        shutil.copytree(self.other.folder / "family", self.folder / "family", dirs_exist_ok=True)
        ours, beside = self.folder / "settings.json", self.folder / f"settings (copy {pick}).json"
        if wins and ours.exists():
            ours.replace(beside)
        shutil.copy(self.other.folder / "settings.json", ours if wins else beside)

    def have(self, thing):
        self.held.add(thing)
        self.ever.add(thing)

    @rule(after=st.integers(0, 5))
    def kill(self, after):
        """The disk takes so many more steps of what was played last, and then no more."""
        room, self.disk.room = self.disk.room, after
        self.play(after % 2, 999, anew=False)
        self.store.files.wait()
        self.disk.room = room
        self.launch()

    @rule(room=st.integers(0, 5))
    def fill_the_disk(self, room):
        self.disk.room = room

    @rule(pick=st.integers(0, 99))
    def hold_a_file(self, pick):
        if files := sorted(self.folder.rglob("*.json"), key=lambda p: (p.parent, p.stat().st_size)):
            self.disk.unreadable.add(files[pick % len(files)].name)

    @rule()
    def mend_the_disk(self):
        self.disk.room, self.disk.unreadable = None, set()
        self.let_time_pass()
        assert not self.store.behind

    @rule()
    def back_up(self):
        shutil.rmtree(self.scratch / "backup", ignore_errors=True)
        shutil.copytree(self.folder, self.scratch / "backup")

    @rule(running=st.booleans())
    def restore(self, running):
        if (self.scratch / "backup").exists():
            shutil.copytree(self.scratch / "backup", self.folder, dirs_exist_ok=True)
            if not running:
                self.launch()

    @rule(pick=st.integers(0, 99))
    def copy_a_game(self, pick):
        if files := sorted(
            self.folder.glob("*/*.json"), key=lambda p: (p.parent, p.stat().st_size)
        ):
            file = files[pick % len(files)]
            shutil.copy(file, file.with_stem(f"{file.stem} ({pick})"))

    @rule(hours=st.integers(-9000, 9000))
    def jump_the_clock(self, hours):
        self.hour += hours
        for file in list(self.folder.rglob("*.json"))[::2]:
            os.utime(file, (self.hour * 3600,) * 2)

    @invariant()
    def nothing_is_lost_or_doubled(self):
        self.let_time_pass()
        matches = [self.store.load(path) for path in all_records(self.store)]
        shown = [(match.id, *match.actions) for match in matches if match and match.over]
        shown += [member.name for member in self.store.family.members]
        self.store.files.wait()
        assert len(shown) == len(set(shown)) and self.held - self.removed <= set(shown) <= self.ever
        assert self.disk.unreadable or self.promised - self.removed <= set(shown)
        members = {member.id: member for member in self.store.family.members}
        for (child, what), value in self.facts.items():
            if (child, "removed") in self.facts:
                assert child not in members and child not in self.store.family.people
            elif what == "things":
                assert value <= self.store.family.people[child].things.keys()
            else:
                assert value == (members[child].hat if child else self.store.bedtime.limit.minutes)
        assert not (self.folder / "set-aside").exists() and not (self.folder / "log.txt").exists()


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(
    max_examples=int(os.environ.get("MISFORTUNES", 12)),
    stateful_step_count=25,
    phases=[Phase.generate],
)
