"""Run the readers and commit their pages until the sweep ends or the deadline passes."""

import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from ingest_pipelines.domain import Page, Window
from ingest_pipelines.domain.json_records import JsonRecords
from ingest_pipelines.errors import DeadlineError, ResumeExpiredError, StalledError
from ingest_pipelines.runtime.deadline import Deadline
from ingest_pipelines.spec.connector import Connect, Connector
from ingest_pipelines.spec.source import Source
from ingest_pipelines.store.state.runs import Run
from ingest_pipelines.store.state.sources import Slice, Sweep
from ingest_pipelines.sync.extract.readers import Arrival, Readers
from ingest_pipelines.sync.state import plan
from ingest_pipelines.sync.state.parents import scope_of

_RECORDS_PER_COMMIT = 5000
_REREAD_FACTOR = 4
"""Commits of JSON hold this many times more records while few are written, since the others stay undecoded."""
_JSON_BYTES_PER_COMMIT = 2**24
_SECONDS_PER_COMMIT = 0.5
_MAX_RESTARTS = 3


def _is_undecoded(page: Page) -> bool:
    return isinstance(page.records, JsonRecords) and not page.records.is_decoded


class LaterStages(Protocol):
    """The stages that receive the extracted pages. `sync.pipeline` implements them."""

    sweep: Sweep
    run: Run

    @property
    def is_closed(self) -> bool: ...
    def prepare(self, page: Page, part: Slice) -> Page: ...
    def commit(self, arrivals: Sequence[tuple[int, Page]], waited: float) -> None: ...
    def conclude_listing(self) -> None: ...
    def restart(self, part: Slice) -> None: ...


class ExtractLoop:
    def __init__(
        self, pipeline: LaterStages, source: Source, connect: Connect, deadline: Deadline, report: Callable[[Run], None]
    ) -> None:
        self._pipeline, self._source, self._deadline, self._report = pipeline, source, deadline, report
        self._connect = connect
        self._connectors: dict[str, Connector] = {}
        self._pending: list[tuple[int, Page]] = []
        self._waited = 0.0
        self._is_rereading = False
        self.readers = Readers(deadline)
        self.failed_slice: int | None = None

    def run(self) -> None:
        """Run until the sweep is closed. On a failure, commit the complete pages and then raise it."""
        try:
            while not self._pipeline.is_closed:
                if self._pipeline.sweep.finished:
                    self._pipeline.conclude_listing()
                else:
                    self._read_and_commit()
        finally:
            self.readers.stop()

    def _read_and_commit(self) -> None:
        failure = self._gather()
        arrivals = [failure] if failure else []
        if is_cut := self._deadline.passed:
            arrivals += self.readers.stop()
            self._pending += [(item.slice_number, item.result) for item in arrivals if isinstance(item.result, Page)]
        self._commit()
        unfinished = {part.number: part for part in self._pipeline.sweep.slices if not part.done}
        for number in self.readers.working - unfinished.keys():
            self.readers.dismiss(number)
        for arrival in arrivals:
            # If the slice is already complete, the failure came from reading ahead and is ignored.
            if isinstance(arrival.result, BaseException) and arrival.slice_number in unfinished:
                self._recover(unfinished[arrival.slice_number], arrival.result)
        if is_cut and not self._pipeline.sweep.finished:
            raise DeadlineError

    def _gather(self) -> Arrival | None:
        """Collect pages until a commit is due. Returns a reader's failure if one came."""
        due, size, json_bytes = time.monotonic() + _SECONDS_PER_COMMIT, 0, 0
        sample = self._source.sample and max(1, self._source.sample - self._pipeline.sweep.read)
        most = _RECORDS_PER_COMMIT * (_REREAD_FACTOR if self._is_rereading else 1)
        most = min(most, sample or most)
        while size < most and not self._deadline.passed and (left := due - time.monotonic()) > 0:
            self._start_readers()
            if not self.readers.working:
                break
            began = time.perf_counter()
            arrival = self.readers.take(min(left, self._deadline.remaining()))
            self._waited += time.perf_counter() - began
            if arrival and not isinstance(arrival.result, Page):
                return arrival
            if arrival and isinstance(page := arrival.result, Page):
                if sample:
                    page = replace(page, records=page.records[: sample - size], deletions=())
                self._pending.append((arrival.slice_number, page))
                size += len(page.records) + len(page.rejects) + len(page.deletions)
                json_bytes += len(page.records.array) if isinstance(page.records, JsonRecords) else 0
                if json_bytes >= _JSON_BYTES_PER_COMMIT:
                    break
        return None

    def _commit(self) -> None:
        if self._pending:
            pending, waited, self._pending, self._waited = self._pending, self._waited, [], 0.0
            self.readers.allow_ahead(len(pending))
            before = self._pipeline.run.counts.skipped
            self._pipeline.commit(pending, waited)
            undecoded = sum(len(page.records) for _, page in pending if _is_undecoded(page))
            read, skipped = sum(len(page.records) for _, page in pending), self._pipeline.run.counts.skipped - before
            self._is_rereading = min(undecoded, skipped) > 0.75 * read
            self._report(self._pipeline.run)

    def _start_readers(self) -> None:
        pipeline, cursor = self._pipeline, self._source.settings.cursor
        while len(self.readers.working) < (cursor.parallel if cursor else 1):
            taken = self.readers.working | {number for number, _ in self._pending}
            part = next((p for p in pipeline.sweep.slices if not p.done and p.number not in taken), None)
            if part:
                self.readers.start(part.number, partial(self._pages, self._connector(part), part))
            elif pipeline.sweep.ahead:
                pipeline.sweep = plan.begin_next(pipeline.sweep)
            else:
                return

    def _connector(self, part: Slice) -> Connector:
        if part.endpoint not in self._connectors:
            upstream = plan.upstream_of(self._source, part.endpoint)
            self._connectors[part.endpoint] = self._connect(self._source, upstream, part.order)
        return self._connectors[part.endpoint]

    def _pages(self, connector: Connector, part: Slice, deadline: Deadline) -> Generator[Page, None, None]:
        unseal = self._source.secrets.unseal
        resume = part.resume and unseal(part.resume)
        if part.resume and resume is None:
            raise ResumeExpiredError("The resume token holds a secret that is no longer known.")
        token, previous = part.after and unseal(part.after), self._pipeline.sweep.before.token
        window = Window(
            part.since,
            part.until,
            token,
            previous_token=previous and unseal(previous),
            key_ranges=self._pipeline.sweep.key_ranges,
        )
        window = replace(window, parents=scope_of(self._pipeline.sweep, part))
        pages = connector.pages(window, resume, deadline)
        try:
            yield from (self._pipeline.prepare(page, part) for page in pages)
        finally:
            if isinstance(pages, Generator):
                pages.close()

    def _recover(self, part: Slice, error: BaseException) -> None:
        """Start a slice over if its resume token has expired. Any other failure ends the cycle."""
        if not isinstance(error, ResumeExpiredError) or part.resume is None:
            self.failed_slice = part.number
            raise error
        restarted = plan.restart(part, self._source)
        stalled = restarted.restarts > _MAX_RESTARTS
        self._pipeline.restart(replace(restarted, restarts=0) if stalled else restarted)
        if stalled:
            raise StalledError(
                f"{self._source.name} is stalled: its resume token expires every time before the sweep ends. "
                f"Raise deadline in {self._source.file} so that one cycle can finish it. The upstream said: {error}"
            )
