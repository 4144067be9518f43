"""The data folder (docs/data.md). What the app holds is the truth; the folder follows."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from common.data.files import load_record
from common.data.keeper import Keeper, Trouble
from common.data.recordings import Recordings
from common.data.settings import Settings
from common.data.settings_file import SettingsFile
from common.data.shelves import Shelves
from common.match import AnyMatch, AnyRules

ROUND = 2.0
"""Seconds between two checks that the folder holds what it should."""


class Store:
    def __init__(self, folder: Path, rulebooks: Sequence[AnyRules]) -> None:
        self.folder = folder
        self.rulebooks = rulebooks
        self.keeper = Keeper(folder)
        self.shelves = Shelves(self.keeper, rulebooks)
        self.playing, self.finished = self.shelves.playing, self.shelves.finished
        self._settings = SettingsFile(self.keeper)
        self.recordings = Recordings(self.keeper)
        self._until_round = ROUND
        self._changes = 0
        self.behind = False
        """Whether something is not being saved."""

    def tend(self, seconds: float, resting: bool = False) -> bool:
        """For every turn of the loop. Returns whether there is something new to show."""
        clerk = self.keeper.clerk
        self._until_round -= seconds
        if self._until_round <= 0:
            self._until_round = ROUND
            clerk.go_round()
        clerk.rest(resting)
        self.shelves.tend()
        if self.behind and not clerk.behind:
            self.keeper.troubles.append(Trouble("saved_again", self.folder))
        before = self.behind, self._changes
        self.behind, self._changes = clerk.behind, self.shelves.changes
        return self._settings.tend() or before != (self.behind, self._changes)

    def catch_up(self) -> None:
        """Wait until the folder holds everything, or has refused it once more."""
        self.keeper.clerk.take_on("survey", None)
        self.keeper.clerk.forgive("watch")
        self.keeper.catch_up()
        self.tend(0)
        self.keeper.wait()

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def find_unfinished(self) -> None:
        """Read the whole folder, and wait for it. The window only has the shelves `glance`."""
        self.keeper.wait()
        self.shelves.look_again()
        self.keeper.wait()
        self.shelves.tend()

    def all_records(self) -> list[Path]:
        """One file for each game, the last played first. It waits for the disk."""
        self.find_unfinished()
        return self.shelves.newest_first()

    def unfinished(self, rules: AnyRules) -> AnyMatch | None:
        return self.shelves.unfinished(rules)

    def begin(self, match: AnyMatch) -> None:
        self.shelves.make_way()
        self.save(match)

    def save(self, match: AnyMatch) -> None:
        self.shelves.save(match)

    def load(self, path: Path) -> AnyMatch | None:
        return self.shelves.load(path)

    def open(self, path: Path) -> AnyMatch:
        """A record from anywhere. One from outside the data folder is played on as a new game."""
        with suppress(OSError):
            ours = path.suffix == ".json" and path.parent.samefile(self.playing)
            if ours and (match := self.shelves.furthest(self.playing / path.name)):
                return match
        match = load_record(path, self.rulebooks)
        match.id = ""
        return match

    def erase_history(self) -> None:
        self.shelves.erase()
