"""The app's access to the data folder (docs/data.md). Changes are saved in the background."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from common.data.files import Stamp, load_record, stamp
from common.data.migrations import upgrade_recordings
from common.data.purge import Purge, Removed
from common.data.recordings import Recordings
from common.data.safe_files import SafeFiles, Trouble
from common.data.saved_games import SavedGames
from common.data.settings_file import SettingsFile
from common.family.copies import write_copy
from common.family.family import aliases
from common.match import AnyMatch, AnyRules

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
        stored = self._settings.stored
        self.settings, self.bedtime, self.family = stored.settings, stored.bedtime, stored.family
        self._purge = Purge(folder)
        self.recordings = Recordings(self.files)
        self._until_check = ROUND
        self._changes = 0
        self._followed: tuple[set[str], set[str]] = set(), set()
        self._purged: list[Stamp] = []
        self.behind = False
        """Whether a save has failed and not yet succeeded."""

    def tend(self, seconds: float, resting: bool = False) -> bool:
        """Call on every turn of the main loop. Returns whether there is something new to show."""
        queue = self.files.queue
        self._until_check -= seconds
        if self._until_check <= 0:
            self._until_check = ROUND
            queue.retry_all()
            if self._purged != self._folder_stamps():
                self._follow_removals()
        queue.rest(resting)
        self.saved_games.tend()
        if self.behind and not queue.behind:
            self.files.troubles.append(Trouble("saved_again", self.folder))
        before = self.behind, self._changes
        self.behind, self._changes = queue.behind, self.saved_games.changes
        if merged := self._settings.tend():
            self._follow_removals()
        return merged or before != (self.behind, self._changes)

    def catch_up(self) -> None:
        """Wait until every save has succeeded, or has failed once more."""
        self.files.queue.start_task("scan", None)
        self.files.queue.cancel("watch")
        self.files.catch_up()
        self.tend(0)
        self.files.wait()

    def load_family(self) -> None:
        self._settings.load()
        with suppress(OSError):  # the first recording may be needed before the queue gets to it
            upgrade_recordings(self.folder / "voices")
        self._follow_removals()

    def save_family(self) -> None:
        """Save the settings, bedtime and all that is the family's."""
        self._settings.save()
        if self._followed != (self._settings.gone, self.family.same):
            self._follow_removals()

    def unsaved(self) -> dict[str, bytes]:
        """Return the files that hold what is in memory, by their path in the folder."""
        files = {"settings.json": write_copy(self._settings.copy)} | self.saved_games.records()
        takes = dict(self.recordings.unsaved).items()
        return {path: json.dumps(value).encode() for path, value in files.items()} | {
            take.relative_to(self.folder).as_posix(): sound for take, sound in takes
        }

    def _follow_removals(self) -> None:
        """Have all that is left of removed players taken out of the folder, in the background."""
        family, gone = self.family, self._settings.gone
        self._followed, self._purged = (gone, set(family.same)), self._folder_stamps()
        self.recordings.follow(aliases(family.same), gone)
        self.files.queue.add(self.recordings, self.recordings.tidy, standing=True)
        faces = {family.id_now(id_): face for id_, face in family.removed.items()}
        kept = {player.name.casefold() for player in family.everyone}
        removed = Removed(
            {id_: faces.get(family.id_now(id_), "") for id_ in gone},
            frozenset({name.casefold() for name in family.removed_names} - {"", *kept}),
            frozenset(kept),
            frozenset(family.dropped),
        )
        if gone:
            self.saved_games.change_held(removed.purge_match)
            self.files.queue.start_task("purge", self._purge.run(removed))

    def _folder_stamps(self) -> list[Stamp]:
        return [stamp(self.folder / name) for name in ("playing", "finished", "set-aside")]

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
