"""A disk that misbehaves on demand."""

import errno
import os
import threading
from pathlib import Path
from unittest.mock import patch


class Disk:
    def __init__(self):
        self.room = None
        """How many more changes it takes, or None for any number."""
        self.unreadable = set()
        """Names of files."""
        self.turning = threading.Event()
        self.turning.set()
        self.reads, self.synced_by = 0, set()
        opened = Path.open

        def open_(path, mode="r", *more, **options):
            self.reads += "r" in mode
            if "r" in mode and path.name in self.unreadable:
                raise OSError(errno.EIO, "held by a scanner")
            return opened(path, mode, *more, **options)

        def fsync(_):
            self.synced_by.add(threading.current_thread().name)
            self.turning.wait(20)
            self._change()

        def changing(call):
            return lambda *arguments: self._change() or call(*arguments)

        self._patches = [
            patch.object(Path, "open", open_),
            patch.object(os, "fsync", fsync),
            patch.object(os, "replace", changing(os.replace)),
        ]

    def _change(self):
        if self.room == 0:
            raise OSError(errno.ENOSPC, "full")
        self.room = self.room and self.room - 1

    def __enter__(self):
        for each in self._patches:
            each.start()
        return self

    def __exit__(self, *_):
        self.turning.set()
        for each in self._patches:
            each.stop()
