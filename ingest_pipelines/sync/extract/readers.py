"""Run connectors in the background, with one thread for each slice.

The next page is fetched while the previous one is written, and a stuck connector cannot delay the end of a cycle.
"""

import queue
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass

from ingest_pipelines.domain import Page
from ingest_pipelines.errors import UpstreamError
from ingest_pipelines.runtime.deadline import Deadline

Pages = Callable[[Deadline], Generator[Page, None, None]]

_PAGES_AHEAD = 2


@dataclass(frozen=True)
class Arrival:
    slice_number: int
    result: Page | BaseException


class Readers:
    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._arrivals: queue.Queue[Arrival] = queue.Queue(_PAGES_AHEAD)
        self._working: dict[int, Deadline] = {}
        self._threads: list[threading.Thread] = []
        self._closed = False

    @property
    def working(self) -> set[int]:
        """The slices whose last page or failure has not been taken yet."""
        return set(self._working)

    @property
    def unwound(self) -> bool:
        return not any(thread.is_alive() for thread in self._threads)

    def start(self, slice_number: int, pages: Pages) -> None:
        deadline = self._working[slice_number] = Deadline(self._deadline.remaining())
        thread = threading.Thread(target=self._read, args=(slice_number, pages, deadline), daemon=True)
        self._threads = [*(other for other in self._threads if other.is_alive()), thread]
        thread.start()

    def allow_ahead(self, pages: int) -> None:
        """Let this many pages queue up, so that the next commit's pages are read during the current commit."""
        self._arrivals.maxsize = max(pages, _PAGES_AHEAD)

    def take(self, timeout: float) -> Arrival | None:
        while True:
            try:
                arrival = self._arrivals.get(timeout=max(0, timeout))
            except queue.Empty:
                return None
            if arrival.slice_number in self._working:
                if not isinstance(arrival.result, Page) or arrival.result.done:
                    del self._working[arrival.slice_number]
                return arrival

    def dismiss(self, slice_number: int) -> None:
        """Stop reading a slice that is complete, and ignore whatever else it gives."""
        if deadline := self._working.pop(slice_number, None):
            deadline.cut()

    def stop(self) -> list[Arrival]:
        """Interrupt every reader, and return the pages and failures that have already arrived."""
        self._closed = True
        for deadline in self._working.values():
            deadline.cut()
        return list(iter(lambda: self.take(0), None))

    def wait(self, seconds: float | None) -> None:
        give_up = None if seconds is None else time.monotonic() + seconds
        for thread in self._threads:
            thread.join(None if give_up is None else max(0, give_up - time.monotonic()))

    def _read(self, slice_number: int, pages: Pages, deadline: Deadline) -> None:
        try:
            with closing(pages(deadline)) as stream:
                for page in stream:
                    self._hand_over(Arrival(slice_number, page))
                    if page.done:
                        return
                    deadline.check()
            raise UpstreamError(
                "The connector stopped without saying that it reached the end, so records may be missing.",
                code="ended_early",
            )
        except BaseException as error:  # noqa: BLE001 - the cycle's own thread deals with it
            self._hand_over(Arrival(slice_number, error))

    def _hand_over(self, arrival: Arrival) -> None:
        while not self._closed:
            with suppress(queue.Full):
                return self._arrivals.put(arrival, timeout=0.05)
        return None
