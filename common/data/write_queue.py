"""Does the work on the data folder in the background, until it has succeeded."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from threading import Lock, Thread

Job = Callable[[], None]
"""It may be run again at any time, and does nothing if all is as it should be."""


class WriteQueue:
    """Its thread lives only while there is work. Jobs come before tasks, which go step by step."""

    def __init__(self, failed: Callable[[Exception], None]) -> None:
        """`failed` is told when a job begins to fail."""
        self._failed = failed
        self._lock = Lock()
        self._thread: Thread | None = None
        self._due: dict[Hashable, Job] = {}
        self._standing: dict[Hashable, Job] = {}
        self._failing: dict[Hashable, Job] = {}
        self._tasks: dict[str, Iterator[None]] = {}
        self._resting = False

    @property
    def behind(self) -> bool:
        return bool(self._failing)

    def has_task(self, task: str) -> bool:
        return task in self._tasks

    def add(self, key: Hashable, job: Job, *, standing: bool = False, now: bool = True) -> None:
        """A newer job replaces one with the same key. A standing one is done in every round."""
        with self._lock:
            if standing:
                self._standing[key] = job
            if now:
                self._due[key] = job
                self._wake()

    def cancel(self, key: Hashable) -> None:
        with self._lock:
            for jobs in self._due, self._standing, self._failing:
                jobs.pop(key, None)

    def start_task(self, name: str, task: Iterator[None] | None) -> None:
        """It is begun with the next work, or the next round. None drops it."""
        with self._lock:
            self._tasks.pop(name, None)
            if task:
                self._tasks[name] = task

    def retry_all(self) -> None:
        with self._lock:
            self._due = self._failing | self._standing | self._due
            self._wake()

    def rest(self, resting: bool) -> None:
        """Tasks compete with the window for the interpreter, so they can be put off."""
        with self._lock:
            self._resting = resting
            self._wake()

    def wait(self) -> None:
        with self._lock:
            self._wake()
        while thread := self._thread:
            thread.join()

    def _wake(self) -> None:
        if not self._thread and (self._due or (self._tasks and not self._resting)):
            self._thread = Thread(target=self._work, name="saving")
            self._thread.start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if self._due:
                    key = next(iter(self._due))
                    step = partial(self._do, key, self._due.pop(key))
                elif self._tasks and not self._resting:
                    step = partial(self._step, *next(iter(self._tasks.items())))
                else:
                    self._thread = None
                    return
            step()

    def _do(self, key: Hashable, job: Job) -> None:
        try:
            job()
        except Exception as error:
            if key not in self._failing:
                self._failed(error)
            self._failing[key] = job
        else:
            self._failing.pop(key, None)

    def _step(self, name: str, task: Iterator[None]) -> None:
        try:
            next(task)
        except Exception as error:
            if not isinstance(error, StopIteration):
                self._failed(error)
            with self._lock:
                if self._tasks.get(name) is task:
                    del self._tasks[name]
