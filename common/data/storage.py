"""The app's access to the data folder (docs/data.md). Changes are saved in the background."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from common.data.files import load_record
from common.data.recordings import Recordings
from common.data.safe_files import SafeFiles, Trouble
from common.data.saved_games import SavedGames
from common.data.settings_file import SettingsFile
from common.family.copies import write_copy
from common.family.settings import Settings
from common.match import AnyMatch, AnyRules
from common.record import write_record

ROUND = 2.0
"""Seconds between two checks that the folder holds what it should."""


class Store:
    def __init__(self, folder: Path, rulebooks: Sequence[AnyRules]) -> None:
        self.folder = folder
        self.rulebooks = rulebooks
        self.files = SafeFiles(folder)
        self.saved_games = SavedGames(self.files, rulebooks)
        self.playing, self.finished = self.saved_games.playing, self.saved_games.finished
        self._settings = SettingsFile(self.files)
        self.recordings = Recordings(self.files)
        self._until_check = ROUND
        self._changes = 0
        self.behind = False
        """Whether a save has failed and not yet succeeded."""

    def tend(self, seconds: float, resting: bool = False) -> bool:
        """Call on every turn of the main loop. Returns whether there is something new to show."""
        queue = self.files.queue
        self._until_check -= seconds
        if self._until_check <= 0:
            self._until_check = ROUND
            queue.retry_all()
        queue.rest(resting)
        self.saved_games.tend()
        if self.behind and not queue.behind:
            self.files.troubles.append(Trouble("saved_again", self.folder))
        before = self.behind, self._changes
        self.behind, self._changes = queue.behind, self.saved_games.changes
        return self._settings.tend() or before != (self.behind, self._changes)

    def catch_up(self) -> None:
        """Wait until every save has succeeded, or has failed once more."""
        self.files.queue.start_task("scan", None)
        self.files.queue.cancel("watch")
        self.files.catch_up()
        self.tend(0)
        self.files.wait()

    def unsaved(self) -> dict[str, bytes]:
        """What is in memory, by its path in the folder: settings, this run's games and voices."""
        values: dict[Path, object] = {self._settings._path: write_copy(self._settings._copy)}
        for held in self.saved_games._held:
            values[self.saved_games._path(held.snapshot)] = write_record(held.snapshot)
        files = {path: json.dumps(value).encode() + b"\n" for path, value in values.items()}
        files |= dict(self.recordings._made.values())
        return {path.relative_to(self.folder).as_posix(): raw for path, raw in files.items()}

    def load_settings(self) -> Settings:
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def find_unfinished(self) -> None:
        """Scan all the games, and wait. The window uses `scan_at_start` instead, to open sooner."""
        self.files.wait()
        self.saved_games.rescan()
        self.files.wait()
        self.saved_games.tend()

    def all_records(self) -> list[Path]:
        """One file for each game, the last played first. It waits for the disk."""
        self.find_unfinished()
        return self.saved_games.newest_first()

    def unfinished(self, rules: AnyRules) -> AnyMatch | None:
        return self.saved_games.unfinished(rules)

    def begin(self, match: AnyMatch) -> None:
        self.saved_games.drop_unplayed()
        self.save(match)

    def save(self, match: AnyMatch) -> None:
        self.saved_games.save(match)

    def load(self, path: Path) -> AnyMatch | None:
        return self.saved_games.load(path)

    def open(self, path: Path) -> AnyMatch:
        """A record from anywhere. One from outside the data folder is played on as a new game."""
        with suppress(OSError):
            ours = path.suffix == ".json" and path.parent.samefile(self.playing)
            if ours and (match := self.saved_games.furthest(self.playing / path.name)):
                return match
        match = load_record(path, self.rulebooks)
        match.id = ""
        return match

    def erase_history(self) -> None:
        self.saved_games.erase()
