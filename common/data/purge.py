"""Takes the names of removed players out of records and damaged files, wherever they came from."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from common.data.files import Stamp, parse_json, stamp, write_bytes, write_json
from common.data.game_index import identity
from common.fields import Field
from common.match import AnyMatch
from common.players import Player, read_player
from common.refusal import Refusal

_NAME = rb'"name":\s*"(?:[^"\\]|\\.)*"'


class Removed(NamedTuple):
    faces: dict[str, str]
    """The animal of each removed id."""
    names: frozenset[str]
    """Names, in lower case, that only a removed player had."""
    kept: frozenset[str] = frozenset()
    """The names of those who stay."""
    dropped: frozenset[str] = frozenset()

    def covers(self, player: Player) -> bool:
        if player.id in self.dropped and player.name.casefold() in self.kept:
            return False  # that game is about to be found to be a member's
        return player.id in self.faces or player.name.casefold() in self.names

    def nameless(self, player: Player) -> Player:
        if not self.covers(player):
            return player
        return replace(player, name="", face=player.face or self.faces.get(player.id, ""))

    def purge_record(self, record: Any) -> bool:
        """Take the names out of a record's JSON, and return whether there were any."""
        seats = [*record["players"], *(change["player"] for change in record.get("changes", []))]
        players = [(seat, read_player(Field(seat))) for seat in seats]
        named = [(seat, player) for seat, player in players if player.name and self.covers(player)]
        for seat, player in named:
            face = self.nameless(player).face
            seat.update({"name": ""} | ({"face": face} if face else {}))
        return bool(named)

    def purge_match(self, match: AnyMatch) -> bool:
        if not any(player.name and self.covers(player) for player in match.everyone):
            return False
        match.players = tuple(map(self.nameless, match.players))
        match.handovers = tuple(h._replace(left=self.nameless(h.left)) for h in match.handovers)
        return True


class Purge:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._clean: dict[Path, Stamp] = {}
        self._removed = Removed({}, frozenset())

    def run(self, removed: Removed) -> Iterator[None]:
        """Purge each file that has not been checked for these players, yielding after each."""
        if removed != self._removed:
            self._clean, self._removed = {}, removed
        patterns = ("playing/*", "finished/*", "set-aside/*", "family/*", "*settings*")
        for path in [path for pattern in patterns for path in self._folder.glob(pattern)]:
            if self._clean.get(path) != stamp(path):
                with suppress(OSError):  # it is tried again in the next round
                    self._purge(path)
                    self._clean[path] = stamp(path)
                yield

    def _purge(self, path: Path) -> None:
        raw = path.read_bytes()
        try:
            record = parse_json(raw)
            game = identity(record)  # without an id, a game is known by its names too
            if self._removed.purge_record(record.value):
                write_json(path, record.members() | {"id": game})
        except (Refusal, KeyError, TypeError):
            if (purged := self._without_names(raw)) != raw:
                write_bytes(path, purged)

    def _without_names(self, raw: bytes) -> bytes:
        """In a damaged file, a name is known by the id that stands before or after it."""
        for id_ in (re.escape(json.dumps(id_).encode()) for id_ in self._removed.faces):
            raw = re.sub(rb"(%b:\s*\{\s*)%b" % (id_, _NAME), rb'\1"name": ""', raw)
            raw = re.sub(rb'%b(?=[^{}]*"id":\s*%b)' % (_NAME, id_), b'"name": ""', raw)
        return raw
