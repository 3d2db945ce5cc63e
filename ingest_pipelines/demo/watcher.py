"""Load more often than the schedule does, and report each change of state."""

import re
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from ingest_pipelines.demo import faults
from ingest_pipelines.demo.controls import Controls
from ingest_pipelines.errors import BusyError, IngestError
from ingest_pipelines.operations.context import Context
from ingest_pipelines.operations.project.status import Status, status
from ingest_pipelines.operations.results import publications
from ingest_pipelines.operations.sources import loads

SECONDS_A_LOAD = 15
"""The seconds between the demo's loads. A schedule fires once a minute at most, which is too slow to watch."""
_POLL_SECONDS = 2


class Watcher:
    def __init__(
        self, context: Callable[[], Context], controls: Controls, stopped: Callable[[], Collection[str]] = tuple
    ) -> None:
        """`stopped` returns the names of the schedules that have been stopped in Dagster's UI."""
        self._context, self._controls, self._stopped = context, controls, stopped
        self._told: dict[str, str] = {}

    def load(self) -> None:
        """Do what `ingest sync orders --once` and `ingest publish revenue` do, unless their schedules are stopped."""
        context, stopped = self._context(), self._stopped()
        if self._is_running("orders_incremental_schedule", stopped):
            loads.sync(context, "orders", once=True)
        if self._is_running("revenue_publish_schedule", stopped):
            publications.publish(context, "revenue")

    def _is_running(self, schedule: str, stopped: Collection[str]) -> bool:
        if schedule in stopped or schedule in self._told:
            self._tell(schedule, "stopped, so the demo does not run it either." if schedule in stopped else "running.")
        return schedule not in stopped

    def look(self) -> None:
        for name, state in _states(status(self._context())):
            self._tell(name, state)

    def _tell(self, subject: str, news: str) -> None:
        # Ignore ages and counts, because their growth is not a change of state.
        gist = re.sub(r"[\d.]+ ?(s|min|h)?", "", news)
        if self._told.get(subject) != gist:
            self._told[subject] = gist
            self._controls.tell(f"{subject}: {news}")

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._watch, args=(stop,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            self._controls.say = lambda line: None
            self._controls.choose(faults.HEALED)  # this releases a load that is waiting for a slow answer
            thread.join(SECONDS_A_LOAD)

    def _watch(self, stop: threading.Event) -> None:
        loaded_under, due = None, 0.0
        while not stop.is_set():
            try:
                if self._controls.fault is not loaded_under or time.monotonic() >= due:
                    loaded_under, due = self._controls.fault, time.monotonic() + SECONDS_A_LOAD
                    self.load()
                self.look()
            except BusyError:  # one of Dagster's runs is doing the same work
                pass
            except IngestError as error:  # the visitor may be editing the project
                self._tell("demo", str(error))
            stop.wait(_POLL_SECONDS)


def _states(report: Status) -> Iterator[tuple[str, str]]:
    for name, source in report.sources.items():
        state = "held" if source.condition == "held" else source.state
        words = [state, *["stale"] * source.stale, *["stalled"] * source.stalled, *source.remarks]
        yield name, f"{', '.join(words)}. {source.last_error or ''}".rstrip()
    for name, publication in report.publications.items():
        yield name, f"{publication.state}. {publication.reason or ''}".rstrip()
