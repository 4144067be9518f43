"""The family's voice recordings.

Each is one WAV file, whose name says when it was made, so that no older backup can overwrite it.
The last of a name counts. An empty `.deleted` file in its place keeps older ones from coming back.
A spare stands in for a damaged file, but goes with one that is deleted.
"""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from common.data.files import move, write_bytes
from common.data.migrations import upgrade_recordings
from common.data.safe_files import SafeFiles, Trouble, spare_of
from common.json_values import digest
from common.players import Player
from common.refusal import Refusal

_TIME = "[0-9]" * 15
_KINDS = (".wav", ".deleted")


def of_name(player: Player) -> str:
    return f"names/{digest(player.id)}"


def of_line(language: str, line: str) -> str:
    return f"{language}/{line}"


class Recordings:
    def __init__(self, files: SafeFiles) -> None:
        self._files, self._folder = files, files.folder / "voices"
        self.unsaved: dict[Path, bytes] = {}
        self._moved: dict[str, str | None] = {}
        """For the name of a person with two ids, where it is kept now. None if they are removed."""

    def has(self, name: str) -> bool:
        return self.get(name) is not None

    def get(self, name: str) -> bytes | None:
        for last in self._takes(name)[-1:]:
            if last.suffix == ".wav":
                return self.unsaved.get(last) or self._read(last)
        return None

    def put(self, name: str, sound: bytes | None) -> None:
        """Save a recording in the background, or delete it if `sound` is None."""
        now = max([round(1000 * time.time()), *(_time_of(take) + 1 for take in self._takes(name))])
        take = self._folder / f"{name}@{now:015}.{'wav' if sound else 'deleted'}"
        self.unsaved[take] = sound or b""
        self._files.queue.add(take, partial(self._write, take))

    def follow(self, aliases: dict[str, str], gone: set[str]) -> None:
        """Note who is who. `tidy` makes the files follow."""
        now = {id_: None if id_ in gone else aliases[id_] for id_ in {*aliases, *gone}}
        self._moved = {
            of_name(Player(id=old)): new and of_name(Player(id=new)) for old, new in now.items()
        }

    def tidy(self) -> None:
        """Delete the recordings that were replaced, deleted, or are of a removed person."""
        upgrade_recordings(self._folder)
        kept: dict[str, Path] = {}
        for take in sorted(self._folder.glob(f"*/[!.]*@{_TIME}.*"), key=_recency, reverse=True):
            name = self._moved.get(_name_of(take), _name_of(take))
            if name and name not in kept and take.suffix in _KINDS:
                kept[name] = self._folder / f"{name}@{take.name.rpartition('@')[2]}"
                if kept[name] != take:
                    move(take, kept[name])
        spares = {spare_of(take): take for take in kept.values() if take.suffix == ".wav"}
        for other in set(self._folder.glob(f"*/*@{_TIME}.*")) - {*kept.values(), *spares}:
            other.unlink()
        for spare, take in spares.items():
            if not spare.exists():
                write_bytes(spare, take.read_bytes())
        for name in (name for name, now in self._moved.items() if now is None):
            for damaged in self._files.folder.glob(f"set-aside/{Path(name).name}*"):
                damaged.unlink()

    def _takes(self, name: str) -> list[Path]:
        names = {name, *(old for old, now in self._moved.items() if now == name)}
        found = {take for each in names for take in self._folder.glob(f"{each}@{_TIME}.*")}
        found |= {take for take in list(self.unsaved) if _name_of(take) in names}
        return sorted((take for take in found if take.suffix in _KINDS), key=_recency)

    def _write(self, take: Path) -> None:
        write_bytes(take, self.unsaved[take])
        del self.unsaved[take]
        self._files.queue.add(self, self.tidy)

    def _read(self, path: Path) -> bytes | None:
        with suppress(OSError):
            if _is_complete_wav(raw := path.read_bytes()):
                return raw
            move(path, self._files.aside(path))
            self._files.tell_once(Trouble("set_aside", path, Refusal("sound")))
            move(spare_of(path), path)
            return self._read(path)
        return None


def _name_of(take: Path) -> str:
    return f"{take.parent.name}/{take.name.rpartition('@')[0]}"


def _time_of(take: Path) -> int:
    return int(take.name.rpartition("@")[2][:15])


def _recency(take: Path) -> tuple[int, str]:
    return _time_of(take), take.name


def _is_complete_wav(raw: bytes) -> bool:
    return raw[:4] == b"RIFF" and len(raw) >= 8 + int.from_bytes(raw[4:8], "little") > 44
