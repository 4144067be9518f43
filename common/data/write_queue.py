"""Runs work on the data folder on a background thread, and retries what fails."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from threading import Lock, Thread

Job = Callable[[], None]
"""A short piece of work, such as saving one file. It must be safe to run again at any time."""


class WriteQueue:
    """Runs jobs and tasks, on a thread that lives only while there is work.

    A task is long work, such as scanning a folder. It is a generator, advanced one step at a time
    while no job is waiting, so that saves go first.
    """

    def __init__(self, failed: Callable[[Exception], None]) -> None:
        """`failed` is called when a task fails, or a job does. A failed retry does not count."""
        self._failed = failed
        self._lock = Lock()
        self._thread: Thread | None = None
        self._pending: dict[Hashable, Job] = {}
        self._standing: dict[Hashable, Job] = {}
        self._failing: dict[Hashable, Job] = {}
        self._tasks: dict[str, Iterator[None]] = {}
        self._tasks_paused = False

    @property
    def behind(self) -> bool:
        """Whether a job has failed and not yet succeeded."""
        return bool(self._failing)

    def has_task(self, task: str) -> bool:
        return task in self._tasks

    def add(self, key: Hashable, job: Job, *, standing: bool = False, now: bool = True) -> None:
        """Queue a job, in place of any with the same key.

        A `standing` job is repeated by every `retry_all`. Without `now`, it runs only then.
        """
        with self._lock:
            if standing:
                self._standing[key] = job
            if now:
                self._pending[key] = job
                self._wake()

    def cancel(self, key: Hashable) -> None:
        with self._lock:
            for jobs in self._pending, self._standing, self._failing:
                jobs.pop(key, None)

    def start_task(self, name: str, task: Iterator[None] | None) -> None:
        """Set the task of this name, or drop it with None. It runs when the thread next wakes."""
        with self._lock:
            self._tasks.pop(name, None)
            if task:
                self._tasks[name] = task

    def retry_all(self) -> None:
        """Queue the failed and the standing jobs again."""
        with self._lock:
            self._pending = self._failing | self._standing | self._pending
            self._wake()

    def rest(self, resting: bool) -> None:
        """Pause or resume tasks, which compete with the window for the GIL. Jobs still run."""
        with self._lock:
            self._tasks_paused = resting
            self._wake()

    def wait(self) -> None:
        with self._lock:
            self._wake()
        while thread := self._thread:
            thread.join()

    def _wake(self) -> None:
        if not self._thread and (self._pending or (self._tasks and not self._tasks_paused)):
            self._thread = Thread(target=self._work, name="saving")
            self._thread.start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if self._pending:
                    key = next(iter(self._pending))
                    step = partial(self._run_job, key, self._pending.pop(key))
                elif self._tasks and not self._tasks_paused:
                    step = partial(self._step_task, *next(iter(self._tasks.items())))
                else:
                    self._thread = None
                    return
            step()

    def _run_job(self, key: Hashable, job: Job) -> None:
        try:
            job()
        except Exception as error:
            if key not in self._failing:
                self._failed(error)
            self._failing[key] = job
        else:
            self._failing.pop(key, None)

    def _step_task(self, name: str, task: Iterator[None]) -> None:
        try:
            next(task)
        except Exception as error:
            if not isinstance(error, StopIteration):
                self._failed(error)
            with self._lock:
                if self._tasks.get(name) is task:
                    del self._tasks[name]
