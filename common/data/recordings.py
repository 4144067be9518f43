"""The family's voice recordings: WAV files, written atomically and each with a spare copy."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from common.data.files import Stamp, stamp, write_bytes
from common.data.safe_files import SafeFiles, Trouble, spare_of
from common.json_values import digest
from common.players import Player
from common.refusal import Refusal


def of_name(member: Player) -> str:
    return f"names/{digest(member.id)}"


def of_line(language: str, line: str) -> str:
    return f"{language}/{line}"


class Recordings:
    def __init__(self, files: SafeFiles) -> None:
        self._files = files
        self._changed: dict[str, bytes | None] = {}
        """What was recorded since start-up, or None for what was deleted."""

    def has(self, name: str) -> bool:
        if name in self._changed:
            return self._changed[name] is not None
        return any(map(stamp, self._paths(name)))

    def get(self, name: str) -> bytes | None:
        if name in self._changed:
            return self._changed[name]
        path, spare = self._paths(name)
        with suppress(OSError):
            if _is_complete_wav(raw := path.read_bytes()):
                return raw
            self._files.aside(path).write_bytes(raw)
            self._files.tell_once(Trouble("set_aside", path, Refusal("sound")))
            path.unlink()
        with suppress(OSError):
            if _is_complete_wav(raw := spare.read_bytes()):
                self.put(name, raw)
                return raw
        return None

    def put(self, name: str, sound: bytes | None) -> None:
        """Save a recording in the background, or delete it if `sound` is None."""
        self._changed[name] = sound
        self._files.queue.add(name, partial(self._write, name, sound, []), standing=bool(sound))

    def _write(self, name: str, sound: bytes | None, written: list[Stamp]) -> None:
        paths = self._paths(name)
        if sound is None:
            self._files.remove(paths[0])
        elif sound is self._changed[name] and written != list(map(stamp, paths)):
            for path in paths:
                write_bytes(path, sound)
            written[:] = map(stamp, paths)

    def _paths(self, name: str) -> tuple[Path, Path]:
        path = self._files.folder / "voices" / f"{name}.wav"
        return path, spare_of(path)


def _is_complete_wav(raw: bytes) -> bool:
    return raw[:4] == b"RIFF" and len(raw) >= 8 + int.from_bytes(raw[4:8], "little") > 44
