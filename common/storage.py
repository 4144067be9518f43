"""The data folder: settings, and a record for each game."""

import os
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from common.files import move, read_json, write_json
from common.match import AnyMatch, AnyRules
from common.record import load_record, write_record
from common.refusal import Refusal
from common.settings import Settings, read_settings, write_settings


class Store:
    def __init__(self, folder: Path, rulebooks: Sequence[AnyRules]) -> None:
        self.folder = folder
        self.rulebooks = rulebooks
        self.troubles: deque[str] = deque()

    def load_settings(self) -> Settings:
        try:
            return read_settings(read_json(self.folder / "settings.json"))
        except Refusal:
            return Settings()

    def save_settings(self, settings: Settings) -> None:
        write_json(self.folder / "settings.json", write_settings(settings))

    def open(self, path: Path) -> AnyMatch:
        return load_record(path, self.rulebooks)

    def save(self, match: AnyMatch) -> None:
        if not match.key:
            stamp = time.strftime("%Y-%m-%d-%H%M%S")
            match.key = f"{stamp}-{match.rules.name}-{os.urandom(3).hex()}"
        path = self.folder / "playing" / f"{match.key}.json"
        write_json(path, write_record(match))
        if match.over:
            (self.folder / "finished").mkdir(exist_ok=True)
            move(path, self.folder / "finished" / path.name)
