"""settings.json, and a spare file for each of the family, which no older backup can overwrite."""

import os
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields
from pathlib import Path
from typing import Any

from common.data.files import Stamp, read_json, stamp, write_json
from common.data.safe_files import InTheWay, SafeFiles, Trouble, spare_of
from common.family import roster
from common.family.settings import FORMAT, Settings, read_member, read_settings, write_settings
from common.json_values import digest
from common.players import Player, with_own_faces, write_player
from common.refusal import Refusal


class SettingsFile:
    def __init__(self, files: SafeFiles) -> None:
        self._files = files
        self._path, self._spares = files.folder / "settings.json", files.folder / "family"
        self._settings = Settings()
        self._guess: Settings | None = Settings()
        """What we began with, for as long as the file itself has not been read."""
        self._value: dict[str, Any] | None = None
        self._written: dict[str, Any] | None = None
        self._stamps: tuple[Stamp, Stamp] = None, None
        self._found: tuple[Settings, Stamp] | None = None
        """What somebody else put there. It is taken in before anything is written over it."""
        self._members: dict[str, Player] = {}
        self._removed: set[str] = set()
        self._copied: dict[str, tuple[Player, Stamp]] = {}

    def load(self) -> Settings:
        stamps = self._stamp()
        try:
            found = self._files.fetch(self._path, read_settings)
        except Refusal as refusal:
            found = self._files.stand_in(self._path, read_settings, refusal)
            self._guess = deepcopy(found) or Settings()
            if not found:
                self._files.tell_once(Trouble("unusable", self._path, refusal))
        else:
            if found:
                self._guess, self._stamps = None, stamps
        settings = self._settings = found or Settings()
        self._value = self._written = write_settings(settings) if found else None
        self._members = {member.id: member for member in settings.family}
        self._files.queue.add(self, self._write, standing=True, now=False)
        if missing := self._spare_members():
            self._take_in(missing)
            self.save(settings)
        return settings

    def save(self, settings: Settings) -> None:
        members = {member.id: member for member in settings.family}
        self._removed = (self._removed | self._members.keys()) - members.keys()
        self._settings, self._members, self._value = settings, members, write_settings(settings)
        self._files.queue.add(self, self._write, standing=True)

    def tend(self) -> bool:
        """Take in what the write queue has found. Returns whether there was anything."""
        if self._found is None:
            return False
        found, seen = self._found
        if self._guess:
            _prefer_found(self._settings, found, self._guess)
        self._take_in(found.family)
        self._settings.found = found.found
        self._guess, self._written, self._stamps = None, None, (seen, None)
        self._value = write_settings(self._settings)
        self._found = None
        self.save(self._settings)
        return True

    def _take_in(self, members: list[Player]) -> None:
        for member in members:
            known = roster.member_for(self._settings, member)
            if known and known.id != member.id:  # added again while they could not be read
                self._removed = self._removed | {member.id}
            elif not known and member.id not in self._removed:
                self._settings.family.append(member)
        self._settings.family = list(with_own_faces(self._settings.family))

    def _spare_members(self) -> list[Player]:
        ours, members = {self._spare(key).name for key in self._members}, []
        with suppress(OSError):
            for name in sorted(set(os.listdir(self._spares)) - ours):
                with suppress(Refusal):
                    if name.endswith(".spare"):
                        spare = read_json(self._spares / name)
                        spare.check_format(FORMAT)
                        members.append(read_member(spare["player"]))
        return members

    def _spare(self, member: str) -> Path:
        return self._spares / f"{digest(member)}.spare"

    def _stamp(self) -> tuple[Stamp, Stamp]:
        return stamp(self._path), stamp(spare_of(self._path))

    def _write(self) -> None:
        for key in self._removed:
            self._spare(key).unlink(missing_ok=True)
        try:
            self._write_settings()
        finally:
            for key, member in self._members.items():
                spare = self._spare(key)
                if self._copied.get(key) != (member, stamp(spare)):
                    write_json(spare, {"format": FORMAT, "player": write_player(member)})
                    self._copied[key] = member, stamp(spare)

    def _write_settings(self) -> None:
        if self._found:
            return
        value, stamps = self._value, self._stamp()
        if self._guess or stamps[0] != self._stamps[0]:
            try:
                found = self._files.fetch(self._path, read_settings)
            except Refusal as refusal:
                if value is self._written:
                    return
                raise InTheWay(self._path, refusal) from None
            if found:
                self._found = found, stamps[0]
                return
        if value and (value is not self._written or stamps != self._stamps):
            self._files.write(self._path, value)
            self._guess, self._written, self._stamps = None, value, self._stamp()


def _prefer_found(settings: Settings, found: Settings, guess: Settings) -> None:
    """The file was late. What it says goes, but for what the family has changed meanwhile."""
    theirs = {member.id: member for member in found.family}
    settings.family = [theirs.get(m.id, m) if m in guess.family else m for m in settings.family]
    for name in {field.name for field in fields(Settings)} - {"family"}:
        ours, began = getattr(settings, name), getattr(guess, name)
        if isinstance(ours, dict):
            late = getattr(found, name).items()
            ours.update({key: value for key, value in late if ours.get(key) == began.get(key)})
        elif ours == began:
            setattr(settings, name, getattr(found, name))
